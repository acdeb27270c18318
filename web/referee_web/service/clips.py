"""Clips that have been cut for the pages. A browser asks for one several times, in parts."""

import hashlib
import shutil
import threading
from collections.abc import Callable
from math import inf
from pathlib import Path
from typing import NamedTuple

import av
from cachetools import LRUCache, TLRUCache

from referee.errors import RefereeError
from referee.messages import Message
from referee.store.busy_files import delete_when_free
from referee.store.log import new_id
from referee_vision.video.recording.cutting import Clip, Segment, cut

_MOST_KEPT = 500_000_000  # bytes of clips
_MOST_REMEMBERED = 1000  # spans
_ENDS_EARLY = 0.5  # seconds short of what was asked for, so that more may yet be recorded
_REUSED_WHILE_GROWING = 5.0  # seconds
_DIGEST_LENGTH = 16  # hexadecimal digits
_TRIES = 3


class _Wanted(NamedTuple):
    match: int
    start: float
    end: float
    sound: bool


class ClipFile(NamedTuple):
    """A clip, the file that it was written to, and a name for exactly those bytes."""

    path: Path
    clip: Clip
    digest: str


class _Files(LRUCache[tuple[_Wanted, str], ClipFile]):
    """By span and digest. A clip's file is deleted when it leaves the cache."""

    def popitem(self) -> tuple[tuple[_Wanted, str], ClipFile]:
        key, file = super().popitem()
        delete_when_free(file.path)
        return key, file


def _expiry(wanted: _Wanted, file: ClipFile, now: float) -> float:
    return now + _REUSED_WHILE_GROWING if file.clip.end < wanted.end - _ENDS_EARLY else inf


def _room_taken(file: ClipFile) -> int:
    """One that is larger than the whole cache must still be sent, so it just fills it."""
    return min(file.path.stat().st_size, _MOST_KEPT)


class Clips:
    """A folder of the clips that were asked for lately.

    A span that is still being recorded is cut again. Its earlier cuts stay, as they may be playing.
    """

    def __init__(self, folder: Path, pieces_of: Callable[[int], list[Segment]]) -> None:
        self._folder = folder
        self._pieces_of = pieces_of
        self._files = _Files(_MOST_KEPT, getsizeof=_room_taken)
        self._latest: TLRUCache[_Wanted, ClipFile] = TLRUCache(_MOST_REMEMBERED, _expiry)
        self._cutting = threading.Lock()
        shutil.rmtree(folder, ignore_errors=True)

    def of(self, match: int, start: float, end: float, sound: bool = True) -> ClipFile | None:
        """None if nothing was recorded then. Times are in seconds, on the match's clock."""
        wanted = _Wanted(match, start, end, sound)
        with self._cutting:
            latest = self._latest.get(wanted)
            if latest and (kept := self._files.get((wanted, latest.digest))):
                return kept
            file = self._cut(wanted)
            if file is None:
                return None
            kept = self._latest[wanted] = self._files.setdefault((wanted, file.digest), file)
            if kept is not file:
                delete_when_free(file.path)
            return kept

    def exactly(self, match: int, start: float, end: float, digest: str) -> ClipFile | None:
        """None if those bytes are no longer kept, and cutting again does not give them."""
        with self._cutting:
            kept = self._files.get((_Wanted(match, start, end, sound=True), digest))
        file = kept or self.of(match, start, end)
        return file if file and file.digest == digest else None

    def forget(self, match: int) -> None:
        with self._cutting:
            for wanted, digest in list(self._files):
                if wanted.match == match:
                    delete_when_free(self._files.pop((wanted, digest)).path)

    def _cut(self, wanted: _Wanted) -> ClipFile | None:
        self._folder.mkdir(exist_ok=True)
        for _ in range(_TRIES):
            path = self._folder / f"{new_id()}.mp4"
            try:
                segments = self._pieces_of(wanted.match)
                clip = cut(segments, wanted.start, wanted.end, path, wanted.sound)
                return ClipFile(path, clip, _digest_of(path)) if clip else None
            except FileNotFoundError:  # a segment was closed meanwhile
                delete_when_free(path)
            except (OSError, av.FFmpegError) as error:
                delete_when_free(path)
                raise RefereeError(
                    Message("that clip could not be made ({cause})", cause=error.strerror)
                ) from error
        return None


def _digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGEST_LENGTH]
