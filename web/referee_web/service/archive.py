"""The club's video: closing its files into the log, and pruning them."""

import hashlib
import logging
import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property
from math import inf
from pathlib import Path
from typing import NamedTuple

import av

from referee.desk.erasing import delete_video, erase_pictures
from referee.entries import BY_THE_REFEREE, Author, Entry, Video
from referee.errors import RefereeError
from referee.match.footage import kept_spans, overlap, unpruned
from referee.match.match import Match
from referee.store.folder import beside, free_space, video_folder
from referee.store.log import Log
from referee.store.settings import VideoPolicy
from referee_vision.video.recording.cutting import Piece, cut
from referee_vision.video.recording.reel import LOOSE
from referee_web.service.clips import Clips

_USUAL_RATE = 300_000  # bytes a second, until a camera's own is known
_LATELY = 200  # matches, among which a crash may have left a reel
_log = logging.getLogger(__name__)


class Room(NamedTuple):
    free: int  # bytes that video may still take
    hours: float  # of the cameras that are on, or of one


class Archive:
    def __init__(self, log: Log, match: Callable[..., AbstractContextManager[Match]]) -> None:
        self._stored, self._database, self._match = log, log.path, match
        self.clips = Clips(beside(log.path, "clips"), self.pieces)
        self._pruning = threading.Lock()
        self._rates: dict[int, float] = {}
        self._spared: dict[int, str] = {}  # by match, its hash when nothing of it could go

    def with_loose_reels(self) -> set[int]:
        latest = (stored.id for stored in self._stored.matches("true", [], _LATELY))
        return {id_ for id_ in latest if any(self.folder(id_).glob(f"*{LOOSE}"))}

    def close_reels(self, id_: int, only: Path | None = None) -> None:
        """With no reel named, the match's camera must be off. What fails is tried next time."""
        for reel in [only] if only else sorted(self.folder(id_).glob(f"*{LOOSE}")):
            try:
                self._close(id_, reel)
            except (OSError, av.FFmpegError, RefereeError, ValueError) as error:
                _log.warning("%s is not yet in the log: %s", reel, error)

    def folder(self, id_: int) -> Path:
        return video_folder(self._database, id_)

    def pieces(self, id_: int) -> list[Piece]:
        folder = self.folder(id_)
        loose = [Piece(path) for path in folder.glob(f"*{LOOSE}")]
        with self._match(id_) as match:
            closed = [Piece(folder / video.name, video.end) for video in unpruned(match.entries)]
        return [piece for piece in closed if piece.path.exists()] + loose

    def used(self) -> int:
        return sum([*self._sizes.values()])

    def room(self, keeping: VideoPolicy, cameras: list[int]) -> Room:
        free = max(0, free_space(self._database.parent) - keeping.free_gigabytes * 10**9)
        rate = sum(self._rates.get(id_, _USUAL_RATE) for id_ in cameras) or _USUAL_RATE
        return Room(free, free / rate / 3600)

    def prune(self, keeping: VideoPolicy, by: Author = BY_THE_REFEREE) -> int:
        """The oldest first. Returns the bytes freed."""
        with self._pruning:
            most = inf if keeping.gigabytes is None else keeping.gigabytes * 10**9
            excess, freed = self.used() - most, 0
            days = 100_000 if keeping.days is None else keeping.days
            oldest = datetime.now(UTC) - timedelta(days)
            for id_ in sorted(self._sizes) if keeping.days is not None or excess > 0 else ():
                with suppress(RefereeError):  # a damaged match keeps all of its video
                    stored = self._stored.match(id_)
                    due = freed < excess or stored.started < oldest
                    if due and self._sizes[id_] and self._spared.get(id_) != stored.last_hash:
                        freed += self._prune(id_, oldest, excess - freed, by)
        if freed:
            self.clips.forget_all()
        return freed

    def erase(self, id_: int, by: Author) -> None:
        """All of its video and stills. Its camera must be off."""
        self.close_reels(id_)
        with self._match(id_) as match:
            erase_pictures(self._stored, match, by)
        self._measure(id_)
        self.clips.forget_all()

    def _prune(self, id_: int, oldest: datetime, excess: float, by: Author) -> int:
        with self._match(id_, in_passing=True) as match:
            kept = kept_spans(match.state, match.entries)
            free = [v for v in unpruned(match.entries) if not any(overlap(v, s) for s in kept)]
            going: list[Video] = []
            for entry in match.entries:
                if isinstance(video := entry.body, Video) and video in free:
                    over = sum(gone.size for gone in going) < excess
                    if over or datetime.fromisoformat(entry.time) < oldest:
                        going.append(video)
            delete_video(self._stored, match, going, by)
            if len(going) == len(free):
                self._spared[id_] = self._stored.match(id_).last_hash
        self._measure(id_)
        return sum(video.size for video in going)

    @cached_property
    def _sizes(self) -> dict[int, int]:
        """By match. Years of folders take a while to look through, so that is done once."""
        folders = beside(self._database, "video").glob("*")
        return {int(path.name): _size_of(path) for path in folders if path.name.isdecimal()}

    def _measure(self, id_: int) -> None:
        self._sizes[id_] = _size_of(self.folder(id_))

    def _close(self, id_: int, reel: Path) -> None:
        closed, act = reel.with_suffix(".mp4"), f"video-{reel.stem}"
        with self._match(id_) as match:
            done = match.has(act)
        if not done and (clip := cut([Piece(reel)], 0, inf, closed)):
            with closed.open("r+b") as file:
                os.fsync(file.fileno())
                digest = hashlib.file_digest(file, "sha256").hexdigest()
            size = closed.stat().st_size
            video = Video(closed.name, clip.start, round(clip.end + 0.001, 3), size, digest)
            with self._match(id_) as match:
                match.add(Entry(act, video, BY_THE_REFEREE))
            if clip.frames[-1] > 10:
                self._rates[id_] = size / clip.frames[-1]
        reel.unlink()
        self._measure(id_)


def _size_of(folder: Path) -> int:
    size = 0
    for path in folder.glob("*"):
        with suppress(OSError):  # it was closed or pruned meanwhile
            size += path.stat().st_size
    return size
