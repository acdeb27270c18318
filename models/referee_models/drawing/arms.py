"""A hand and forearm seen from above."""

from random import Random

import cv2
import numpy as np

from referee_models.drawing.paint import Colour, any_colour, fill, near, plain
from referee_models.layout import Picture

# The sprite is to the scale of a face, and points up. This is the tip of its middle finger.
FINGERTIP = (110.0, 12.0)
_WIDTH = 220
_TIPS = ((-36, 40), (0, 26), (33, 40), (62, 74))  # from the middle of the sprite's top edge
_KNUCKLES = ((76, 160), (104, 155), (130, 158), (152, 170))
_THUMB = ((26, 150), (72, 240))  # its tip and its root
_SKINS: list[Colour] = [(150, 175, 225), (105, 140, 195), (70, 100, 150), (45, 62, 100)]


def draw_arm(rng: Random, length: int) -> Picture:
    shape = np.zeros((length, _WIDTH), np.uint8)
    spread = rng.uniform(0.85, 1.3)
    skin = near(rng, rng.choice(_SKINS), 10)
    tips = [(_WIDTH // 2 + round(x * spread), y) for x, y in _TIPS]
    for tip, knuckle in [*zip(tips, _KNUCKLES, strict=True), _THUMB]:
        cv2.line(shape, tip, knuckle, 255, 28, cv2.LINE_AA)
    cv2.ellipse(shape, (112, 200), (60, 84), 0, 0, 360, 255, -1, cv2.LINE_AA)
    fill(shape, [(68, 240), (156, 240), (190, length), (34, length)])

    arm = plain(_WIDTH, length, skin)
    if rng.random() < 0.5:  # a sleeve
        cv2.rectangle(
            arm, (0, rng.randint(300, 520)), (_WIDTH, length), any_colour(rng, 20, 200), -1
        )
    nails = [min(255, part + 30) for part in skin]
    for x, y in tips:
        cv2.ellipse(arm, (x, y + 2), (8, 11), 0, 0, 360, nails, -1)
    roundness = 0.62 + 0.38 / 255 * cv2.GaussianBlur(shape, (0, 0), 7)
    return np.dstack([(arm * roundness[..., None]).astype(np.uint8), shape])
