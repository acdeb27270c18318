"""Where things are on the table, learnt from the cards unless a person has placed them."""

from collections import deque
from collections.abc import Mapping
from statistics import median

import numpy as np

from referee_models.layout import Floats
from referee_vision.tracking.placing import Placing

_TRICK_RADIUS = 1.6  # card lengths
TOWARDS = {"N": (0, -1), "W": (-1, 0), "S": (0, 1), "E": (1, 0)}
# In log odds: for a card that lies a length towards a player, and for an arm plainly theirs.
_BY_PLACE, _BY_ARM = 6.0, 14.0
_MOST_BY_PLACE = 10.0  # however neatly a table has played so far
_PLAINLY = 0.25  # by which one arm fits better than any other


class Layout:
    def __init__(self, width: int, height: int, placing: Placing | None = None) -> None:
        size = np.array([width, height])
        self.centre = size * (placing.centre if placing else 0.5)
        self.towards: dict[str, Floats] = {side: np.array(way) for side, way in TOWARDS.items()}
        self._radius = placing.radius * width if placing else None
        for side, at in placing.seats.items() if placing else ():
            way = size * at - self.centre
            self.towards[side] = way / np.hypot(*way)
        self.card_length = min(width, height) / 7
        self.span: float | None = None  # of an index
        self._lengths: deque[float] = deque(maxlen=25)
        self._spans: deque[float] = deque(maxlen=25)
        self._places: deque[Floats] = deque([self.centre], maxlen=24)
        self._habit: deque[tuple[str, Floats]] = deque(maxlen=48)

    @property
    def radius(self) -> float:
        """Of the trick area."""
        return self._radius or _TRICK_RADIUS * self.card_length

    def measure(self, card_length: float, span: float, exact: bool) -> None:
        self._lengths.extend([card_length] * (3 if exact else len(self._lengths) < 6))
        self._spans.append(span)
        self.card_length, self.span = median(self._lengths), median(self._spans)

    def note_card_at(self, point: Floats) -> None:
        """Tricks are played where most cards come."""
        if self._radius:
            return
        self._places.append(point)
        places = np.array(self._places)
        apart = np.hypot(*(places[:, None] - places).T)
        near = apart < 2.2 * self.card_length
        crowd = near[len(near) - 1 - near.sum(1)[::-1].argmax()]
        # The picture's centre steadies the first few, until it drops out of the list.
        weights = np.where(np.arange(len(places)) == 0, 4 if len(places) < 24 else 1, 1)
        self.centre = np.average(places[crowd], 0, weights[crowd])

    def in_trick_area(self, point: Floats) -> bool:
        return bool(np.hypot(*(point - self.centre)) < self.radius)

    def in_front_of(self, point: Floats) -> dict[str, float]:
        """Chances by its bearing alone. Near the middle, or between two seats, none is sure."""
        offset = (point - self.centre) / self.card_length
        offset /= max(1.0, float(np.hypot(*offset)) / 1.5)
        return _chances({side: _BY_PLACE * offset @ way for side, way in self.towards.items()})

    def note_habit(self, point: Floats, arms: Mapping[str, float]) -> None:
        """Where a card was played whose arm alone says whose it is."""
        second, first = sorted(arms, key=arms.__getitem__)[-2:]
        if arms[first] - arms[second] > _PLAINLY:
            self._habit.append((first, point))

    def sides(self, point: Floats, arms: Mapping[str, float]) -> dict[str, float]:
        offset = (point - self.centre) / self.card_length
        offset /= max(1.0, float(np.hypot(*offset)) / 1.2)
        # Between two arms that both came in time, the place decides.
        by_place = self._by_place()
        return _chances(
            {
                side: by_place * offset @ way + _BY_ARM * (1 - (1 - arms[side]) ** 2)
                for side, way in self.towards.items()
            }
        )

    def _by_place(self) -> float:
        """How much place tells at this table: how far out cards lie, over their scatter squared."""
        if len(self._habit) < 4:
            return _BY_PLACE
        ways = np.array([self.towards[side] for side, _ in self._habit])
        places = np.array([point for _, point in self._habit]) / self.card_length
        ways, places = ways - ways.mean(0), places - places.mean(0)
        out = (ways * places).sum() / ((ways**2).sum() + 1e-6)
        seen = out / (((places - out * ways) ** 2).mean() + 1e-3)
        share = len(ways) / (len(ways) + 4)
        return float(share * np.clip(seen, 0, _MOST_BY_PLACE) + (1 - share) * _BY_PLACE)


def _chances(log_odds: Mapping[str, float | Floats]) -> dict[str, float]:
    total = sum(np.exp(odds) for odds in log_odds.values())
    return {side: round(float(np.exp(odds) / total), 5) for side, odds in log_odds.items()}
