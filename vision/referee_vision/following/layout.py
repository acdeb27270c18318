"""Where things are on the table. N is at the top, and tricks are played round the centre."""

from collections import deque
from statistics import median

import numpy as np

from referee_models.layout import Floats

TRICK_RADIUS = 1.5  # card lengths
TOWARDS = {"N": (0, -1), "W": (-1, 0), "S": (0, 1), "E": (1, 0)}
# A card laid half its length towards a player is theirs at 100 to 1; one in a heap, anyone's.
_SHARPNESS = 10.0


class Layout:
    def __init__(self, width: int, height: int) -> None:
        self.centre = np.array([width / 2, height / 2])
        self._lengths: deque[float] = deque(maxlen=25)
        self.card_length = min(width, height) / 6

    def measure(self, card_length: float) -> None:
        self._lengths.append(card_length)
        self.card_length = median(self._lengths)

    def in_trick_area(self, point: Floats) -> bool:
        return bool(np.hypot(*(point - self.centre)) < TRICK_RADIUS * self.card_length)

    def sides(self, point: Floats) -> dict[str, float]:
        offset = (point - self.centre) / self.card_length
        offset /= max(1.0, float(np.hypot(*offset)))
        weights = {side: np.exp(_SHARPNESS * offset @ way) for side, way in TOWARDS.items()}
        total = sum(weights.values())
        return {side: round(float(weight / total), 5) for side, weight in weights.items()}
