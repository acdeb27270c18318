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
from referee_vision.evidence import Point, dot, unit

TOWARDS: dict[str, Point] = {"N": -1j, "W": -1, "S": 1j, "E": 1}
_SQUARE = np.array(list(TOWARDS.values()))
_TURNS = np.radians(np.arange(-50, 51, 5))  # of the camera against the table, that are tried
_USUAL_TURN = radians(25)
_MOST_TURN_ONCE_KNOWN = radians(21)
_PLACE_SPREAD = radians(17)  # of a player's cards and hand, about the direction to them
_USUAL_ASKEW = radians(-12)  # most play with the right hand, so the forearm points to their right
_ANY_ARM_SPREAD = radians(26)  # among all players' arms
_OWN_ARM_SPREAD = radians(14)  # among one player's reaches
_TAILS = 5  # degrees of freedom, as now and then an angle is far out
_REMEMBERED = 48  # plays
_REMEMBERED_PILES = 8
_ENOUGH = 8  # plays, to tell how many are seated
_KNOWN = 4  # plays or piles, after which the square is only adjusted
_HALF_SURE_OF_EMPTY = 4  # plays by others, after which a seat is as likely empty as not
_OCCUPIED = 0.5  # the chance above which a seat has a player
_FAN_WORTH = 3  # plays
_GUESS_WORTH = 2  # plays
_FAN_FADES = 0.95  # the share of a fan's past directions that is kept at each sighting
_EDGE_WORTH = 1.0  # log odds, that a player sits at the edge which their arms cross


class Approach(NamedTuple):
    """The directions from the centre to where a hand came from, and to its shoulder."""

    home: Point
    shoulder: Point
    edge: Point  # of the picture, that the arm crosses


class Seats:
    """The direction from the centre to each player, and how their arm comes in."""

    def __init__(self, placed: Mapping[str, Point] | None = None) -> None:
        self.towards = dict(placed or TOWARDS)
        self.occupied = dict.fromkeys(TOWARDS, 1.0)
        self._placed = np.array([placed[seat] for seat in TOWARDS]) if placed else None
        self._turn = 0.0
        self._arm_spreads = dict.fromkeys(TOWARDS, _ANY_ARM_SPREAD)
        self._shoulders = {
            seat: direction * rect(1, _USUAL_ASKEW) for seat, direction in self.towards.items()
        }
        self._plays: deque[Approach] = deque(maxlen=_REMEMBERED)
        self._piles: deque[Point] = deque(maxlen=_REMEMBERED_PILES)
        self._fans: dict[str, Point] = {}

    @property
    def players(self) -> int:
        """At least two, and more once they have been seen to play."""
        return len(self.seated) if len(self._plays) >= _ENOUGH else 2

    @property
    def seated(self) -> list[str]:
        return [seat for seat, chance in self.occupied.items() if chance > _OCCUPIED]

    def fit(self, approach: Approach) -> dict[str, float]:
        """How likely each player is to reach in like this, at most about 1."""
        return {
            seat: _bell(phase(approach.home / direction) / _PLACE_SPREAD)
            * _bell(phase(approach.shoulder / self._shoulders[seat]) / self._arm_spreads[seat])
            for seat, direction in self.towards.items()
        }

    def nearest(self, direction: Point) -> str:
        return max(self.towards, key=lambda seat: dot(direction, self.towards[seat]))

    def note_fan(self, direction: Point) -> None:
        seat = self.nearest(direction)
        self._fans[seat] = _FAN_FADES * self._fans.get(seat, 0) + unit(direction)

    def note_pile(self, direction: Point) -> None:
        """Cards have been dealt there."""
        self._piles.append(unit(direction))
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
            square = _SQUARE * rect(1, self._turn)
        self._fit_players(square, places, weights, shoulders)

    def _fit_players(
        self, square: Floats, places: Floats, weights: Floats, shoulders: Floats
    ) -> None:
        """Each player may be somewhat off the square, and has an arm of their own.

        The arrays have a row for each place or play, with the plays first, and a column for a seat.
        """
        play_count = len(shoulders)
        off = np.angle(places[:, None] / square)
        askew = np.angle(shoulders[:, None] / square)
        shares = _bell(off / _PLACE_SPREAD)
        shares[:play_count] *= _bell((askew - _USUAL_ASKEW) / _ANY_ARM_SPREAD)
        shares *= weights[:, None] / shares.sum(1, keepdims=True)
        play_shares = shares[:play_count]

        sightings = shares.sum(0)
        plays = play_shares.sum(0)
        shifts = (shares * off).sum(0) / (sightings + _GUESS_WORTH)
        leans = ((play_shares * askew).sum(0) + shifts + _USUAL_ASKEW) / (plays + 1)
        seen_variance = (play_shares * (askew - leans) ** 2).sum(0) / 2
        guessed_variance = _ANY_ARM_SPREAD**2 + _OWN_ARM_SPREAD**2 * plays
        spreads = np.sqrt((seen_variance + guessed_variance) / (plays + 1))
        occupied_unseen = 1 / (1 + (play_count / _HALF_SURE_OF_EMPTY) ** 2)
        for number, seat in enumerate(TOWARDS):
            self.towards[seat] = complex(square[number]) * rect(1, shifts[number])
            self._shoulders[seat] = complex(square[number]) * rect(1, leans[number])
            self._arm_spreads[seat] = float(spreads[number])
            self.occupied[seat] = float(min(max(sightings[number], occupied_unseen), 1))

    def _best_turn(
        self, places: Floats, weights: Floats, shoulders: Floats, edges: Floats
    ) -> float:
        """Players sit roughly in a square. Once it is known, their names never move round."""
        squares = _SQUARE[:, None] * np.exp(1j * _TURNS)
        fits = _bell(np.angle(places[:, None, None] / squares) / _PLACE_SPREAD)
        askew = np.angle(shoulders[:, None, None] / squares) - _USUAL_ASKEW
        fits[: len(shoulders)] *= _bell(askew / _ANY_ARM_SPREAD)
        cost = -(weights @ np.log(fits.sum(1))) * min(1, _ENOUGH / weights.sum())
        cost += 0.5 * (_TURNS / _USUAL_TURN) ** 2
        if len(edges):
            named = _SQUARE[fits[: len(edges)].argmax(1)]
            cost -= _EDGE_WORTH * (edges[:, None] * named.conj()).real.mean(0)
        if weights.sum() > _KNOWN:
            cost[abs(_TURNS - self._turn) > _MOST_TURN_ONCE_KNOWN] = np.inf
        return float(_TURNS[cost.argmin()])


def _bell(deviations: Any) -> Any:
    """Student's t curve, with a height of 1, for a number or an array of standard deviations."""
    return (1 + deviations**2 / _TAILS) ** (-(_TAILS + 1) / 2)
