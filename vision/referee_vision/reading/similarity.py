"""How one picture of the table lies on another: moved, turned, scaled, and perhaps flipped."""

from typing import NamedTuple

import numpy as np

from referee_models.layout import Floats
from referee_vision.evidence import Arm, Evidence, Flight, Point, SeenIndex, unit


class Similarity(NamedTuple):
    """Takes a point to `turn` times it, plus `shift`. A flip comes first."""

    turn: complex = 1
    shift: Point = 0j
    flipped: bool = False

    def direction(self, direction: Point) -> Point:
        return self.turn * (direction.conjugate() if self.flipped else direction)

    def point(self, point: Point) -> Point:
        return self.direction(point) + self.shift

    def then(self, later: "Similarity") -> "Similarity":
        flipped = self.flipped != later.flipped
        return Similarity(later.direction(self.turn), later.point(self.shift), flipped)

    def inverse(self) -> "Similarity":
        turn = 1 / (self.turn.conjugate() if self.flipped else self.turn)
        linear = Similarity(turn, 0j, self.flipped)
        return linear._replace(shift=-linear.direction(self.shift))

    def matrix(self) -> Floats:
        columns = self.direction(1), self.direction(1j), self.shift
        return np.array([[z.real for z in columns], [z.imag for z in columns]], float)

    def seen_index(self, seen: SeenIndex) -> SeenIndex:
        return seen._replace(
            at=self.point(seen.at),
            down=self.direction(seen.down),
            card_centre=self.point(seen.card_centre),
            flights=tuple(
                Flight(unit(self.direction(direction)), mismatch)
                for direction, mismatch in seen.flights
            ),
        )

    def evidence(self, seen: Evidence) -> Evidence:
        if self == Similarity():
            return seen
        scale = abs(self.turn)
        return seen._replace(
            card_length=seen.card_length * scale,
            indices=[self.seen_index(index) for index in seen.indices],
            backs=[back._replace(at=self.point(back.at)) for back in seen.backs],
            markers=[marker._replace(at=self.point(marker.at)) for marker in seen.markers],
            arms=[
                Arm(self.point(root), self.point(tip), self.direction(edge) / scale)
                for root, tip, edge in seen.arms
            ],
        )


def scaling(by: float) -> Similarity:
    """From a picture to a copy of another size. Pixels are counted from their middles."""
    return Similarity(by, (by - 1) * (0.5 + 0.5j))
