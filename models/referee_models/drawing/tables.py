"""What cards lie on."""

from enum import Enum, auto
from random import Random

import cv2
import numpy as np

from referee_models.drawing.art import Art
from referee_models.drawing.clutter import scatter_clutter, scatter_things, scatter_writing
from referee_models.drawing.paint import Colour, any_colour, clouds, near, plain
from referee_models.layout import Floats, Picture

_WOODS: list[Colour] = [(60, 105, 160), (30, 50, 90), (150, 185, 215), (45, 60, 70)]
_CLOTHS: list[Colour] = [
    (60, 100, 30),
    (35, 35, 35),
    (225, 230, 230),
    (235, 235, 235),
    (40, 35, 120),
    (120, 70, 40),
]


class _Motif(Enum):
    SPOT = auto()
    CHECK = auto()
    STRIPE = auto()


def _shaded(colour: Colour, shade: Floats) -> Picture:
    light = np.maximum(1 + shade, 0)
    return np.asarray(cv2.merge([cv2.convertScaleAbs(light, alpha=part) for part in colour]))


def draw_wood(rng: Random, width: int, height: int) -> Picture:
    fine = clouds(rng, width, height, rng.randint(2, 14), max(2, height // rng.randint(2, 9)))
    grain = fine * rng.uniform(0.03, 0.35) + clouds(rng, width, height, 3, 8) * 0.08
    return _shaded(near(rng, rng.choice(_WOODS), 18), grain)


def draw_cloth(rng: Random, width: int, height: int, colour: Colour, nap: float) -> Picture:
    thread = rng.randint(1, 5)
    weave = clouds(rng, width, height, max(2, width // thread), max(2, height // thread))
    return _shaded(colour, weave * nap + clouds(rng, width, height, 4, 4) * 0.04)


def draw_print(rng: Random, size: int) -> Picture:
    """Gingham, stripes, checks or spots."""
    pitch = rng.randint(8, 70)
    if rng.random() < 0.3:
        thread = np.arange(size) % pitch < pitch / 2
        paper, dye = np.array(near(rng, (230, 230, 230), 20)), np.array(any_colour(rng, 20, 200))
        shades = np.linspace(paper, dye, 3).astype(np.uint8)
        return np.asarray(shades[np.add.outer(thread.astype(int), thread)])
    tile = plain(pitch, pitch, any_colour(rng))
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(pitch)
        weight = rng.randint(1, pitch // 3)
        ink = any_colour(rng)
        motif = rng.choice(list(_Motif))
        if motif is _Motif.SPOT:
            cv2.circle(
                tile, (pitch // 2, pitch // 2), weight, ink, rng.choice([-1, 2]), cv2.LINE_AA
            )
        else:
            cv2.line(tile, (0, at), (pitch, at), ink, weight)
        if motif is _Motif.CHECK:
            cv2.line(tile, (at, 0), (at, pitch), ink, weight)
    return np.tile(tile, (size // pitch + 1, size // pitch + 1, 1))[:size, :size]


def draw_table(rng: Random, size: int, art: Art) -> Picture:
    """A square of any surface, at any angle."""
    kind = rng.random()
    if kind < 0.3 and art.photographs:
        photograph = rng.choice(art.photographs)
        extent = rng.randint(size // 2, min(size * 3, *photograph.shape[:2]))
        y, x = (rng.randint(0, whole - extent) for whole in photograph.shape[:2])
        table = cv2.resize(photograph[y : y + extent, x : x + extent], (size, size))
        table = np.ascontiguousarray(table[..., rng.sample(range(3), 3)])
    elif kind < 0.55:
        table = draw_wood(rng, size, size)
    elif kind < 0.87:
        colour = near(rng, rng.choice(_CLOTHS), 25) if rng.random() < 0.7 else any_colour(rng)
        table = draw_cloth(rng, size, size, colour, rng.uniform(0, 0.6) ** 2)
    else:
        table = draw_print(rng, size)
    turn = cv2.getRotationMatrix2D((size / 2, size / 2), rng.uniform(0, 360), 1.0)
    table = cv2.warpAffine(table, turn, (size, size), borderMode=cv2.BORDER_REFLECT)
    if rng.random() < 0.2:
        scatter_things(rng, table, art)
    if rng.random() < 0.25:
        scatter_clutter(rng, table, rng.randint(1, 4))
    if rng.random() < 0.15:
        scatter_writing(rng, table, art)
    return table
