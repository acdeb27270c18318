"""Points the model at parts of a frame, at a scale that suits the cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from referee_models.layout import Floats, Picture
from referee_vision.frames import Frame, Region
from referee_vision.reading.card_size import CardSize
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.sightings import Back, Sightings

_LENGTH, _SPAN = 92, 11  # the least that the finder is shown, in its own pixels
_MOST_ENLARGED = 1.5  # times
_ZOOMS = (1.0, 1.2)  # by turns, so that a second look is a second opinion
_SEARCHING = (1.0, 1.2, 0.5)  # the zooms until a card has been measured, as the camera may be close
_INDEX_REACH = 0.15  # card lengths
_SURELY_AN_INDEX = 0.75  # the finder's score, though the reader cannot name it
# Plain readings more one way round than the other.
_LEANS, _CONVINCED = 1, 5.0


class RegionReader:
    """Reads the parts of a frame that it is given, whichever way round the picture is."""

    def __init__(self, detector: CardDetector, size: CardSize) -> None:
        self._detector, self._size = detector, size
        self._turn = 0
        self._lead = 0.0  # of the picture as it is, over its mirror image

    @property
    def mirrored(self) -> bool:
        return self._lead < -_LEANS

    def flip(self) -> None:
        """The picture has become its own mirror image."""
        self._lead = -self._lead

    def look(
        self, frame: Frame, regions: list[Region], wanted: Callable[[Floats], bool]
    ) -> Sightings:
        if regions:
            self._turn += 1
        seen = Sightings([], [])
        for region in regions:
            inside = partial(self._is_inside, frame, region, wanted)
            found = self._either_way(frame.part(region), region, inside)
            seen.indices.extend(found.indices)
            seen.backs.extend(back for back in found.backs if inside(back.at))
        return seen

    def _is_inside(
        self, frame: Frame, region: Region, wanted: Callable[[Floats], bool], point: Floats
    ) -> bool:
        """An index that a region cuts through would be misread."""
        near = point + np.array([[-_INDEX_REACH], [_INDEX_REACH]]) * self._size.length
        left, top, right, bottom = np.clip(near, 0, frame.size).ravel()
        across = region.left <= left and right <= region.right
        return bool(across and region.top <= top and bottom <= region.bottom and wanted(point))

    def _either_way(
        self, part: Picture, region: Region, wanted: Callable[[Floats], bool]
    ) -> Sightings:
        """Some webcams mirror their picture. Both ways are tried until the print shows which."""
        if abs(self._lead) > _CONVINCED:
            return self._spot(part, region, wanted, self._lead < 0)
        as_it_is = self._spot(part, region, wanted, mirrored=False)
        in_a_mirror = self._spot(part, region, wanted, mirrored=True)
        self._lead += float(_legibility(as_it_is) - _legibility(in_a_mirror))
        return in_a_mirror if self.mirrored else as_it_is

    def _spot(
        self, part: Picture, region: Region, wanted: Callable[[Floats], bool], mirrored: bool
    ) -> Sightings:
        scale = max(_LENGTH / self._size.length, _SPAN / self._size.span)
        zooms = _ZOOMS if self._size.is_measured else _SEARCHING
        origin = np.array([region.right - 1 if mirrored else region.left, region.top])

        def placed(point: Floats) -> Floats:
            return np.asarray(origin + point * (-1 if mirrored else 1, 1))

        found = self._detector.spot(
            cv2.flip(part, 1) if mirrored else part,
            min(scale, _MOST_ENLARGED) * zooms[self._turn % len(zooms)],
            lambda point: wanted(placed(point)),
            self._size.length,
        )
        indices = [
            replace(
                index,
                rank_at=placed(index.rank_at),
                suit_at=placed(index.suit_at),
                card_centre=placed(index.card_centre),
            )
            for index in found.indices
            if index.is_legible or index.score > _SURELY_AN_INDEX
        ]
        return Sightings(indices, [Back(placed(back.at)) for back in found.backs])


def _legibility(found: Sightings) -> float:
    return float(sum(index.score * index.chances.max() for index in found.indices))
