"""The club's seasons, and results that are entered afterwards."""

import threading
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from referee.entries import Author, Entry
from referee.events import FinalScore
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

    def is_same_as(self, stored: MatchResult) -> bool:
        """Whichever side was written first."""
        size = len(self.players) // 2
        sides = [frozenset(self.players[:size]), frozenset(self.players[size:])]
        scores = [self.final_score.score.get(side) for side in self.game.sides]
        wins = [side == self.final_score.winner for side in self.game.sides]
        theirs = {
            (frozenset(side), stored.score[place] if stored.score else None, stored.winner == place)
            for place, side in enumerate(stored.sides)
        }
        return stored.day == self.day and set(zip(sides, scores, wins, strict=True)) == theirs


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

    def is_entered(self, given: GivenResult) -> bool:
        that_day = self._ladder.current().results_of(given.players[0])
        return any(one.game == given.game.name and given.is_same_as(one) for one in that_day)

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
