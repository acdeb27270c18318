"""The back of a card."""

from random import Random

import cv2
import numpy as np

from referee_models.drawing.art import Art
from referee_models.drawing.faces import LENGTH, Pack, cut_out
from referee_models.drawing.paint import Colour, any_colour, near, plain
from referee_models.layout import Picture

_INKS: list[Colour] = [(150, 60, 35), (45, 35, 175), (50, 100, 30), (35, 30, 30), (130, 70, 60)]


def draw_back(rng: Random, pack: Pack, art: Art) -> Picture:
    back = plain(pack.width, LENGTH, pack.paper)
    margin = rng.randint(6, 16) if rng.random() < 0.88 else 0
    panel = back[margin : LENGTH - margin, margin : pack.width - margin]
    height, width = panel.shape[:2]
    if art.backs and rng.random() < 0.35:
        design = cv2.resize(rng.choice(art.backs), (width, height), interpolation=cv2.INTER_AREA)
        panel[:] = design[..., rng.sample(range(3), 3)]
    else:
        ink = near(rng, rng.choice(_INKS), 30) if rng.random() < 0.8 else any_colour(rng, 0, 190)
        panel[:] = _pattern(rng, width, height, ink, pack.paper)
    return cut_out(back)


def _pattern(rng: Random, width: int, height: int, ink: Colour, paper: Colour) -> Picture:
    pitch = rng.randint(6, 22)
    tile = plain(pitch, pitch, ink)
    kind = rng.random()
    if kind < 0.4:
        weight = rng.randint(1, max(1, pitch // 5))
        cv2.line(tile, (0, 0), (pitch, pitch), paper, weight, cv2.LINE_AA)
        cv2.line(tile, (0, pitch), (pitch, 0), paper, weight, cv2.LINE_AA)
    elif kind < 0.9:
        radius, weight = rng.randint(1, pitch // 3), rng.choice([-1, 1])
        for x, y in ((0.5, 0.5), (0, 0), (0, 1), (1, 0), (1, 1))[: rng.choice([1, 5])]:
            cv2.circle(tile, (int(x * pitch), int(y * pitch)), radius, paper, weight, cv2.LINE_AA)
    pattern = np.tile(tile, (height // pitch + 1, width // pitch + 1, 1))[:height, :width].copy()
    if rng.random() < 0.4:  # medallions
        radius = rng.randint(18, 45)
        for row in rng.choice([[0.5], [0.28, 0.72]]):
            centre = (width // 2, round(height * row))
            cv2.circle(pattern, centre, radius, ink, -1, cv2.LINE_AA)
            for ring in range(radius, 0, -rng.randint(5, 14)):
                cv2.circle(pattern, centre, ring, paper, rng.randint(1, 3), cv2.LINE_AA)
    return pattern
