"""The server's matches and their cameras. Every write goes through here, one at a time."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from flask import current_app

from referee.errors import RefereeError
from referee.rules.setup import Setup
from referee.store.folder import beside
from referee.store.log import Log, new_id
from referee.store.match import Match
from referee.store.passes import Passes
from referee.store.reserve import hold_reserve
from referee.store.settings import Settings
from referee.store.stills import Stills
from referee.table.entries import Entry, Observation, Seen
from referee_models.layout import Picture
from referee_models.networks import Networks
from referee_vision.camera_process import Assignment
from referee_vision.home_videos import Look
from referee_vision.packs import shelf
from referee_vision.packs.spread import Spread
from referee_vision.sources import check_source, is_live, picture_from
from referee_web.analyst import Analyst
from referee_web.archive import Archive
from referee_web.camera import Camera

_OPEN_MATCHES, _SPREADS = 64, 4
_CHANGEOVER = 10.0  # seconds on the match's clock between one source and the next
_TIDY_EVERY = 600.0
_log = logging.getLogger(__name__)


class Club:
    def __init__(self, log: Log, model: Path | None = None) -> None:
        self.log = log
        self.passes, self.settings, self.stills = Passes(log), Settings(log), Stills(log.path)
        self.archive, self.analyst = Archive(log, self.match), Analyst(log)
        self.uploads = beside(log.path, "uploads").resolve()
        self.spreads: OrderedDict[str, Spread] = OrderedDict()  # the latest pack checks
        self._model = model
        self._reading, self._starting = threading.Lock(), threading.Lock()
        self._closing, self._outside_writes = threading.Event(), 0
        self._lock = threading.RLock()
        self._open: OrderedDict[int, Match] = OrderedDict()
        self._cameras: dict[int, Camera] = {}

    @contextmanager
    def match(self, id_: int) -> Iterator[Match]:
        """The match, which nobody else changes meanwhile."""
        with self._lock:
            if self._outside_writes != (writes := self.log.outside_writes()):  # a restore, perhaps
                self._outside_writes = writes
                self._open.clear()
            self._open[id_] = self._open.get(id_) or Match(self.log, id_)
            self._open.move_to_end(id_)
            if len(self._open) > _OPEN_MATCHES:
                self._open.popitem(last=False)
            yield self._open[id_]

    def reread(self) -> None:
        with self._lock:
            self._open.clear()

    def uploads_in_hand(self) -> int:
        return sum(self._is_upload(stored.camera) for stored in self.log.with_cameras())

    def _is_upload(self, source: str | None) -> bool:
        return Path(source or "").parent == self.uploads

    def camera(self, id_: int) -> Camera | None:
        return self._cameras.get(id_)

    @property
    def cameras(self) -> dict[int, Camera]:
        return dict(self._cameras)

    @contextmanager
    def reader(self, pack: str | None) -> Iterator[Networks]:
        """For one pack check or lesson at a time, so that the cameras keep their cores."""
        if not self._reading.acquire(blocking=False):
            raise RefereeError("another pack is being checked or taught; try again in a minute")
        try:
            networks = Networks(self._model)
            if pack:
                shelf.use(networks, pack)
            yield networks
        finally:
            self._reading.release()

    def keep_spread(self, spread: Spread) -> str:
        self.spreads[key := new_id()] = spread
        if len(self.spreads) > _SPREADS:
            self.spreads.popitem(last=False)
        return key

    def picture_from(self, source: str) -> Picture:
        """A webcam cannot be opened twice, so a match that has it lends it for a moment."""
        with self._paused(self._holders(source)):
            return picture_from(source)

    def change_pack(self, id_: int, pack: str | None) -> None:
        with self._paused([id_] if self.log.match(id_).camera else []):
            self.log.change(id_, pack=pack)

    @contextmanager
    def _paused(self, ids: list[int]) -> Iterator[None]:
        for id_ in ids:
            self._stop_camera(id_)
        try:
            yield
        finally:
            for id_ in ids:
                self._run_camera(id_)

    def start(
        self,
        setup: Setup,
        source: str | None,
        entries: list[Entry],
        act: str = "",
        **columns: object,
    ) -> int:
        with self._starting:
            if act and (already := self.log.started_by(act)):
                return already
            source = source and self._claim(source)
            id_ = self.log.start(setup, entries, act, **columns)
            if source:
                self._attach(id_, source)
        return id_

    def enter(self, id_: int, entry: Entry) -> None:
        with self.match(id_) as match:
            match.add(entry)

    def change_camera(self, id_: int, source: str | None, pack: str | None = None) -> None:
        self.log.match(id_)
        source = source and self._claim(source)
        self._detach(id_)
        if source:
            self.log.change(id_, pack=pack)
            self._attach(id_, source)

    def open(self) -> None:
        """Takes up where the last run stopped."""
        watched = [stored.id for stored in self.log.with_cameras()]
        for id_ in self.archive.with_loose_reels() - set(watched):
            self.archive.close_reels(id_)
        for path in {*self.uploads.glob("*")} - {
            Path(s.camera or "") for s in self.log.with_cameras()
        }:
            path.unlink()  # it never became a match
        for id_ in watched:
            self._run_camera(id_)
        threading.Thread(target=self._tidy, daemon=True).start()

    def _tidy(self) -> None:
        while not self._closing.is_set():
            try:
                self.archive.prune(self.settings.keeping())
                hold_reserve(self.log.path)
            except (RefereeError, OSError) as error:
                _log.warning("old video was not pruned: %s", error)
            self._closing.wait(_TIDY_EVERY)

    def close(self) -> None:
        """Stops the cameras, and leaves them chosen for the next start."""
        self._closing.set()
        cameras = list(self._cameras.values())
        for camera in cameras:
            camera.stop()
        for camera in cameras:
            camera.wait()
        self.analyst.close()

    def _claim(self, source: str) -> str:
        """Check a source. A camera watches one match, so an earlier match gives it up."""
        if not is_live(source):
            check_source(source)
            return str(Path(source).expanduser().resolve())
        holders = self._holders(source)
        if not holders:  # a webcam in use cannot be opened twice
            check_source(source)
        for holder in holders:
            self._detach(holder)
        return source

    def _holders(self, source: str) -> list[int]:
        return [stored.id for stored in self.log.with_cameras() if stored.camera == source]

    def _attach(self, id_: int, source: str) -> None:
        with self.match(id_) as match:
            reached = max([match.last_seen, *(video.end for video in match.videos)])
            since = reached and reached + _CHANGEOVER
            if since:
                match.add(Entry(new_id(), Observation(Seen.GAP, since)))
            self.log.change(id_, camera=source, camera_since=since)
        self._run_camera(id_)

    def _detach(self, id_: int) -> None:
        self._stop_camera(id_)
        self.log.change(id_, camera=None)

    def _stop_camera(self, id_: int) -> None:
        if camera := self._cameras.pop(id_, None):
            camera.stop()
            camera.wait()

    def _run_camera(self, id_: int) -> None:
        def report(seen: Observation | Look) -> None:
            if isinstance(seen, Look):
                self.log.change(id_, reading=seen.words)
                return
            if seen.jpeg:
                seen = replace(seen, still=self.stills.keep(seen.jpeg), jpeg=b"")
            self.enter(id_, Entry(new_id(), seen))

        assign, close_reels = partial(self._assignment, id_), partial(self.archive.close_reels, id_)
        ended = partial(self._ended, id_)
        with self._lock:
            if id_ not in self._cameras:
                self._cameras[id_] = Camera(assign, report, close_reels, ended)

    def _ended(self, id_: int, cause: str) -> None:
        stored = self.log.match(id_)
        self.log.change(id_, camera=None)
        if stored.camera and self._is_upload(stored.camera):  # the recording has taken its place
            warning = f" But {cause.replace(stored.camera, 'the file')}." * bool(cause)
            self.log.change(id_, reading=f"{stored.reading or ''}{warning}")
            self._cameras.pop(id_, None)
            Path(stored.camera).unlink(missing_ok=True)

    def _assignment(self, id_: int) -> Assignment:
        stored = self.log.match(id_)
        source = stored.camera or ""
        with self.match(id_) as match:
            now, filmed = match.last_seen, [video.end for video in match.videos]
        if is_live(source):
            now = max(now, (datetime.now(UTC) - stored.started).total_seconds(), *filmed)
        folder, keeping = self.archive.folder(id_), self.settings.keeping()
        keeping = replace(keeping, sound=True) if stored.owner else keeping  # it is their own
        parts = stored.camera_since, now, stored.pack, folder, keeping, self._is_upload(source)
        return Assignment(source, self._model, *parts)


def club() -> Club:
    """The one that this request is for."""
    found: Club = current_app.extensions["club"]
    return found
