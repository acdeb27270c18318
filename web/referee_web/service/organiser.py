"""Runs the club's tournaments: their steps, their tables and their matches."""

import threading
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from referee.entries import BY_THE_REFEREE, Author, Role
from referee.errors import UnsureError
from referee.lists.entry_lists import TypedEntry
from referee.messages import Message, joined
from referee.players.members import Members
from referee.players.results import Results
from referee.store.log import Log, MatchRow
from referee.store.players import Players
from referee.store.tables import Tables
from referee.table_names import table_title
from referee.tournament import directing, steps
from referee.tournament.clock import Clock
from referee.tournament.plan import Plan
from referee.tournament.rounds import Pairing, Result
from referee.tournament.steps import Step
from referee.tournament.storage import Tournaments
from referee.tournament.tournament import Tournament
from referee.tournament.typed_entries import Roll, as_entered, as_renamed, not_yet_entered
from referee_web.service.scoreline import Scorelines
from referee_web.service.starter import Starter
from referee_web.service.typed_results import TypedResults, setup_for

# What a director does: given the tournament as it stands, the steps to add to it.
Action = Callable[[Tournament], Sequence[Step]]

_RUNS_FOR = timedelta(hours=24)  # after its last step. Then it no longer holds its tables
_MOST_CACHED = 8


