"""Where tricks are played, learnt from the cards unless a person has placed the ring."""

from collections import deque

import numpy as np

from referee_vision.evidence import Point
from referee_vision.tracking.placing import Placing

_TRICK_RADIUS = 1.6  # card lengths
_CLUSTER = 2.2  # card lengths within which cards belong to one place of play
_REMEMBERED = 24  # cards
_FIRST_GUESS = 4  # cards that the picture's centre counts as, until it drops out of the list


class Layout:
    """The trick area, and the size of a card."""

    def __init__(self, size: tuple[int, int], card_length: float, placing: Placing | None) -> None:
        self.card_length = card_length
        x, y = placing.centre if placing else (0.5, 0.5)
        self.centre = complex(x * size[0], y * size[1])
        self._radius = placing.radius * size[0] if placing else None
        self._places = deque([self.centre], maxlen=_REMEMBERED)

    @property
    def radius(self) -> float:
        return self._radius or _TRICK_RADIUS * self.card_length

    def note_card_at(self, point: Point) -> None:
        """Tricks are played where most cards come."""
        if self._radius:
            return
        self._places.append(point)
        places = np.array(self._places)
        near = abs(places[:, None] - places) < _CLUSTER * self.card_length
        neighbours = near.sum(1)
        latest_of_the_fullest = np.flatnonzero(neighbours == neighbours.max())[-1]
        weights = near[latest_of_the_fullest].astype(float)
        if len(places) < _REMEMBERED:
            weights[0] *= _FIRST_GUESS
        self.centre = complex(places @ weights / weights.sum())

    def in_trick_area(self, point: Point) -> bool:
        return abs(point - self.centre) < self.radius

    def offset(self, point: Point) -> Point:
        """From the centre, in card lengths."""
        return (point - self.centre) / self.card_length
