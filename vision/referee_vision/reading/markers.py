"""The ArUco markers on call cards: drawing them, and finding them."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from referee_models.layout import Floats, Picture

CELLS = 7  # across, with the black border
_DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_5X5_50)
_LEAST_SIDE = 0.25  # of a card's length; a printed one is 0.55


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
