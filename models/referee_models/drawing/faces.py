"""A card's face, in the style of a pack that is made up on the spot."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from referee.cards import SUIT_SIGNS, Card
from referee_models.drawing.art import Art
from referee_models.drawing.paint import Colour, Point, blend, fill, near, plain, stamp, wobble
from referee_models.drawing.ranks import draw_rank
from referee_models.drawing.suits import draw_suit
from referee_models.layout import Floats, Mask, Picture

LENGTH = 256  # pixels

# Pips in the top half, as (column, row) from -1 to 1; the bottom half is the same, turned.
_CORNERS: list[Point] = [(-1, -1), (1, -1)]
_INNER: list[Point] = [(-1, -1 / 3), (1, -1 / 3)]
_WAIST: list[Point] = [(-1, 0), (1, 0)]
_PIPS: dict[str, tuple[list[Point], list[Point]]] = {  # (turned as well, printed once)
    "2": ([(0, -1)], []),
    "3": ([(0, -1)], [(0, 0)]),
    "4": (_CORNERS, []),
    "5": (_CORNERS, [(0, 0)]),
    "6": (_CORNERS, _WAIST),
    "7": (_CORNERS, [*_WAIST, (0, -0.5)]),
    "8": ([*_CORNERS, (0, -0.5)], _WAIST),
    "9": (_CORNERS + _INNER, [(0, 0)]),
    "10": ([*_CORNERS, *_INNER, (0, -2 / 3)], []),
}
_ROBES: list[Colour] = [(30, 30, 200), (150, 70, 30), (40, 190, 230), (25, 25, 25), (235, 240, 240)]


@dataclass(frozen=True)
class Pack:
    """A maker's choices. Sizes are in pixels of a face that is LENGTH long."""

    width: int
    paper: Colour
    red: Colour
    black: Colour
    rank_size: Point
    suit_size: Point
    rank_at: Point
    suit_at: Point
    pip_height: float
    clearance: float  # from the index to the pips or the court's frame
    four_corners: bool

    @property
    def indices(self) -> Floats:
        top = [np.array([self.rank_at, self.suit_at])]
        if self.four_corners:
            top.append(top[0] * (-1, 1) + (self.width - 1, 0))
        return np.array([*top, *((self.width - 1, LENGTH - 1) - corner for corner in top)])

    @classmethod
    def invent(cls, rng: Random) -> "Pack":
        jumbo = rng.random() < 0.12
        height = LENGTH * (rng.uniform(0.14, 0.2) if jumbo else rng.uniform(0.062, 0.135))
        width = height * rng.uniform(0.42, 0.85)
        suit_height = height * rng.uniform(0.52, 1.05)
        suit_width = min(suit_height * rng.uniform(0.7, 1.02), width * 1.25)
        x = LENGTH * rng.uniform(0.012, 0.045) + max(width, suit_width) / 2
        y = LENGTH * rng.uniform(0.025, 0.065) + height / 2
        span = (height + suit_height) / 2 + height * rng.uniform(0.04, 0.3)
        light, dark = rng.uniform(222, 252), rng.uniform(8, 55)
        return cls(
            width=2 * round(LENGTH * rng.uniform(0.63, 0.73) / 2),
            paper=near(rng, (light - rng.choice([0, 0, 8, 28]), light - 2, light), 4),
            red=(rng.uniform(15, 90), rng.uniform(10, 80), rng.uniform(135, 245)),
            black=near(rng, (dark, dark, dark), 8),
            rank_size=(width, height),
            suit_size=(suit_width, suit_height),
            rank_at=(x, y),
            suit_at=(x, y + span),
            pip_height=LENGTH * (rng.uniform(0.1, 0.14) if jumbo else rng.uniform(0.135, 0.2)),
            clearance=LENGTH * rng.uniform(-0.004, 0.045),
            four_corners=rng.random() < 0.22,
        )


