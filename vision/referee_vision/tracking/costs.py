"""What each clue to a card's player is worth. `tests/benchmarks/fit_sides.py` fits these.

A cost is a surprise in natural logarithms, so 3 is about twenty to one.
"""

from typing import NamedTuple


class ReachTraits(NamedTuple):
    """How far one movement of an arm falls short of having brought a card; or the cost of each."""

    near_miss: float  # card lengths from the hand to the card, up to half of one
    far_miss: float  # and beyond that, as when it is tossed
    aside: float  # card lengths from the line of the arm
    came_late: float  # seconds after the card
    left_early: float  # seconds before it
    lingered: float  # the logarithm of how long it was there beforehand
    hardly_moved: float  # card lengths short of a whole reach
    busy: float  # 1 if it brought another card


class Costs(NamedTuple):
    reach: ReachTraits
    no_arm: float  # that none of the arms that were seen brought it
    by_direction: float  # of the worth of the way that an arm comes from
    by_place: float  # of the worth that a card's place has shown at this table
    by_flight: float  # for the logarithm of how much better its face matched from elsewhere
    in_hand: float  # that another player has a card which was seen in this one's hand
    trust: float  # all log odds are multiplied by this
    trust_in_a_tangle: float  # or by this, where hands meet


COSTS = Costs(
    reach=ReachTraits(1.5, 1.5, 2.0, 20.0, 15.0, 1.0, 2.5, 2.0),
    no_arm=8.0,
    by_direction=0.8,
    by_place=0.7,
    by_flight=6.0,
    in_hand=3.5,
    trust=1.4,
    trust_in_a_tangle=0.9,
)
