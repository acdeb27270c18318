"""A season in names, as its page, its exports and its picture all show it."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from referee.players.results import MatchResult
from referee.players.seasons import SeasonSoFar, Team
from referee.store.players import Identity
from referee_web.http.current import club


class NamedSide(NamedTuple):
    """A team, a pair or one player."""

    team: str
    players: list[Identity]

    @property
    def player_names(self) -> str:
        return " & ".join(player.name for player in self.players)

    @property
    def name(self) -> str:
        return self.team or self.player_names or "?"


class TableRow(NamedTuple):
    """One line of the season's table."""

    side: NamedSide
    played: int
    won: int
    lost: int
    difference: int


class ResultRow(NamedTuple):
    """A match that counts, with the winners first."""

    match: int
    day: date
    sides: list[NamedSide]
    score: Sequence[int]  # empty if only the winner is known
    is_walkover: bool
    is_final: bool

    def has(self, player: int) -> bool:
        return any(one.id == player for side in self.sides for one in side.players)


class FixtureRow(NamedTuple):
    """Two teams that are to meet, and the result once they have."""

    number: int
    day: date
    sides: list[NamedSide]
    result: ResultRow | None


class SeasonView:
    """A season's table, results and fixtures."""

    def __init__(self, so_far: SeasonSoFar) -> None:
        self.id = so_far.id
        self.season = so_far.season
        self._so_far = so_far
        in_results = {one for result in so_far.results for side in result.sides for one in side}
        in_teams = {player for team in so_far.teams for player in team.players}
        self.names = club().players.names(in_results | in_teams)
        self.teams = list(map(self._named, so_far.teams))
        self.table = [
            TableRow(self._named(line.team), line.played, line.won, line.lost, line.difference)
            for line in so_far.table()
        ]
        self.fixtures = [
            FixtureRow(
                number, day, list(map(self._named, teams)), self._row(result) if result else None
            )
            for number, day, teams, result in so_far.meetings
        ]

    def results(self, most: int | None = None) -> list[ResultRow]:
        """The latest first."""
        return list(map(self._row, self._so_far.results[:most]))

    @property
    def result_count(self) -> int:
        return len(self._so_far.results)

    @property
    def teams_as_typed(self) -> str:
        rows = ([one.team, *(player.name for player in one.players)] for one in self.teams)
        quoted = ([f'"{name}"' if "," in name else name for name in row if name] for row in rows)
        return "\n".join(map(", ".join, quoted))

    def _named(self, team: Team) -> NamedSide:
        return NamedSide(
            team.name, [Identity(id_, self.names.get(id_, "?")) for id_ in team.players]
        )

    def _row(self, result: MatchResult) -> ResultRow:
        order = -1 if result.winner else 1
        sides = [self._named(self._so_far.team_of(side)) for side in result.sides[::order]]
        return ResultRow(
            result.match, result.day, sides, result.score[::order], result.is_walkover, result.final
        )
