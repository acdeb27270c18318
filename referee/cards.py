"""Cards, and how people write them."""

from typing import NamedTuple

from referee.errors import RefereeError
from referee.messages import Message, notated

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SPARE_RANKS = ("2", "3", "4", "5")  # never dealt, but may mark trumps; sixes keep the score
SUITS = ("S", "H", "D", "C")
SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
SUIT_NAMES = {
    "S": Message("spade"),
    "H": Message("heart"),
    "D": Message("diamond"),
    "C": Message("club"),
}
_RANK_NAMES = {
    "J": Message("jack"),
    "Q": Message("queen"),
    "K": Message("king"),
    "A": Message("ace"),
}

# Phones follow a suit sign with an invisible selector that asks for the emoji or the plain form.
_TO_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


class Card(NamedTuple):
    """One of the 52 cards.

    >>> str(Card.parse("t♥")), Card.parse("7c").sign
    ('10H', '7♣')
    """

    rank: str
    suit: str

    @classmethod
    def parse(cls, text: str) -> "Card":
        plain = text.translate(_TO_LETTERS).upper()
        rank, suit = plain[:-1], plain[-1:]
        rank = "10" if rank == "T" else rank
        if rank not in RANKS or suit not in SUITS:
            raise RefereeError(
                Message("{text!r} is not a card; write rank then suit, as in JH or 10S", text=text)
            )
        return cls(rank, suit)

    @property
    def sign(self) -> str:
        return self.rank + SUIT_SIGNS[self.suit]

    @property
    def spoken(self) -> str:
        """On a page it is "the king of spades", and from a command it is KS."""
        rank = _RANK_NAMES.get(self.rank, self.rank)
        words = Message("the {rank} of {suit}s", rank=rank, suit=SUIT_NAMES[self.suit])
        return notated(words, str(self))

    def __str__(self) -> str:
        return self.rank + self.suit


ALL_CARDS = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)


def pair_in(suit: str) -> tuple[Card, Card]:
    """Its king and queen."""
    return Card("K", suit), Card("Q", suit)


def suit_of(text: str) -> str | None:
    """The suit that a lone letter or sign stands for."""
    plain = text.translate(_TO_LETTERS).upper()
    return plain if plain in SUITS else None
