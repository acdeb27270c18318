"""The server's matches. Every write to one goes through here, one at a time."""

import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from flask import current_app

from referee.errors import RefereeError
from referee.rules.setup import Setup
from referee.store.folder import beside
from referee.store.log import Log, Stored, new_id
from referee.store.match import Match
from referee.store.passes import Passes
from referee.store.reserve import hold_reserve
from referee.store.settings import Settings
from referee.store.stills import Stills
from referee.store.tables import Tables
from referee.table.entries import Entry
from referee.words import Words
from referee_models.networks import Networks
from referee_vision.packs import shelf
from referee_vision.packs.spread import Spread
from referee_web.analyst import Analyst
from referee_web.archive import Archive
from referee_web.cameras import Cameras
from referee_web.organiser import Organiser

_OPEN_MATCHES, _SPREADS = 128, 4
_TIDY_EVERY, _TICK, _IDLE = 600.0, 1.0, 60.0  # seconds
_log = logging.getLogger(__name__)
_Gist = TypeVar("_Gist")


class Club:
    def __init__(self, log: Log, model: Path | None = None) -> None:
        self.log, self.model, self.tables = log, model, Tables(log)
        self.passes, self.settings, self.stills = Passes(log), Settings(log), Stills(log.path)
        self.archive, self.analyst = Archive(log, self.match), Analyst(log)
        self.uploads = beside(log.path, "uploads").resolve()
        self.spreads: OrderedDict[str, Spread] = OrderedDict()  # the latest pack checks
        self.cameras, self.organiser = Cameras(self), Organiser(self)
        self._reading, self._starting = threading.Lock(), threading.Lock()
        self._closing, self._outside_writes = threading.Event(), 0
        self._lock = threading.RLock()
        self._open: OrderedDict[int, tuple[Match, float]] = OrderedDict()  # and when last used
        self._gists: OrderedDict[tuple[int, Any], tuple[Stored, Any]] = OrderedDict()
        self._ticking = threading.Thread(target=self._tick, daemon=True)

    @contextmanager
    def match(self, id_: int, in_passing: bool = False) -> Iterator[Match]:
        """The match, which nobody else changes meanwhile.

        One that is only opened `in_passing` is not kept, so a sweep holds one at a time.
        """
        with self._lock:
            self._notice_outside_writes()
            if in_passing:
                yield self._open[id_][0] if id_ in self._open else Match(self.log, id_)
                return
            found = self._open.pop(id_)[0] if id_ in self._open else Match(self.log, id_)
            self._open[id_] = found, time.monotonic()
            if len(self._open) > _OPEN_MATCHES:
                self._open.popitem(last=False)
            yield found

    def gist(self, stored: Stored, make: Callable[[Match, Stored], _Gist]) -> _Gist:
        """Made again only when the match changes, so a list that is redrawn keeps none open."""
        with self._lock:
            self._notice_outside_writes()
            known, gist = self._gists.pop((stored.id, make), (None, None))
            if known != stored:
                with self.match(stored.id, in_passing=True) as match:
                    gist = make(match, stored)
            self._gists[stored.id, make] = stored, gist
            if len(self._gists) > _OPEN_MATCHES:
                self._gists.popitem(last=False)
            return cast(_Gist, gist)

    def put_away(self, idle: float = _IDLE) -> None:
        """A filmed match takes megabytes, so only those that are in use stay in memory."""
        with self._lock:
            for id_, (_, used) in list(self._open.items()):
                if time.monotonic() - used >= idle and not self.cameras.of(id_):
                    del self._open[id_]

    def reread(self) -> None:
        self.organiser.reread()
        self._forget_matches()

    def _notice_outside_writes(self) -> None:
        if self._outside_writes != (writes := self.log.outside_writes()):  # a restore, perhaps
            self._outside_writes = writes
            self._forget_matches()

    def _forget_matches(self) -> None:
        with self._lock:
            self._open.clear()
            self._gists.clear()

    def in_play_at(self, table: int) -> Stored | None:
        """The table's newest match, unless that is won or damaged."""
        stored = self.log.at_table(table)
        result = stored and self.organiser.result_of(stored)
        return stored if result and result.winner is None else None

    @contextmanager
    def reader(self, pack: str | None) -> Iterator[Networks]:
        """For one pack check or lesson at a time, so that the cameras keep their cores."""
        if not self._reading.acquire(blocking=False):
            raise RefereeError(
                Words("another pack is being checked or taught; try again in a minute")
            )
        try:
            networks = Networks(self.model)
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


def club() -> Club:
    """The one that this request is for."""
    found: Club = current_app.extensions["club"]
    return found
