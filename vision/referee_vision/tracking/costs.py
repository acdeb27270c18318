"""What each clue to a card's player is worth. `tests/benchmarks/fit_costs.py` fits these.

A cost is a surprise in nats (natural logarithms of odds), so 3 is about twenty to one.
"""

from typing import NamedTuple


class ReachTraits(NamedTuple):
    """How far one movement of an arm falls short of having brought a card.

    In `Costs`, each field is instead the cost in nats of one unit of that trait.
    """

    near_miss: float  # card lengths from the hand to the card, up to half of one
    far_miss: float  # card lengths beyond that, as when the card is tossed
    aside: float  # card lengths from the line of the arm to the card
    came_late: float  # seconds by which the hand came after the card
    left_early: float  # seconds by which it left before the card came
    lingered: float  # the logarithm of how long it was there beforehand
    hardly_moved: float  # card lengths short of a whole reach
    busy: float  # 1 if it brought another card


class Costs(NamedTuple):
    """The fitted weights of all the clues."""

    reach: ReachTraits
    no_arm: float  # nats, that none of the arms that were seen brought the card
    by_direction: float  # a factor on the log odds from the direction of an arm
    by_place: float  # a factor on the log odds that a card's place has earned at this table
    by_flight: float  # nats for each unit of the log of how much better it matched from elsewhere
    in_hand: float  # nats, that another player has a card which was seen in this one's hand
    trust: float  # a factor on all log odds
    trust_in_a_tangle: float  # that factor where hands meet


COSTS = Costs(
    reach=ReachTraits(
        near_miss=1.5,
        far_miss=1.5,
        aside=2.0,
        came_late=20.0,
        left_early=15.0,
        lingered=1.0,
        hardly_moved=2.5,
        busy=2.0,
    ),
    no_arm=8.0,
    by_direction=0.8,
    by_place=0.7,
    by_flight=6.0,
    in_hand=3.5,
    trust=1.4,
    trust_in_a_tangle=0.9,
)
