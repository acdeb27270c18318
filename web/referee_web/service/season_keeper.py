"""The club's seasons, and results that are entered afterwards."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from referee.entries import Author, Body, Entry, Undo
from referee.events import FinalScore
from referee.match.match import Match
from referee.messages import Message
from referee.players.results import MatchResult
from referee.players.seasons import Season, SeasonSoFar, fixtures_for
from referee.rules.game import Game
from referee.rules.setup import Setup
from referee.store.documents import Document, Documents
from referee.store.log import KeptBy, Log, new_id
from referee_web.service.errors import NotFoundError
from referee_web.service.ladder_keeper import LadderKeeper
from referee_web.service.starter import Starter

_MOST_LISTED = 200


class GivenResult(NamedTuple):
    """A match that was played away from the referee."""

    game: Game
    day: date
    players: Sequence[int]  # side by side, in the game's order
    final_score: FinalScore

    @property
    def sides(self) -> list[frozenset[int]]:
        size = len(self.players) // 2
        return [frozenset(self.players[:size]), frozenset(self.players[size:])]

    def seated_as_in(self, stored: MatchResult) -> FinalScore:
        """Its result, for a match that may have the same sides the other way round."""
        if self.sides[0] == frozenset(stored.sides[0]):
            return self.final_score
        other = dict(zip(self.game.sides, reversed(self.game.sides), strict=True))
        score = {side: self.final_score.score[other[side]] for side in self.final_score.score}
        return replace(self.final_score, winner=other[self.final_score.winner], score=score)

    def is_same_as(self, stored: MatchResult) -> bool:
        """`stored` is of the same day and sides."""
        given, sides = self.seated_as_in(stored), self.game.sides
        score = tuple(given.score[side] for side in sides) if given.score else ()
        theirs = stored.winner, tuple(stored.score), stored.is_walkover
        return (sides.index(given.winner), score, given.is_walkover) == theirs


class SeasonKeeper:
    """The way to a season."""

    def __init__(self, log: Log, ladder: LadderKeeper, starter: Starter) -> None:
        self._seasons = Documents(log, "seasons", Season)
        self._log = log
        self._ladder = ladder
        self._starter = starter
        self._changing = threading.RLock()

    def all(self) -> list[Document[Season]]:
        """The newest first, with those that were removed."""
        return self._seasons.latest(_MOST_LISTED)

    def season(self, id_: int) -> Season:
        found = self._seasons.get(id_)
        if found is None:
            raise NotFoundError(Message("There is no such season."))
        return found.value

    def so_far(self, id_: int) -> SeasonSoFar:
        season = self.season(id_)
        ladder = self._ladder.current()
        won = ladder.won_between(season.game_name, season.first_day, season.last_day)
        return SeasonSoFar(id_, season, won, self._log.merges())

    def add(self, season: Season) -> int:
        """One with the newest's name and game is the same one, whose form was sent again."""
        with self._changing:
            for id_, _, newest in self._seasons.latest(1):
                is_alike = (newest.name, newest.game_name) == (season.name, season.game_name)
                if is_alike and newest.first_day == season.first_day:
                    self.change(id_, season)
                    return id_
            season.fixtures = fixtures_for(season)
            return self._seasons.add(season)

    def change(self, id_: int, season: Season) -> None:
        """Fixtures that were moved stay where they are, unless all must be made again."""
        with self._changing:
            old = self.season(id_)
            season.fixtures = fixtures_for(season)
            if _basis_of_fixtures(season) == _basis_of_fixtures(old):
                season.fixtures = old.fixtures
                season.check_has(*(fixture.day for fixture in season.fixtures))
            self._seasons.replace(id_, season)

    def move_fixture(self, id_: int, number: int, day: date) -> None:
        with self._changing:
            season = self.season(id_)
            season.check_has(day)
            season.fixtures[number - 1].day = day
            self._seasons.replace(id_, season)

    def set_removed(self, id_: int, is_removed: bool) -> None:
        with self._changing:
            season = self.season(id_)
            season.deleted = is_removed
            self._seasons.replace(id_, season)

    def start_fixture(self, id_: int, number: int, table: int, act: str) -> int:
        """While it is being played, that match is returned."""
        with self._changing:
            so_far = self.so_far(id_)
            season = so_far.season
            season.check_has(date.today())
            teams = next(one.teams for one in so_far.meetings if one.number == number)
            players = [player for team in teams for player in team.players]
            for result in self._ladder.current().results_of(players[0]):
                is_theirs = {player for side in result.sides for player in side} == set(players)
                if is_theirs and result.season == id_ and result.is_in_play:
                    return result.match
            ids = dict(zip("".join(season.game.sides), players, strict=True))
            setup = Setup(season.game, season.options, player_ids=ids)
            return self._starter.start(
                setup, act=act, at_table=table, event=season.name, season=id_
            )

    def met_that_day(self, given: GivenResult) -> list[MatchResult]:
        """The finished matches of that game between the same two sides, the earliest first."""
        return [
            one
            for one in reversed(self._ladder.current().results_of(given.players[0]))
            if (one.game, one.day) == (given.game.name, given.day)
            and one.winner is not None
            and set(map(frozenset, one.sides)) == set(given.sides)
        ]

    def may_replace(self, stored: MatchResult) -> bool:
        """A tournament's result is corrected on its own page, where the draw depends on it."""
        row = self._log.match(stored.match)
        return stored.is_public and not (row.tournament or row.camera)

    def correct(
        self, match: Match, stored: MatchResult, given: GivenResult, season: int | None, by: Author
    ) -> None:
        """The old result stays in the match's history."""
        if season and stored.season is None:
            self._log.change(stored.match, season=season)
        undone = [Undo(entry.id) for entry, _ in match.index.standing_of(FinalScore)]
        bodies: list[Body] = [*undone, given.seated_as_in(stored)]
        act = new_id()
        match.add(*(Entry(f"{act}+{n}", body, by) for n, body in enumerate(bodies, 1)))

    def enter(self, given: GivenResult, season: int | None, by: Author, act: str = "") -> int:
        """An act that is sent again enters nothing."""
        ids = dict(zip("".join(given.game.sides), given.players, strict=True))
        found = self.season(season) if season else None
        return self._starter.start(
            Setup(given.game, found.options if found else {}, player_ids=ids, day=given.day),
            [Entry(new_id(), given.final_score, by)],
            act=act,
            event=found.name if found else None,
            season=season,
            kept_by=KeptBy.SCORE,
        )


def _basis_of_fixtures(season: Season) -> object:
    return len(season.teams), season.meetings, season.weeks_apart, season.first_day
