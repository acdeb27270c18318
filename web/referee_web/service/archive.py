"""The club's video: closing its files into the log, and pruning them."""

import hashlib
import logging
import os
import shutil
import threading
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property
from math import inf
from pathlib import Path
from typing import NamedTuple

import av

from referee.desk.erasing import delete_video, erase_pictures
from referee.entries import BY_THE_REFEREE, Author, Entry, Video
from referee.errors import RefereeError
from referee.match.acts import ConflictError
from referee.match.footage import kept_spans, overlap, unpruned
from referee.match.match import Match
from referee.messages import Message
from referee.store.busy_files import awaits_deletion, delete_when_free
from referee.store.folder import beside, free_space, video_folder
from referee.store.log import Log
from referee.store.settings import Settings
from referee_vision.video.recording.cutting import Segment, cut
from referee_vision.video.recording.segment import OPEN_SUFFIX
from referee_web.service.clips import Clips
from referee_web.service.open_matches import OpenMatches

GIGABYTE = 10**9  # bytes
_HOUR = 3600  # seconds
_MILLISECOND = 0.001  # seconds
_USUAL_RATE = 300_000  # bytes a second, until a camera's own is known
_SHORTEST_MEASURED = 10  # seconds of video, from which a camera's own rate is taken
_RECENT_MATCHES = 200  # among which a crash may have left a segment open
_BEFORE_ANY_VIDEO = datetime.min.replace(tzinfo=UTC)
_log = logging.getLogger(__name__)


class Room(NamedTuple):
    """How much more video the disk can take."""

    free: int  # bytes
    hours: float  # of the cameras that are on, or of one


