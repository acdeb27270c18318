"""Where a person has put the trick area and the seats, as shares of the picture."""

from math import dist
from typing import Annotated

import msgspec

from referee.errors import RefereeError
from referee.seats import SEATS
from referee_vision.evidence import Point, unit

Share = Annotated[float, msgspec.Meta(ge=0, le=1)]  # of the picture's width or height
Place = tuple[Share, Share]
_SMALLEST_RING = 0.04  # shares of the picture
_NEAREST_SEAT = 0.05  # shares of the picture, from the centre of the ring
_DECIMALS = 4


class Placing(msgspec.Struct, frozen=True):
    """The ring and the seats, as they were dragged on the table's page."""

    centre: Place
    radius: Share  # of the picture's width
    seats: dict[str, Place]

    @classmethod
    def read(cls, text: str) -> "Placing":
        try:
            sent = msgspec.json.decode(text, type=cls, strict=False)
            seats = {seat: _rounded(sent.seats[seat]) for seat in SEATS}
        except (msgspec.DecodeError, KeyError, UnicodeError, RecursionError) as error:
            raise RefereeError("the seats and the ring must all be in the picture") from error
        centre = _rounded(sent.centre)
        radius = round(sent.radius, _DECIMALS)
        nearest_seat = min(dist(place, centre) for place in seats.values())
        if radius < _SMALLEST_RING or nearest_seat < _NEAREST_SEAT:
            raise RefereeError("the ring is too small, or a seat is in the middle of it")
        return cls(centre, radius, seats)

    def directions(self, size: tuple[int, int]) -> dict[str, Point]:
        """From the ring to each seat, in a picture of this size."""
        width, height = size
        centre_x, centre_y = self.centre
        return {
            seat: unit(complex((x - centre_x) * width, (y - centre_y) * height))
            for seat, (x, y) in self.seats.items()
        }

    def __str__(self) -> str:
        return msgspec.json.format(msgspec.json.encode(self), indent=0).decode()


def _rounded(place: Place) -> Place:
    x, y = place
    return round(x, _DECIMALS), round(y, _DECIMALS)
