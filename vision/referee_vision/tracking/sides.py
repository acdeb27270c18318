"""Whose card it is: by the arm that brought it, where it lies, and whose hand it was seen in."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import exp, log
from operator import mul
from typing import NamedTuple

from referee_vision.evidence import Flight, Point, along, unit
from referee_vision.tracking.costs import COSTS, Costs, ReachTraits
from referee_vision.tracking.seats import Approach, Seats

# In log odds, for a card that lies a length towards a player.
_BY_PLACE, _MOST_BY_PLACE = 2.0, 10.0
_BEFORE_A_PLAYER = 6.0  # for what is laid away from the trick
_FURTHEST, _FURTHEST_ASIDE = 1.2, 1.5  # card lengths from the centre; beyond is no surer
_HANDS_AT = 2.5  # card lengths from the centre
_THAT_WAY, _WORST_FLIGHT = 0.75, 0.5
_AT_THE_CARD = 0.5  # card lengths
_FEW = 4  # cards
_UNACCUSED = 0.85  # the most that a card's having been seen in a hand can make its side


class ArmClue(NamedTuple):
    """A reach that may have brought a card."""

    approach: Approach
    traits: ReachTraits

    def cost(self, costs: Costs = COSTS) -> float:
        return float(sum(map(mul, self.traits, costs.reach)))


class Clues(NamedTuple):
    """All that tells whose a card is. They can be weighed again once more is known of the seats."""

    offset: Point  # from the middle of the table, in card lengths
    arms: Sequence[ArmClue]
    flights: Sequence[Flight]
    held_at: Point | None  # the way to the hand in which it was seen
    in_the_trick: bool
    with_another: bool  # a second card came at the same moment

    @property
    def tangled(self) -> bool:
        """Two hands were at the card together, or may have been, so their tips are guesswork."""
        if self.with_another:
            return True
        ways = [arm.approach.shoulder for arm in self.arms if arm.traits.far_miss < _AT_THE_CARD]
        return any(along(one, other) < 0 for one, other in combinations(ways, 2))


class Sides:
    """Weighs clues, and learns how much a card's place tells at this table."""

    def __init__(self, seats: Seats) -> None:
        self.seats = seats
        self._habit: deque[tuple[Point, Point]] = deque(maxlen=48)
        self.by_place = _BY_PLACE

    def chances(self, clues: Clues, costs: Costs = COSTS) -> dict[str, float]:
        seats = self.seats
        unseen = exp(-costs.no_arm)
        by_arm = dict.fromkeys(seats.towards, unseen)
        for arm in clues.arms:
            likely = exp(-arm.cost(costs))
            for side, fit in seats.fit(arm.approach).items():
                by_arm[side] = max(by_arm[side], unseen + likely * fit**costs.by_direction)
        offset = clues.offset / max(1.0, abs(clues.offset) / _FURTHEST)
        by_place = costs.by_place * self.by_place if clues.in_the_trick else _BY_PLACE
        odds, trust = {}, costs.trust_in_a_tangle if clues.tangled else costs.trust
        for side, way in seats.towards.items():
            worse = _worse_flight(clues.flights, unit(way * _HANDS_AT - clues.offset))
            by_card = exp(by_place * along(offset, way) - costs.by_flight * worse)
            odds[side] = (by_arm[side] * seats.occupied[side] * by_card) ** trust
        return _shares(odds if clues.held_at is None else self._held(odds, clues.held_at, costs))

    def in_front_of(self, offset: Point) -> dict[str, float]:
        """Chances by its bearing alone. Near the middle, or between two seats, none is sure."""
        offset /= max(1.0, abs(offset) / _FURTHEST_ASIDE)
        towards = self.seats.towards.items()
        return _shares({side: exp(_BEFORE_A_PLAYER * along(offset, way)) for side, way in towards})

    def support(self, arm: ArmClue, side: str) -> float:
        """How much a reach says that a card was this side's."""
        return exp(-arm.cost()) * self.seats.fit(arm.approach)[side]

    def note_play(self, side: str, arm: ArmClue, offset: Point | None) -> None:
        """`offset` is none for a card that was laid away from the trick."""
        self.seats.note_play(arm.approach)
        if offset is not None:
            self._note_habit(side, offset)

    def _note_habit(self, side: str, offset: Point) -> None:
        """How much place tells: how far out cards lie, over their scatter squared."""
        self._habit.append((self.seats.towards[side], offset))
        if (count := len(self._habit)) < _FEW:
            return
        mean_way, mean_place = (sum(part) / count for part in zip(*self._habit, strict=True))
        pairs = [(way - mean_way, place - mean_place) for way, place in self._habit]
        out = sum(along(*pair) for pair in pairs) / (sum(abs(way) ** 2 for way, _ in pairs) + 1e-6)
        scatter = sum(abs(place - out * way) ** 2 for way, place in pairs) / (2 * count)
        seen = min(max(out / (scatter + 1e-3), 0), _MOST_BY_PLACE)
        self.by_place = (count * seen + _FEW * _BY_PLACE) / (count + _FEW)

    def _held(self, odds: dict[str, float], held_at: Point, costs: Costs) -> dict[str, float]:
        """A fan can be misread, so it settles a doubt but never overrules the arm and the place."""
        holder = self.seats.nearest(unit(held_at))
        others = sum(odds.values()) - odds[holder]
        raised = odds[holder] * exp(costs.in_hand)
        if odds[holder] < others / 2:
            raised = min(raised, others * _UNACCUSED / (1 - _UNACCUSED))
        return odds | {holder: raised}


def _worse_flight(flights: Sequence[Flight], way: Point) -> float:
    if not flights:
        return 0
    best = min(flight.mismatch for flight in flights)
    own = min(flight.mismatch for flight in flights if along(flight.way, way) > _THAT_WAY)
    return min(log((own + 0.1) / (best + 0.1)), _WORST_FLIGHT)


def _shares(odds: Mapping[str, float]) -> dict[str, float]:
    total = sum(odds.values())
    return {side: round(part / total, 5) for side, part in odds.items()}
