"""Follows face-down cards, and tells those that lie on the table from those in a hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from referee_models.layout import Floats
from referee_vision.evidence import Point, SeenBack, SeenIndex
from referee_vision.reading.card_size import CardSize
from referee_vision.reading.scene import Scene
from referee_vision.reading.sightings import Back
from referee_vision.reading.similarity import Similarity

_LOOKS = 2  # to be sure that one is there, or that it has gone
_SAME_PLACE = 0.6  # card lengths
_TOUCHING = 0.4  # card lengths
_STILL = 0.15  # seconds for which a back must be still to lie on the table
_STILL_BY_AN_ARM = 0.9  # the same, if an arm touches it
_CARRIED = 1.5  # seconds; a back that has not come to lie by then is in a hand
_MOST_OF_IT = 0.85  # the share of a back's cells that must be still
_FACE = 0.5  # the score of an index that shows a card to be face up
_UNLIKE = 24  # grey levels


@dataclass(eq=False)
class _Place:
    seen: SeenBack
    colour: Floats
    looks: int = 1
    misses: int = 0
    lying: bool = False


class BackFollower:
    """The backs that have been seen, and are not known to have gone."""

    def __init__(self, size: CardSize) -> None:
        self._size, self._ids = size, count(1)
        self._places: list[_Place] = []

    @property
    def seen(self) -> list[SeenBack]:
        return [place.seen for place in self._places if place.lying]

    def forget(self) -> None:
        self._places = []

    def move(self, by: Similarity) -> None:
        for place in self._places:
            place.seen = place.seen._replace(at=by.point(place.seen.at))

    def wanted(self, scene: Scene) -> Iterator[Point]:
        for place in self._places:
            unlike = abs(_colour_at(place.seen.at, scene) - place.colour).max() > _UNLIKE
            if place.misses or place.looks < _LOOKS or unlike:
                yield place.seen.at

    def take(self, backs: list[Back], faces: list[SeenIndex], scene: Scene) -> None:
        now = scene.frame.at
        reach = _SAME_PLACE * self._size.length
        points = [complex(*back.at) for back in backs]
        if points:  # a court card's picture can pass for a back
            middles = [face.card_centre for face in faces if face.showing and face.score > _FACE]
            points = [
                at for at in points if all(abs(at - middle) > reach / 2 for middle in middles)
            ]
        for place in self._places:
            near = [point for point in points if abs(point - place.seen.at) < reach]
            self._update(place, near, scene)
        for point in points:
            if all(abs(point - place.seen.at) >= reach for place in self._places):
                seen = SeenBack(next(self._ids), point, now, free=False)
                self._places.append(_Place(seen, _colour_at(point, scene)))
        if any(place.misses >= _LOOKS and place.seen.free for place in self._places):
            scene.attention.note_taken_up(now)
        self._places = [place for place in self._places if place.misses < _LOOKS]

    def _update(self, place: _Place, near: list[Point], scene: Scene) -> None:
        """`near` are the backs that have been found about there in this frame."""
        if near:
            place.looks += 1
            place.misses = 0
            if not place.lying:
                place.seen = place.seen._replace(at=near[0])
            place.colour = _colour_at(place.seen.at, scene)
        elif scene.attention.looked_at(place.seen.at):
            place.misses += 1
        if not place.seen.free:
            self._check_if_lying(place, scene)
        now = scene.frame.at
        if near and not place.lying and now - place.seen.since > _CARRIED:
            scene.attention.note_fan(place.seen.at, self._size.length, now)

    def _check_if_lying(self, place: _Place, scene: Scene) -> None:
        if place.misses or place.looks < _LOOKS:
            return
        at, reach = place.seen.at, _TOUCHING * self._size.length
        still_for = scene.frame.at - scene.motion.last_changed(at, reach, _MOST_OF_IT)
        if scene.background.touches(at, reach):
            place.lying |= still_for > _STILL_BY_AN_ARM
        elif still_for > _STILL and (not place.lying or scene.motion.moves_near(at, 4 * reach)):
            place.seen = place.seen._replace(free=True)
            place.lying = True


def _colour_at(point: Point, scene: Scene) -> Floats:
    return np.array(scene.motion.thumbnail[scene.grid.cell_of(point)], int)
