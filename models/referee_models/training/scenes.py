"""Scenes for the finder: a patch of table with cards on it, and where their indices are."""

from dataclasses import dataclass
from random import Random

import numpy as np

from referee.cards import ALL_CARDS
from referee_models.drawing.arms import FINGERTIP, draw_arm
from referee_models.drawing.art import Art
from referee_models.drawing.backs import draw_back
from referee_models.drawing.camera import photograph
from referee_models.drawing.clutter import scatter_clutter
from referee_models.drawing.faces import LENGTH, Face, Pack, draw_face
from referee_models.drawing.paint import any_point, lay, placement, project
from referee_models.drawing.printed import printed_face
from referee_models.drawing.tables import draw_table
from referee_models.drawing.wear import bent, worn
from referee_models.layout import BACK, INDEX, Floats, Mask, Picture

SIZE = 192  # pixels each way
# Learning these apart keeps the reader from naming them, and lets a pack that has them be taught.
OTHER_LETTERS = "1BCDEFHLMNPRSTUVWXYZ"
HALF_COVERED = 128  # the value of a mask from which a sprite hides what is under it
_GRID = np.array([(x, y) for x in (-0.35, 0, 0.35) for y in (-0.35, 0, 0.35)])
_MOSTLY = 0.6  # the share of a rank, a suit or a back that must show for it to be labelled
_NO_CARD = -1  # in place of the number of the card that is on top
_LEAST_SPAN, _MOST_SPAN = 4, 48  # pixels, of an index that is labelled
_LEAST_BOX = 18  # pixels
_LONGEST_BACK = 280  # pixels
_BACK_BOX = 0.3  # card lengths
_USUAL_WIDTH = 0.68  # card lengths


@dataclass(frozen=True)
class Target:
    """One index or back that the finder is to find."""

    kind: int
    centre: Floats
    width: float  # of a square box
    keypoints: Floats  # rank, suit and card centre, each (x, y, labelled)


@dataclass(frozen=True)
class SpriteSet:
    """The sprites that a batch of scenes shares, as drawing costs more than laying out."""

    faces: list[Face]
    backs: list[Picture]
    arm: Picture

    @classmethod
    def draw(cls, rng: Random, art: Art, faces: int) -> "SpriteSet":
        return cls(
            [_any_face(rng, art) for _ in range(faces)],
            [draw_back(rng, Pack.invent(rng), art) for _ in range(3)],
            draw_arm(rng, 420),
        )


def _any_face(rng: Random, art: Art) -> Face:
    card = rng.choice(ALL_CARDS)
    kind = rng.random()
    if kind < 0.17 and art.sheets:
        face = printed_face(card, rng.choice(list(art.sheets.values())))
    else:
        letter = rng.choice(OTHER_LETTERS) if kind > 0.94 and art.letters else ""
        face = draw_face(rng, card, Pack.invent(rng), art, letter)
    if rng.random() < 0.35:
        face = worn(rng, face, rng.uniform(0.2, 1.1))
    return bent(rng, face) if rng.random() < 0.12 else face


def tilt(rng: Random, centre: float) -> Floats:
    """The foreshortening of a camera that is not straight above."""
    squash = rng.uniform(0.85, 1) if rng.random() < 0.6 else rng.uniform(0.52, 0.9)
    angle, middle = rng.uniform(0, np.pi), (centre, centre)
    there, back = placement(middle, (0, 0), angle, 1), placement((0, 0), middle, -angle, 1)
    return np.asarray(back @ np.diag([squash**-0.3, squash**0.7, 1]) @ there)


def _index_probes(face: Face, corner: int) -> Floats:
    """Points over the rank and over the suit, for telling how much of each is covered."""
    rank, suit = face.indices[corner]
    return np.array([rank + _GRID * face.pack.rank_size, suit + _GRID * face.pack.suit_size])


def _share_in(region: Mask, points: Floats) -> float:
    x, y = np.round(points).astype(int).T
    inside = (x >= 0) & (y >= 0) & (x < region.shape[1]) & (y < region.shape[0])
    return float(region[y[inside], x[inside]].sum() / len(x))