@dataclass(frozen=True)
class Face:
    """One card as it was drawn, and where its print is."""

    card: Card
    pack: Pack
    sprite: Picture  # BGRA
    indices: Floats  # corner x (rank, suit) x (x, y)
    pips: Floats  # centres of the large signs, which a reader must not take for an index
    letter: str = ""  # that is printed in place of its rank


def cut_out(printed: Picture) -> Picture:
    """Give a printed rectangle round corners, as a BGRA sprite."""
    height, width = printed.shape[:2]
    shape = np.zeros((height, width), np.uint8)
    inner = np.array([(12, 12), (width - 13, 12), (width - 13, height - 13), (12, height - 13)])
    cv2.fillPoly(shape, [inner], 255)
    cv2.polylines(shape, [inner], True, 255, 22, cv2.LINE_AA)
    sprite = cv2.cvtColor(printed, cv2.COLOR_BGR2BGRA)
    sprite[..., 3] = shape
    return sprite


def draw_face(rng: Random, card: Card, pack: Pack, art: Art, letter: str = "") -> Face:
    """A `letter` is printed in place of the rank, as in packs from other countries."""
    ink = pack.red if card.suit in "HD" else pack.black
    rank = _from_a_font(rng, art, letter or card.rank, 1 if letter else art.font_share)
    rank = draw_rank(rng, card.rank) if rank is None else rank
    suit = _from_a_font(rng, art, SUIT_SIGNS[card.suit], 0.3)
    suit = draw_suit(rng, card.suit) if suit is None else suit
    rank, suit = wobble(rng, rank, rng.uniform(0, 1.6)), wobble(rng, suit, rng.uniform(0, 1.2))
    stretch = {"10": rng.uniform(1.0, 1.45), "J": rng.uniform(0.7, 1.0)}.get(card.rank, 1.0)
    rank_size = (min(pack.rank_size[0] * stretch, pack.rank_at[0] * 2 - 3), pack.rank_size[1])

    face = plain(pack.width, LENGTH, pack.paper)
    inset = pack.rank_at[0] + max(rank_size[0], pack.suit_size[0]) / 2 + pack.clearance
    if card.rank in ("J", "Q", "K"):
        pips = _print_court(rng, face, pack, art, suit, ink, inset)
    elif card.rank == "A":
        pips = _print_ace(rng, face, pack, suit, ink)
    else:
        pips = _print_pips(rng, face, pack, card.rank, suit, ink, inset)

    for rank_at, suit_at in pack.indices[: len(pack.indices) // 2]:
        _print_twice(face, rank, tuple(rank_at), rank_size, ink)
        _print_twice(face, suit, tuple(suit_at), pack.suit_size, ink)
    return Face(card, pack, cut_out(face), pack.indices, np.array(pips), letter)


def _from_a_font(rng: Random, art: Art, letter: str, share: float) -> Mask | None:
    shapes = art.letters.get(letter)
    return rng.choice(shapes) if shapes and rng.random() < share else None


def _print_twice(face: Picture, shape: Mask, at: Point, size: Point, ink: Colour) -> None:
    """A card reads the same from both ends."""
    stamp(face, shape, at, size, ink)
    stamp(face, cv2.flip(shape, -1), (face.shape[1] - 1 - at[0], LENGTH - 1 - at[1]), size, ink)


def _print_pips(
    rng: Random, face: Picture, pack: Pack, rank: str, suit: Mask, ink: Colour, inset: float
) -> list[Point]:
    size = (pack.pip_height * rng.uniform(0.72, 0.95), pack.pip_height)
    across = max(size[0] * 0.62, pack.width / 2 - inset - size[0] / 2)
    down = LENGTH * rng.uniform(0.26, 0.35)
    turned, single = (
        [(pack.width / 2 + column * across, LENGTH / 2 + row * down) for column, row in pips]
        for pips in _PIPS[rank]
    )
    for at in turned:
        _print_twice(face, suit, at, size, ink)
    for at in single:
        stamp(face, suit, at, size, ink)
    return turned + single


def _print_ace(rng: Random, face: Picture, pack: Pack, suit: Mask, ink: Colour) -> list[Point]:
    centre = (pack.width / 2, LENGTH / 2)
    height = pack.pip_height if rng.random() < 0.6 else LENGTH * rng.uniform(0.22, 0.45)
    stamp(face, suit, centre, (height * 0.85, height), ink)
    if height > pack.pip_height:  # the maker's ornament and name
        for _ in range(rng.randint(0, 30)):
            x, y = (round(part + rng.gauss(0, height / 7)) for part in centre)
            cv2.circle(face, (x, y), rng.randint(2, 9), pack.paper, 1, cv2.LINE_AA)
        name = "".join(rng.choices("ABCDEIJKLMNOQRSTU0123456789 ", k=11))
        at = (pack.width // 2 - 40, round(LENGTH * 0.78))
        cv2.putText(face, name, at, cv2.FONT_HERSHEY_SIMPLEX, 0.4, ink, 1, cv2.LINE_AA)
    return [centre]


def _print_court(
    rng: Random, face: Picture, pack: Pack, art: Art, suit: Mask, ink: Colour, inset: float
) -> list[Point]:
    left, top = round(min(inset, pack.width * 0.32)), round(LENGTH * rng.uniform(0.05, 0.13))
    panel = face[top : LENGTH - top, left : pack.width - left]
    height, width = panel.shape[:2]
    if art.courts and rng.random() < 0.85:
        figure = cv2.resize(rng.choice(art.courts), (width, height), interpolation=cv2.INTER_AREA)
        panel[:] = cv2.multiply(figure, panel, scale=1 / 255)
    else:
        _draw_figure(rng, panel, pack)
    size = (pack.pip_height * 0.72, pack.pip_height * 0.85)
    x = left + size[0] / 2 + 3
    at = (x if rng.random() < 0.75 else pack.width - x, top + size[1] / 2 + 5)
    _print_twice(face, np.full((4, 4), 255, np.uint8), at, (size[0] + 4, size[1] + 6), pack.paper)
    _print_twice(face, suit, at, size, ink)
    if rng.random() < 0.85:
        frame = rng.choice([pack.black, ink, (170, 110, 40)])
        corner = (pack.width - left - 1, LENGTH - top - 1)
        cv2.rectangle(face, (left, top), corner, frame, rng.choice([1, 1, 2]))
    return [at, (pack.width / 2, LENGTH * 0.25), (pack.width / 2, LENGTH / 2)]


def _draw_figure(rng: Random, panel: Picture, pack: Pack) -> None:
    """A crowned head over patterned robes, the same from both ends."""
    height, width = panel.shape[:2]
    size = np.array([width, height])
    robes = plain(width, height, _ROBES[0])
    for _ in range(45):
        x, y = rng.random(), rng.uniform(0.25, 0.55)
        patch = (
            np.array([(x + rng.gauss(0, 0.14), y + rng.gauss(0, 0.07)) for _ in range(3)]) * size
        )
        fill(robes, patch, rng.choice(_ROBES))
        cv2.polylines(robes, [patch.astype(np.int32)], True, pack.black, 1, cv2.LINE_AA)
    body = np.zeros((height, width), np.uint8)
    fill(
        body, np.array([(0, 0.6), (0, 0.38), (0.4, 0.26), (0.7, 0.26), (1, 0.36), (1, 0.6)]) * size
    )
    blend(panel, robes, body)
    head, radii = (round(width * 0.55), round(height * 0.19)), (width // 7, height // 11)
    cv2.ellipse(panel, head, radii, 0, 0, 360, pack.paper, -1, cv2.LINE_AA)
    cv2.ellipse(panel, head, radii, 0, 0, 360, pack.black, 1, cv2.LINE_AA)
    for eye in (-1, 1):
        cv2.circle(panel, (head[0] + eye * width // 18, head[1] - 2), 1, pack.black, -1)
    points = [(0.36 + 0.063 * i, 0.07 if i % 2 else 0.02) for i in range(7)]
    fill(panel, np.array([(0.41, 0.13), *points, (0.69, 0.13)]) * size, _ROBES[2])
    panel[height - height // 2 :] = panel[: height // 2][::-1, ::-1]
