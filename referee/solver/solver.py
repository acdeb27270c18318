"""Exact play for card points with all hands open."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from referee.cards import SUITS, Card
from referee.rules.deal import PlayRules
from referee.rules.game import Game
from referee.solver import moves
from referee.solver.search import MOST_POINTS, bound

Position = NDArray[np.int64]
AMove = TypeVar("AMove", Card, Card | None)
ASK: Final = None  # the one move that is not a card: asking for trumps
LONG_HAND = 10  # cards, past which the search is slow and needs the large table
_SMALL_TABLE, _LARGE_TABLE = 2**17, 2**22  # entries of 8 bytes


@dataclass(frozen=True)
class Layout:
    """One hand of one deal. Points are always those of the game's first side."""

    rules: PlayRules
    game: Game  # less any seat that sits out
    ranks: Sequence[str]
    hands: Mapping[str, Collection[Card]]
    trump: str | None
    last_trick: Mapping[str, int]  # what taking it is worth, by the seat that does
    bidder: str | None = None
    face_down: Card | None = None  # it is among the bidder's cards


class Move(NamedTuple):
    """A card that a seat plays, or its request for trumps."""

    seat: str
    card: Card | None


class Solver:
    """Finds best play in one layout. It remembers what it has searched."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._seats = layout.game.seats
        self._bits = _bits(tuple(layout.ranks))
        self._deal = self._packed(layout)
        is_long = max(map(len, layout.hands.values())) > LONG_HAND
        self._table = np.zeros(_LARGE_TABLE if is_long else _SMALL_TABLE, np.int64)

    @staticmethod
    def can_solve(game: Game) -> bool:
        return len(game.ranks) <= moves.SUIT_BITS and 0 < game.pack_points < MOST_POINTS

    def start(
        self, leader: str, gone: Collection[Card] = (), hidden: bool = False, led: bool = False
    ) -> Position:
        """Before a lead. `led` says whether the hidden suit has been."""
        position = np.zeros(moves.STATE, np.int64)
        cards = (card for hand in self.layout.hands.values() for card in hand if card not in gone)
        position[moves.LEFT] = self._mask(cards)
        position[moves.TURN] = self._seats.index(leader)
        position[[moves.BEST_PLAIN, moves.BEST_TRUMP]] = moves.NONE
        position[moves.HIDDEN] = hidden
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
        cards: list[Card | None] = [card for card, bit in self._bits.items() if allowed >> bit & 1]
        return [*cards, ASK] if allowed >> moves.ASK else cards

    def after(self, position: Position, card: Card | None) -> tuple[Position, int]:
        """With the points that the move takes, whether or not it is legal."""
        after = np.empty_like(position)
        move = self._bits[card] if card else moves.ASK
        return after, moves.move(self._deal, position, move, after)

    def revealed(self, position: Position, asked: bool) -> Position:
        after, _ = self.after(position, ASK)
        after[moves.ASKED] = asked
        return after

    def value(self, position: Position, guess: int | None = None) -> int:
        """The points still to be taken, this trick's included, with best play by everyone."""
        low, high = 0, bound(self._deal, position, MOST_POINTS, self._table)
        tries_near_guess = 0 if guess is None else 2  # and after those, it halves the range
        while low < high:
            need = (low + high + 1) // 2
            if guess is not None and tries_near_guess > 0:
                need = min(max(guess, low + 1), high)
                tries_near_guess -= 1
            guess = bound(self._deal, position, need, self._table)
            if guess >= need:
                low = guess
            else:
                high = guess
        return low

    def value_of(self, position: Position, card: Card | None, guess: int | None = None) -> int:
        after, taken = self.after(position, card)
        return taken + self.value(after, None if guess is None else guess - taken)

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

    def _mask(self, cards: Iterator[Card] | Collection[Card]) -> int:
        return sum(1 << self._bits[card] for card in cards)

    def _packed(self, layout: Layout) -> NDArray[np.int64]:
        deal = np.zeros(moves.DEAL, np.int64)
        game, rules = layout.game, layout.rules
        deal[moves.SEATS] = len(game.seats)
        deal[moves.TRUMP] = SUITS.index(layout.trump) if layout.trump in SUITS else moves.NO_SUIT
        deal[moves.BIDDER] = game.seats.index(layout.bidder) if layout.bidder in game.seats else -1
        deal[moves.FACE_DOWN] = self._mask([layout.face_down] if layout.face_down else [])
        deal[moves.MUST_ASK] = rules.must_ask
        deal[moves.MUST_TRUMP] = rules.asker_must_trump
        deal[moves.LATER] = rules.trumps_only_after_reveal
        deal[moves.NO_HIDDEN_LEAD] = rules.no_hidden_lead
        deal[moves.NO_UNDERCUT] = rules.no_undercut
        for place, seat in enumerate(game.seats):
            deal[moves.HANDS + place] = self._mask(layout.hands[seat])
            deal[moves.OURS + place] = seat in game.sides[0]
            deal[moves.LAST + place] = layout.last_trick[seat]
        worth = [game.points(Card(rank, "S")) for rank in reversed(layout.ranks)]
        # A row for each set of one suit's cards, with a 1 for each rank that is in it.
        has_rank = np.arange(moves.SUIT_SETS)[:, None] >> np.arange(len(worth)) & 1
        deal[moves.POINTS : moves.ALIKE] = has_rank @ worth
        moves.find_alike(deal)
        return deal


@cache
def _bits(ranks: tuple[str, ...]) -> dict[Card, int]:
    """Each card's bit, weakest ranks first."""
    return {
        Card(rank, suit): moves.SUIT_BITS * place + strength
        for strength, rank in enumerate(reversed(ranks))
        for place, suit in enumerate(SUITS)
    }
