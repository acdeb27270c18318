"""Exact play for card points with all hands open."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from referee.cards import Card
from referee.rules.deal import PlayRules
from referee.rules.game import Game
from referee.solver import moves, search
from referee.solver.packing import Packed, bits_for, new_table, packed_rules, suit_number
from referee.solver.search import MOST_POINTS, bound

Position = NDArray[np.int64]
AMove = TypeVar("AMove", Card, Card | None)
ASK: Final = None  # the one move that is not a card: asking for trumps


@dataclass(frozen=True)
class Layout:
    """One hand of one deal. Points are the first side's, unless somebody plays `alone`."""

    rules: PlayRules
    game: Game  # less any seat that sits out
    ranks: Sequence[str]
    hands: Mapping[str, Collection[Card]]
    trump: str | None
    last_trick: Mapping[str, int]  # what taking it is worth, by the seat that does
    bidder: str | None = None
    face_down: Card | None = None  # it is among the bidder's cards
    alone: str | None = None  # who must take every trick. Each card that they take is a point


class Move(NamedTuple):
    """A card that a seat plays, or its request for trumps."""

    seat: str
    card: Card | None


class Solver:
    """Finds best play in one layout. It remembers what it has searched."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._seats = layout.game.seats
        self._bits = bits_for(tuple(layout.ranks))
        self._deal = self._packed(layout)
        self._table = new_table(max(map(len, layout.hands.values())))

    @staticmethod
    def can_solve(game: Game) -> bool:
        return len(game.ranks) <= moves.SUIT_BITS and 0 < game.pack_points < MOST_POINTS

    def start(
        self, leader: str, gone: Collection[Card] = (), hidden: bool = False, led: bool = False
    ) -> Position:
        """Before a lead. `led` says whether the hidden suit has been."""
        position = np.zeros(moves.STATE, np.int64)
        cards = (card for hand in self.layout.hands.values() for card in hand if card not in gone)
        moves.start(
            self._deal, self._bits.mask(cards), self._seats.index(leader), int(hidden), position
        )
        position[moves.TRUMPS_LED] = hidden and led and self._deal[moves.NO_HIDDEN_LEAD]
        return position

    def turn(self, position: Position) -> str:
        return self._seats[int(position[moves.TURN])]

    def sign(self, position: Position) -> int:
        """1 if the player on turn wants the points high, and -1 if low."""
        return 1 if self._deal[moves.OURS + position[moves.TURN]] else -1

    def legal(self, position: Position) -> list[Card | None]:
        """Cheap cards first, and asking last."""
        allowed = moves.legal(self._deal, position)
        cards: list[Card | None] = [*self._bits.cards(allowed)]
        return [*cards, ASK] if allowed >> moves.ASK else cards

    def after(self, position: Position, card: Card | None) -> tuple[Position, int]:
        """With the points that the move takes, whether or not it is legal."""
        after = np.empty_like(position)
        return after, moves.move(self._deal, position, self._bits.move(card), after)

    def revealed(self, position: Position, asked: bool) -> Position:
        after, _ = self.after(position, ASK)
        after[moves.ASKED] = asked
        return after

    def value(self, position: Position, guess: int | None = None) -> int:
        """The points still to be taken, this trick's included, with best play by everyone."""
        near = moves.NONE if guess is None else max(0, guess)
        return search.value(self._deal, position, near, self._table)

    def value_of(self, position: Position, card: Card | None, guess: int | None = None) -> int:
        after, taken = self.after(position, card)
        return taken + self.value(after, None if guess is None else guess - taken)

    def takes_everything(self, position: Position) -> bool:
        return self._can_force(position, position[moves.TO_TAKE])

    def best(
        self, position: Position, among: Sequence[AMove], value: int
    ) -> tuple[AMove | None, int]:
        """The best of these moves and its worth, if any does better than `value`."""
        chosen, sign = None, self.sign(position)
        for card in among:
            if self._gets(position, card, value + sign):
                chosen, value = card, self.value_of(position, card, value + sign)
        return chosen, value

    def line(self, position: Position, first: Card | None, value: int) -> Iterator[Move]:
        """Best play to the end, after a first move that is worth `value`."""
        while True:
            yield Move(self.turn(position), first)
            position, taken = self.after(position, first)
            if not position[moves.LEFT]:
                return
            value -= taken
            first = next(c for c in self.legal(position) if self._gets(position, c, value))

    def _gets(self, position: Position, card: Card | None, value: int) -> bool:
        """Whether the move does at least that well for whoever makes it."""
        after, taken = self.after(position, card)
        if self.sign(position) == 1:
            return self._can_force(after, value - taken)
        return not self._can_force(after, value - taken + 1)

    def _can_force(self, position: Position, need: int) -> bool:
        return bool(bound(self._deal, position, need, self._table) >= need)

    def _packed(self, layout: Layout) -> Packed:
        deal = packed_rules(layout.rules, layout.game, self._bits, layout.bidder, layout.alone)
        deal[moves.TRUMP] = suit_number(layout.trump)
        deal[moves.FACE_DOWN] = self._bits.mask([layout.face_down])
        for place, seat in enumerate(self._seats):
            deal[moves.HANDS + place] = self._bits.mask(layout.hands[seat])
            deal[moves.LAST + place] = layout.last_trick[seat]
        moves.find_alike(deal)
        return deal
