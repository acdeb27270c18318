"""Crops for the reader: indices as the finder hands them over, and things it mistakes for them."""

from itertools import cycle, islice
from random import Random

import numpy as np

from referee.cards import RANKS, SUITS
from referee_models.drawing.arms import FINGERTIP
from referee_models.drawing.art import Art
from referee_models.drawing.camera import photograph, rough_crop
from referee_models.drawing.clutter import scatter_writing
from referee_models.drawing.faces import LENGTH, Face
from referee_models.drawing.paint import lay, placement, plain, project
from referee_models.drawing.tables import draw_table
from referee_models.layout import (
    NOT_AN_INDEX,
    Floats,
    Picture,
)
from referee_models.training.scenes import HALF_COVERED, OTHER_LETTERS, SpriteSet, index_shows, tilt

NO_SUIT = -100  # torch's cross-entropy ignores this label
_TAKES = 2  # photographs of each arrangement
_TABLE_SIZE = 128  # pixels each way
Crop = tuple[Picture, int, int]  # with the numbers of its rank and its suit


def draw_crops(rng: Random, art: Art, count: int) -> list[Crop]:
    sprites = SpriteSet.draw(rng, art, faces=max(1, count // 5))
    tables = [draw_table(rng, _TABLE_SIZE, art) for _ in range(max(1, count // 24))]
    page = plain(_TABLE_SIZE, _TABLE_SIZE, (235, 235, 235))
    scatter_writing(rng, page, art)
    tables.append(page)
    crops = []
    for face in islice(cycle(sprites.faces), count // _TAKES):
        crops += _draw_crop(rng, face, sprites, rng.choice(tables))
    return crops


def _draw_crop(rng: Random, face: Face, sprites: SpriteSet, table: Picture) -> list[Crop]:
    span = 7 * 3.8 ** rng.random()  # in the camera's pixels
    size = round(span * 3.6)
    x, y = rng.randint(0, _TABLE_SIZE - size), rng.randint(0, _TABLE_SIZE - size)
    patch = table[y : y + size, x : x + size].copy()
    corner = rng.randrange(len(face.indices))
    genuine = rng.random() < 0.8
    points = face.indices[corner] if genuine else _mistake(rng, face, corner)
    scale = span / np.linalg.norm(points[1] - points[0])
    middle = (size / 2, size / 2)
    transform = tilt(rng, size / 2) @ placement(points.mean(0), middle, rng.uniform(0, 7), scale)
    if genuine or rng.random() < 0.85:
        if rng.random() < 0.3:
            _lay_another(rng, patch, sprites, scale, rng.uniform(0, size))
        lay(
            patch,
            face.sprite if genuine or rng.random() < 0.92 else sprites.backs[0],
            transform,
            0.3,
        )
    if rng.random() < 0.27:
        showing = (
            _lay_another(rng, patch, sprites, scale, span * rng.uniform(-0.2, 1.3)) < HALF_COVERED
        )
        genuine = genuine and index_shows(face, corner, transform, showing)
    rank, suit = RANKS.index(face.card.rank), SUITS.index(face.card.suit)
    if face.letter:
        rank = NOT_AN_INDEX + 1 + OTHER_LETTERS.index(face.letter)
    if not genuine:
        rank, suit = NOT_AN_INDEX, NO_SUIT
    at = project(transform, points)
    return [
        (rough_crop(rng, photograph(rng, patch, span / 12), at), rank, suit) for _ in range(_TAKES)
    ]


def _lay_another(
    rng: Random, patch: Picture, sprites: SpriteSet, scale: float, gap: float
) -> Picture:
    """A fingertip or the edge of another card, `gap` from the middle of the patch."""
    angle = rng.uniform(0, 2 * np.pi)
    at = patch.shape[0] / 2 + np.array([-np.sin(angle), np.cos(angle)]) * gap
    if rng.random() < 0.4:
        return lay(patch, sprites.arm, placement(FINGERTIP, at, angle, scale), 0.3)
    other = rng.choice(sprites.faces)
    if rng.random() < 0.5:
        edge = placement((other.pack.width * rng.uniform(0.3, 0.9), 0), at, angle, scale)
    else:
        edge = placement((0, LENGTH * rng.uniform(0.35, 0.9)), at, angle + np.pi / 2, scale)
    return lay(patch, other.sprite, edge, rng.uniform(0, 0.5))


def _mistake(rng: Random, face: Face, corner: int) -> Floats:
    """Two points on a face that are not its rank and the suit under it."""
    rank, suit = face.indices[corner]
    span = np.linalg.norm(suit - rank)
    angle = rng.uniform(0, 2 * np.pi)
    away = np.array([np.cos(angle), np.sin(angle)]) * span
    pip = face.pips[rng.randrange(len(face.pips))]
    kind = rng.random()
    if kind < 0.15:
        return np.array([suit, rank])
    if kind < 0.3:
        turned = placement(rank, rank, rng.uniform(0.9, 2 * np.pi - 0.9), rng.uniform(0.9, 1.6))
        return project(turned, face.indices[corner])
    if kind < 0.4:
        return np.array([suit, suit + away * rng.uniform(0.8, 1.5)])
    if kind < 0.7:
        return np.array([pip + away * rng.uniform(0.6, 2.2), pip])
    anywhere = np.array([rng.uniform(0.25, 0.75) * face.pack.width, rng.uniform(0.1, 0.9) * LENGTH])
    return np.array([anywhere, anywhere + away * rng.uniform(0.4, 2)])
