"""Starts matches, and puts them at tables."""

import threading
from collections.abc import Iterable
from typing import Unpack

from referee.entries import Entry
from referee.rules.setup import Setup
from referee.store.log import KeptBy, Log, MatchColumns
from referee_web.service.cameras import TABLES_OWN, Cameras
from referee_web.service.scoreline import Scorelines


class Starter:
    """Stores a new match, and gives it its camera."""

    def __init__(self, log: Log, scorelines: Scorelines, cameras: Cameras) -> None:
        self._log = log
        self._scorelines = scorelines
        self._cameras = cameras
        self._starting = threading.RLock()

    def start(
        self,
        setup: Setup,
        entries: Iterable[Entry] = (),
        source: str | None = None,
        act: str = "",
        **columns: Unpack[MatchColumns],
    ) -> int:
        """With no source, it has its table's camera. An act that is sent again starts nothing."""
        with self._starting:
            started_before = self._log.started_by(act) if act else None
            if started_before:
                return started_before
            source = self._cameras.verified(source) if source else None
            match = self._log.start(setup, entries, act, **columns)
            row = self._log.match(match)
            if source or row.kept_by not in (KeptBy.CARDS, KeptBy.SCORE):
                self._cameras.begin(row, source)
            elif row.at_table:
                self._cameras.release(row.at_table)
        return match

    def start_next(
        self, setup: Setup, entries: Iterable[Entry], act: str, **columns: Unpack[MatchColumns]
    ) -> int:
        """For a table's own phone. While a match is in play there, that one is returned."""
        with self._starting:
            in_play = self._scorelines.in_play_at(columns.get("at_table") or 0)
            return in_play.id if in_play else self.start(setup, entries, None, act, **columns)

    def move(self, match: int, **columns: Unpack[MatchColumns]) -> None:
        """At another table it takes that one's camera, unless it has a file or an address."""
        before = self._log.match(match)
        self._log.change(match, **columns)
        after = self._log.match(match)
        if after.at_table != before.at_table and before.camera in (*TABLES_OWN, None):
            self._cameras.change(match, None)
            self._cameras.begin(after, None)
