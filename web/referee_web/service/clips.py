"""Clips that have been cut for the pages. A browser asks for one several times, in parts."""

import shutil
import threading
from collections.abc import Callable
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import NamedTuple

import av
from cachetools import TLRUCache

from referee.errors import RefereeError
from referee.messages import Message
from referee.store.log import new_id
from referee_vision.video.recording.cutting import Clip, Segment, cut

_MOST_KEPT = 500_000_000  # bytes of clips
_ENDS_EARLY = 0.5  # seconds short of what was asked for, so that more may yet be recorded
_REUSED_WHILE_GROWING = 5.0  # seconds
_TRIES = 2


class _Wanted(NamedTuple):
    match: int
    start: float
    end: float
    sound: bool


class ClipFile(NamedTuple):
    """A clip, and the file that it was written to."""

    path: Path
    clip: Clip

    def delete(self) -> None:
        with suppress(OSError):  # on Windows, while it is being sent
            self.path.unlink()


class _ClipCache(TLRUCache[_Wanted, ClipFile]):
    """A clip's file is deleted when it leaves the cache."""

    def popitem(self) -> tuple[_Wanted, ClipFile]:
        wanted, file = super().popitem()
        file.delete()
        return wanted, file

    def expire(self, time: float | None = None) -> list[tuple[_Wanted, ClipFile]]:
        expired = list(super().expire(time))
        for _, file in expired:
            file.delete()
        return expired


def _expiry(wanted: _Wanted, file: ClipFile, now: float) -> float:
    return now + _REUSED_WHILE_GROWING if file.clip.end < wanted.end - _ENDS_EARLY else inf


def _room_taken(file: ClipFile) -> int:
    """One that is larger than the whole cache must still be sent, so it just fills it."""
    return min(file.path.stat().st_size, _MOST_KEPT)


class Clips:
    """A folder of the clips that were asked for lately."""

    def __init__(self, folder: Path, pieces_of: Callable[[int], list[Segment]]) -> None:
        self._folder = folder
        self._pieces_of = pieces_of
        self._cache = _ClipCache(_MOST_KEPT, _expiry, getsizeof=_room_taken)
        self._cutting = threading.Lock()
        shutil.rmtree(folder, ignore_errors=True)

    def of(self, match: int, start: float, end: float, sound: bool = True) -> ClipFile | None:
        """None if nothing was recorded then. Times are in seconds, on the match's clock."""
        wanted = _Wanted(match, start, end, sound)
        with self._cutting:
            if kept := self._cache.get(wanted):
                return kept
            file = self._cut(wanted)
            if file:
                self._cache[wanted] = file
            return file

    def forget_all(self) -> None:
        with self._cutting, suppress(KeyError):  # which says that none is left
            while True:
                self._cache.popitem()

    def _cut(self, wanted: _Wanted) -> ClipFile | None:
        self._folder.mkdir(exist_ok=True)
        path = self._folder / f"{new_id()}.mp4"
        for _ in range(_TRIES):
            try:
                segments = self._pieces_of(wanted.match)
                clip = cut(segments, wanted.start, wanted.end, path, wanted.sound)
            except FileNotFoundError:
                continue  # a segment was closed meanwhile
            except (OSError, av.FFmpegError) as error:
                raise RefereeError(
                    Message("that clip could not be made ({cause})", cause=error.strerror)
                ) from error
            return ClipFile(path, clip) if clip else None
        return None
