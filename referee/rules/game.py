"""Who sits where, which way the turn goes, and what is in the pack."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, Self

from referee.cards import SUITS, Card
from referee.messages import Message

PARTNERSHIPS = ("NS", "EW")
ONE_AGAINST_ONE = ("N", "S")


class Direction(Enum):
    """The way that the turn goes, seen from above. Each value is the seats in that order."""

    ANTICLOCKWISE = "NWSE"
    CLOCKWISE = "NESW"


class TrumpCard(Enum):
    """When the card that marks trumps is turned face up."""

    NEVER = auto()  # trumps are fixed, or there are none
    AFTER_FIRST_LEAD = auto()  # it is from the trump maker's hand
    ON_REQUEST = auto()  # it is from the bidder's hand, or is a spare card


@dataclass(frozen=True)
class Game:
    """The seats and the pack of a game, which is all of a `Variant` that a deal needs to know."""

    name: str  # as a record spells it
    sides: tuple[str, str]  # each is the letters of its seats
    sitting_out: str | None = None

    family_title: ClassVar[str]  # which the forms for four and for two share
    rank_points: ClassVar[Mapping[str, int]]  # the pack's ranks, strongest first
    direction: ClassVar[Direction] = Direction.ANTICLOCKWISE
    largest_hand: ClassVar[int | None] = None  # if the pack is not all dealt at once
    trump_card: ClassVar[TrumpCard] = TrumpCard.NEVER

    @property
    def has_partners(self) -> bool:
        return len(self.sides[0]) > 1

    @property
    def family(self) -> str:
        """The family's title in English, under which a club's presets are stored."""
        return str(self.family_title)

    @property
    def title(self) -> str:
        if self.has_partners:
            return self.family_title
        return Message("{game} for two", game=self.family_title)

    @cached_property
    def seats(self) -> tuple[str, ...]:
        """In the order of play."""
        taken = "".join(self.sides)
        return tuple(
            seat for seat in self.direction.value if seat in taken and seat != self.sitting_out
        )

    @cached_property
    def ranks(self) -> tuple[str, ...]:
        return tuple(self.rank_points)

    @cached_property
    def pack(self) -> frozenset[Card]:
        return frozenset(Card(rank, suit) for rank in self.ranks for suit in SUITS)

    @cached_property
    def pack_points(self) -> int:
        return sum(map(self.points, self.pack))

    @cached_property
    def tricks(self) -> int:
        return len(self.pack) // len("".join(self.sides))

    @cached_property
    def hand(self) -> int:
        """How many cards a player holds at once."""
        return min(self.tricks, self.largest_hand or self.tricks)

    def points(self, card: Card) -> int:
        return self.rank_points[card.rank]

    def side_of(self, seat: str) -> str:
        first, second = self.sides
        return first if seat in first else second

    def other_side(self, side: str) -> str:
        first, second = self.sides
        return second if side == first else first

    def partner_of(self, seat: str) -> str | None:
        return self.side_of(seat).replace(seat, "") or None

    def round_from(self, seat: str) -> tuple[str, ...]:
        """The seats in the order of play, beginning with this one."""
        first = self.seats.index(seat)
        return self.seats[first:] + self.seats[:first]

    def seat_after(self, seat: str) -> str:
        """Where play runs anticlockwise, this is the player on the right."""
        return self.round_from(seat)[1]

    def seat_before(self, seat: str) -> str:
        return self.round_from(seat)[-1]

    def played_alone_by(self, seat: str) -> Self:
        """The game while that player's partner sits out."""
        return replace(self, sitting_out=self.partner_of(seat))
