"""What the model reports."""

from dataclasses import dataclass

import numpy as np

from referee.cards import ALL_CARDS, Card
from referee_models.layout import Floats
from referee_vision.evidence import INDEX_TO_CENTRE, SeenIndex

_LEGIBLE = 0.2  # the chance that it is an index at all
_LEAST_GENUINE = 0.05  # the least of that chance which counts towards its weight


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
        """The chance that it is an index at all."""
        return float(self.chances.sum())

    @property
    def weight(self) -> float:
        return self.score * max(self.genuine, _LEAST_GENUINE)

    @property
    def is_legible(self) -> bool:
        return self.genuine > _LEGIBLE

    def seen(self, now: float = 0) -> SeenIndex:
        """As evidence, from this one reading."""
        at, centre = complex(*self.at), complex(*self.card_centre)
        down = complex(*(self.suit_at - self.rank_at))
        return SeenIndex(
            id=0,
            at=at,
            down=down,
            card_centre=centre,
            chances=self.chances,
            score=self.weight,
            weight=self.weight**2,
            still_since=now,
        )

    def is_at(self, other: "Index") -> bool:
        return self.seen().is_at(other.seen())

    def is_opposite(self, other: "Index") -> bool:
        return self.seen().is_opposite(other.seen())


@dataclass(frozen=True, eq=False)
class Back:
    """A card that lies face down."""

    at: Floats


@dataclass(frozen=True)
class Sightings:
    """All that the model found in one picture."""

    indices: list[Index]
    backs: list[Back]