def index_shows(face: Face, corner: int, transform: Floats, showing: Mask) -> bool:
    probes = project(transform, _index_probes(face, corner))
    return all(_share_in(showing, part) > _MOSTLY for part in probes)


def draw_scene(rng: Random, sprites: SpriteSet, art: Art) -> tuple[Picture, list[Target]]:
    table = draw_table(rng, SIZE, art)
    view = tilt(rng, SIZE / 2)
    # A few close-ups, because reading a photograph tries every scale.
    length = 64 * 3.7 ** rng.random() ** 1.2 if rng.random() < 0.94 else rng.uniform(240, 700)
    on_top = np.full((SIZE, SIZE), _NO_CARD, np.int8)
    laid: list[tuple[Face | None, Floats]] = []
    count = 0 if rng.random() < 0.06 else rng.randint(1, 6 if length < 130 else 4)
    fanned = rng.random() < 0.2
    piled = rng.random() < 0.15
    heaped = rng.random() < 0.25
    angle = rng.uniform(0, 2 * np.pi)
    at = any_point(rng, 30, SIZE - 30)
    for number in range(count):
        face = None if rng.random() < (0.85 if piled else 0.08) else rng.choice(sprites.faces)
        sprite = face.sprite if face else rng.choice(sprites.backs)
        if fanned or piled:
            angle += rng.uniform(-0.1, 0.35)
            at = at + np.array([np.cos(angle), np.sin(angle)]) * length * rng.uniform(0.04, 0.25)
        elif heaped:
            angle = rng.uniform(0, 2 * np.pi)
            at = at + np.array([rng.gauss(0, 0.15 * length) for _ in range(2)])
        else:
            angle = rng.uniform(0, 2 * np.pi)
            at = any_point(rng, 10, SIZE - 10)
        by_corner = face and (fanned or (not heaped and rng.random() < 0.7))
        origin = face.indices[0, 0] if face and by_corner else (sprite.shape[1] / 2, LENGTH / 2)
        transform = view @ placement(origin, at, angle, length / LENGTH * rng.uniform(0.93, 1.07))
        on_top[lay(table, sprite, transform, rng.uniform(0, 0.55)) >= HALF_COVERED] = number
        laid.append((face, transform))
    if rng.random() < 0.3:
        at = any_point(rng, 0, SIZE)
        reach = placement(FINGERTIP, at, rng.uniform(0, 2 * np.pi), length / LENGTH)
        on_top[lay(table, sprites.arm, reach, 0.3) >= HALF_COVERED] = _NO_CARD
    if rng.random() < 0.06:
        before = table.copy()
        scatter_clutter(rng, table, 1)
        on_top[(table != before).any(2)] = _NO_CARD
    targets = []
    for number, (face, transform) in enumerate(laid):
        showing = on_top == number
        targets += _indices(face, transform, showing) if face else _backs(transform, showing)
    return photograph(rng, table, min(length / 130, 1.8)), targets


def _backs(transform: Floats, showing: Mask) -> list[Target]:
    """One, or none if too little of it shows."""
    middle = np.array([LENGTH * _USUAL_WIDTH / 2, LENGTH / 2])
    length = np.sqrt(abs(np.linalg.det(transform))) * LENGTH
    seen = _share_in(showing, project(transform, middle + _GRID * middle * 1.6))
    if seen <= _MOSTLY or length >= _LONGEST_BACK:
        return []
    centre = project(transform, middle)
    keypoints = np.array([[0, 0, 0], [0, 0, 0], [*centre, 1]])
    return [Target(BACK, centre, length * _BACK_BOX, keypoints)]


def _indices(face: Face, transform: Floats, showing: Mask) -> list[Target]:
    centre = project(transform, np.array([face.pack.width / 2, LENGTH / 2]))
    targets = []
    for corner, index in enumerate(face.indices):
        rank, suit = project(transform, index)
        span = float(np.linalg.norm(rank - suit))
        if _LEAST_SPAN < span < _MOST_SPAN and index_shows(face, corner, transform, showing):
            keypoints = np.array([[*rank, 1], [*suit, 1], [*centre, 1]])
            targets.append(Target(INDEX, (rank + suit) / 2, max(2 * span, _LEAST_BOX), keypoints))
    return targets
