"""What the model reports."""

from dataclasses import dataclass

import numpy as np

from referee.cards import ALL_CARDS, Card
from referee_models.layout import Floats

INDEX_TO_CENTRE = 0.48  # of a card's length, on an ordinary pack


def distance(a: Floats, b: Floats) -> float:
    return float(np.hypot(*(a - b)))


@dataclass(frozen=True, eq=False)
class Index:
    """The rank and suit in one corner of a card. Points are in the whole picture's pixels."""

    rank_at: Floats
    suit_at: Floats
    card_centre: Floats
    score: float  # the finder's
    chances: Floats  # over ALL_CARDS; what is short of 1 is the chance that it is no index

    @property
    def at(self) -> Floats:
        return np.asarray((self.rank_at + self.suit_at) / 2)

    @property
    def span(self) -> float:
        return distance(self.rank_at, self.suit_at)

    @property
    def down(self) -> Floats:
        return np.asarray((self.suit_at - self.rank_at) / self.span)

    @property
    def card_length(self) -> float:
        return distance(self.rank_at, self.card_centre) / INDEX_TO_CENTRE

    @property
    def card(self) -> Card:
        return ALL_CARDS[int(self.chances.argmax())]

    @property
    def genuine(self) -> float:
        return float(self.chances.sum())

    @property
    def weight(self) -> float:
        return self.score * max(self.genuine, 0.05)

    @property
    def is_legible(self) -> bool:
        return self.genuine > 0.2

    def is_at(self, other: "Index") -> bool:
        """The same corner, seen again."""
        near = distance(self.at, other.at) < 0.5 * max(self.span, other.span)
        return near and float(self.down @ other.down) > 0.8

    def is_exactly_at(self, other: "Index") -> bool:
        """Nearer than another card would land by chance."""
        return (
            distance(self.at, other.at) < 0.2 * self.span and float(self.down @ other.down) > 0.985
        )

    def is_opposite(self, other: "Index") -> bool:
        """The far corner of the same card."""
        return float(self.down @ other.down) < -0.9 and self._faces(other) and other._faces(self)

    def _faces(self, other: "Index") -> bool:
        # From one corner the finder knows the way to the centre better than how far it is.
        inward, across = self.card_centre - self.rank_at, other.rank_at - self.rank_at
        near, far = float(np.hypot(*inward)), float(np.hypot(*across))
        return 1.5 * near < far < 3.2 * near and float(inward @ across) > 0.96 * near * far


@dataclass(frozen=True, eq=False)
class Back:
    """A card that lies face down."""

    at: Floats


@dataclass(frozen=True)
class Sightings:
    indices: list[Index]
    backs: list[Back]


def pooled(corners: list[Floats]) -> Floats:
    """Chances for one card from its corners. They share ink and light, so two count as 1.4."""
    logs = np.log(np.array(corners) + 1e-5)
    weights = np.exp(logs.sum(0) / np.sqrt(len(corners)))
    genuine = max(float(corner.sum()) for corner in corners)
    return np.asarray(weights / weights.sum() * genuine)
