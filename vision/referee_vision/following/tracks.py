"""One face-up card over time, with the evidence of every frame and both corners."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np

from referee.cards import ALL_CARDS, Card
from referee_models.layout import Floats
from referee_vision.reading.sightings import INDEX_TO_CENTRE, Index, distance, pooled

_MISSES = 2
_PLAIN = 0.9


@dataclass(eq=False)
class _Corner:
    index: Index  # the latest view
    total: Floats
    weight: float
    misses: int = 0

    @property
    def chances(self) -> Floats:
        return self.total / self.weight


@dataclass(eq=False)
class Track:
    first_seen: float
    last_seen: float = 0
    score: float = 0
    announced: bool = False
    played: bool = False  # announced as landed in the trick area
    lifted: bool = False
    withdrawn: bool = False
    _corners: list[_Corner] = field(default_factory=list)

    @property
    def chances(self) -> Floats:
        return pooled([corner.chances for corner in self._corners])

    @property
    def card(self) -> Card:
        return ALL_CARDS[int(self.chances.argmax())]

    @property
    def confidence(self) -> float:
        return float(self.chances.max())

    @property
    def corners(self) -> list[Index]:
        """Those that still show."""
        return [corner.index for corner in self._corners if corner.misses < _MISSES]

    @property
    def centre(self) -> Floats:
        corners = self.corners or [corner.index for corner in self._corners]
        if ends := _diagonal(corners):
            return np.asarray((ends[0] + ends[1]) / 2)
        weights = [corner.score for corner in corners]
        return np.asarray(np.average([corner.card_centre for corner in corners], 0, weights))

    @property
    def measured_length(self) -> float | None:
        """From two opposite corners. One alone gives only a guess from the size of its print."""
        ends = _diagonal(self.corners)
        return distance(*ends) / (2 * INDEX_TO_CENTRE) if ends else None

    @property
    def card_length(self) -> float:
        return self.measured_length or self._corners[0].index.card_length

    def fit(self, index: Index, now: float) -> float:
        """How surely a sighting is of this card; 0 if it is not."""
        if self.card == index.card:
            return 3 if distance(self.centre, index.card_centre) < 0.7 * self.card_length else 0
        # Two plain readings that differ are two cards, one on top of the other.
        if self.confidence > _PLAIN and index.chances.max() > _PLAIN and self.first_seen < now:
            return 0
        if not self.corners and now - self.last_seen > 0.5:
            return 0
        if any(corner.index.is_at(index) for corner in self._corners):
            return 2
        return 1 if any(corner.index.is_opposite(index) for corner in self._corners) else 0

    def add(self, index: Index, now: float) -> None:
        weight = index.score * index.genuine
        corner = next((corner for corner in self._corners if corner.index.is_at(index)), None)
        if corner is None:
            self._corners.append(_Corner(index, index.chances * weight, weight))
            self._corners.sort(key=lambda corner: corner.misses)
            del self._corners[4:]
        else:
            corner.index, corner.misses = index, 0
            corner.total = corner.total + index.chances * weight
            corner.weight += weight
        self.last_seen, self.withdrawn = now, False
        self.score = max(self.score, weight)

    def withdraw(self, now: float) -> None:
        """A hand may only be hiding a lone card. If so it lands again, with its first time."""
        self.played = self.announced = self.lifted = False
        self.last_seen, self.withdrawn = now, True

    def miss(self, seen: list[Index], looked_at: Callable[[Floats], bool]) -> None:
        for corner in self._corners:
            if corner.index not in seen and looked_at(corner.index.at):
                corner.misses += 1

    def unsettled(self) -> list[Floats]:
        """Corners that need another look."""
        doubted = (
            c for c in self._corners if c.misses < _MISSES and (c.misses or not self.announced)
        )
        return [corner.index.at for corner in doubted]


def _diagonal(corners: list[Index]) -> tuple[Floats, Floats] | None:
    pairs = combinations(corners, 2)
    return next(((a.rank_at, b.rank_at) for a, b in pairs if a.is_opposite(b)), None)
