"""All that the server keeps for its club, and what goes on between requests."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import current_app

from referee.entries import Entry
from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.setup import Setup
from referee.store.folder import beside
from referee.store.log import Log, MatchRow, new_id
from referee.store.passes import Passes
from referee.store.reserve import hold_reserve
from referee.store.settings import Settings
from referee.store.stills import Stills
from referee.store.tables import Tables
from referee_models.networks import Networks
from referee_vision.packs import taught_packs
from referee_vision.packs.spread import Spread
from referee_web.service.analyst import Analyst
from referee_web.service.archive import Archive
from referee_web.service.cameras import Cameras
from referee_web.service.open_matches import OpenMatches
from referee_web.service.organiser import Organiser
from referee_web.service.scoreline import Scoreline, scoreline_of
from referee_web.service.tallying import Tallying

_SPREADS = 4
_TIDY_EVERY, _TICK, _IDLE = 600.0, 1.0, 60.0  # seconds
_log = logging.getLogger(__name__)


class Club:
    def __init__(self, log: Log, model: Path | None = None) -> None:
        self.log, self.model, self.tables = log, model, Tables(log)
        self.passes, self.settings, self.stills = Passes(log), Settings(log), Stills(log.path)
        self.matches = OpenMatches(log)
        self.match = self.matches.match
        self.archive, self.analyst = Archive(log, self.match), Analyst(log)
        self.tallying = Tallying(log)
        self.uploads = beside(log.path, "uploads").resolve()
        self.spreads: OrderedDict[str, Spread] = OrderedDict()  # the latest pack checks
        self.cameras, self.organiser = Cameras(self), Organiser(self)
        self._reading, self._starting = threading.Lock(), threading.Lock()
        self._closing = threading.Event()
        self._ticking = threading.Thread(target=self._tick, daemon=True)

    def scoreline(self, stored: MatchRow) -> Scoreline | None:
        """None if it is damaged, as one damaged match must not hide the others."""
        try:
            return self.matches.gist(stored, scoreline_of)
        except RefereeError:
            return None

    def put_away(self, idle: float = _IDLE) -> None:
        self.matches.put_away(idle, but=self.cameras.watching)

    def reread(self) -> None:
        self.organiser.reread()
        self.matches.forget()

    def in_play_at(self, table: int) -> MatchRow | None:
        """The table's newest match, unless that is won or damaged."""
        stored = self.log.at_table(table)
        line = stored and self.scoreline(stored)
        return stored if line and line.winner is None else None

    @contextmanager
    def reader(self, pack: str | None) -> Iterator[Networks]:
        """For one pack check or lesson at a time, so that the cameras keep their cores."""
        if not self._reading.acquire(blocking=False):
            raise RefereeError(
                Message("another pack is being checked or taught; try again in a minute")
            )
        try:
            networks = Networks(self.model)
            if pack:
                taught_packs.use(networks, pack)
            yield networks
        finally:
            self._reading.release()

    def keep_spread(self, spread: Spread) -> str:
        self.spreads[key := new_id()] = spread
        if len(self.spreads) > _SPREADS:
            self.spreads.popitem(last=False)
        return key

    def start(
        self,
        setup: Setup,
        source: str | None,
        entries: list[Entry],
        act: str = "",
        **columns: object,
    ) -> int:
        """With no source, it has its table's camera."""
        with self._starting:
            if act and (already := self.log.started_by(act)):
                return already
            source = source and self.cameras.checked(source)
            id_ = self.log.start(setup, entries, act, **columns)
            self.cameras.begin(self.log.match(id_), source)
        return id_

    def enter(self, id_: int, entry: Entry) -> None:
        with self.match(id_) as match:
            match.add(entry)

    def open(self) -> None:
        """Takes up where the last run stopped."""
        watched = self.log.with_cameras()
        for id_ in self.archive.with_loose_reels() - {stored.id for stored in watched}:
            self.archive.close_reels(id_)
        for path in {*self.uploads.glob("*")} - {Path(stored.camera or "") for stored in watched}:
            path.unlink()  # it never became a match
        self.cameras.resume(watched)
        threading.Thread(target=self._tidy, daemon=True).start()
        self._ticking.start()

    def _tidy(self) -> None:
        while not self._closing.is_set():
            try:
                self.archive.prune(self.settings.keeping())
                hold_reserve(self.log.path)
            except (RefereeError, OSError) as error:
                _log.warning("old video was not pruned: %s", error)
            self._closing.wait(_TIDY_EVERY)

    def _tick(self) -> None:
        while not self._closing.wait(_TICK):
            try:
                self.matches.notice_outside_writes()
                self.put_away()
                self.cameras.end_checks()
                self.organiser.call_time()
            except (RefereeError, OSError) as error:
                _log.warning("time was not called: %s", error)

    def close(self) -> None:
        """Stops the cameras, and leaves them chosen for the next start."""
        self._closing.set()
        if self._ticking.is_alive():
            self._ticking.join()
        self.cameras.close()
        self.analyst.close()
        self.tallying.close()


def club() -> Club:
    """The one that this request is for."""
    found: Club = current_app.extensions["club"]
    return found
