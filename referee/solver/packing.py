"""Cards and rules as the numbers that the compiled code takes."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from referee.cards import SUITS, Card
from referee.rules.deal import PlayRules
from referee.rules.game import Game
from referee.solver import moves

Packed = NDArray[np.int64]

LONG_HAND = 10  # cards, past which the search is slow and needs the large table
_TABLE_BITS = {4: 10, 6: 14, LONG_HAND: 16}  # by the longest hand that each is for
_LARGE_TABLE_BITS = 20
# A row for each set of one suit's cards, with a 1 for each rank that is in it.
HAS_RANK = np.arange(moves.SUIT_SETS)[:, None] >> np.arange(moves.SUIT_BITS) & 1


class Bits:
    """Each card's bit, for one order of ranks."""

    def __init__(self, ranks: Sequence[str]) -> None:
        self.ranks = ranks[::-1]  # the weakest first, as the cards below are
        self.of = {
            Card(rank, suit): moves.SUIT_BITS * place + strength
            for strength, rank in enumerate(self.ranks)
            for place, suit in enumerate(SUITS)
        }

    def mask(self, cards: Iterable[Card | None]) -> int:
        return sum(1 << self.of[card] for card in cards if card)

    def cards(self, mask: int) -> list[Card]:
        return [card for card, bit in self.of.items() if mask >> bit & 1]

    def move(self, card: Card | None) -> int:
        """With no card, it is the request for trumps."""
        return self.of[card] if card else moves.ASK

    def of_ranks(self, ranks: Iterable[str]) -> int:
        return sum(1 << self.ranks.index(rank) for rank in ranks)

    def points(self, game: Game) -> Packed:
        """For each set of one suit's cards."""
        worth = [game.rank_points[rank] for rank in self.ranks]
        return np.asarray(HAS_RANK[:, : len(worth)] @ worth)


@cache
def bits_for(ranks: tuple[str, ...]) -> Bits:
    return Bits(ranks)


def suit_number(suit: str | None) -> int:
    return SUITS.index(suit) if suit in SUITS else moves.NO_SUIT


def packed_rules(
    rules: PlayRules, game: Game, bits: Bits, bidder: str | None, alone: str | None = None
) -> Packed:
    """A deal that lacks only its cards and its trumps.

    Our points are the first side's. If a player must take every trick `alone`, they are the number
    of cards that that player takes.
    """
    deal = np.zeros(moves.DEAL, np.int64)
    deal[moves.SEATS] = len(game.seats)
    deal[moves.BIDDER] = game.seats.index(bidder) if bidder in game.seats else moves.NONE
    deal[moves.MUST_ASK] = rules.must_ask
    deal[moves.MUST_TRUMP] = rules.asker_must_trump
    deal[moves.LATER] = rules.trumps_only_after_reveal
    deal[moves.NO_HIDDEN_LEAD] = rules.no_hidden_lead
    deal[moves.NO_UNDERCUT] = rules.no_undercut
    ours = game.side_of(alone) if alone else game.sides[0]
    for place, seat in enumerate(game.seats):
        deal[moves.OURS + place] = seat in ours
        deal[moves.COUNTS + place] = seat in (alone or ours)
    deal[moves.POINTS : moves.ALIKE] = HAS_RANK.sum(axis=1) if alone else bits.points(game)
    return deal


def new_table(longest_hand: int) -> Packed:
    fitting = (bits for cards, bits in _TABLE_BITS.items() if longest_hand <= cards)
    return np.zeros(2 ** next(fitting, _LARGE_TABLE_BITS), np.int64)
