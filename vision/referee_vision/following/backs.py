"""Face-down cards: where a trump card might be turned up, and when a deal is under way."""

from collections.abc import Callable
from dataclasses import dataclass

from referee_models.layout import Floats
from referee_vision.following.layout import Layout
from referee_vision.reading.sightings import Back, distance

_REMEMBERED = 3.0  # seconds for a hand to turn a card and leave
_DEALING = 3.0


@dataclass
class _Place:
    at: Floats
    first_seen: float
    gone: float | None = None
    looks: int = 1


class Backs:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._places: list[_Place] = []
        self._counted_until = 0.0
        self._started: float | None = None

    def update(self, seen: list[Back], now: float, looked_at: Callable[[Floats], bool]) -> None:
        self._started = now if self._started is None else self._started
        reach = 0.6 * self._layout.card_length
        for place in self._places:
            if any(distance(back.at, place.at) < reach for back in seen):
                place.gone, place.looks = None, place.looks + 1
            elif place.gone is None and looked_at(place.at):
                place.gone = now
        for back in seen:
            if all(distance(back.at, place.at) >= reach for place in self._places):
                self._places.append(_Place(back.at, now))
        self._places = [p for p in self._places if p.gone is None or now - p.gone < _REMEMBERED]

    def lay_at(self, point: Floats, before: float) -> bool:
        """Whether a card lay face down here just before, and does so no longer."""
        return any(
            distance(place.at, point) < 0.7 * self._layout.card_length
            and place.gone is not None
            and before - place.first_seen > 0.5
            for place in self._places
        )

    def dealing(self, now: float, since: float) -> bool:
        """New piles on opposite sides at once. Winning a trick makes only one."""
        settled = (self._started or 0) + 1  # piles that were there all along are not new
        start = max(since, now - _DEALING, self._counted_until, settled)
        new = [
            p.at - self._layout.centre for p in self._places if p.first_seen > start and p.looks > 1
        ]
        apart = any(float(a @ b) < -(self._layout.card_length**2) for a in new for b in new)
        if apart:
            self._counted_until = now + _DEALING
        return apart
