"""What can suddenly happen to a camera. Each change lasts from its time onwards."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from referee_models.drawing.paint import placement
from referee_models.layout import Floats, Picture

_ROTATIONS = {1: cv2.ROTATE_90_CLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_COUNTERCLOCKWISE}


@dataclass(frozen=True)
class Disturbance:
    """One change. A jump and a zoom alter what the camera sees, and the rest its picture."""

    at: float
    quarter_turns: int = 0  # clockwise; an odd number swaps the width and the height
    flipped: bool = False  # left for right
    jump: tuple[float, float] = (0, 0)  # card lengths, across and down
    zoom: float = 1
    resolution: float = 1  # times as many pixels each way

    def slip(self, size: tuple[int, int], card_length: float) -> Floats:
        """The 3x3 map by which the table moves in the picture."""
        middle = np.array(size) / 2
        return placement(middle, middle + np.array(self.jump) * card_length, 0, self.zoom)

    def apply(self, picture: Picture) -> Picture:
        if self.resolution != 1:
            # Video needs an even width and height.
            height, width = (
                2 * round(extent * self.resolution / 2) for extent in picture.shape[:2]
            )
            picture = cv2.resize(picture, (width, height))
        if self.quarter_turns % 4:
            picture = cv2.rotate(picture, _ROTATIONS[self.quarter_turns % 4])
        return cv2.flip(picture, 1) if self.flipped else picture


def any_disturbance(rng: Random, at: float) -> Disturbance:
    """None takes the trick out of the picture."""
    jump = rng.choice([-1, 1]) * rng.uniform(0.6, 2), rng.uniform(-0.7, 0.7)
    return rng.choice(
        [
            *(Disturbance(at, quarter_turns=turns) for turns in _ROTATIONS),
            Disturbance(at, flipped=True),
            Disturbance(at, jump=jump),
            Disturbance(at, jump=jump[::-1] if abs(jump[0]) < 1 else jump, zoom=0.95),
            Disturbance(at, zoom=rng.choice([0.85, 1.2])),
            Disturbance(at, resolution=rng.choice([0.875, 1.25])),
        ]
    )
