"""Where the players sit, learnt from their dealt cards, their fans and their arms.

Angles are in radians, clockwise in the picture.
"""

from cmath import phase, rect
from collections import deque
from collections.abc import Mapping
from math import radians
from typing import Any, NamedTuple

import numpy as np

from referee_models.layout import Floats
from referee_vision.evidence import Point, along, unit

TOWARDS: dict[str, Point] = {"N": -1j, "W": -1, "S": 1j, "E": 1}
_WAYS = np.array(list(TOWARDS.values()))
_TURNS = np.radians(np.arange(-50, 51, 5))  # of the camera against the table
_USUAL_TURN, _MOST_TURN_ONCE_KNOWN = radians(25), radians(21)
_PLACE_SPREAD = radians(17)  # of a player's cards and hand, about the way to them
# Most people play with the right hand, so the forearm points back to their right.
_USUAL_ASKEW, _ANY_ARM_SPREAD, _OWN_ARM_SPREAD = radians(-12), radians(26), radians(14)
_TAILS = 5  # degrees of freedom, as now and then an angle is far out
_REMEMBERED, _ENOUGH, _PILES = 48, 8, 8
_KNOWN = 4  # plays or piles, after which the square is only adjusted
_FAN_WORTH, _GUESS_WORTH = 3, 2  # in plays
_EDGE_WORTH = 1.0  # log odds, that a player sits at the edge which their arms cross


class Approach(NamedTuple):
    """The ways from the middle of the table to where a hand came from, and to its shoulder."""

    home: Point
    shoulder: Point
    edge: Point  # of the picture, that the arm crosses


class Seats:
    """The way from the middle of the table to each player, and how their arm comes in."""

    def __init__(self, placed: Mapping[str, Point] | None = None) -> None:
        self.towards = dict(placed or TOWARDS)
        self.occupied = dict.fromkeys(TOWARDS, 1.0)
        self._placed = np.array([placed[side] for side in TOWARDS]) if placed else None
        self._turn = 0.0
        self._arm_spreads = dict.fromkeys(TOWARDS, _ANY_ARM_SPREAD)
        self._shoulders = {side: way * rect(1, _USUAL_ASKEW) for side, way in self.towards.items()}
        self._plays: deque[Approach] = deque(maxlen=_REMEMBERED)
        self._piles: deque[Point] = deque(maxlen=_PILES)
        self._fans: dict[str, Point] = {}

    @property
    def players(self) -> int:
        """At least two, and more once they have been seen to play."""
        seated = sum(share > 0.5 for share in self.occupied.values())
        return seated if len(self._plays) >= _ENOUGH else 2

    def fit(self, approach: Approach) -> dict[str, float]:
        """How likely each player is to reach in like this, at most about 1."""
        return {
            side: _bell(phase(approach.home / way) / _PLACE_SPREAD)
            * _bell(phase(approach.shoulder / self._shoulders[side]) / self._arm_spreads[side])
            for side, way in self.towards.items()
        }

    def nearest(self, way: Point) -> str:
        return max(self.towards, key=lambda side: along(way, self.towards[side]))

    def note_fan(self, way: Point) -> None:
        side = self.nearest(way)
        self._fans[side] = 0.95 * self._fans.get(side, 0) + unit(way)

    def note_pile(self, way: Point) -> None:
        """Cards have been dealt there."""
        self._piles.append(unit(way))
        self._learn()

    def note_play(self, approach: Approach) -> None:
        self._plays.append(approach)
        self._learn()

    def _learn(self) -> None:
        homes, shoulders, edges = np.array(self._plays, complex).reshape(-1, 3).T
        places = np.array([*homes, *self._piles, *map(unit, self._fans.values())])
        weights = np.ones(len(places))
        weights[len(homes) + len(self._piles) :] = _FAN_WORTH
        square = self._placed
        if square is None:
            self._turn = self._best_turn(places, weights, shoulders, edges)
            square = _WAYS * rect(1, self._turn)
        # Each player may be somewhat off the square, and has an arm of their own.
        off, askew = np.angle(places[:, None] / square), np.angle(shoulders[:, None] / square)
        shares = _bell(off / _PLACE_SPREAD)
        shares[: len(homes)] *= _bell((askew - _USUAL_ASKEW) / _ANY_ARM_SPREAD)
        shares *= weights[:, None] / shares.sum(1, keepdims=True)
        counts, own = shares.sum(0), shares[: len(homes)]
        shifts, plays = (shares * off).sum(0) / (counts + _GUESS_WORTH), own.sum(0)
        leans = ((own * askew).sum(0) + shifts + _USUAL_ASKEW) / (plays + 1)
        guessed = _ANY_ARM_SPREAD**2 + _OWN_ARM_SPREAD**2 * plays
        spreads = np.sqrt(((own * (askew - leans) ** 2).sum(0) / 2 + guessed) / (plays + 1))
        empty = 1 / (1 + (len(homes) / 4) ** 2)
        for number, side in enumerate(TOWARDS):
            self.towards[side] = complex(square[number]) * rect(1, shifts[number])
            self._shoulders[side] = complex(square[number]) * rect(1, leans[number])
            self._arm_spreads[side] = float(spreads[number])
            self.occupied[side] = float(min(max(counts[number], empty), 1))

    def _best_turn(
        self, places: Floats, weights: Floats, shoulders: Floats, edges: Floats
    ) -> float:
        """Players sit roughly in a square. Once it is known, their names never move round."""
        squares = _WAYS[:, None] * np.exp(1j * _TURNS)
        fits = _bell(np.angle(places[:, None, None] / squares) / _PLACE_SPREAD)
        askew = np.angle(shoulders[:, None, None] / squares) - _USUAL_ASKEW
        fits[: len(shoulders)] *= _bell(askew / _ANY_ARM_SPREAD)
        cost = -(weights @ np.log(fits.sum(1))) * min(1, _ENOUGH / weights.sum())
        cost += 0.5 * (_TURNS / _USUAL_TURN) ** 2
        if len(edges):
            named = _WAYS[fits[: len(edges)].argmax(1)]
            cost -= _EDGE_WORTH * (edges[:, None] * named.conj()).real.mean(0)
        if weights.sum() > _KNOWN:
            cost[abs(_TURNS - self._turn) > _MOST_TURN_ONCE_KNOWN] = np.inf
        return float(_TURNS[cost.argmin()])


def _bell(deviations: Any) -> Any:
    return (1 + deviations**2 / _TAILS) ** (-(_TAILS + 1) / 2)
