"""Where a person has put the trick area and the seats, as shares of the picture."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from math import dist

from referee.errors import RefereeError
from referee.seats import SEATS
from referee_vision.evidence import unit

Point = tuple[float, float]


@dataclass(frozen=True)
class Placing:
    """The ring and the seats, as they were dragged on the table's page."""

    centre: Point
    radius: float  # of the picture's width
    seats: Mapping[str, Point]

    @classmethod
    def read(cls, text: str) -> "Placing":
        try:
            found = json.loads(text)
            seats = {seat: _point(found["seats"][seat]) for seat in SEATS}
            placing = cls(_point(found["centre"]), _share(found["radius"]), seats)
        except (LookupError, TypeError, ValueError, RecursionError, OverflowError) as error:
            raise RefereeError("the seats and the ring must all be in the picture") from error
        if placing.radius < 0.04 or any(dist(at, placing.centre) < 0.05 for at in seats.values()):
            raise RefereeError("the ring is too small, or a seat is in the middle of it")
        return placing

    def ways(self, size: tuple[int, int]) -> dict[str, complex]:
        """From the ring to each seat, in a picture of this size."""
        (width, height), (x, y) = size, self.centre
        seats = self.seats.items()
        return {s: unit(complex((at[0] - x) * width, (at[1] - y) * height)) for s, at in seats}

    def __str__(self) -> str:
        return json.dumps(asdict(self))


def _point(pair: list[float]) -> Point:
    x, y = map(_share, pair)
    return x, y


def _share(number: float) -> float:
    if not 0 <= float(number) <= 1:
        raise ValueError(number)
    return round(float(number), 4)
