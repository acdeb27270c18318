"""Things that move over the simulated table. Lengths are in card lengths, from its centre.

Angles are in radians, clockwise as the camera sees them. At 0 a thing points from S to N.
"""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from math import atan2, cos, pi, sin
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from referee.cards import Card
from referee_models.layout import Floats

TOWARDS = {"N": (0, -1), "W": (-1, 0), "S": (0, 1), "E": (1, 0)}
_IN_VIEW_DOWN = 2.05  # card lengths from the centre towards North or South
_HALF_TURN = 0.1  # seconds for a card that is being turned over to stand on its edge
_EDGE_ON = 0.1  # the share of its width that shows then
_TIME = itemgetter(0)

Span = tuple[float, float]  # from and to
Edges = tuple[float, float]  # how far the picture reaches from the centre, across and down
Touch = tuple[float, Floats]  # a time and a place


class Item(Enum):
    """Something of a player's own that stands on the table."""

    GLASS = "glass"
    PHONE = "phone"


# What a moving thing is: a card, a seat's arm, a call card's marker, an item, or a card's back.
Subject = Card | str | int | Item | None


class Pose(NamedTuple):
    """Where a thing's centre is at a time. For an arm it is the fingertip."""

    time: float
    at: Floats
    angle: float


@dataclass(eq=False)
class MovingThing:
    """A card, an arm or an item, with all its movements. It shows from first pose to last."""

    what: Subject
    size: float = 1  # a lifted card is nearer the camera
    poses: list[Pose] = field(default_factory=list)
    sizes: list[tuple[float, float]] = field(default_factory=list)  # by time, in place of `size`
    holds: list[tuple[float, float, str]] = field(default_factory=list)  # since, until, by whom
    turned_up: float = -np.inf  # it shows its face between these two times
    turned_down: float = np.inf

    @property
    def at(self) -> Floats:
        return self.poses[-1].at

    def go(
        self, time: float, at: Floats | None = None, angle: float | None = None
    ) -> "MovingThing":
        """Adds a pose. Whatever is not given stays as it was."""
        last = self.poses[-1] if self.poses else Pose(time, np.zeros(2), 0)
        at = last.at if at is None else at
        angle = last.angle if angle is None else angle
        self.poses.append(Pose(max(time, last.time), at, angle))
        return self

    def hold(self, since: float, until: float, seat: str) -> "MovingThing":
        self.holds.append((since, until, seat))
        return self

    def holder_at(self, time: float) -> str | None:
        return next((seat for since, until, seat in self.holds if since <= time < until), None)

    def in_view(self, time: float) -> bool:
        return self.poses[0].time <= time < self.poses[-1].time

    def moves(self, time: float) -> bool:
        before, following = self._between(time)
        return before.at is not following.at

    def face_up(self, time: float) -> bool:
        return self.what is not None and self.turned_up <= time < self.turned_down

    def width_at(self, time: float) -> float:
        """The share of its width that shows from above, which is less as it is turned over."""
        from_edge_on = min(abs(time - self.turned_up), abs(time - self.turned_down))
        return min(1, _EDGE_ON + from_edge_on / _HALF_TURN)

    def size_at(self, time: float) -> float:
        if not self.sizes:
            return self.size
        after = bisect_right(self.sizes, time, key=_TIME)
        if after == 0:
            return self.sizes[0][1]
        if after == len(self.sizes):
            return self.sizes[-1][1]
        (since, first), (until, second) = self.sizes[after - 1 : after + 1]
        return first + (second - first) * (time - since) / (until - since)

    def pose_at(self, time: float) -> Pose:
        before, following = self._between(time)
        share = eased((time - before.time) / (following.time - before.time))
        at = (
            before.at
            if before.at is following.at
            else before.at + (following.at - before.at) * share
        )
        return Pose(time, at, before.angle + (following.angle - before.angle) * share)

    def _between(self, time: float) -> tuple[Pose, Pose]:
        after = bisect_right(self.poses, time, key=_TIME)
        return self.poses[after - 1], self.poses[after]


class Seating:
    """Where the players sit. `turns` are how far each is round the table from its usual place."""

    def __init__(self, turns: Mapping[str, float]) -> None:
        self._facing = {}
        self._towards = {}
        for seat, (x, y) in TOWARDS.items():
            turn = turns.get(seat, 0)
            self._facing[seat] = atan2(-x, y) + turn
            self._towards[seat] = x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)

    def spot(self, seat: str, out: float, right: float = 0) -> Floats:
        """A place `out` from the centre towards a seat, and `right` of that as its player sees."""
        x, y = self._towards[seat]
        return np.array([x * out + y * right, y * out - x * right])

    def facing(self, seat: str) -> float:
        return self._facing[seat]

    def bearing(self, seat: str, start: Floats, end: Floats) -> float:
        """How far the way from `start` to `end` is turned from the way that a seat faces."""
        x, y = (start - end).tolist()
        return (atan2(-x, y) - self._facing[seat] + pi) % (2 * pi) - pi


def edge_towards(seat: str, edges: Edges) -> float:
    across, down = edges
    return down if seat in "NS" else across


def kept_in_view(seat: str, out: float, most: float = _IN_VIEW_DOWN) -> float:
    """How far out a seat lays something. North and South have less room, as the picture is wide."""
    return most if seat in "NS" else out


def heading(angle: float, length: float = 1) -> Floats:
    return np.array([sin(angle) * length, -cos(angle) * length])


def eased(share: float) -> float:
    """From 0 to 1, starting and stopping gently."""
    if share <= 0:
        return 0
    return 1 if share >= 1 else share * share * (3 - 2 * share)
