"""Starts matches, and puts them at tables."""

import threading
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Unpack

from referee.entries import Entry
from referee.rules.setup import Setup
from referee.store.log import KeptBy, Log, MatchColumns
from referee.store.passes import Passes
from referee.store.tables import Tables
from referee_vision.video.sources import is_live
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

    def choose_tables(self, count: int, held: Set[int], own: Sequence[int] = ()) -> list[int]:
        """So many that are not held: its `own` first, then empty ones, and new ones if need be."""
        tables = Tables(self._log)
        while len(tables.in_use().keys() - held) < count:
            Passes(self._log).for_table_named(tables.next_name())

        def preference(table: int) -> tuple[bool, bool, int]:
            return table not in own, bool(self._scorelines.being_played_at(table)), table

        return sorted(sorted(tables.in_use().keys() - held, key=preference)[:count])

    def exchange(self, tables: Mapping[int, int]) -> None:
        """Matches in play go to these tables, by match, and each takes its new table's camera."""
        with self._starting:
            rows = self._log.among(list(tables))
            leaving = [row for row in rows if row.camera and is_live(row.camera)]
            for row in leaving:
                self._cameras.change(row.id, None)
            for row in rows:
                self._log.make_newest_at(tables[row.id], row.id)
            for row in self._log.among(list(tables)):
                if not row.camera and row.kept_by not in (KeptBy.CARDS, KeptBy.SCORE):
                    self._cameras.begin(row, None)

    def move(self, match: int, **columns: Unpack[MatchColumns]) -> None:
        """At another table it takes that one's camera, unless it has a file or an address."""
        before = self._log.match(match)
        self._log.change(match, **columns)
        after = self._log.match(match)
        if after.at_table != before.at_table and before.camera in (*TABLES_OWN, None):
            self._cameras.change(match, None)
            self._cameras.begin(after, None)
