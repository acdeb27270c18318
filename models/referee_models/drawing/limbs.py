"""The parts of a seated player's right arm, seen from above. They point up."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from referee_models.drawing.paint import Colour, Point, any_colour, clouds, fill, near, plain
from referee_models.layout import Mask, Picture

PER_LENGTH = 100  # pixels to a card length
FOREARM = 4.6  # card lengths from the fingertips to the elbow
_WIDTH, _MIDDLE, _WRIST = 150, 80, 185  # pixels
_SKINS: list[Colour] = [
    (185, 200, 238),
    (150, 175, 225),
    (120, 155, 205),
    (90, 125, 180),
    (65, 95, 145),
    (42, 58, 92),
]
_METALS: list[Colour] = [(60, 175, 220), (200, 200, 200), (40, 40, 190), (60, 140, 40)]

Finger = list[tuple[int, int]]  # from tip to root; the thumb comes first
_OPEN: list[Finger] = [
    [(17, 88), (30, 122), (60, 165)],
    [(48, 22), (52, 55), (57, 98)],
    [(77, 11), (77, 50), (77, 94)],
    [(103, 22), (100, 56), (96, 98)],
    [(128, 52), (121, 78), (112, 108)],
]
_CLOSED: list[Finger] = [
    [(56, 30), (40, 78), (56, 140)],
    [(76, 11), (70, 42), (68, 84)],
    [(92, 22), (91, 46), (86, 82)],
    [(106, 44), (108, 58), (102, 88)],
    [(118, 66), (121, 76), (114, 100)],
]


class Part(NamedTuple):
    """A BGRA sprite, and the pixel by which it is placed."""

    sprite: Picture
    origin: Point


@dataclass(frozen=True)
class Appearance:
    """What is the same in both of a player's arms."""

    seed: float
    skin: Colour
    nails: Colour
    cloth: Colour
    stripes: Colour | None
    cuff: int  # pixels from the fingertips to the sleeve

    @classmethod
    def invent(cls, rng: Random) -> "Appearance":
        skin = near(rng, rng.choice(_SKINS), 8)
        blue, green, red = (min(255, part + 28) for part in skin)
        nails = near(rng, (50, 35, 170), 30) if rng.random() < 0.15 else (blue, green, red)
        cloth = rng.choice([any_colour(rng, 20, 220), any_colour(rng, 15, 70), (230, 230, 228)])
        stripes = any_colour(rng) if rng.random() < 0.3 else None
        cuff = rng.choice([rng.randint(_WRIST, 230), rng.randint(270, 400), 560])
        return cls(rng.random(), skin, nails, cloth, stripes, cuff)


def draw_forearm(appearance: Appearance, which_arm: int, closed: bool) -> Part:
    """With its hand, placed by the fingertips. The left and right arms differ in jewellery."""
    rng = Random(appearance.seed + which_arm)
    elbow = round(FOREARM * PER_LENGTH)
    shape = np.zeros((elbow + 54, _WIDTH), np.uint8)
    fingers = _CLOSED if closed else _OPEN
    cv2.ellipse(shape, (_MIDDLE + 3, 130), (41, 56), 0, 0, 360, 255, -1, cv2.LINE_AA)
    _taper(shape, 150, 29, _WRIST + 15, 29)
    _taper(shape, _WRIST + 15, 29, elbow, 46)
    if appearance.cuff < elbow:
        _taper(shape, appearance.cuff, 36 + (appearance.cuff - _WRIST) // 15, elbow, 52)
    cv2.circle(shape, (_MIDDLE, elbow), 52 if appearance.cuff < elbow else 46, 255, -1, cv2.LINE_AA)

    arm = plain(_WIDTH, len(shape), appearance.skin)
    crease = [part * 0.72 for part in appearance.skin]
    for finger in reversed(fingers):
        cv2.line(arm, finger[0], finger[1], crease, 22, cv2.LINE_AA)
        for start, end in pairwise(finger):
            cv2.line(shape, start, end, 255, 19, cv2.LINE_AA)
            cv2.line(arm, start, end, appearance.skin, 17, cv2.LINE_AA)
        x, y = finger[1]
        cv2.line(arm, (x - 4, y), (x + 4, y), crease, 1, cv2.LINE_AA)
    for (x, y), *_ in fingers[: 3 if closed else 5]:
        cv2.ellipse(arm, (x, y + 1), (5, 7), 0, 0, 360, appearance.nails, -1, cv2.LINE_AA)
    _add_jewellery(rng, arm, shape)
    _clothe(arm[appearance.cuff :], appearance)
    return Part(_shaded(rng, arm, shape), (_MIDDLE - 3, 2))


def draw_upper_arm(appearance: Appearance) -> Part:
    """Placed by the elbow. It is long enough to leave any picture."""
    shape = np.zeros((5 * PER_LENGTH, _WIDTH), np.uint8)
    _taper(shape, 10, 46, len(shape), 64)
    arm = plain(_WIDTH, len(shape), appearance.skin)
    _clothe(arm[max(0, appearance.cuff - round(FOREARM * PER_LENGTH)) :], appearance)
    return Part(_shaded(Random(appearance.seed), arm, shape), (_MIDDLE, 10))


def draw_thumb(appearance: Appearance) -> Part:
    """Placed by its tip."""
    shape = np.zeros((90, 50), np.uint8)
    thumb = plain(50, 90, appearance.skin)
    cv2.line(shape, (25, 14), (25, 50), 255, 22, cv2.LINE_AA)
    cv2.ellipse(shape, (25, 62), (17, 25), 0, 0, 360, 255, -1, cv2.LINE_AA)
    cv2.ellipse(thumb, (25, 15), (7, 9), 0, 0, 360, appearance.nails, -1, cv2.LINE_AA)
    return Part(_shaded(Random(appearance.seed), thumb, shape), (25, 3))


def _taper(shape: Mask, top: int, narrow: int, bottom: int, wide: int) -> None:
    corners = [(-narrow, top), (narrow, top), (wide, bottom), (-wide, bottom)]
    fill(shape, [(_MIDDLE + x, y) for x, y in corners])


def _add_jewellery(rng: Random, arm: Picture, shape: Mask) -> None:
    kind = rng.random()
    if kind < 0.3:  # bangles
        for bangle in range(rng.randint(1, 6)):
            centre, lean = (_MIDDLE, _WRIST + 8 + 9 * bangle), rng.uniform(-8, 8)
            for canvas, ink in ((arm, rng.choice(_METALS)), (shape, (255, 255, 255))):
                cv2.ellipse(canvas, centre, (37, 7), lean, 180, 360, ink, 4, cv2.LINE_AA)
    elif kind < 0.5:  # a watch
        arm[_WRIST : _WRIST + 22] = any_colour(rng, 10, 90)
        for radius, ink in ((21, rng.choice(_METALS[:2])), (17, any_colour(rng, 20, 250))):
            cv2.circle(arm, (_MIDDLE, _WRIST + 11), radius, ink, -1, cv2.LINE_AA)


def _clothe(part: Picture, appearance: Appearance) -> None:
    part[:] = appearance.cloth
    if appearance.stripes:
        for row in range(5):
            part[row::22] = appearance.stripes


def _shaded(rng: Random, colours: Picture, shape: Mask) -> Picture:
    height, width = shape.shape
    roundness = 0.6 + 0.4 / 255 * cv2.blur(cv2.blur(shape, (11, 11)), (11, 11))
    light = roundness + clouds(rng, width, height, 4, height // 25) * 0.03
    return np.dstack([np.clip(colours * light[..., None], 0, 255).astype(np.uint8), shape])
