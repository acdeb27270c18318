"""What a deal is being played for, and how near a number of card points comes to it."""

import numpy as np
from numpy.typing import NDArray

from referee.cards import SUITS
from referee.rules.deal import Deal
from referee.rules.judge import judge_by_itself
from referee.rules.outcomes import points_in_tricks
from referee.rules.variant import variant_of
from referee.solver import moves, worlds
from referee.solver.packing import Packed, bits_for

Figures = NDArray[np.float64]

_GOLDEN = 0.6180339887  # whose multiples spread evenly between 0 and 1


class Aim:
    """The contract as it now stands, with the points that have been taken towards it."""

    def __init__(self, deal: Deal) -> None:
        variant, game = variant_of(deal.setup), deal.game
        self.deal = deal
        self.lone_player = variant.coaching.lone_player(deal)
        self.in_play = game.pack_points + deal.last_trick_worth
        self._taken = points_in_tricks(deal)[game.sides[0]]
        verdict = judge_by_itself(deal)
        # A call at the last trick leaves no card to choose, so its own aim is never needed.
        self.needs = None if self.lone_player else variant.points_needed(deal, verdict)

    def points_of(self, side: str, to_come: Packed) -> Packed:
        """At the end, if the first side takes so many more."""
        first = self._taken + to_come
        return first if side == self.deal.game.sides[0] else self.in_play - first

    def margins(self, to_come: Packed, melds: Packed) -> Figures:
        """By how much the bidders make the contract. It is at least a half, either way."""
        assert self.needs
        margins = self.points_of(self.needs.side, to_come) + melds - self.needs.points + 0.5
        return np.asarray(margins, np.float64)

    def melds(self, sampled: Packed, played: Packed) -> Packed:
        """By world and by the card that is `played` now, what calls are yet to give the bidders."""
        deal, bits = self.deal, bits_for(tuple(self.deal.ranks))
        gained = np.zeros((len(sampled), len(played)), np.int64)
        luck = (np.arange(len(sampled)) * _GOLDEN % 1)[:, None]
        for meld in variant_of(deal.setup).coaching.melds(deal) if self.needs else ():
            kept = sampled[:, worlds.HELD + deal.game.seats.index(meld.seat), None] & ~played
            worth = meld.worth if self.needs and meld.seat in self.needs.side else -meld.worth
            for suit in range(len(SUITS)):
                cards = bits.of_ranks(meld.ranks) << moves.SUIT_BITS * suit
                is_meant = (sampled[:, worlds.ITS_TRUMP, None] == suit) == meld.in_trumps
                gained += worth * (is_meant & (kept & cards == cards) & (luck < meld.chance))
        return gained


def chance_of(margins: Figures, spread: float) -> Figures:
    """A margin is surer the larger it is against the spread. With no spread, any is certain."""
    return np.asarray(0.5 + 0.5 * np.tanh(margins / (2 * max(spread, 1e-3))))
