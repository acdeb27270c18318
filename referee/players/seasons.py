"""A season: its dates, a table for its players or its fixed sides, and a league's fixtures."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

import msgspec

from referee.errors import RefereeError, about
from referee.games.registry import GAMES
from referee.matching import NOBODY, circle_round, rounds_for_all_to_meet
from referee.messages import Message
from referee.players.results import MatchResult
from referee.rules.game import Game
from referee.store.shapes import Shape

MOST_IN_A_LEAGUE = 32
ORDER_OF_THE_TABLE = Message("Wins; then fewest losses, and score difference.")


class Team(msgspec.Struct):
    """A fixed pair in a league, or one player in a game for two. Its fields are stored keys."""

    name: str
    players: list[int]


class Fixture(msgspec.Struct):
    """Two teams that are to meet. Its fields are stored keys."""

    day: date
    teams: tuple[int, int]  # their places in the season's list, from 1


class Season(Shape, tag="season"):
    """What the director has decided about a season. With no teams, it is for every player."""

    name: str
    game_name: str
    first_day: date
    last_day: date
    options: dict[str, str] = msgspec.field(default_factory=dict)
    teams: list[Team] = msgspec.field(default_factory=list)
    meetings: int = 0  # how often each two teams meet. With 0 they play whenever they like
    weeks_apart: int = 1
    fixtures: list[Fixture] = msgspec.field(default_factory=list)
    deleted: bool = False

    @property
    def game(self) -> Game:
        return GAMES[self.game_name]

    def has(self, day: date) -> bool:
        return self.first_day <= day <= self.last_day

    def check_has(self, *days: date) -> None:
        for day in days:
            if not self.has(day):
                raise RefereeError(
                    Message(
                        "{day} is outside the season, which runs from {first} to {last}",
                        day=day.isoformat(),
                        first=self.first_day.isoformat(),
                        last=self.last_day.isoformat(),
                    )
                )


@dataclass
class SeasonLine:
    """One line of a season's table."""

    team: Team
    won: int = 0
    lost: int = 0
    difference: int = 0

    @property
    def played(self) -> int:
        return self.won + self.lost


class Meeting(NamedTuple):
    """A fixture, with its result if it has been played."""

    number: int  # its place in the season's list, from 1
    day: date
    teams: tuple[Team, Team]
    result: MatchResult | None


def fixtures_for(season: Season) -> list[Fixture]:
    """A round every so many weeks from the first day. Teams change seats to meet again."""
    places = range(1, len(season.teams) + 1)
    rounds = rounds_for_all_to_meet(len(places)) if places else 0
    fixtures = []
    for week in range(rounds * season.meetings):
        day = season.first_day + timedelta(weeks=week * season.weeks_apart)
        is_a_return = week // rounds % 2 == 1
        for one, other in circle_round(places, week + 1):
            if NOBODY not in (one, other):
                fixtures.append(Fixture(day, (other, one) if is_a_return else (one, other)))
    if fixtures and fixtures[-1].day > season.last_day:
        with about("last_day"):
            raise RefereeError(
                Message(
                    "the fixtures run to {day}, so the season must end then or later",
                    day=fixtures[-1].day.isoformat(),
                )
            )
    return fixtures


class SeasonSoFar:
    """A season, with the results that count in it."""

    def __init__(
        self, id_: int, season: Season, won: Sequence[MatchResult], merges: Mapping[int, int]
    ) -> None:
        """`won` has the club's results in the season's game and dates, the latest first."""
        self.id = id_
        self.season = season
        self.teams = [
            Team(team.name, [merges.get(player, player) for player in team.players])
            for team in season.teams
        ]
        self._places = {frozenset(team.players): n for n, team in enumerate(self.teams, 1)}
        if self.teams:
            won = [result for result in won if NOBODY not in self.places_in(result)]
        by_fixture = self._by_fixture(won)
        self.meetings = [
            Meeting(number, fixture.day, self._teams_of(fixture), by_fixture.get(number))
            for number, fixture in enumerate(season.fixtures, 1)
        ]
        self.meetings.sort(key=lambda meeting: meeting.day)
        counted = {result.match for result in by_fixture.values()}
        self.results = [one for one in won if one.match in counted or not season.fixtures]

    def places_in(self, result: MatchResult) -> list[int]:
        """Of the result's sides among the teams, or nobody for a side that is none of them."""
        return [self._places.get(frozenset(side), NOBODY) for side in result.sides]

    def team_of(self, side: Iterable[int]) -> Team:
        """Any other side is a team with no name."""
        players = [player for player in side if player]
        place = self._places.get(frozenset(players))
        return self.teams[place - 1] if place else Team("", players)

    def table(self) -> list[SeasonLine]:
        lines = {frozenset(team.players): SeasonLine(team) for team in self.teams}
        for result in self.results:
            for place, side in enumerate(result.sides):
                own = [list(side)] if self.teams else [[player] for player in side if player]
                for players in own:
                    line = lines.setdefault(frozenset(players), SeasonLine(Team("", players)))
                    _count(line, result, place)
        return sorted(lines.values(), key=lambda line: (-line.won, line.lost, -line.difference))

    def _teams_of(self, fixture: Fixture) -> tuple[Team, Team]:
        one, other = fixture.teams
        return self.teams[one - 1], self.teams[other - 1]

    def _by_fixture(self, won: Sequence[MatchResult]) -> dict[int, MatchResult]:
        """A match counts if it was entered for this season, or was played on its fixture's day."""
        found: dict[int, MatchResult] = {}
        waiting: dict[frozenset[int], dict[int, Fixture]] = {}
        for number, fixture in enumerate(self.season.fixtures, 1):
            waiting.setdefault(frozenset(fixture.teams), {})[number] = fixture
        for result in sorted(won, key=lambda one: (one.season != self.id, one.when)):
            theirs = waiting.get(frozenset(self.places_in(result)), {})
            on_the_day = [number for number, one in theirs.items() if one.day == result.day]
            fitting = on_the_day or (list(theirs) if result.season == self.id else [])
            if fitting:
                found[fitting[0]] = result
                del theirs[fitting[0]]
        return found


def _count(line: SeasonLine, result: MatchResult, place: int) -> None:
    if result.winner == place:
        line.won += 1
    else:
        line.lost += 1
    if result.score:
        line.difference += result.score[place] - result.score[1 - place]
