"""The four games: their seats, packs and points."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from referee.cards import SUITS, Card
from referee.errors import RefereeError
from referee.messages import Message
from referee.seats import SEATS


class Family(StrEnum):
    TWENTY_NINE = "Twenty-Nine"
    THUNEE = "Thunee"

    @property
    def words(self) -> str:
        return Message("Thunee") if self is Family.THUNEE else Message("Twenty-Nine")


# T1 and H1. The order, highest first, is C1.
_POINTS = {
    Family.TWENTY_NINE: {"J": 3, "9": 2, "A": 1, "10": 1, "K": 0, "Q": 0, "8": 0, "7": 0},
    Family.THUNEE: {"J": 30, "9": 20, "A": 11, "10": 10, "K": 3, "Q": 2},
}


@dataclass(frozen=True)
class Game:
    name: str
    family: Family
    seats: tuple[str, ...]
    sides: tuple[str, str]
    tricks: int
    hand: int  # cards held at once; H16 deals two hands

    @property
    def partners(self) -> bool:
        return len(self.sides[0]) > 1

    @property
    def title(self) -> str:
        return (
            self.family.words
            if self.partners
            else Message("{game} for two", game=self.family.words)
        )

    @cached_property
    def ranks(self) -> tuple[str, ...]:
        return tuple(_POINTS[self.family])

    @cached_property
    def pack(self) -> frozenset[Card]:
        return frozenset(Card(rank, suit) for rank in self.ranks for suit in SUITS)

    @cached_property
    def pack_points(self) -> int:
        return sum(map(self.points, self.pack))

    def points(self, card: Card) -> int:
        return _POINTS[self.family][card.rank]

    def side_of(self, seat: str) -> str:
        return self.sides[seat not in self.sides[0]]

    def other_side(self, side: str) -> str:
        return self.sides[side == self.sides[0]]

    def partner_of(self, seat: str) -> str | None:
        return self.side_of(seat).replace(seat, "") or None

    def round_from(self, seat: str) -> tuple[str, ...]:
        first = self.seats.index(seat)
        return self.seats[first:] + self.seats[:first]

    def right_of(self, seat: str) -> str:
        return self.round_from(seat)[1]

    def left_of(self, seat: str) -> str:
        return self.round_from(seat)[-1]

    def played_alone_by(self, seat: str) -> "Game":
        """The game while that player's partner sits out."""
        return replace(self, seats=tuple(s for s in self.seats if s != self.partner_of(seat)))


GAMES = {
    game.name: game
    for game in (
        Game("twenty-nine", Family.TWENTY_NINE, SEATS, ("NS", "EW"), tricks=8, hand=8),
        Game("twenty-nine-2", Family.TWENTY_NINE, ("N", "S"), ("N", "S"), tricks=16, hand=16),
        Game("thunee", Family.THUNEE, SEATS, ("NS", "EW"), tricks=6, hand=6),
        Game("thunee-2", Family.THUNEE, ("N", "S"), ("N", "S"), tricks=12, hand=6),
    )
}


def game_named(name: str) -> Game:
    if name.lower() not in GAMES:
        raise RefereeError(
            Message(
                "unknown game {name!r}; the games are {choices}",
                name=name,
                choices=", ".join(GAMES),
            )
        )
    return GAMES[name.lower()]
