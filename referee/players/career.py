"""One player's record: their results, and what the solver has found in their matches."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from referee.games.registry import GAMES
from referee.players.ratings import Rating
from referee.players.results import MatchResult
from referee.rules.verdict import Json

_NO_BID = 0  # trumps were made without one


class OwnResult(NamedTuple):
    """One match, from one player's seat."""

    result: MatchResult
    won: bool | None  # None while it has no winner
    score: Sequence[int]  # their side's first
    partners: list[int]
    opponents: list[int]

    @classmethod
    def of(cls, player: int, result: MatchResult) -> "OwnResult":
        place = result.place_of(player)
        return cls(
            result,
            won=None if result.winner is None else result.winner == place,
            score=result.score[::-1] if place else result.score,
            partners=[other for other in result.sides[place] if other and other != player],
            opponents=[other for other in result.sides[1 - place] if other],
        )


class Together(NamedTuple):
    """Another player, with the matches played with or against them, and how many were won."""

    player: int
    played: int
    won: int


@dataclass
class InOneGame:
    """The part of a career that was in one game."""

    results: list[OwnResult] = field(default_factory=list)  # the latest first
    ratings: Sequence[Rating] = ()  # the earliest first
    contracts: Counter[int] = field(default_factory=Counter)  # by bid
    made: Counter[int] = field(default_factory=Counter)
    given_away: dict[int, float] = field(default_factory=dict)  # by match: card points in a deal

    @property
    def won(self) -> int:
        return sum(own.won is True for own in self.results)

    @property
    def lost(self) -> int:
        return sum(own.won is False for own in self.results)

    @property
    def given_away_in_order(self) -> list[float]:
        """The earliest first."""
        matches = (own.result.match for own in reversed(self.results))
        return [self.given_away[match] for match in matches if match in self.given_away]

    @property
    def partners(self) -> list[Together]:
        return _together((own.partners, own) for own in self.results)

    @property
    def opponents(self) -> list[Together]:
        return _together((own.opponents, own) for own in self.results)


class Career:
    """A player's results and contracts, by the name of the game."""

    def __init__(self, player: int, results: Iterable[MatchResult]) -> None:
        self.player = player
        self.games: dict[str, InOneGame] = {}
        for result in results:
            in_game = self.games.setdefault(result.game, InOneGame())
            in_game.results.append(OwnResult.of(player, result))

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


def _together(matches: Iterable[tuple[list[int], OwnResult]]) -> list[Together]:
    """The most often met first. A walkover was not played."""
    played: Counter[int] = Counter()
    won: Counter[int] = Counter()
    for others, own in matches:
        if own.result.is_rated:
            played.update(others)
            won.update(others if own.won else ())
    return [Together(player, count, won[player]) for player, count in played.most_common()]
