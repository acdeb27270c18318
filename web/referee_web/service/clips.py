"""Clips that have been cut for the pages. A browser asks for one several times, in parts."""

import shutil
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import NamedTuple

import av

from referee.errors import RefereeError
from referee.messages import Message
from referee.store.log import new_id
from referee_vision.video.recording.cutting import Clip, Piece, cut

_CACHED = 500_000_000  # bytes of clips
_STILL_GROWING = 5.0  # seconds for which a clip that ends early is reused
_Key = tuple[int, float, float, bool]  # the match, the start and end, and whether it has sound


class Cut(NamedTuple):
    path: Path
    clip: Clip
    until: float


class Clips:
    def __init__(self, folder: Path, pieces: Callable[[int], list[Piece]]) -> None:
        self._folder, self._pieces = folder, pieces
        self._cuts: OrderedDict[_Key, Cut] = OrderedDict()
        self._cutting = threading.Lock()
        shutil.rmtree(folder, ignore_errors=True)

    def of(self, id_: int, start: float, end: float, sound: bool = True) -> Cut | None:
        with self._cutting:
            key = id_, start, end, sound
            if key not in self._cuts or self._cuts[key].until < time.monotonic():
                self._forget(key)
                if not (made := self._cut(*key)):
                    return None
                while sum(old.path.stat().st_size for old in self._cuts.values()) > _CACHED:
                    self._forget(next(iter(self._cuts)))
                self._cuts[key] = made
            self._cuts.move_to_end(key)
            return self._cuts[key]

    def forget_all(self) -> None:
        with self._cutting:
            for key in list(self._cuts):
                self._forget(key)

    def _cut(self, id_: int, start: float, end: float, sound: bool) -> Cut | None:
        self._folder.mkdir(exist_ok=True)
        path = self._folder / f"{new_id()}.mp4"
        for _ in range(2):
            try:
                if not (clip := cut(self._pieces(id_), start, end, path, sound)):
                    return None
            except FileNotFoundError:
                continue  # a reel was closed meanwhile
            except (OSError, av.FFmpegError) as error:
                raise RefereeError(
                    Message("that clip could not be made ({cause})", cause=error.strerror)
                ) from error
            short = clip.end < end - 0.5
            return Cut(path, clip, time.monotonic() + _STILL_GROWING if short else inf)
        return None

    def _forget(self, key: _Key) -> None:
        if old := self._cuts.pop(key, None):
            with suppress(OSError):  # Windows, while it is being sent
                old.path.unlink()
