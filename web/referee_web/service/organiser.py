"""Runs the club's tournaments: their steps, their matches and their clocks."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from referee.entries import BY_THE_REFEREE, Entry, Role, Tap
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.store.log import MatchRow
from referee.tournament import directing, steps
from referee.tournament.plan import Plan
from referee.tournament.rounds import Pairing, Result
from referee.tournament.steps import Step
from referee.tournament.storage import Tournaments
from referee.tournament.tournament import Tournament

if TYPE_CHECKING:
    from referee_web.service.club import Club

AT_ONCE = 4  # the latest tournaments, which may be running
_TIME = "time"  # the id of that entry, so that it is made once


def seconds_left(plan: Plan, match: MatchRow) -> float | None:
    return 60 * plan.minutes - match.elapsed if plan.minutes else None


class Organiser:
    def __init__(self, club: "Club") -> None:
        self._club, self.stored = club, Tournaments(club.log)
        self._changing = threading.RLock()
        # A Swiss draw takes a while, and open pages ask twice a second.
        self._folded = lru_cache(2 * AT_ONCE)(self._fold)
        self._steps = lru_cache(2 * AT_ONCE)(lambda id_, _: self.stored.steps(id_))

    def tournament(self, id_: int) -> Tournament:
        """With every correction that has been made to its matches."""
        length = self.stored.length(id_)
        matches = [
            step.match for step in self._steps(id_, length) if isinstance(step, steps.Started)
        ]
        results = self.stored.kept_results(matches)
        # One that is missing or damaged has no result, so that its result can be typed in.
        for stored in self._club.log.among([match for match in matches if match not in results]):
            if result := self._result_of(stored):
                results[stored.id] = result
        return self._folded(id_, length, frozenset(results.items()))

    def reread(self) -> None:
        self._steps.cache_clear()
        self._folded.cache_clear()

    def _fold(self, id_: int, length: int, results: frozenset[tuple[int, Result]]) -> Tournament:
        return Tournament(self.stored.plan(id_), self._steps(id_, length), dict(results))

    def _result_of(self, stored: MatchRow) -> Result | None:
        if not (line := self._club.scoreline(stored)):
            return None
        sides = line.setup.game.sides
        won = sides.index(line.winner) if line.winner else None
        result = Result((line.score[sides[0]], line.score[sides[1]]), won, line.final)
        with suppress(RefereeError):  # a full disk must not hide the standings
            if not stored.camera and self._club.log.match(stored.id) == stored:
                self.stored.keep_result(stored, result)
        return result

    def found(self, plan: Plan, tables: int, by: str) -> int:
        """The same plan again, with nobody entered yet, is a form that was sent twice."""
        with self._changing:
            for latest in self.stored.latest(1):
                if latest.plan == plan and not self.tournament(latest.id).entries:
                    return latest.id
            self.stored.take(id_ := self.stored.add(plan), [self.first_tables(tables)], by)
            return id_

    def first_tables(self, count: int) -> steps.Tables:
        club = self._club
        while len(club.tables.all()) < count:
            club.passes.grant(Role.TABLE, club.tables.next_name())
        return steps.Tables([*club.tables.all()][:count])

    def do(self, id_: int, deed: Callable[[Tournament], Sequence[Step]], by: str) -> None:
        with self._changing:
            if taken := deed(self.tournament(id_)):
                self.stored.take(id_, taken, by)

    def start_matches(
        self, id_: int, by: str, source: Callable[[Pairing], str | None] = lambda _: None
    ) -> None:
        """All that have a table to go to."""
        with self._changing:
            tournament = self.tournament(id_)
            for pairing, table in directing.to_start(tournament):
                last, place = self._club.log.at_table(table), (pairing.round, pairing.board)
                match = self._club.start(
                    directing.setup_of(tournament, pairing),
                    source(pairing),
                    [],
                    f"tournament-{id_}-{self.stored.length(id_)}",  # in case of a crash just after
                    at_table=table,
                    directed=True,
                    event=tournament.plan.name,
                    pack=last and last.pack,
                )
                self.stored.take(
                    id_, [steps.Moved(*place, table), steps.Started(*place, match)], by
                )

    def call_time(self) -> None:
        for id_, _, plan in self.stored.latest(AT_ONCE):
            pairings = self.tournament(id_).pairings if plan.minutes else ()
            playing = [pairing.match for pairing in pairings if pairing.is_open and pairing.match]
            for stored in self._club.log.among(playing):
                if (seconds_left(plan, stored) or 0) <= 0:
                    with self._club.match(stored.id) as match:
                        called = Tap(max(1, match.state.deals_begun), Event(Verb.TIME))
                        match.add(Entry(_TIME, called, BY_THE_REFEREE))
