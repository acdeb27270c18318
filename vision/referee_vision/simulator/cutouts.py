"""Sprites made ready to be laid many times, with their shadows."""

from math import cos, sin
from typing import NamedTuple

import cv2
import numpy as np

from referee_models.drawing.paint import Point, placement
from referee_models.layout import Floats, Picture

CLEAR = (0, 0, 0, 255)
_SHORTEST_SMEAR = 0.75  # pixels of a cutout
_LONGEST_SMEAR = 24  # pixels of a cutout


class Cutout(NamedTuple):
    """A sprite. Three channels are the light that it adds, and one what it lets through."""

    pixels: Picture
    units: Floats  # the 3x3 map from its pixels to card lengths from its origin


def cut_out(
    sprite: Picture, origin: Point, per_length: float, shadow: float, softness: float
) -> Cutout:
    """From a BGRA sprite with `per_length` pixels to a card length. `softness` is in lengths."""
    reach = max(1, round(softness * per_length))
    padded = cv2.copyMakeBorder(sprite, *(reach + 1,) * 4, cv2.BORDER_CONSTANT, value=0)
    cover = cv2.extractChannel(padded, 3)
    spread = cv2.blur(cv2.blur(cover, (reach | 1, reach | 1)), (reach | 1, reach | 1))
    pixels = cv2.multiply(padded, cv2.merge([cover] * 4), scale=1 / 255)
    unshaded = 255 - cv2.convertScaleAbs(spread, alpha=shadow)
    pixels[..., 3] = cv2.multiply(255 - cover, unshaded, scale=1 / 255)
    return trimmed(pixels, placement(np.array(origin) + reach + 1, (0, 0), 0, 1 / per_length))


def trimmed(pixels: Picture, units: Floats) -> Cutout:
    """Without the margin that changes nothing."""
    x, y, width, height = cv2.boundingRect((pixels[..., 3] < 254).astype(np.uint8))
    kept = np.ascontiguousarray(pixels[y : y + height, x : x + width])
    return Cutout(kept, units @ placed(np.array([x, y]), 0))


def paste(under: Picture, cutout: Cutout, place: Floats) -> None:
    """`place` maps card lengths to `under`, which is a picture or another cutout's pixels."""
    size = under.shape[1], under.shape[0]
    warped = cv2.warpPerspective(cutout.pixels, place @ cutout.units, size, borderValue=CLEAR)
    through = cv2.extractChannel(warped, 3)
    if under.shape[2] == 4:
        light = cv2.subtract(warped, np.array(CLEAR, float))
        through = cv2.merge([through] * 4)
    else:
        light = cv2.cvtColor(warped, cv2.COLOR_BGRA2BGR)
        through = cv2.cvtColor(through, cv2.COLOR_GRAY2BGR)
    cv2.add(cv2.multiply(under, through, scale=1 / 255), light, under)


def smeared(cutout: Cutout, movement: Floats) -> Cutout:
    """Blurred by moving `movement` card lengths, in its own axes, while the shutter is open."""
    movement = np.clip(movement / cutout.units[0, 0], -_LONGEST_SMEAR, _LONGEST_SMEAR)
    pixels = cutout.pixels
    origin = np.zeros(2)
    # Each pass averages two copies and halves the gap, which is far cheaper than a long kernel.
    while abs(movement).max() / 2 >= _SHORTEST_SMEAR:
        movement = movement / 2
        x, y = movement.round().astype(int).tolist()
        left, top, right, bottom = max(x, 0), max(y, 0), max(-x, 0), max(-y, 0)
        one = cv2.copyMakeBorder(pixels, top, bottom, left, right, cv2.BORDER_CONSTANT, value=CLEAR)
        two = cv2.copyMakeBorder(pixels, bottom, top, right, left, cv2.BORDER_CONSTANT, value=CLEAR)
        pixels = cv2.addWeighted(one, 0.5, two, 0.5, 0)
        origin += abs(x) / 2, abs(y) / 2
    return Cutout(pixels, cutout.units @ placed(-origin, 0))


def placed(at: Floats, angle: float, across: float = 1, along: float = 1) -> Floats:
    """The 3x3 map that stretches a thing, turns it, and moves its origin to `at`."""
    c, s = cos(angle), sin(angle)
    return np.array([[c * across, -s * along, at[0]], [s * across, c * along, at[1]], [0, 0, 1]])
