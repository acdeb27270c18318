"""What one frame shows. Reading makes it from pictures, and tracking knows nothing else.

Points are in the pixels of the picture as it first was, even after the camera has been moved.
"""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from referee_models.layout import Floats

Point = complex  # x + yj, with y downwards
INDEX_TO_CENTRE = 0.48  # card lengths, on an ordinary pack

SOLID = 0.3  # the score of a reading that is surely an index
LIKELY = 0.5  # the chance of a card that is more likely than not
PLAIN = 0.9  # the chance of a card that is plainly read
CERTAIN = 0.99  # the chance of a card that needs no further look
ALIKE = 0.3  # the chance above which two readings are taken to be of one card

# Two indices are one corner if they are this near, in spans, and agree this well, as a cosine.
_NEAR, _NEAR_AGREEMENT = 0.5, 0.8
_EXACT, _EXACT_AGREEMENT = 0.2, 0.985
_OPPOSITE_AGREEMENT = -0.9  # a cosine
_FAR_CORNER = (1.5, 3.2)  # its least and most distance, in distances to the card's centre
_IN_LINE_WITH_CENTRE = 0.96  # a cosine


def dot(a: Point, b: Point) -> float:
    return a.real * b.real + a.imag * b.imag


def unit(direction: Point) -> Point:
    return direction / (abs(direction) or 1)


def pooled(corners: list[Floats]) -> Floats:
    """Chances for one card from its corners. They share ink and light, so two count as 1.4."""
    if len(corners) == 1:
        return corners[0]
    logs = np.log(np.array(corners) + 1e-5)
    weights = np.exp(logs.sum(0) / np.sqrt(len(corners)))
    genuine = max(float(corner.sum()) for corner in corners)
    return np.asarray(weights / weights.sum() * genuine)


class Flight(NamedTuple):
    """How badly a card's face matched what moved towards it from one direction."""

    direction: Point  # from the card
    mismatch: float  # grey levels


class SeenIndex(NamedTuple):
    """The rank and suit in one corner of a card, which has one id for as long as it is followed."""

    id: int
    at: Point
    down: Point  # from the rank to the suit, and as long as that
    card_centre: Point
    chances: Floats  # over ALL_CARDS; what is short of 1 is the chance that it is no index
    score: float  # from 0 to 1, of its best reading
    weight: float  # of all its readings together
    still_since: float  # to within a pixel or so
    hidden_for: float = 0  # seconds for which it may have lain under an arm before `came`
    slid_at: float = -inf  # when it was last seen to move
    showing: bool = True  # or else it is hidden, and not known to have gone
    touched: bool = False  # an arm joins its card to the edge of the picture
    flights: tuple[Flight, ...] = ()  # only where it is not plain which arm brought it
    sliding: float = 0  # seconds before `still_since` for which it was seen about here

    @property
    def came(self) -> float:
        return self.still_since - self.sliding

    @property
    def span(self) -> float:
        return abs(self.down)

    @property
    def rank_at(self) -> Point:
        return self.at - self.down / 2

    @property
    def card_length(self) -> float:
        """A guess from the size of the print."""
        return abs(self.card_centre - self.rank_at) / INDEX_TO_CENTRE

    def agreement(self, other: "SeenIndex") -> float:
        """The cosine of the angle between two indices."""
        return dot(self.down, other.down) / (self.span * other.span)

    def is_at(self, other: "SeenIndex") -> bool:
        """The same corner, seen again."""
        near = abs(self.at - other.at) < _NEAR * max(self.span, other.span)
        return near and self.agreement(other) > _NEAR_AGREEMENT

    def is_exactly_at(self, other: "SeenIndex") -> bool:
        """Nearer than another card would land by chance."""
        near = abs(self.at - other.at) < _EXACT * self.span
        return near and self.agreement(other) > _EXACT_AGREEMENT

    def is_opposite(self, other: "SeenIndex") -> bool:
        """The far corner of the same card."""
        upside_down = self.agreement(other) < _OPPOSITE_AGREEMENT
        return upside_down and self._faces(other) and other._faces(self)

    def _faces(self, other: "SeenIndex") -> bool:
        # From one corner the finder knows the way to the centre better than how far it is.
        inward = self.card_centre - self.rank_at
        across = other.rank_at - self.rank_at
        to_centre, to_other = abs(inward), abs(across)
        least, most = _FAR_CORNER
        if not least * to_centre < to_other < most * to_centre:
            return False
        return dot(inward, across) > _IN_LINE_WITH_CENTRE * to_centre * to_other


class SeenBack(NamedTuple):
    """A card or a pile that lies face down. One that is held is left out."""

    id: int
    at: Point
    since: float
    free: bool = True  # it has lain with no arm on it, so it is surely no fan


class SeenMarker(NamedTuple):
    """The printed square of a call card."""

    number: int
    at: Point
    hidden: bool = False  # an arm is over where it lay


class Arm(NamedTuple):
    """Something that reaches in from the edge of the picture, with whatever it carries."""

    root: Point  # on the edge
    tip: Point
    edge: Point = 0j  # the way out of the picture there; shorter than 1 near a corner


class Evidence(NamedTuple):
    """All that is known from one frame."""

    at: float
    size: tuple[int, int]
    card_length: float
    indices: Sequence[SeenIndex] = ()
    backs: Sequence[SeenBack] = ()
    markers: Sequence[SeenMarker] = ()
    arms: Sequence[Arm] = ()
    after_gap: bool = False  # a card may have come and gone unseen
    table_lost: bool = False  # the camera has moved, and earlier points mean nothing now
