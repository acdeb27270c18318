"""Things that move over the simulated table. Lengths are in card lengths, from its centre."""

from bisect import bisect_right
from dataclasses import dataclass, field
from math import atan2
from typing import NamedTuple

import numpy as np

from referee.cards import Card
from referee_models.layout import Floats
from referee_vision.tracking.layout import TOWARDS

Thing = Card | str | int | None  # a card, a seat's arm, a call card's marker, or a card's back


class Pose(NamedTuple):
    time: float
    at: Floats
    angle: float


@dataclass(eq=False)
class Prop:
    """It is in view from its first pose to its last."""

    what: Thing
    size: float = 1  # a lifted card is nearer the camera
    poses: list[Pose] = field(default_factory=list)

    @property
    def at(self) -> Floats:
        return self.poses[-1].at

    def go(self, time: float, at: Floats | None = None, angle: float | None = None) -> "Prop":
        last = self.poses[-1] if self.poses else Pose(time, np.zeros(2), 0)
        at, angle = last.at if at is None else at, last.angle if angle is None else angle
        self.poses.append(Pose(max(time, last.time), at, angle))
        return self

    def in_view(self, time: float) -> bool:
        return self.poses[0].time <= time < self.poses[-1].time

    def moves(self, time: float) -> bool:
        a, b = self._between(time)
        return a.at is not b.at

    def pose_at(self, time: float) -> Pose:
        a, b = self._between(time)
        share = (time - a.time) / (b.time - a.time)
        share *= share * (3 - 2 * share)
        return Pose(time, a.at + (b.at - a.at) * share, a.angle + (b.angle - a.angle) * share)

    def _between(self, time: float) -> tuple[Pose, Pose]:
        after = bisect_right(self.poses, time, key=lambda pose: pose.time)
        return self.poses[after - 1], self.poses[after]


def spot(seat: str, out: float, right: float = 0) -> Floats:
    """A place `out` from the centre towards a seat, and `right` of that as its player sees it."""
    x, y = TOWARDS[seat]
    return np.array([x * out + y * right, y * out - x * right])


def facing(seat: str) -> float:
    x, y = TOWARDS[seat]
    return atan2(-x, y)
