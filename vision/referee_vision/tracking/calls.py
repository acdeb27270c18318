"""Call cards: each is reported once, when it has been laid down and left."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from referee.table.entries import Observation, Seen
from referee_models.layout import Floats
from referee_vision.reading.markers import Marker, find_markers
from referee_vision.reading.sightings import distance
from referee_vision.tracking.layout import Layout
from referee_vision.tracking.view import View
from referee_vision.video.frames import Region

# In seconds.
_LIES, _LOOK_AGAIN = 0.5, 0.25
_FORGOTTEN = 3.0  # sooner than this, it was only moved or hidden
_AT_THE_START = 1.0  # what lies there already is no call


@dataclass
class _Lying:
    marker: Marker
    since: float
    seen: float
    looked: float
    sides: dict[str, float]
    told: bool


class Calls:
    def __init__(self, layout: Layout, now: float) -> None:
        self._layout, self._started = layout, now
        self._lying: list[_Lying] = []

    def update(self, view: View, changed: list[Region], mirrored: bool) -> Iterator[Observation]:
        now, length = view.frame.at, self._layout.card_length
        due = [one for one in self._lying if now - one.looked > _LOOK_AGAIN]
        for region in [*changed, *(self._around(view, one.marker.at) for one in due)]:
            for number, at in find_markers(view.frame.grey(region), length, mirrored):
                self._note(Marker(number, at + region[:2]), view)
        for one in due:
            one.looked = now
            if one.told and view.motion.arms.touch(one.marker.at, 0.3 * length):
                one.seen = now
        self._lying = [one for one in self._lying if now - one.seen < _FORGOTTEN]
        for one in self._lying:
            if not one.told and one.seen - one.since >= _LIES:
                one.told, laid = True, round(one.since, 2)
                yield Observation(Seen.CALLED, laid, sides=one.sides, marker=one.marker.number)

    def lies_at(self, point: Floats, now: float) -> bool:
        """The reader can take a corner of a marker for an index."""
        near = (one for one in self._lying if now - one.seen < _LIES)
        return any(distance(one.marker.at, point) < 0.5 * self._layout.card_length for one in near)

    def _around(self, view: View, point: Floats) -> Region:
        reach = np.array([[-0.7], [0.7]]) * self._layout.card_length
        return Region(*np.clip(point + reach, 0, view.frame.size).astype(int).ravel().tolist())

    def _note(self, marker: Marker, view: View) -> None:
        now, length = view.frame.at, self._layout.card_length
        for one in self._lying:
            apart = distance(one.marker.at, marker.at) / length
            if one.marker.number == marker.number and apart < (1.2 if one.told else 0.2):
                one.marker, one.seen = marker, now
                return
        there_before = now - self._started < _AT_THE_START
        self._lying.append(
            _Lying(marker, now, now, now, self._layout.in_front_of(marker.at), there_before)
        )
