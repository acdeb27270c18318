"""Where a hand gets the cards that it brings, and where it puts those that it takes away."""

from typing import NamedTuple

from referee_models.layout import Floats
from referee_vision.simulator.stage import MovingThing

# The shares of the way at which a card is turned over, from a face-down pile and back to one.
_TURNED_UP, _TURNED_DOWN = 0.4, 0.6


class Endpoint(NamedTuple):
    """How a card is as it leaves or enters a fan, a pile, or the space beyond the picture."""

    time: float
    at: Floats
    angle: float | None
    size: float | None = None  # None if it stays as it is
    face_up: bool = True


class Trip(NamedTuple):
    """One journey of a hand to the table and back."""

    seat: str
    start: Endpoint
    end: Endpoint

    def bring(self, card: MovingThing, let_go: float) -> MovingThing:
        """Starts a card on its way. The caller says where it arrives."""
        time, at, angle, size, face_up = self.start
        if size:
            card.sizes = [(time, size), (let_go, card.size)]
        if not face_up:
            card.turned_up = time + _TURNED_UP * (let_go - time)
        return card.go(time, at, angle).hold(time, let_go, self.seat)

    def remove(self, card: MovingThing, picked_up: float) -> None:
        time, at, angle, size, face_up = self.end
        if size:
            card.sizes += [(picked_up, card.size), (time, size)]
        if not face_up:
            card.turned_down = picked_up + _TURNED_DOWN * (time - picked_up)
        card.go(picked_up).go(time, at, angle).hold(picked_up, time, self.seat)
