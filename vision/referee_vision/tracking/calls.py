"""Call cards: each is reported once, when it has been laid down and left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from referee.observations import Observation, Seen
from referee_vision.evidence import Point, SeenMarker
from referee_vision.tracking.layout import Layout
from referee_vision.tracking.sides import Sides

# In seconds.
_LIES = 0.5
_FORGOTTEN = 3.0  # sooner than this, it was only moved or hidden
_AT_THE_START = 1.0  # what lies there already is no call
_STILL, _MOVED, _ON_IT = 0.2, 1.2, 0.5  # card lengths


@dataclass
class _Lying:
    marker: SeenMarker
    since: float
    seen: float
    told: bool


class Calls:
    """The call cards that are in view."""

    def __init__(self, layout: Layout, sides: Sides, now: float) -> None:
        self._layout, self._sides, self._started = layout, sides, now
        self._lying: list[_Lying] = []

    def update(self, markers: Sequence[SeenMarker], now: float) -> Iterator[Observation]:
        for marker in markers:
            self._note(marker, now)
        self._lying = [one for one in self._lying if now - one.seen < _FORGOTTEN]
        for one in self._lying:
            if not one.told and one.seen - one.since >= _LIES:
                one.told, number = True, one.marker.number
                sides = self._sides.in_front_of(self._layout.offset(one.marker.at))
                yield Observation(Seen.CALLED, round(one.since, 2), seats=sides, marker=number)

    def lies_at(self, point: Point, now: float) -> bool:
        """The reader can take a corner of a marker for an index."""
        near = (one for one in self._lying if now - one.seen < _LIES)
        return any(abs(one.marker.at - point) < _ON_IT * self._layout.card_length for one in near)

    def _note(self, marker: SeenMarker, now: float) -> None:
        for one in self._lying:
            apart = abs(one.marker.at - marker.at) / self._layout.card_length
            if one.marker.number == marker.number and apart < (_MOVED if one.told else _STILL):
                if one.told or not marker.hidden:
                    one.marker, one.seen = marker, now
                return
        if not marker.hidden:
            self._lying.append(_Lying(marker, now, now, now - self._started < _AT_THE_START))
