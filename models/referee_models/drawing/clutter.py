"""What lies on a card table besides cards. None of it may be taken for one."""

from enum import Enum, auto
from random import Random

import cv2
import numpy as np

from referee_models.drawing.art import Art
from referee_models.drawing.paint import any_colour, any_pixel, lay, near, placement, plain, stamp
from referee_models.layout import Picture

THING_ORIGIN = (55, 55)  # the pixel by which a thing is placed
_WHITE, _BLACK = (240, 240, 240), (20, 20, 20)


class _Scrap(Enum):
    CABLE = auto()
    COIN = auto()
    PAPER = auto()


def _disc(picture: Picture) -> Picture:
    size = picture.shape[0]
    shape = np.zeros((size, size), np.uint8)
    cv2.circle(shape, (size // 2, size // 2), size // 2 - 2, 255, -1, cv2.LINE_AA)
    return np.dstack([picture, shape])


def _figures(rng: Random, picture: Picture, at: tuple[int, int], size: float) -> None:
    text = rng.choice(["1", "2", "5", "10", "20", "25", "50", "100", "200", "500"])
    cv2.putText(picture, text, at, rng.choice([0, 2, 3, 4]), size, any_colour(rng, 0, 90), 2)


def _cup(rng: Random, art: Art) -> Picture:
    cup = plain(200, 200, rng.choice([_WHITE, any_colour(rng)]))
    cv2.circle(cup, (100, 100), 74, near(rng, (170, 170, 170), 40), 3, cv2.LINE_AA)
    cv2.circle(cup, (100, 100), 62, near(rng, (50, 85, 125), 40), -1, cv2.LINE_AA)
    cv2.ellipse(cup, (100, 100), (45, 45), rng.uniform(0, 360), 0, 50, _WHITE, 4, cv2.LINE_AA)
    return _disc(cup)


def _chip(rng: Random, art: Art) -> Picture:
    chip = plain(110, 110, rng.choice([(40, 35, 200), _BLACK, any_colour(rng)]))
    for angle in range(0, 360, rng.choice([45, 60, 90])):
        cv2.ellipse(chip, (55, 55), (48, 48), angle, 0, 16, _WHITE, 12)
    cv2.circle(chip, (55, 55), 30, _WHITE, rng.choice([-1, -1, 2]), cv2.LINE_AA)
    _figures(rng, chip, (33, 65), 0.9)
    return _disc(chip)


def _banknote(rng: Random, art: Art) -> Picture:
    note = plain(400, 190, any_colour(rng, 140, 235))
    for _ in range(25):
        at = any_pixel(rng, 400, 190)
        radius = rng.randint(8, 60)
        cv2.circle(note, at, radius, any_colour(rng, 70, 200), 1, cv2.LINE_AA)
    cv2.ellipse(note, (260, 95), (45, 60), 0, 0, 360, any_colour(rng, 60, 170), -1, cv2.LINE_AA)
    for at in ((8, 36), (320, 178), (8, 178)):
        _figures(rng, note, at, rng.uniform(0.8, 1.3))
    return np.asarray(cv2.cvtColor(note, cv2.COLOR_BGR2BGRA))


def _score_sheet(rng: Random, art: Art) -> Picture:
    sheet = plain(220, 300, near(rng, _WHITE, 12))
    for _ in range(3):
        scatter_writing(rng, sheet, art)
    for row in range(40, 300, 40):
        cv2.line(sheet, (0, row), (220, row), (200, 180, 170), 1)
        _figures(rng, sheet, (rng.randint(5, 150), row - 5), 0.9)
    return np.asarray(cv2.cvtColor(sheet, cv2.COLOR_BGR2BGRA))


def draw_thing(rng: Random, art: Art) -> Picture:
    """A BGRA sprite, to the scale of a face."""
    return rng.choice([_cup, _chip, _chip, _banknote, _score_sheet])(rng, art)


def scatter_things(rng: Random, table: Picture, art: Art) -> None:
    at = rng.uniform(0, table.shape[1]), rng.uniform(0, table.shape[0])
    place = placement(THING_ORIGIN, at, rng.uniform(0, 7), rng.uniform(0.3, 1))
    lay(table, draw_thing(rng, art), place, 0.3)


def scatter_clutter(rng: Random, table: Picture, count: int) -> None:
    """Cables, coins and scraps of paper."""
    size = table.shape[0]
    for _ in range(count):
        start, end = any_pixel(rng, size, size), any_pixel(rng, size, size)
        ink = rng.choice([any_colour(rng), _WHITE, _BLACK])
        kind = rng.choice(list(_Scrap))
        if kind is _Scrap.CABLE:
            cv2.line(table, start, end, ink, rng.randint(1, 6), cv2.LINE_AA)
        elif kind is _Scrap.COIN:
            cv2.circle(
                table, start, rng.randint(3, size // 5), ink, rng.choice([-1, 3]), cv2.LINE_AA
            )
        else:
            cv2.rectangle(table, start, end, ink, rng.choice([-1, 2]))


def scatter_writing(rng: Random, table: Picture, art: Art) -> None:
    """Rows of letters and figures, as on a keyboard or a score sheet."""
    letters = [letter for letter in art.letters if letter.isalnum()]
    if not letters:
        return
    size = table.shape[0]
    height = rng.uniform(7, 30)
    left, top = rng.uniform(0, size / 2), rng.uniform(0, size / 2)
    pitch = (height * rng.uniform(0.8, 1.8), height * rng.uniform(1.15, 2))
    ink = rng.choice([_BLACK, _WHITE, (40, 40, 200)])
    for row in range(rng.randint(1, 4)):
        for column in range(rng.randint(2, 6)):
            shape = rng.choice(art.letters[rng.choice(letters)])
            at = (left + column * pitch[0], top + row * pitch[1])
            stamp(table, shape, at, (height * 0.7, height), ink)
