"""Draws what was read on a picture."""

from collections.abc import Sequence

import cv2

from referee_models.layout import Picture
from referee_vision.evidence import SeenIndex

_SURE_COLOUR = (120, 225, 110)
_UNSURE_COLOUR = (60, 190, 255)
_INK = (20, 20, 20)
_SMALLEST_FONT = 0.55  # times OpenCV's own size
_FULL_FONT_AT = 1500  # pixels along the picture's long edge
_RING_RADIUS = 1.3  # spans


def label(picture: Picture, corners: Sequence[SeenIndex], text: str, sure: bool) -> None:
    """Ring a card's corners and name it."""
    colour = _SURE_COLOUR if sure else _UNSURE_COLOUR
    size = max(_SMALLEST_FONT, max(picture.shape[:2]) / _FULL_FONT_AT)
    weight = max(2, round(size * 2))
    for corner in corners:
        centre = round(corner.at.real), round(corner.at.imag)
        cv2.circle(picture, centre, round(corner.span * _RING_RADIUS), colour, weight, cv2.LINE_AA)
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, weight)
    x, y = corners[0].card_centre.real, corners[0].card_centre.imag
    left = min(max(round(x - width / 2), 4), picture.shape[1] - width - 4)
    base = min(max(round(y + height / 2), height + 6), picture.shape[0] - 6)
    cv2.rectangle(picture, (left - 5, base - height - 6), (left + width + 5, base + 6), colour, -1)
    cv2.putText(
        picture, text, (left, base), cv2.FONT_HERSHEY_SIMPLEX, size, _INK, weight, cv2.LINE_AA
    )
