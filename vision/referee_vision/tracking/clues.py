"""Whose card it is: by the arm that brought it, where it lies, and whose hand it was seen in."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import exp, log
from operator import mul
from typing import NamedTuple

from referee_vision.evidence import Flight, Point, dot, unit
from referee_vision.tracking.costs import COSTS, Costs, ReachTraits
from referee_vision.tracking.seats import Approach, Seats

# Log odds, for a card that lies one card length towards a player.
_BY_PLACE = 2.0  # until the table's habit is known
_MOST_BY_PLACE = 10.0
_BEFORE_A_PLAYER = 6.0  # for a call card

_FURTHEST = 1.2  # card lengths from the centre, beyond which a place tells no more
_FURTHEST_ASIDE = 1.5  # the same, for a call card
_HANDS_AT = 2.5  # card lengths from the centre
_AT_THE_CARD = 0.5  # card lengths of far miss, within which a hand was at a card
_THAT_WAY = 0.75  # the cosine between a flight and the direction to a player
_WORST_FLIGHT = 0.5  # the most that counts, of the logarithm of a ratio of mismatches
_MISMATCH_NOISE = 0.1  # grey levels
_FEW = 4  # cards, before which a table's habit is not known
_REMEMBERED = 48  # cards
_UNACCUSED = 0.85  # the highest chance that a seat gets from a card's having been in its hand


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
    held_at: Point | None  # the offset of the hand in which it was seen
    in_the_trick: bool
    with_another: bool  # a second card came at the same moment

    @property
    def tangled(self) -> bool:
        """Two hands were at the card together, or may have been, so their tips are guesswork."""
        if self.with_another:
            return True
        directions = [
            arm.approach.shoulder for arm in self.arms if arm.traits.far_miss < _AT_THE_CARD
        ]
        return any(dot(one, other) < 0 for one, other in combinations(directions, 2))


class ClueWeigher:
    """Turns clues into the chance of each seat, and learns how much a card's place tells."""

    def __init__(self, seats: Seats) -> None:
        self.seats = seats
        self._placings: deque[tuple[Point, Point]] = deque(maxlen=_REMEMBERED)
        self.by_place = _BY_PLACE

    def chances(self, clues: Clues, costs: Costs = COSTS) -> dict[str, float]:
        seats = self.seats
        unseen = exp(-costs.no_arm)
        by_arm = dict.fromkeys(seats.towards, unseen)
        for arm in clues.arms:
            likely = exp(-arm.cost(costs))
            for seat, fit in seats.fit(arm.approach).items():
                by_arm[seat] = max(by_arm[seat], unseen + likely * fit**costs.by_direction)
        offset = clues.offset / max(1.0, abs(clues.offset) / _FURTHEST)
        by_place = costs.by_place * self.by_place if clues.in_the_trick else _BY_PLACE
        trust = costs.trust_in_a_tangle if clues.tangled else costs.trust
        odds = {}
        for seat, direction in seats.towards.items():
            worse = _worse_flight(clues.flights, unit(direction * _HANDS_AT - clues.offset))
            by_card = exp(by_place * dot(offset, direction) - costs.by_flight * worse)
            odds[seat] = (by_arm[seat] * seats.occupied[seat] * by_card) ** trust
        if clues.held_at is not None:
            odds = self._favouring_holder(odds, clues.held_at, costs)
        return _shares(odds)

    def in_front_of(self, offset: Point) -> dict[str, float]:
        """Chances by its bearing alone. Near the middle, or between two seats, none is sure."""
        offset /= max(1.0, abs(offset) / _FURTHEST_ASIDE)
        towards = self.seats.towards.items()
        return _shares(
            {seat: exp(_BEFORE_A_PLAYER * dot(offset, direction)) for seat, direction in towards}
        )

    def support(self, arm: ArmClue, seat: str) -> float:
        """How much a reach says that a card was this seat's."""
        return exp(-arm.cost()) * self.seats.fit(arm.approach)[seat]

    def note_play(self, seat: str, arm: ArmClue, offset: Point | None) -> None:
        """`offset` is None for a card that was laid away from the trick."""
        self.seats.note_play(arm.approach)
        if offset is not None:
            self._note_placing(seat, offset)

    def _note_placing(self, seat: str, offset: Point) -> None:
        """A place tells more the further out that cards lie, and the less that they scatter."""
        self._placings.append((self.seats.towards[seat], offset))
        count = len(self._placings)
        if count < _FEW:
            return
        mean_direction = sum(direction for direction, _ in self._placings) / count
        mean_place = sum(place for _, place in self._placings) / count
        centred = [(towards - mean_direction, at - mean_place) for towards, at in self._placings]
        # The least-squares slope of a card's place on the direction to its player.
        covariance = sum(dot(direction, place) for direction, place in centred)
        variance = sum(abs(direction) ** 2 for direction, _ in centred)
        out = covariance / (variance + 1e-6)
        scatter = sum(abs(at - out * towards) ** 2 for towards, at in centred) / (2 * count)
        seen = min(max(out / (scatter + 1e-3), 0), _MOST_BY_PLACE)
        self.by_place = (count * seen + _FEW * _BY_PLACE) / (count + _FEW)

    def _favouring_holder(
        self, odds: dict[str, float], held_at: Point, costs: Costs
    ) -> dict[str, float]:
        """A fan can be misread, so it settles a doubt but never overrules the arm and the place."""
        holder = self.seats.nearest(unit(held_at))
        others = sum(odds.values()) - odds[holder]
        raised = odds[holder] * exp(costs.in_hand)
        if odds[holder] < others / 2:
            raised = min(raised, others * _UNACCUSED / (1 - _UNACCUSED))
        return odds | {holder: raised}


def _worse_flight(flights: Sequence[Flight], direction: Point) -> float:
    """How much worse the card matched from this direction than from the best, as a logarithm."""
    if not flights:
        return 0
    best = min(flight.mismatch for flight in flights)
    own = min(flight.mismatch for flight in flights if dot(flight.direction, direction) > _THAT_WAY)
    return min(log((own + _MISMATCH_NOISE) / (best + _MISMATCH_NOISE)), _WORST_FLIGHT)


def _shares(odds: Mapping[str, float]) -> dict[str, float]:
    total = sum(odds.values())
    return {seat: round(part / total, 5) for seat, part in odds.items()}
