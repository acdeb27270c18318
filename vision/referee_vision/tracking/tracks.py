"""One face-up card over time, with the evidence of every frame and both corners."""

from dataclasses import dataclass, field
from itertools import combinations

import numpy as np

from referee.cards import ALL_CARDS, Card
from referee.table.entries import Seen
from referee_models.layout import Floats
from referee_vision.reading.sightings import INDEX_TO_CENTRE, Index, distance, pooled
from referee_vision.tracking.view import View

_MISSES = 2
_PLAIN, _CERTAIN = 0.9, 0.99
_RECHECKED = 0.5  # seconds; on a pale cloth a card can go with little movement
_MOST_LOOKS = 6  # that are asked for on a card's own account


@dataclass(eq=False)
class _Corner:
    index: Index  # the latest view
    total: Floats
    weight: float
    misses: int = 0
    showing: bool = True
    likeness: Floats = field(default_factory=lambda: np.zeros(0))
    checked: float = 0

    @property
    def chances(self) -> Floats:
        return self.total / self.weight


@dataclass(eq=False)
class Track:
    mark: int
    rest: float  # since when its index has lain in view
    early: float  # how much sooner it may have landed
    last_seen: float = 0
    score: float = 0
    looks: int = 0
    told: Seen | None = None
    told_chances: Floats | None = None
    covered: bool = False
    sides: dict[str, float] = field(default_factory=dict)
    chances: Floats = field(default_factory=lambda: np.zeros(len(ALL_CARDS)))
    centre: Floats = field(default_factory=lambda: np.zeros(2))
    _corners: list[_Corner] = field(default_factory=list)

    @property
    def card(self) -> Card:
        return ALL_CARDS[int(self.chances.argmax())]

    @property
    def confidence(self) -> float:
        return float(self.chances.max())

    @property
    def corners(self) -> list[Index]:
        """Those that are not known to have gone."""
        return [corner.index for corner in self._corners if corner.misses < _MISSES]

    @property
    def best_index(self) -> Index:
        return self._corners[0].index

    @property
    def showing(self) -> bool:
        return any(corner.showing for corner in self._corners)

    @property
    def measured_length(self) -> float | None:
        """From two opposite corners. One alone gives only a guess from the size of its print."""
        ends = _diagonal(self.corners)
        return distance(*ends) / (2 * INDEX_TO_CENTRE) if ends else None

    @property
    def card_length(self) -> float:
        return self.measured_length or self.best_index.card_length

    @property
    def span(self) -> float:
        return self.best_index.span

    def fit(self, index: Index, rest: float, card_length: float) -> float:
        """How surely a sighting, still since `rest`, is of this card; 0 if it is not."""
        if not self.corners and self.told is not Seen.LANDED and rest - self.last_seen > 0.3:
            return 0  # it was withdrawn, and if it is back it has been played afresh
        if self.told is Seen.GLIMPSED and self.confidence < 0.2 and rest - self.rest > 0.5:
            return 0  # it was a pip, and would lend a later card its own time and seat
        apart = distance(self.centre, index.card_centre) / max(card_length, index.card_length)
        alike = float(self.chances @ index.chances) / (self.chances.sum() * index.genuine + 1e-9)
        together, weaker = abs(rest - self.rest) < 0.25, min(self.confidence, index.chances.max())
        facing = [c.index for c in self._corners if c.showing and c.index.is_opposite(index)]
        near = facing or any(corner.is_at(index) for corner in self.corners)
        # A misread pip must not swallow a card that comes later and happens to suit it.
        plain = self.confidence > _PLAIN and (apart < 0.3 or not self.showing)
        if alike > 0.3 and (together or near or plain):
            pushed = self.told is Seen.LANDED and not self.showing
            return 3 + alike if apart < (2.5 if pushed else 0.9) else 0
        if together and any(apart < 0.15 and c.down @ index.down < -0.98 for c in facing):
            return 2
        if weaker > _PLAIN:  # two cards, one on the other
            return 0
        if any(corner.is_exactly_at(index) for corner in self.corners):
            return 3
        return 1 if near and (together or (alike > 0.02 and self.showing)) else 0

    def add(self, index: Index, now: float, rest: float) -> None:
        if self._corners and distance(self.centre, index.card_centre) > 0.3 * self.card_length:
            self._moved(rest)
        weight = index.weight**2
        corner = next((corner for corner in self._corners if corner.index.is_at(index)), None)
        if corner is None:
            self._corners.append(_Corner(index, index.chances * weight, weight))
        else:
            corner.index, corner.misses, corner.showing = index, 0, True
            corner.total = corner.total + index.chances * weight
            corner.weight += weight
        self._corners.sort(key=lambda corner: -corner.weight)
        while len(self._corners) > 4:
            self._corners.remove(max(reversed(self._corners), key=lambda corner: corner.misses))
        best = self._corners[0].weight
        self.chances = pooled([c.chances for c in self._corners[:2] if c.weight > 0.03 * best])
        self.centre = _centre(self.corners)
        self.last_seen, self.covered = now, False
        self.score = max(self.score, index.weight)

    def _moved(self, rest: float) -> None:
        if not self.showing:
            for corner in self._corners:
                corner.misses = _MISSES
            self.rest = self.rest if self.told else rest

    def glance(self, view: View) -> None:
        """Print that has not changed is still there, and costs no look."""
        now = view.frame.at
        for corner in (corner for corner in self._corners if corner.misses < _MISSES):
            moved = view.motion.last_moved(corner.index.at) > corner.checked
            if moved or now - corner.checked > _RECHECKED:
                corner.showing = view.still_shows(corner.index, corner.likeness)
                corner.checked = now

    def tally(self, seen: list[Index], view: View) -> None:
        self.looks += any(corner.index in seen for corner in self._corners)
        for corner in self._corners:
            if corner.index in seen:
                corner.likeness, corner.checked = view.likeness(corner.index), view.frame.at
            elif not corner.showing and view.motion.looked_at(corner.index.at):
                corner.misses += 1
        if self.showing:
            self.last_seen = view.frame.at

    def unsettled(self, now: float) -> list[Floats]:
        """Corners that need another look."""
        unsure = self.confidence < _CERTAIN and self.looks < _MOST_LOOKS and now - self.rest < 1
        doubted = (c for c in self._corners if c.misses < _MISSES and (unsure or not c.showing))
        return [corner.index.at for corner in doubted]

    def shows_at(self, point: Floats) -> bool:
        return any(c.showing and distance(c.index.at, point) < c.index.span for c in self._corners)


def _centre(corners: list[Index]) -> Floats:
    if ends := _diagonal(corners):
        return np.asarray((ends[0] + ends[1]) / 2)
    weights = [corner.score for corner in corners]
    return np.asarray(np.average([corner.card_centre for corner in corners], 0, weights))


def _diagonal(corners: list[Index]) -> tuple[Floats, Floats] | None:
    pairs = combinations(corners, 2)
    return next(((a.rank_at, b.rank_at) for a, b in pairs if a.is_opposite(b)), None)
