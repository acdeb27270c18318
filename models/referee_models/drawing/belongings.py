"""A glass and a phone, as BGRA sprites to the scale of a face."""

from enum import Enum, auto
from random import Random

import cv2
import numpy as np

from referee_models.drawing.faces import cut_out
from referee_models.drawing.paint import any_colour, near, plain
from referee_models.layout import Picture

_DRINKS = [(40, 90, 150), (25, 30, 50), (90, 190, 220), (215, 215, 210)]


class _Phone(Enum):
    BACK = auto()
    LIT_SCREEN = auto()
    DARK_SCREEN = auto()


def draw_glass(rng: Random) -> Picture:
    """The table shows through its wall."""
    radius = rng.randint(85, 115)
    glass = np.zeros((2 * radius + 4, 2 * radius + 4, 4), np.uint8)
    centre = (radius + 2, radius + 2)
    glass[..., :3] = 220
    drink = (*near(rng, rng.choice(_DRINKS), 15), rng.uniform(130, 250))
    cv2.circle(glass, centre, radius - 2, (215, 215, 210, 90), -1, cv2.LINE_AA)
    cv2.circle(glass, centre, round(radius * 0.75), drink, -1, cv2.LINE_AA)
    cv2.circle(glass, centre, radius - 4, (235, 235, 235, 220), 6, cv2.LINE_AA)
    glint = (radius * 3 // 5,) * 2
    cv2.ellipse(glass, centre, glint, rng.uniform(0, 360), 0, 45, (255,) * 4, 7, cv2.LINE_AA)
    return glass


def draw_phone(rng: Random) -> Picture:
    width, height = rng.randint(190, 220), rng.randint(390, 450)
    showing = rng.choice(list(_Phone))
    colour = any_colour(rng) if showing is _Phone.BACK else near(rng, (25, 25, 25), 8)
    phone = plain(width, height, colour)
    if showing is _Phone.BACK:
        for lens in range(rng.randint(1, 3)):
            cv2.circle(phone, (40, 42 + 48 * lens), 19, (20, 20, 20), -1, cv2.LINE_AA)
    elif showing is _Phone.LIT_SCREEN:
        phone[18:-18, 9:-9] = near(rng, (230, 230, 230), 20)
        for top in range(45, height - 70, 55):
            left = rng.choice([20, 70])
            phone[top : top + 36, left : left + rng.randint(50, 110)] = any_colour(rng, 90, 230)
    return cut_out(phone)
