"""One game's ratings, from its results in the order of their dates."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from math import log
from typing import NamedTuple

from openskill.models import PlackettLuce

from referee.matching import NOBODY
from referee.players.results import MatchResult

FIRST_RATING = 1500
PROVISIONAL_BELOW = 10  # matches
_TEN_TO_ONE = 400  # points between two sides' averages, as on the scale that chess uses
_FIRST_DOUBT = 250  # points, as a standard deviation
_DRIFT = 6  # points of doubt that each match adds, so that a rating follows a player who improves


class Rating(NamedTuple):
    """A player's rating, just after one of their matches."""

    points: float = FIRST_RATING
    doubt: float = _FIRST_DOUBT
    played: int = 0
    won: int = 0
    after: MatchResult | None = None

    @property
    def shown(self) -> int:
        return round(self.points)

    @property
    def is_provisional(self) -> bool:
        return self.played < PROVISIONAL_BELOW


_NEWCOMER = Rating()


class Ratings:
    """It goes back only as far as the earliest result that has changed."""

    def __init__(self, side_size: int) -> None:
        # openskill adds up a side's ratings, and divides a lead by about √2 times its beta.
        beta = side_size * _TEN_TO_ONE / log(10) / 2**0.5
        # Its usual gamma keeps the doubt high for too long, so that settled ratings still wander.
        self._model = PlackettLuce(
            mu=FIRST_RATING, sigma=_FIRST_DOUBT, beta=beta, tau=_DRIFT, gamma=lambda *_: 1.0
        )
        self._results: list[MatchResult] = []
        self._rated = 0  # how many of them
        self._histories: dict[int, list[Rating]] = defaultdict(list)

    def change(self, gone: Iterable[MatchResult], new: Iterable[MatchResult]) -> None:
        for result in gone:
            del self._results[self._go_back_to(result)]
        for result in sorted(new, key=lambda result: result.when):
            self._results.insert(self._go_back_to(result), result)

    def history_of(self, player: int) -> list[Rating]:
        self._rate_the_rest()
        return list(self._histories.get(player, ()))

    def latest(self) -> dict[int, Rating]:
        """By player, the strongest first."""
        self._rate_the_rest()
        latest = {player: own[-1] for player, own in self._histories.items() if own}
        return dict(sorted(latest.items(), key=lambda item: -item[1].points))

    def _go_back_to(self, result: MatchResult) -> int:
        place = bisect_left(self._results, result.when, key=lambda other: other.when)
        while self._rated > place:
            self._rated -= 1
            for side in self._results[self._rated].sides:
                for player in filter(None, side):
                    self._histories[player].pop()
        return place

    def _rate_the_rest(self) -> None:
        for result in self._results[self._rated :]:
            self._rate(result)
        self._rated = len(self._results)

    def _rate(self, result: MatchResult) -> None:
        before = [[self._rating_of(player) for player in side] for side in result.sides]
        sides = [[self._model.rating(one.points, one.doubt) for one in side] for side in before]
        ranks = [float(place != result.winner) for place in range(len(sides))]
        for place, after in enumerate(self._model.rate(sides, ranks=ranks)):
            for player, old, new in zip(result.sides[place], before[place], after, strict=True):
                if player != NOBODY:
                    won = old.won + (place == result.winner)
                    rating = Rating(new.mu, new.sigma, old.played + 1, won, result)
                    self._histories[player].append(rating)

    def _rating_of(self, player: int) -> Rating:
        """A seat with no name counts as a newcomer's."""
        history = self._histories.get(player)
        return history[-1] if history else _NEWCOMER
