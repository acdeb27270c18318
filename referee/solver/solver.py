"""Exact play for card points with all hands open."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from referee.cards import SUITS, Card
from referee.rules import options
from referee.rules.games import Game
from referee.rules.setup import Setup
from referee.solver import moves
from referee.solver.search import bound

Position = NDArray[np.int64]
AMove = TypeVar("AMove", Card, Card | None)
_SMALL_TABLE, _LARGE_TABLE = 2**17, 2**22  # entries of 8 bytes
_MOST = 1023


@dataclass(frozen=True)
class Layout:
    """One hand of one deal. Points are always those of the game's first side."""

    setup: Setup
    game: Game  # less any seat that sits out
    ranks: Sequence[str]
    hands: Mapping[str, Collection[Card]]
    trump: str | None
    last: Mapping[str, int]  # what taking the last trick is worth, by the seat that does
    bidder: str | None = None
    face_down: Card | None = None  # it is among the bidder's cards


class Move(NamedTuple):
    seat: str
    card: Card | None  # None asks for trumps


class Solver:
    def __init__(self, layout: Layout) -> None:
        self.layout, self._seats = layout, layout.game.seats
        self._bits = _bits(tuple(layout.ranks))
        self._deal = self._packed(layout)
        long = max(map(len, layout.hands.values())) > 10
        self._table = np.zeros(_LARGE_TABLE if long else _SMALL_TABLE, np.int64)

    def start(
        self, leader: str, gone: Collection[Card] = (), hidden: bool = False, led: bool = False
    ) -> Position:
        """Before a lead. `led` says whether the hidden suit has been."""
        position = np.zeros(moves.STATE, np.int64)
        cards = (card for hand in self.layout.hands.values() for card in hand if card not in gone)
        position[moves.LEFT], position[moves.TURN] = self._mask(cards), self._seats.index(leader)
        position[[moves.BEST_PLAIN, moves.BEST_TRUMP]] = -1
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
        return cards + [None] * (allowed >> moves.ASK)

    def after(self, position: Position, card: Card | None) -> tuple[Position, int]:
        """With the points that the move takes, whether or not it is legal."""
        after = np.empty_like(position)
        return after, moves.move(
            self._deal, position, self._bits[card] if card else moves.ASK, after
        )

    def revealed(self, position: Position, asked: bool) -> Position:
        after = self.after(position, None)[0]
        after[moves.ASKED] = asked
        return after

    def value(self, position: Position, guess: int | None = None) -> int:
        """The points still to be taken, this trick's included, with best play by everyone."""
        low, high = 0, bound(self._deal, position, _MOST, self._table)
        tries = 0 if guess is None else 2
        while low < high:
            need = min(max(guess or 0, low + 1), high) if tries > 0 else (low + high + 1) // 2
            guess, tries = bound(self._deal, position, need, self._table), tries - 1
            low, high = (guess, high) if guess >= need else (low, guess)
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
        (after, taken), ours = self.after(position, card), self.sign(position) == 1
        need = value - taken + (not ours)
        return bool(bound(self._deal, after, need, self._table) >= need) == ours

    def _mask(self, cards: Iterator[Card] | Collection[Card]) -> int:
        return sum(1 << self._bits[card] for card in cards)

    def _packed(self, layout: Layout) -> NDArray[np.int64]:
        deal, setup, game = np.zeros(moves.DEAL, np.int64), layout.setup, layout.game
        deal[: moves.NO_UNDERCUT + 1] = (
            len(game.seats),
            SUITS.index(layout.trump) if layout.trump in SUITS else moves.NO_SUIT,
            game.seats.index(layout.bidder) if layout.bidder in game.seats else -1,
            self._mask([layout.face_down] if layout.face_down else []),
            setup.on(options.MUST_ASK),
            setup.on(options.ASKER_MUST_TRUMP),
            setup.rule(options.REVEAL_TRICK) == "later",
            setup.rule(options.HIDDEN_LEAD) == "banned",
            setup.rule(options.UNDERCUT) == "banned",
        )
        for place, seat in enumerate(game.seats):
            deal[moves.HANDS + place] = self._mask(layout.hands[seat])
            deal[moves.OURS + place] = seat in game.sides[0]
            deal[moves.LAST + place] = layout.last[seat]
        worth = [game.points(Card(rank, "S")) for rank in reversed(layout.ranks)]
        deal[moves.POINTS : moves.ALIKE] = (
            np.arange(256)[:, None] >> np.arange(len(worth)) & 1
        ) @ worth
        moves.find_alike(deal)
        return deal


@cache
def _bits(ranks: tuple[str, ...]) -> dict[Card, int]:
    strengths = enumerate(reversed(ranks))
    return {Card(rank, suit): 8 * s + n for n, rank in strengths for s, suit in enumerate(SUITS)}
