"""The club's video: closing its files into the log, and pruning them."""

import hashlib
import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from datetime import UTC, datetime, timedelta
from math import inf
from pathlib import Path
from typing import NamedTuple

import av

from referee.desk.footage import kept_spans, overlap, unpruned
from referee.errors import RefereeError
from referee.store.folder import beside, free_space, video_folder
from referee.store.log import Log, new_id
from referee.store.match import Match
from referee.store.settings import Keeping
from referee.table.entries import BY_THE_REFEREE, Author, Entry, Pruned, Video
from referee_vision.recording.cutting import Piece, cut
from referee_vision.recording.reel import LOOSE
from referee_web.clips import Clips

_USUAL_RATE = 300_000  # bytes a second, until a camera's own is known
_log = logging.getLogger(__name__)


class Room(NamedTuple):
    free: int  # bytes that video may still take
    hours: float  # of the cameras that are on, or of one


class Archive:
    def __init__(self, log: Log, match: Callable[[int], AbstractContextManager[Match]]) -> None:
        self._stored, self._database, self._match = log, log.path, match
        self.clips = Clips(beside(log.path, "clips"), self.pieces)
        self._pruning = threading.Lock()
        self._rates: dict[int, float] = {}

    def with_loose_reels(self) -> set[int]:
        loose = beside(self._database, "video").glob(f"*/*{LOOSE}")
        return {int(path.parent.name) for path in loose if path.parent.name.isdecimal()}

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
        return sum(size for _, _, size in self._files())

    def room(self, keeping: Keeping, cameras: list[int]) -> Room:
        free = max(0, free_space(self._database.parent) - keeping.free_gigabytes * 10**9)
        rate = sum(self._rates.get(id_, _USUAL_RATE) for id_ in cameras) or _USUAL_RATE
        return Room(free, free / rate / 3600)

    def prune(self, keeping: Keeping, by: Author = BY_THE_REFEREE) -> int:
        """The oldest first. Returns the bytes freed."""
        if keeping.days is None and keeping.gigabytes is None:
            return 0
        with self._pruning:
            files, freed = sorted(self._files()), 0
            most = inf if keeping.gigabytes is None else keeping.gigabytes * 10**9
            excess = sum(size for _, _, size in files) - most
            days = 100_000 if keeping.days is None else keeping.days
            oldest = datetime.now(UTC) - timedelta(days)
            for id_ in dict.fromkeys(id_ for id_, _, _ in files):
                with suppress(RefereeError):  # a damaged match keeps all of its video
                    if freed < excess or self._stored.match(id_).started < oldest:
                        freed += self._prune(id_, oldest, excess - freed, by)
        if freed:
            self.clips.forget_all()
        return freed

    def _prune(self, id_: int, oldest: datetime, excess: float, by: Author) -> int:
        with self._match(id_) as match:
            kept, left = kept_spans(match.table, match.entries), unpruned(match.entries)
            going: list[Video] = []
            for entry in match.entries:
                if isinstance(video := entry.body, Video) and video in left:
                    over = sum(gone.size for gone in going) < excess
                    wanted = over or datetime.fromisoformat(entry.time) < oldest
                    if wanted and not any(overlap(video, span) for span in kept):
                        going.append(video)
            act = new_id()
            if going:
                match.add(*(Entry(f"{act}+{v.name}", Pruned(v.name), by) for v in going))
            # Including any that a crash left after their pruning was recorded.
            for video in set(match.videos) - set(unpruned(match.entries)):
                with suppress(OSError):
                    (self.folder(id_) / video.name).unlink()
        return sum(video.size for video in going)

    def _files(self) -> Iterator[tuple[int, str, int]]:
        for path in beside(self._database, "video").glob("*/*"):
            with suppress(OSError, ValueError):
                yield int(path.parent.name), path.name, path.stat().st_size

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
