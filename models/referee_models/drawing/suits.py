"""The four suit signs, with the proportions drawn at random."""

from random import Random

import cv2
import numpy as np

from referee_models.drawing.paint import Point, fill, trim
from referee_models.layout import Floats, Mask

_SIZE = 64


def _curve(*handles: Point) -> Floats:
    """Points along a cubic Bézier curve."""
    t = np.linspace(0, 1, 12)[:, None]
    a, b, c, d = np.array(handles)
    return np.asarray((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)


def _mirrored(*halves: Floats) -> Floats:
    half = np.vstack(halves)
    return np.vstack([half, half[::-1] * (-1, 1)])


def _heart(rng: Random) -> Floats:
    dip, widest = rng.uniform(0.14, 0.32), rng.uniform(0.24, 0.36)
    lobe = _curve((0, dip), (rng.uniform(0.03, 0.14), -0.1), (0.5, -0.08), (0.5, widest))
    waist = (rng.uniform(0.08, 0.26), rng.uniform(0.66, 0.8))
    return _mirrored(lobe, _curve((0.5, widest), (0.5, widest + 0.22), waist, (0, 1)))


def _stem(rng: Random) -> Floats:
    neck, foot = rng.uniform(0.015, 0.05), rng.uniform(0.09, 0.24)
    return _mirrored(_curve((neck, 0.5), (neck, 0.75), (rng.uniform(neck, 0.1), 0.94), (foot, 1)))


def _diamond(rng: Random) -> Floats:
    hollow = rng.uniform(-0.01, 0.055)
    upper = _curve(
        (0, 0), (0.17 - hollow, 0.17 + hollow), (0.33 - hollow, 0.33 + hollow), (0.5, 0.5)
    )
    return _mirrored(upper, upper[::-1] * (1, -1) + (0, 1))


def _club(rng: Random) -> list[Floats]:
    radius, low = rng.uniform(0.205, 0.255), rng.uniform(0.54, 0.63)
    angles = np.linspace(0, 2 * np.pi, 24)
    leaf = np.column_stack([np.cos(angles), np.sin(angles)]) * radius
    centres = np.array([(0, radius), (radius - 0.5, low), (0.5 - radius, low)])
    core = np.array([0, low - 0.08]) + (centres - (0, low - 0.08)) * rng.uniform(0.55, 1)
    return [*(leaf + centre for centre in centres), core, _stem(rng)]


def draw_suit(rng: Random, suit: str) -> Mask:
    if suit == "H":
        parts = [_heart(rng)]
    elif suit == "D":
        parts = [_diamond(rng)]
    elif suit == "S":
        body = rng.uniform(0.76, 0.9)
        parts = [_heart(rng) * (1, -body) + (0, body), _stem(rng)]
    else:
        parts = _club(rng)
    mask = np.zeros((_SIZE + 12, _SIZE + 12), np.uint8)
    for part in parts:
        fill(mask, (part + np.array([0.5, 0])) * _SIZE + 6)
    return trim(cv2.GaussianBlur(mask, (3, 3), 0))
