"""How often the simulated reader is wrong, and what it then reads."""

from dataclasses import astuple, dataclass

import numpy as np

from referee.cards import ALL_CARDS, Card

PLACES = {card: place for place, card in enumerate(ALL_CARDS)}
SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}
LIKE_RANK = {"7": "A", "8": "9", "9": "8", "10": "Q", "J": "10", "Q": "9", "K": "A", "A": "K"}


@dataclass(frozen=True)
class Faults:
    """Chances at an average table."""

    # For each card of the pack, wherever it is seen.
    never_read: float = 0.01
    wrong_in_both_corners: float = 0.0025  # as often as a poor snapshot is, with confidence
    weak_in_both_corners: float = 0.02

    # For each corner, each time that it comes into view.
    corner_missed: float = 0.08
    corner_wrong: float = 0.01
    corner_weak: float = 0.04

    # For each time that a card is in view.
    never_touched: float = 0.04
    always_touched: float = 0.04
    back_missed: float = 0.08

    # For each fan.
    fan_untouched: float = 0.15  # its arm passes for part of the table
    fan_quite_still: float = 0.1

    # For each arm, for a second or two.
    arm_missed: float = 0.08
    arm_doubled: float = 0.05
    arm_far_askew: float = 0.04

    # For each second.
    junk: float = 0.25  # a pip or a pattern is taken for an index
    plain_junk: float = 0.005  # and is read with confidence

    def times(self, factor):
        return Faults(*(factor * chance for chance in astuple(self)))


def mistaken_for(rng, card):
    if rng.random() < 0.7:
        return Card(card.rank, SAME_COLOUR[card.suit])
    return Card(LIKE_RANK.get(card.rank, "9"), card.suit)


def chances_of(read, rest=1e-3):
    """`read` gives some cards' chances, and all the cards share `rest`."""
    chances = np.full(len(ALL_CARDS), rest / len(ALL_CARDS))
    for card, chance in read.items():
        chances[PLACES[card]] += chance * (1 - rest)
    return chances


class Misreader:
    """Reads corners. A card whose print is at fault is misread in the same way every time."""

    def __init__(self, rng, faults):
        self._rng, self._faults = rng, faults
        self._unread = {card for card in ALL_CARDS if rng.random() < faults.never_read}
        self._wrong = self._some(faults.wrong_in_both_corners)
        self._weak = self._some(faults.weak_in_both_corners)

    def read(self, card):
        """The chances and the score of a corner, or None if it is missed."""
        rng, faults = self._rng, self._faults
        if card in self._unread or rng.random() < faults.corner_missed:
            return None
        if card in self._wrong or rng.random() < faults.corner_wrong:
            wrong = self._wrong.get(card) or mistaken_for(rng, card)
            # As in docs/accuracy.md, half of the confident mistakes are above 0.99.
            right = 10 ** rng.uniform(-3, -1)
            return chances_of({wrong: 1 - right, card: right}), rng.uniform(0.6, 0.85)
        if card in self._weak or rng.random() < faults.corner_weak:
            other = self._weak.get(card) or mistaken_for(rng, card)
            genuine, right = rng.uniform(0.6, 1), rng.uniform(0.15, 0.85)
            read = {card: genuine * right, other: genuine * (1 - right)}
            return chances_of(read, 0.05), rng.uniform(0.25, 0.7)
        wrong = self._slight()
        return chances_of({card: 1 - wrong, mistaken_for(rng, card): wrong}), rng.uniform(0.7, 0.86)

    def junk(self, plain):
        rng = self._rng
        if plain:
            return chances_of({rng.choice(ALL_CARDS): rng.uniform(0.9, 1)}), rng.uniform(0.3, 0.7)
        read = {card: rng.uniform(0, 0.45) for card in rng.sample(ALL_CARDS, 2)}
        return chances_of(read, 0.05), rng.uniform(0.1, 0.38)

    def _some(self, chance):
        cards = [card for card in ALL_CARDS if self._rng.random() < chance]
        return {card: mistaken_for(self._rng, card) for card in cards}

    def _slight(self):
        """Usually 0.002 or less, and one time in a hundred above 0.07."""
        return min(0.1, 10 ** self._rng.gauss(-3, 0.8))
