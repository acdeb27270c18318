"""What differs from one game to another."""

from dataclasses import dataclass
from functools import cached_property

from referee.cards import SUITS, Card
from referee.errors import RefereeError
from referee.seats import SEATS

RANKING = ("J", "9", "A", "10", "K", "Q", "8", "7")  # C1, highest first
LOWEST_BID, HIGHEST_BID = 16, 28  # T2
_POINTS = {"J": 3, "9": 2, "A": 1, "10": 1}  # T1


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    seats: tuple[str, ...]
    sides: tuple[str, str]
    trump_card_from_hand: bool  # T11, where T15 uses a spare card

    @cached_property
    def pack(self) -> frozenset[Card]:
        return frozenset(Card(rank, suit) for rank in RANKING for suit in SUITS)

    @cached_property
    def tricks(self) -> int:
        return len(self.pack) // len(self.seats)

    @cached_property
    def pack_points(self) -> int:
        return sum(map(self.points, self.pack))

    def points(self, card: Card) -> int:
        return _POINTS.get(card.rank, 0)

    def side_of(self, seat: str) -> str:
        return self.sides[seat not in self.sides[0]]

    def other_side(self, side: str) -> str:
        return self.sides[side == self.sides[0]]

    def round_from(self, seat: str) -> tuple[str, ...]:
        first = self.seats.index(seat)
        return self.seats[first:] + self.seats[:first]

    def right_of(self, seat: str) -> str:
        return self.round_from(seat)[1]

    def left_of(self, seat: str) -> str:
        return self.round_from(seat)[-1]


GAMES = {
    game.name: game
    for game in (
        Game("twenty-nine", "Twenty-Nine", SEATS, ("NS", "EW"), False),
        Game("twenty-nine-2", "Twenty-Nine for two", ("N", "S"), ("N", "S"), True),
    )
}


def game_named(name: str) -> Game:
    if name.lower() not in GAMES:
        raise RefereeError(f"unknown game {name!r}; the games are {', '.join(GAMES)}")
    return GAMES[name.lower()]
