"""The ArUco markers on call cards: drawing them, and finding them."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from referee_models.layout import Floats, Picture
from referee_vision.evidence import Point, SeenMarker
from referee_vision.reading.patches import around
from referee_vision.reading.scene import Scene
from referee_vision.video.frames import Region

CELLS = 7  # across, with the black border
_DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_5X5_50)
_LEAST_SIDE = 0.25  # of a card's length; a printed one is 0.55
_LOOK_AGAIN, _FORGOTTEN = 0.25, 3.0  # seconds
_AROUND, _TOUCHING = 0.7, 0.3  # card lengths


class Marker(NamedTuple):
    number: int
    at: Floats


def cells_of(number: int) -> Picture:
    """A pixel for each."""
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
    scale = min(1.0, 80 / card_length)
    if min(grey.shape) * scale < 20:
        return []
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR)
    corners, numbers, _ = _detector().detectMarkers(cv2.flip(small, 1) if mirrored else small)
    found = []
    for outline, number in zip(corners, np.ravel(numbers) if corners else (), strict=True):
        x, y = outline[0].mean(0) / scale
        if cv2.arcLength(outline, True) / 4 > _LEAST_SIDE * card_length * scale:
            found.append(Marker(int(number), np.array([grey.shape[1] - x if mirrored else x, y])))
    return found


class MarkerFollower:
    """Looks for markers wherever the picture has changed, and now and then where one lay."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[Point, float]] = {}  # by number, where and when it was seen
        self._looked = 0.0

    def find(
        self, scene: Scene, changed: list[Region], card_length: float, mirrored: bool
    ) -> list[SeenMarker]:
        frame, regions = scene.frame, list(changed)
        if frame.at - self._looked > _LOOK_AGAIN:
            self._looked, reach = frame.at, round(_AROUND * card_length)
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
        self._last = {n: last for n, last in self._last.items() if frame.at - last[1] < _FORGOTTEN}
        return found