class Archive:
    """The recorded video of every match. A camera writes it in segments of about a minute."""

    def __init__(self, log: Log, matches: OpenMatches) -> None:
        self.clips = Clips(beside(log.path, "clips"), self.segments)
        self._log = log
        self._matches = matches
        self._settings = Settings(log)
        self._pruning = threading.Lock()
        self._rates: dict[int, float] = {}  # bytes a second, by match
        self._spared: dict[int, str] = {}  # by match, its hash when no more of it could be pruned

    def folder(self, id_: int) -> Path:
        return video_folder(self._log.path, id_)

    def segments(self, id_: int) -> list[Segment]:
        """The files that are on the disk, closed or not."""
        paths = self._open_segments(id_)
        with self._matches.open(id_) as match:
            videos = unpruned(match.entries)
            # One that is in the log may linger, as Windows will not delete it while it is read.
            still_open = [Segment(path) for path in paths if not match.has(_act_of(path))]
        closed = [Segment(self.folder(id_) / video.name, video.end) for video in videos]
        return [segment for segment in closed if segment.path.exists()] + still_open

    def used(self) -> int:
        """In bytes."""
        return sum(self._sizes.copy().values())  # a camera's thread may add to it meanwhile

    def room(self, filmed_matches: Iterable[int] = ()) -> Room:
        kept_free = self._settings.video_policy().free_gigabytes * GIGABYTE
        free = max(0, free_space(self._log.path.parent) - kept_free)
        rate = sum(self._rates.get(id_, _USUAL_RATE) for id_ in filmed_matches) or _USUAL_RATE
        return Room(free, free / rate / _HOUR)

    def close_after_a_crash(self) -> None:
        """A match that still has a camera is left to it."""
        for row in self._log.matches("true", limit=_RECENT_MATCHES):
            if not row.camera:
                self.close_segments(row.id)

    def close_segments(self, id_: int, only: Path | None = None) -> None:
        """With no segment named, the match's camera must be off. What fails is tried next time."""
        for segment in [only] if only else self._open_segments(id_):
            try:
                self._close(id_, segment)
            except (OSError, av.FFmpegError, RefereeError, ValueError) as error:
                _log.warning("%s is not yet in the log: %s", segment, error)

    def prune(self, by: Author = BY_THE_REFEREE) -> int:
        """Deletes what is past the club's limits, the oldest first. Returns the bytes freed."""
        policy = self._settings.video_policy()
        freed = 0
        with self._pruning:
            most = inf if policy.gigabytes is None else policy.gigabytes * GIGABYTE
            excess = self.used() - most
            if policy.days is None and excess <= 0:
                return 0
            oldest = _BEFORE_ANY_VIDEO
            if policy.days is not None:
                oldest = datetime.now(UTC) - timedelta(days=policy.days)
            for id_ in sorted(self._sizes):
                with suppress(RefereeError):  # a damaged match keeps all of its video
                    freed += self._prune_match(id_, oldest, excess - freed, by)
        return freed

    def copy_video(self, source: int, target: int, videos: Iterable[Video]) -> None:
        """From one match's folder to another's."""
        self.folder(target).mkdir(parents=True, exist_ok=True)
        for video in videos:
            shutil.copy2(self.folder(source) / video.name, self.folder(target))
        self._measure(target)

    def check_may_erase(self, id_: int) -> None:
        if self._log.match(id_).camera:
            raise ConflictError(Message("Switch this match's camera off first."))

    def erase(self, id_: int, by: Author) -> None:
        """Deletes all of a match's video and stills. Its camera must be off."""
        self.close_segments(id_)
        with self._matches.open(id_) as match:
            erase_pictures(self._log, match, by)
        self._measure(id_)
        self.clips.forget(id_)

    def _prune_match(self, id_: int, oldest: datetime, excess: float, by: Author) -> int:
        row = self._log.match(id_)
        is_due = excess > 0 or row.started < oldest
        if not is_due or not self._sizes[id_] or self._spared.get(id_) == row.last_hash:
            return 0
        freed = 0
        with self._matches.open(id_, in_passing=True) as match:
            prunable = _prunable(match)
            going = []
            for video, closed_at in prunable:
                if freed < excess or closed_at < oldest:
                    going.append(video)
                    freed += video.size
            delete_video(self._log, match, going, by)
            if len(going) == len(prunable):
                self._spared[id_] = self._log.match(id_).last_hash
        self._measure(id_)
        if going:
            self.clips.forget(id_)
        return freed

    @cached_property
    def _sizes(self) -> dict[int, int]:
        """By match. Years of folders take a while to look through, so that is done once."""
        folders = beside(self._log.path, "video").glob("*")
        return {int(path.name): _size_of(path) for path in folders if path.name.isdecimal()}

    def _measure(self, id_: int) -> None:
        self._sizes[id_] = _size_of(self.folder(id_))

    def _open_segments(self, id_: int) -> list[Path]:
        paths = self.folder(id_).glob(f"*{OPEN_SUFFIX}")
        return sorted(path for path in paths if not awaits_deletion(path))

    def _close(self, id_: int, segment: Path) -> None:
        closed = segment.with_suffix(".mp4")
        act = _act_of(segment)
        with self._matches.open(id_) as match:
            is_logged = match.has(act)
        clip = None if is_logged else cut([Segment(segment)], 0, inf, closed)
        if clip:
            size = closed.stat().st_size
            end = round(clip.end + _MILLISECOND, 3)  # so that its last frame lies within it
            video = Video(closed.name, clip.start, end, size, _flush_and_hash(closed))
            self._matches.add(id_, Entry(act, video, BY_THE_REFEREE))
            seconds = clip.frames[-1]
            if seconds > _SHORTEST_MEASURED:
                self._rates[id_] = size / seconds
        delete_when_free(segment)
        self._measure(id_)


def _act_of(segment: Path) -> str:
    return f"video-{segment.stem}"


def _prunable(match: Match) -> list[tuple[Video, datetime]]:
    """The files that no finding or dispute rests on, each with the time that it was closed."""
    kept = kept_spans(match.state, match.entries)
    present = set(unpruned(match.entries))
    found = []
    for entry in match.entries:
        video = entry.body
        if not isinstance(video, Video) or video not in present:
            continue
        if not any(overlap(video, span) for span in kept):
            found.append((video, datetime.fromisoformat(entry.time)))
    return found


def _flush_and_hash(path: Path) -> str:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
        return hashlib.file_digest(file, "sha256").hexdigest()


def _size_of(folder: Path) -> int:
    size = 0
    for path in folder.glob("*"):
        with suppress(OSError):  # it was closed or pruned meanwhile
            size += 0 if awaits_deletion(path) else path.stat().st_size
    return size