class Organiser:
    """The way to a tournament. Every change to one goes through here, one at a time."""

    def __init__(
        self,
        log: Log,
        results: Results,
        scorelines: Scorelines,
        starter: Starter,
        typed_results: TypedResults,
    ) -> None:
        self.tournaments = Tournaments(log)
        self._log = log
        self._players = Players(log)
        self._members = Members(log)
        self._roll = Roll(self._players.find, self._members.find_or_add_guest)
        self._results = results
        self._scorelines = scorelines
        self._starter = starter
        self._typed_results = typed_results
        self._changing = threading.RLock()
        self.forget()

    def forget(self) -> None:
        """Starts its caches afresh. A Swiss draw is slow, and open pages ask twice a second."""
        self._cached_steps = lru_cache(_MOST_CACHED)(self._steps)
        self._cached_clock = lru_cache(_MOST_CACHED)(self._clock)
        self._cached_tournament = lru_cache(_MOST_CACHED)(self._tournament)

    # Finding out.

    def tournament(self, id_: int) -> Tournament:
        """With every correction that has been made to its matches."""
        step_count = self.tournaments.step_count(id_)
        taken = self._cached_steps(id_, step_count)
        matches = [step.match for step in taken if isinstance(step, steps.Started)]
        # One that is missing or damaged has no result, so that its result can be typed in.
        results = frozenset(
            (match, Result(result.score, result.winner, result.final))
            for match, result in self._results.of(matches).items()
        )
        return self._cached_tournament(id_, step_count, results)

    def clock(self, id_: int) -> Clock:
        return self._cached_clock(id_, self.tournaments.step_count(id_))

    def running(self) -> dict[int, Tournament]:
        """By id, the newest first."""
        recent = {id_: self.tournament(id_) for id_ in self._recent()}
        return {id_: one for id_, one in recent.items() if not one.is_over}

    def with_a_clock(self) -> list[int]:
        return [id_ for id_ in self._recent() if self.clock(id_).minutes]

    def current(self) -> int | None:
        """One that is being played. Failing that, the newest, until the club has moved on."""
        if playing := [id_ for id_, one in self.running().items() if one.rounds]:
            return playing[0]
        newest = self.tournaments.newest()
        if newest is None:
            return None
        latest = self._log.latest(1)
        has_moved_on = any(row.tournament != newest.id for row in latest)
        is_left = self.tournament(newest.id).is_over or newest.id not in self._recent()
        return None if has_moved_on and is_left else newest.id

    def pairing_of(self, row: MatchRow) -> Pairing | None:
        """None unless a tournament's standings rest on that match."""
        for pairing in self.tournament(row.tournament).pairings if row.tournament else ():
            if pairing.match == row.id or (pairing.name == row.pairing and not pairing.match):
                return pairing
        return None

    def held_tables(self, but_for: int | None = None) -> set[int]:
        """Those at which a running tournament may yet start a match."""
        others = (one for id_, one in self.running().items() if id_ != but_for)
        return {table for one in others for table in one.tables}

    # Changing one.

    def create(self, plan: Plan, table_count: int, by: str) -> int:
        """One of that name that is not yet drawn is the same one, whose form was sent again."""
        with self._changing:
            newest = self.tournaments.newest()
            if newest and _may_be_replanned(self.tournament(newest.id), plan):
                id_ = newest.id
                self.tournaments.replan(id_, plan)
                self.forget()
            else:
                id_ = self.tournaments.add(plan)
            self.use_tables(id_, table_count, by)
            return id_

    def do(self, id_: int, action: Action, by: str, why: str = "") -> None:
        with self._changing:
            before = self.tournament(id_)
            taken = action(before)
            if not taken:
                return
            self.tournaments.append(id_, taken, by)
            now = self.tournament(id_)
            retyped = [(step.round, step.board) for step in taken if isinstance(step, steps.Typed)]
            self._typed_results.copy(id_, before, now, Author(Role.DIRECTOR, by, why), retyped)
            self._starter.exchange(_moved_matches(before, now))

    def resume(self) -> None:
        """A crash may have come between a typed result and its copy in the match."""
        with self._changing:
            for id_ in self._recent():
                if (tournament := self.tournament(id_)).plan.has_new_rules:
                    self._typed_results.copy(id_, None, tournament, BY_THE_REFEREE)

    def use_tables(self, id_: int, count: int, by: str) -> None:
        """It keeps those that it has, then takes any that are free, and adds any still lacking."""

        def action(tournament: Tournament) -> list[Step]:
            held = self.held_tables(but_for=id_)
            return [steps.Tables(self._starter.choose_tables(count, held, tournament.tables))]

        self.do(id_, action, by)

    def enter(self, id_: int, typed: Sequence[TypedEntry], by: str, is_sure: bool = False) -> None:
        def action(tournament: Tournament) -> list[Step]:
            new = not_yet_entered(typed, tournament.entries.values(), is_sure)
            directing.check_room_for(tournament, len(new))  # before any name is stored
            game = tournament.plan.game
            return directing.enter(tournament, [as_entered(one, game, self._roll) for one in new])

        self.do(id_, action, by)

    def rename(self, id_: int, entry: int, typed: TypedEntry, by: str) -> None:
        def action(tournament: Tournament) -> list[Step]:
            return [as_renamed(tournament.entries[entry], typed, tournament.plan.game, self._roll)]

        self.do(id_, action, by)

    def start_matches(
        self,
        id_: int,
        by: str,
        source_for: Callable[[Pairing], str | None] = lambda _: None,
        is_sure: bool = False,
    ) -> None:
        """Starts all that have a table to go to."""
        with self._changing:
            tournament = self.tournament(id_)
            ready = directing.to_start(tournament)
            if not is_sure:
                self._check_are_free(id_, [table for _, table in ready])
            for pairing, table in ready:
                previous = self._log.newest_at(table)
                match = self._starter.start(
                    setup_for(self._members, tournament, pairing),
                    source=source_for(pairing),
                    # After a crash just here, the same act finds the match that it started.
                    act=f"tournament-{id_}-{self.tournaments.step_count(id_)}",
                    at_table=table,
                    directed=True,
                    event=tournament.plan.name,
                    tournament=id_,
                    pack=previous.pack if previous else None,
                )
                moved = steps.Moved(pairing.round, pairing.board, table)
                started = steps.Started(pairing.round, pairing.board, match)
                self.tournaments.append(id_, [moved, started], by)

    def _check_are_free(self, id_: int, tables: Sequence[int]) -> None:
        rows = filter(None, map(self._scorelines.being_played_at, tables))
        busy = [row.at_table for row in rows if row.tournament != id_]
        if busy:
            known = Tables(self._log).all()
            names = joined(", ", (table_title(known[table].name) for table in busy if table))
            question = Message(
                "a match is being played at {table}. Its phones would leave it for this one",
                table=names,
            )
            raise UnsureError(question, [(Message("Start it there all the same"), {"sure": "yes"})])

    def _recent(self) -> list[int]:
        return self.tournaments.active_since((datetime.now(UTC) - _RUNS_FOR).isoformat())

    def _steps(self, id_: int, _step_count: int) -> list[Step]:
        """The count is there so that the cache is not used once a step has been added."""
        return self.tournaments.steps(id_)

    def _clock(self, id_: int, step_count: int) -> Clock:
        return Clock(self.tournaments.plan(id_).minutes, self._cached_steps(id_, step_count))

    def _tournament(
        self, id_: int, step_count: int, results: frozenset[tuple[int, Result]]
    ) -> Tournament:
        taken = self._cached_steps(id_, step_count)
        names = self._players.names(steps.player_ids_in(taken))
        return Tournament(self.tournaments.plan(id_), taken, dict(results), names)


def _may_be_replanned(tournament: Tournament, plan: Plan) -> bool:
    entries_fit = not tournament.entries or tournament.plan.team_size == plan.team_size
    return tournament.plan.name == plan.name and not tournament.rounds and entries_fit


def _moved_matches(before: Tournament, now: Tournament) -> dict[int, int]:
    """The new table of each match in play that has one."""
    old = {pairing.match: pairing.table for pairing in before.pairings}
    return {
        pairing.match: pairing.table
        for pairing in now.pairings
        if pairing.match and pairing.table and pairing.table != old.get(pairing.match)
    }
