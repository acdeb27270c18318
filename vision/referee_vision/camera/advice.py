"""What is wrong with a camera's picture, in words that say how to put it right."""

import cv2
import numpy as np

from referee.messages import Message
from referee_models.layout import Picture
from referee_vision.reading.patches import around
from referee_vision.reading.similarity import Similarity
from referee_vision.tracking.tracker import Tracker
from referee_vision.video.frames import Frame, Region

GOOD = Message("The picture is good.")
NO_CARDS = Message("Lay a few cards face up in the middle, to check that they can be read.")
DARK = Message("Too dark. Put on more light.")
GLARE = Message("There is glare on the table. Move the lamp to one side, or shade it.")
BLURRED = Message("Blurred. Wipe the lens, and let the camera focus on the table.")
FAR = Message("Too far: the cards are small. Bring the camera lower.")
NEAR = Message("Too near: the players' arms will be out of view. Raise the camera.")
UNSURE = Message("Some cards are hard to read. Check the pack.")

_DARK, _BURNT = 70, 250  # grey levels
_SMALLEST, _LARGEST = 90, 1 / 3  # a card's length: in pixels, and of the short side
_WIDEST_EDGE = 0.045  # of a card's length


def advice_on(frame: Frame, tracker: Tracker, to_picture: Similarity) -> tuple[str, ...]:
    layout, scale = tracker.layout, abs(to_picture.turn)
    area = around(frame, to_picture.point(layout.centre), round(layout.radius * scale))
    grey = cv2.cvtColor(frame.part(Region(*(side // 2 * 2 for side in area))), cv2.COLOR_BGR2GRAY)
    grey = cv2.GaussianBlur(grey, (3, 3), 0)
    darkest, brightest = np.quantile(grey[::3, ::3], [0.01, 0.995])
    cards = [track for track in tracker.tracks if track.showing and track.lies]
    cards = [track for track in cards if track.score > 0.5]
    length = scale * float(np.median([card.card_length for card in cards] or [layout.card_length]))
    lit = brightest - darkest > 60  # there is something to judge the focus by
    found = {
        DARK: brightest < (_DARK if cards or lit else _DARK / 2),
        GLARE: _has_glare(grey, length),
        BLURRED: lit and _edge_width(grey, brightest - darkest) > _WIDEST_EDGE * max(length, 110),
        FAR: cards and length < _SMALLEST,
        NEAR: cards and length > _LARGEST * min(frame.size),
    }
    if faults := tuple(words for words, applies in found.items() if applies):
        return faults
    if not cards:
        return (NO_CARDS,)
    return (GOOD if all(card.confidence > 0.9 for card in cards) else UNSURE,)


def _has_glare(grey: Picture, length: float) -> bool:
    """A burnt-out patch with no print in it. A white card always has some."""
    burnt = np.asarray(grey >= _BURNT, np.uint8)
    return bool(cv2.distanceTransform(burnt, cv2.DIST_L2, 3).max() > 0.24 * length)


def _edge_width(grey: Picture, contrast: float) -> float:
    """In pixels, of the sharpest edges."""
    slope = cv2.magnitude(*(cv2.Sobel(grey, cv2.CV_32F, *way) / 8 for way in ((1, 0), (0, 1))))
    return float(contrast / (np.quantile(slope[::2, ::2], 0.998) + 1e-3))
