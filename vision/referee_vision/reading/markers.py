"""The ArUco markers on call cards: drawing them, and finding them."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from referee_models.layout import Floats, Picture
from referee_vision.evidence import Point, SeenMarker
from referee_vision.frames import Region
from referee_vision.reading.patches import around
from referee_vision.reading.scene import Scene

CELLS = 7  # across, with the black border
_DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_5X5_50)
_LEAST_WIDTH = 0.25  # card lengths; a printed one is 0.55
_SEARCHED_LENGTH = 80  # pixels to a card length, in the picture that is searched
_SMALLEST_PICTURE = 20  # of those pixels
_LOOK_AGAIN = 0.25  # seconds
_FORGOTTEN = 3.0  # seconds
_AROUND = 0.7  # card lengths about where one lay, that are searched again
_TOUCHING = 0.3  # card lengths


class Marker(NamedTuple):
    """A call card's marker, and its middle in the picture that was searched."""

    number: int
    at: Floats


def cells_of(number: int) -> Picture:
    """The marker's picture, with one pixel for each cell."""
    return np.asarray(_DICTIONARY.generateImageMarker(number, CELLS))


@cache
def _detector() -> cv2.aruco.ArucoDetector:
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin = settings.adaptiveThreshWinSizeMax = 15  # one pass
    settings.minMarkerPerimeterRate = 0.1
    settings.errorCorrectionRate = 0.4  # one cell: a court card must never pass for a call
    settings.maxErroneousBitsInBorderRate = 0.1
    return cv2.aruco.ArucoDetector(_DICTIONARY, settings)


def find_markers(grey: Picture, card_length: float, mirrored: bool = False) -> list[Marker]:
    scale = min(1.0, _SEARCHED_LENGTH / card_length)
    if min(grey.shape) * scale < _SMALLEST_PICTURE:
        return []
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR)
    corners, numbers, _ = _detector().detectMarkers(cv2.flip(small, 1) if mirrored else small)
    found = []
    for outline, number in zip(corners, np.ravel(numbers) if corners else (), strict=True):
        x, y = outline[0].mean(0) / scale
        if cv2.arcLength(outline, True) / 4 > _LEAST_WIDTH * card_length * scale:
            found.append(Marker(int(number), np.array([grey.shape[1] - x if mirrored else x, y])))
    return found


class MarkerFollower:
    """Looks for markers wherever the picture has changed, and now and then where one lay."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[Point, float]] = {}  # by number, where and when it was seen
        self._looked_at = 0.0

    def find(
        self, scene: Scene, changed: list[Region], card_length: float, mirrored: bool
    ) -> list[SeenMarker]:
        frame = scene.frame
        regions = list(changed)
        if frame.at - self._looked_at > _LOOK_AGAIN:
            self._looked_at = frame.at
            reach = round(_AROUND * card_length)
            regions += [around(frame, at, reach) for at, _ in self._last.values()]
        found = [
            SeenMarker(number, complex(*at) + complex(region.left, region.top))
            for region in regions
            for number, at in find_markers(frame.grey(region), card_length, mirrored)
        ]
        numbers = {marker.number for marker in found}
        found += [
            SeenMarker(number, at, hidden=True)
            for number, (at, _) in self._last.items()
            if number not in numbers and scene.background.touches(at, _TOUCHING * card_length)
        ]
        self._last |= {marker.number: (marker.at, frame.at) for marker in found}
        self._last = {
            number: (at, when)
            for number, (at, when) in self._last.items()
            if frame.at - when < _FORGOTTEN
        }
        return found
