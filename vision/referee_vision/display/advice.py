"""What is wrong with a camera's picture, in words that say how to put it right."""

import cv2
import numpy as np

from referee.messages import Message
from referee_models.layout import Picture
from referee_vision.evidence import PLAIN
from referee_vision.frames import Frame, Region
from referee_vision.reading.patches import around
from referee_vision.reading.similarity import Similarity
from referee_vision.tracking.tracker import Tracker

GOOD = Message("The picture is good.")
NO_CARDS = Message("Lay a few cards face up in the middle, to check that they can be read.")
DARK = Message("Too dark. Put on more light.")
GLARE = Message("There is glare on the table. Move the lamp to one side, or shade it.")
BLURRED = Message("Blurred. Wipe the lens, and let the camera focus on the table.")
FAR = Message("Too far: the cards are small. Bring the camera lower.")
NEAR = Message("Too near: the players' arms will be out of view. Raise the camera.")
UNSURE = Message("Some cards are hard to read. Check the pack.")

_DARK = 70  # grey levels, of the brightest part
_BURNT = 250  # grey levels
_LEAST_CONTRAST = 60  # grey levels; with less there is nothing to judge the focus by
_DARKEST_AND_BRIGHTEST = (0.01, 0.995)  # quantiles
_SHARPEST = 0.998  # a quantile of the slopes
_FOUND = 0.5  # the score of a card that the picture is judged by
_SMALLEST_CARD = 90  # pixels long
_LARGEST_CARD = 1 / 3  # of the picture's short edge
_WIDEST_BLUR = 0.045  # card lengths
_LEAST_LENGTH_FOR_BLUR = 110  # pixels; a smaller card is allowed as much blur as one of this length
_GLARE_RADIUS = 0.24  # card lengths


def advice_on(frame: Frame, tracker: Tracker, to_picture: Similarity) -> tuple[str, ...]:
    layout = tracker.layout
    scale = abs(to_picture.turn)
    grey = _grey_of(
        frame, around(frame, to_picture.point(layout.centre), round(layout.radius * scale))
    )
    darkest, brightest = np.quantile(grey[::3, ::3], _DARKEST_AND_BRIGHTEST)
    contrast = brightest - darkest
    cards = [
        track for track in tracker.tracks if track.showing and track.lies and track.score > _FOUND
    ]
    length = scale * float(np.median([card.card_length for card in cards] or [layout.card_length]))
    has_detail = contrast > _LEAST_CONTRAST
    widest_blur = _WIDEST_BLUR * max(length, _LEAST_LENGTH_FOR_BLUR)

    faults: list[str] = []
    if brightest < (_DARK if cards or has_detail else _DARK / 2):  # a bare cloth may just be dark
        faults.append(DARK)
    if _has_glare(grey, length):
        faults.append(GLARE)
    if has_detail and _edge_width(grey, contrast) > widest_blur:
        faults.append(BLURRED)
    if cards and length < _SMALLEST_CARD:
        faults.append(FAR)
    if cards and length > _LARGEST_CARD * min(frame.size):
        faults.append(NEAR)
    if faults:
        return tuple(faults)
    if not cards:
        return (NO_CARDS,)
    return (GOOD if all(card.confidence > PLAIN for card in cards) else UNSURE,)


def _grey_of(frame: Frame, area: Region) -> Picture:
    even = Region(*(edge // 2 * 2 for edge in area))  # as the colour planes are
    return cv2.GaussianBlur(cv2.cvtColor(frame.part(even), cv2.COLOR_BGR2GRAY), (3, 3), 0)


def _has_glare(grey: Picture, length: float) -> bool:
    """A burnt-out patch with no print in it. A white card always has some."""
    burnt = np.asarray(grey >= _BURNT, np.uint8)
    return bool(cv2.distanceTransform(burnt, cv2.DIST_L2, 3).max() > _GLARE_RADIUS * length)


def _edge_width(grey: Picture, contrast: float) -> float:
    """The width in pixels of the sharpest edges."""
    across = cv2.Sobel(grey, cv2.CV_32F, 1, 0) / 8
    down = cv2.Sobel(grey, cv2.CV_32F, 0, 1) / 8
    slope = cv2.magnitude(across, down)
    return float(contrast / (np.quantile(slope[::2, ::2], _SHARPEST) + 1e-3))
