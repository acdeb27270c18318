"""Runs the club's tournaments: their steps, their matches and their clocks."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache

from referee.entries import BY_THE_REFEREE, Entry, Tap
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.store.log import Log, MatchRow
from referee.store.passes import Passes
from referee.store.players import Players
from referee.store.tables import Tables
from referee.tournament import directing, steps
from referee.tournament.plan import Plan
from referee.tournament.rounds import Pairing, Result
from referee.tournament.steps import Step
from referee.tournament.storage import Tournaments
from referee.tournament.tournament import Tournament
from referee.tournament.typed_entries import TypedEntry, as_entered, as_renamed, not_yet_entered
from referee_web.service.open_matches import OpenMatches
from referee_web.service.scoreline import Scorelines
from referee_web.service.starter import Starter

# What a director does: given the tournament as it stands, the steps to add to it.
Action = Callable[[Tournament], Sequence[Step]]

_MOST_RUNNING = 4  # the latest tournaments, whose clocks are watched
_MOST_CACHED = 2 * _MOST_RUNNING
_TIME_CALLED = "time"  # the id of that entry, so that it is made once


def seconds_left(plan: Plan, row: MatchRow) -> float | None:
    return 60 * plan.minutes - row.elapsed if plan.minutes else None


class Organiser:
    """The way to a tournament. Every change to one goes through here, one at a time."""

    def __init__(
        self, log: Log, matches: OpenMatches, scorelines: Scorelines, starter: Starter
    ) -> None:
        self.tournaments = Tournaments(log)
        self._log = log
        self._players = Players(log)
        self._matches = matches
        self._scorelines = scorelines
        self._starter = starter
        self._changing = threading.RLock()
        self.forget()

    def forget(self) -> None:
        """Starts its caches afresh. A Swiss draw is slow, and open pages ask twice a second."""
        self._cached_steps = lru_cache(_MOST_CACHED)(self._steps)
        self._cached_tournament = lru_cache(_MOST_CACHED)(self._tournament)

    def tournament(self, id_: int) -> Tournament:
        """With every correction that has been made to its matches."""
        step_count = self.tournaments.step_count(id_)
        taken = self._cached_steps(id_, step_count)
        matches = [step.match for step in taken if isinstance(step, steps.Started)]
        results = self.tournaments.kept_results(matches)
        # One that is missing or damaged has no result, so that its result can be typed in.
        for row in self._log.among([match for match in matches if match not in results]):
            if result := self._result_of(row):
                results[row.id] = result
        return self._cached_tournament(id_, step_count, frozenset(results.items()))

    def current(self) -> int | None:
        """The newest tournament, until it is over and other matches have been played."""
        newest = self.tournaments.newest()
        if newest is None:
            return None
        has_moved_on = any(row.event != newest.plan.name for row in self._log.latest(1))
        return None if has_moved_on and self.tournament(newest.id).is_over else newest.id

    def counts(self, match: int) -> bool:
        """Whether a tournament's standings rest on that match."""
        tournaments = map(self.tournament, self.tournaments.with_match(match))
        return any(pairing.match == match for one in tournaments for pairing in one.pairings)

    def needs(self, table: int) -> bool:
        """Whether a tournament that is not over may yet start a match there."""
        running = (self.tournament(id_) for id_, _, _ in self.tournaments.latest(1))
        return any(table in one.tables and not one.is_over for one in running)

    def create(self, plan: Plan, table_count: int, by: str) -> int:
        """The same plan again, with nobody entered yet, is a form that was sent twice."""
        with self._changing:
            newest = self.tournaments.newest()
            if newest and newest.plan == plan and not self.tournament(newest.id).entries:
                return newest.id
            id_ = self.tournaments.add(plan)
            self.use_tables(id_, table_count, by)
            return id_

    def do(self, id_: int, action: Action, by: str) -> None:
        with self._changing:
            if taken := action(self.tournament(id_)):
                self.tournaments.append(id_, taken, by)

    def use_tables(self, id_: int, count: int, by: str) -> None:
        """Gives it the club's first so many tables, and adds tables if there are too few."""

        def action(_: Tournament) -> list[Step]:
            tables = Tables(self._log)
            while len(tables.in_use()) < count:
                Passes(self._log).for_table_named(tables.next_name())
            return [steps.Tables(list(tables.in_use())[:count])]

        self.do(id_, action, by)

    def enter(self, id_: int, typed: Sequence[TypedEntry], by: str) -> None:
        def action(tournament: Tournament) -> list[Step]:
            new = not_yet_entered(typed, tournament.entries.values())
            directing.check_room_for(tournament, len(new))  # before any name is stored
            game = tournament.plan.game
            return directing.enter(
                tournament, [as_entered(entry, game, self._players) for entry in new]
            )

        self.do(id_, action, by)

    def rename(self, id_: int, entry: int, typed: TypedEntry, by: str) -> None:
        def action(tournament: Tournament) -> list[Step]:
            game = tournament.plan.game
            return [as_renamed(tournament.entries[entry], typed, game, self._players)]

        self.do(id_, action, by)

    def start_matches(
        self, id_: int, by: str, source_for: Callable[[Pairing], str | None] = lambda _: None
    ) -> None:
        """Starts all that have a table to go to."""
        with self._changing:
            tournament = self.tournament(id_)
            for pairing, table in directing.to_start(tournament):
                previous = self._log.newest_at(table)
                match = self._starter.start(
                    directing.setup_of(tournament, pairing),
                    source=source_for(pairing),
                    # After a crash just here, the same act finds the match that it started.
                    act=f"tournament-{id_}-{self.tournaments.step_count(id_)}",
                    at_table=table,
                    directed=True,
                    event=tournament.plan.name,
                    pack=previous.pack if previous else None,
                )
                moved = steps.Moved(pairing.round, pairing.board, table)
                started = steps.Started(pairing.round, pairing.board, match)
                self.tournaments.append(id_, [moved, started], by)

    def call_time(self) -> None:
        """Does so in each match whose clock has run out."""
        for id_, _, plan in self.tournaments.latest(_MOST_RUNNING):
            if not plan.minutes:
                continue
            pairings = self.tournament(id_).pairings
            in_play = [pairing.match for pairing in pairings if pairing.is_open and pairing.match]
            for row in self._log.among(in_play):
                if (seconds_left(plan, row) or 0) <= 0:
                    with self._matches.open(row.id) as match:
                        tap = Tap(max(1, match.state.deals_begun), Event(Verb.TIME))
                        match.add(Entry(_TIME_CALLED, tap, BY_THE_REFEREE))

    def _steps(self, id_: int, _step_count: int) -> list[Step]:
        """The count is there so that the cache is not used once a step has been added."""
        return self.tournaments.steps(id_)

    def _tournament(
        self, id_: int, step_count: int, results: frozenset[tuple[int, Result]]
    ) -> Tournament:
        taken = self._cached_steps(id_, step_count)
        names = self._players.names(steps.player_ids_in(taken))
        return Tournament(self.tournaments.plan(id_), taken, dict(results), names)

    def _result_of(self, row: MatchRow) -> Result | None:
        scoreline = self._scorelines.of(row)
        if scoreline is None:
            return None
        first, second = sides = scoreline.setup.game.sides
        result = Result(
            score=(scoreline.score[first], scoreline.score[second]),
            winner=sides.index(scoreline.winner) if scoreline.winner else None,
            final=scoreline.final,
        )
        with suppress(RefereeError):  # a full disk must not hide the standings
            if not row.camera and self._log.match(row.id) == row:
                self.tournaments.keep_result(row, result)
        return result
