"""Face-down cards: when a trump card might have been turned up, and when a deal is under way."""

from collections.abc import Callable
from dataclasses import dataclass

from referee_models.layout import Floats
from referee_vision.reading.sightings import Back, distance
from referee_vision.tracking.layout import Layout

_REMEMBERED = 3.0  # seconds for a hand to turn a card and leave
_DEALING = 3.0
_LOOKS = 2


@dataclass(eq=False)
class _Place:
    at: Floats
    first_seen: float
    gone: float | None = None
    looks: int = 1
    misses: int = 0


class Backs:
    def __init__(self, layout: Layout, now: float) -> None:
        self._layout = layout
        self._places: list[_Place] = []
        self._dealt = now - 2
        self._counted_until = now + 1  # piles that were there all along are not new

    def update(self, seen: list[Back], now: float, looked_at: Callable[[Floats], bool]) -> None:
        reach = 0.6 * self._layout.card_length
        for place in self._places:
            if any(distance(back.at, place.at) < reach for back in seen):
                place.gone, place.looks, place.misses = None, place.looks + 1, 0
            elif looked_at(place.at):
                place.gone, place.misses = place.gone or now, place.misses + 1
        for back in seen:
            if all(distance(back.at, place.at) >= reach for place in self._places):
                self._places.append(_Place(back.at, now))
        self._places = [p for p in self._places if p.gone is None or now - p.gone < _REMEMBERED]

    def unsettled(self) -> list[Floats]:
        doubted = (p for p in self._places if p.misses < _LOOKS and (p.misses or p.looks < _LOOKS))
        return [place.at for place in doubted]

    def just_gone(self, point: Floats, before: float) -> bool:
        """Whether a card that lay face down has been turned over here, or taken up and shown."""
        for place in (place for place in self._places if place.gone is not None):
            lain = before - place.first_seen
            here = distance(place.at, point) < 0.7 * self._layout.card_length and lain > 0.5
            dealt = place.first_seen < self._dealt + 1.5  # a hand is picked up, and not shown
            if here or (lain > 1.5 and not dealt and self._was_taken(place)):
                if not self._layout.in_trick_area(point):  # where it may be only the next play
                    self._places.remove(place)
                return True
        return False

    def _was_taken(self, place: _Place) -> bool:
        """And not just shifted, as a pile is when a trick is added to it."""
        lying = (other for other in self._places if other.gone is None)
        shifted = any(distance(o.at, place.at) < self._layout.card_length for o in lying)
        return min(place.looks, place.misses) >= _LOOKS and not shifted

    def dealing(self, now: float, since: float) -> bool:
        """New piles on opposite sides at once. Winning a trick makes only one."""
        start = max(since, now - _DEALING, self._counted_until)
        new = [
            p.at - self._layout.centre for p in self._places if p.first_seen > start and p.looks > 1
        ]
        apart = any(float(a @ b) < -(self._layout.card_length**2) for a in new for b in new)
        if apart:
            self._dealt, self._counted_until = now, now + _DEALING
        return apart
