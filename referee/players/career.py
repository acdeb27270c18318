"""One player's record: their results, and what the solver has found in their matches."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from referee.games.registry import GAMES
from referee.players.ratings import Rating
from referee.players.results import MatchResult, Side
from referee.rules.verdict import Json

_NO_BID = 0  # trumps were made without one


class OwnResult(NamedTuple):
    """One match, from one player's seat."""

    result: MatchResult
    won: bool | None  # None while it has no winner
    score: Sequence[int]  # their side's first
    opponents: list[int]

    @classmethod
    def of(cls, player: int, result: MatchResult) -> "OwnResult":
        place = result.place_of(player)
        return cls(
            result,
            won=None if result.winner is None else result.winner == place,
            score=result.score[::-1] if place else result.score,
            opponents=[other for other in result.sides[1 - place] if other],
        )


class Together(NamedTuple):
    """Another player, with the matches played with or against them, and how many were won."""

    player: int
    played: int
    won: int


class _Meetings:
    """The players on one side of each of a player's matches, and whether that player won it."""

    def __init__(self) -> None:
        self._in_any: list[int] = []
        self._in_a_win: list[int] = []

    def add(self, side: Side, has_won: bool) -> None:
        self._in_any += side
        if has_won:
            self._in_a_win += side

    def by_player(self) -> list[Together]:
        """The most often met first."""
        played, won = Counter(self._in_any), Counter(self._in_a_win)
        return [Together(id_, count, won[id_]) for id_, count in played.most_common() if id_]


@dataclass
class InOneGame:
    """The part of a career that was in one game.

    A career may have thousands of results. Nothing new is kept for each, as so many objects would
    set off Python's full garbage collection, which takes longer than the whole page.
    """

    player: int
    results: list[MatchResult] = field(default_factory=list)  # the latest first
    ratings: Sequence[Rating] = ()  # the earliest first
    contracts: Counter[int] = field(default_factory=Counter)  # by bid
    made: Counter[int] = field(default_factory=Counter)
    given_away: dict[int, float] = field(default_factory=dict)  # by match: card points in a deal
    won: int = 0
    lost: int = 0
    _own_sides: _Meetings = field(default_factory=_Meetings)
    _other_sides: _Meetings = field(default_factory=_Meetings)

    def add(self, result: MatchResult) -> None:
        """It is earlier than any so far."""
        self.results.append(result)
        if result.winner is None:
            return
        place = 0 if self.player in result.sides[0] else 1
        has_won = result.winner == place
        self.won += has_won
        self.lost += not has_won
        if result.is_rated:  # a walkover was not played
            self._own_sides.add(result.sides[place], has_won)
            self._other_sides.add(result.sides[1 - place], has_won)

    def latest(self, count: int) -> list[OwnResult]:
        return [OwnResult.of(self.player, result) for result in self.results[:count]]

    @property
    def given_away_in_order(self) -> list[float]:
        """The earliest first."""
        matches = (result.match for result in reversed(self.results))
        return [self.given_away[match] for match in matches if match in self.given_away]

    @property
    def partners(self) -> list[Together]:
        return [one for one in self._own_sides.by_player() if one.player != self.player]

    @property
    def opponents(self) -> list[Together]:
        return self._other_sides.by_player()


class Career:
    """A player's results and contracts, by the name of the game."""

    def __init__(self, player: int, results: Iterable[MatchResult]) -> None:
        self.player = player
        self.games: dict[str, InOneGame] = {}
        for result in results:
            if result.game not in self.games:
                self.games[result.game] = InOneGame(player)
            self.games[result.game].add(result)

    def add_deals(self, result: MatchResult, summary: Json, given_away: Mapping[str, Json]) -> None:
        """`given_away` is by the key of a deal, and then by seat."""
        place = result.place_of(self.player)
        seat = GAMES[result.game].sides[place][result.sides[place].index(self.player)]
        in_game = self.games[result.game]
        costs = []
        for deal in summary["deals"]:
            seat_then = deal["seats"].get(seat) if "seats" in deal else seat
            if seat_then and deal["bidder"] == seat_then:
                bid = deal["bid"] or _NO_BID
                in_game.contracts[bid] += 1
                if deal["made"]:
                    in_game.made[bid] += 1
            cost_by_seat = given_away.get(deal["key"], {})
            if seat_then in cost_by_seat:
                costs.append(cost_by_seat[seat_then])
        if costs:
            in_game.given_away[result.match] = fmean(costs)
