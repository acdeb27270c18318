"""One face-up card over time, with the evidence of every frame and both corners."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import inf

import numpy as np

from referee.cards import ALL_CARDS, Card
from referee.observations import Seen
from referee_models.layout import Floats
from referee_vision.evidence import (
    ALIKE,
    INDEX_TO_CENTRE,
    PLAIN,
    Flight,
    Point,
    SeenIndex,
    dot,
    pooled,
    unit,
)
from referee_vision.tracking.clues import Clues

_UNLIKE = 0.02  # the chance below which two readings are of different cards
_PIP_CHANCE = 0.2  # the chance of its likeliest card, below which a glimpse was only a pip
_UPSIDE_DOWN = -0.97  # the cosine between the indices at a card's two ends
_QUITE_UPSIDE_DOWN = -0.98  # the same, where the two ends are read as different cards
_BELOW = 0.7  # the cosine between an index's own down and the direction to the other end
_MOST_CORNERS = 4
_FAINT_CORNER = 0.03  # of the best corner's weight
_TOGETHER = 0.25  # seconds between the arrivals of two corners of one card
_WITHDRAWN = 0.3  # seconds out of sight
_PIP_WITHIN = 0.5  # seconds in which a faint reading may yet prove to be a card
_LAY = 0.45  # seconds for which a card was still, if it lay before a hand pushed it
_PUSHED_WITHIN = 1.0  # seconds
_EARLIER = 0.4  # seconds; the most by which a second corner can show that a card came sooner
_NEW_PLACE = 0.2  # card lengths; a card that has moved further has come to rest afresh
_ONE_CENTRE = 0.15  # card lengths between the centres that two corners give
_CLOSE = 0.3  # the same, for a plain card that is already in view
_SAME_CARD = 0.9  # the same, for corners that are read alike
_PUSHED = 2.5  # card lengths by which a played card may be moved while it is hidden
_DIAGONAL = (0.8, 1.2)  # the least and most card lengths between opposite corners
_FACE = 0.42 + 0.27j  # card lengths from the centre, along and across, to just inside the edges

# How surely a new index belongs to a track.
_NO_FIT = 0
_NEARBY = 1
_OTHER_END = 2
_SAME_CORNER = 3
_READ_ALIKE = 3  # to which the chance that they are one card is added


@dataclass(eq=False)
class Track:
    """A card, from when it is first read until it has gone."""

    mark: int  # the number that ties its reports together
    rest_at: float  # since when it has been where it is
    hidden_for: float  # seconds for which it may have lain under an arm before that
    place: Point  # where it was then
    last_seen: float = 0
    score: float = 0
    chances: Floats = field(default_factory=lambda: np.zeros(len(ALL_CARDS)))
    card: Card = ALL_CARDS[0]
    confidence: float = 0
    centre: Point = 0j
    corners: list[SeenIndex] = field(default_factory=list)  # that are not known to have gone
    showing: bool = False
    touched: bool = False
    touched_at: float = -inf
    was_free: bool = False  # it has lain with no arm on it
    still_since: float = 0
    slid_at: float = -inf
    flights: Sequence[Flight] = ()

    held: bool = False  # it has been seen to be in a hand
    fanned: bool = False  # with others
    neighbours: int = 0  # in that fan, when it last showed
    slides: int = 0  # how often it has moved since it came
    longest_still: float = 0  # seconds
    held_since: float = inf  # when it or its neighbours were first held here
    stayed_in_hand: bool = False  # it was in a fan here before it was last read
    pinned: bool = False  # it was reported though a hand stayed on it
    reported: Seen | None = None
    reported_chances: Floats | None = None
    covered: bool = False  # another card lies on it
    print_of: "Track | None" = None  # the card on which it seemed to be only a pip or a picture
    clues: Clues | None = None
    seat_chances: dict[str, float] = field(default_factory=dict)
    _present: dict[int, SeenIndex] = field(default_factory=dict)
    _read: dict[int, SeenIndex] = field(default_factory=dict)  # those that have gone too

    @property
    def lies(self) -> bool:
        return self.reported in (Seen.LANDED, Seen.SHOWN)

    @property
    def was_let_go(self) -> bool:
        """A card that a hand never left may only have rested there, and be played later."""
        return self.was_free or not self.pinned

    @property
    def came(self) -> float:
        """The likeliest time at which it came to rest."""
        return round(self.rest_at - self.hidden_for / 2, 2)

    @property
    def best_index(self) -> SeenIndex:
        return max(self._read.values(), key=lambda corner: corner.weight)

    @property
    def card_length(self) -> float:
        """From two opposite corners. One alone gives only a guess from the size of its print."""
        ends = _diagonal(self.corners)
        if ends is None:
            return self.best_index.card_length
        return abs(ends[0] - ends[1]) / (2 * INDEX_TO_CENTRE)

    @property
    def shows_both_ends(self) -> bool:
        return _diagonal([corner for corner in self.corners if corner.showing]) is not None

    def has_on_its_face(self, other: "Track") -> bool:
        """Both of its ends show, and the other's print lies between them, as a pip would."""
        if not self.shows_both_ends:
            return False
        place = (other.best_index.at - self.centre) / unit(self.best_index.down) / self.card_length
        return abs(place.real) < _FACE.real and abs(place.imag) < _FACE.imag

    def fit(self, index: SeenIndex, card_length: float) -> float:
        """How surely a new index is of this card; 0 if it is not."""
        apart = abs(self.centre - index.card_centre) / max(card_length, index.card_length)
        if apart > _PUSHED or self._is_over(index.came):
            return _NO_FIT
        alike = float(self.chances @ index.chances)
        if apart > _SAME_CARD and alike < _UNLIKE:
            return _NO_FIT
        alike /= self.chances.sum() * index.chances.sum() + 1e-9
        together = abs(index.came - self.rest_at) < _TOGETHER
        showing = [corner for corner in self.corners if corner.showing]
        facing = [corner for corner in showing if corner.is_opposite(index)]
        far_end = any(_are_two_ends(corner, index, card_length) for corner in showing)
        near = bool(facing) or far_end or any(corner.is_at(index) for corner in self.corners)

        # A misread pip must not swallow a card that comes later and happens to suit it.
        plain = self.confidence > PLAIN and (apart < _CLOSE or not self.showing)
        if alike > ALIKE and (together or near or plain):
            return _READ_ALIKE + alike if apart < self._furthest_move() else _NO_FIT
        upside_down = any(corner.agreement(index) < _QUITE_UPSIDE_DOWN for corner in facing)
        if together and upside_down and apart < _ONE_CENTRE:
            return _OTHER_END
        # The two ends of one card can disagree about its suit.
        if together and far_end and ALL_CARDS[index.chances.argmax()].rank == self.card.rank:
            return _OTHER_END
        if min(self.confidence, index.chances.max()) > PLAIN:  # two cards, one on the other
            return _NO_FIT
        if any(corner.is_exactly_at(index) for corner in self.corners):
            return _SAME_CORNER
        if near and (together or (alike > _UNLIKE and self.showing)):
            return _NEARBY
        return _NO_FIT

    def _furthest_move(self) -> float:
        """The card lengths from its centre within which a like reading is of this card."""
        if self.reported is Seen.LANDED and not self.showing and self.was_let_go:
            return _PUSHED
        return 2 * _NEW_PLACE if self.fanned else _SAME_CARD

    def _is_over(self, now: float) -> bool:
        """A card that was withdrawn has been played afresh if it is back. A pip was never one."""
        withdrawn = not self.corners and now - self.last_seen > _WITHDRAWN
        faint = self.reported is Seen.GLIMPSED and self.confidence < _PIP_CHANCE
        pip = faint and now - self.rest_at > _PIP_WITHIN
        return pip or (withdrawn and self.reported is not Seen.LANDED)

    def see(self, index: SeenIndex, card_length: float) -> None:
        """A corner is new, or something about it has changed."""
        before = self._present.get(index.id)
        if before is None and not self.showing and self._present:
            if abs(index.card_centre - self.centre) > 1.5 * _NEW_PLACE * card_length:
                self._present = {}  # its hidden corners are no longer where they were
        elif before is None and index.id in self._read:
            return  # it was left behind when the card moved
        self._present[index.id] = self._read[index.id] = index
        if before is None and self.reported is None and self.showing and not self.held:
            self.rest_at = max(min(self.rest_at, index.came), self.rest_at - _EARLIER)
        if before is None or before.weight != index.weight:
            self._pool()
        self.flights = index.flights or self.flights
        if index.slid_at > max(self.slid_at, self.rest_at + _TOGETHER):
            self.slides += 1
        self.slid_at = max(self.slid_at, index.slid_at)
        self._sum_up()
        if not self.lies and abs(self.centre - self.place) > _NEW_PLACE * card_length:
            self._come_to_rest(index)

    def note_showing(self, now: float) -> None:
        self.last_seen = now
        self.longest_still = max(self.longest_still, now - self.still_since)
        if self.touched:
            self.touched_at = now
        elif self.still_since < now:
            self.was_free = True

    def lose(self, index_id: int) -> None:
        if self._present.pop(index_id, None):
            self._sum_up()

    def _come_to_rest(self, index: SeenIndex) -> None:
        self.place = self.centre
        if not self.held and _LAY < self.longest_still < _PUSHED_WITHIN and self.reported is None:
            return  # it lay under a hand, which has now pushed it
        if self.still_since > self.rest_at:  # or else a second corner has only placed it better
            self.rest_at = max(self.rest_at, self.still_since - index.sliding)
            self.hidden_for = index.hidden_for
            self.flights = index.flights
            self.reported = self.reported_chances = None
            self.longest_still = 0

    def _pool(self) -> None:
        best = sorted(self._read.values(), key=lambda corner: -corner.weight)
        for corner in best[_MOST_CORNERS:]:
            if corner.id not in self._present:
                del self._read[corner.id]
        least = _FAINT_CORNER * best[0].weight
        self.chances = pooled([corner.chances for corner in best[:2] if corner.weight > least])
        likeliest = int(self.chances.argmax())
        self.card = ALL_CARDS[likeliest]
        self.confidence = float(self.chances[likeliest])
        self.score = max(self.score, *(corner.score for corner in best))

    def _sum_up(self) -> None:
        self.corners = list(self._present.values())
        showing = [corner for corner in self.corners if corner.showing]
        self.showing = bool(showing)
        if showing:
            self.covered = False
            self.centre = _centre(self.corners)
            self.touched = any(corner.touched for corner in showing)
            self.still_since = max(self.slid_at, min(corner.still_since for corner in showing))


def _are_two_ends(one: SeenIndex, other: SeenIndex, card_length: float) -> bool:
    """By the measured size of a card, as small print makes a poor guess at its centre."""
    across = other.rank_at - one.rank_at
    upside_down = one.agreement(other) < _UPSIDE_DOWN
    below = dot(unit(across), unit(one.down)) > _BELOW
    least, most = _DIAGONAL
    return upside_down and below and least < abs(across) / card_length < most


def _centre(corners: list[SeenIndex]) -> Point:
    if ends := _diagonal(corners):
        return (ends[0] + ends[1]) / 2
    weighted = sum(corner.card_centre * corner.score for corner in corners)
    return weighted / sum(corner.score for corner in corners)


def _diagonal(corners: list[SeenIndex]) -> tuple[Point, Point] | None:
    """Where the ranks of two opposite corners are."""
    for one, other in combinations(corners, 2):
        if one.is_opposite(other):
            return one.rank_at, other.rank_at
    return None
