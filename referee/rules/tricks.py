"""Events in their place in a deal, and who wins a trick."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.cards import Card
from referee.events import Event
from referee.rules.games import RANKING


@dataclass(frozen=True)
class Moment:
    event: Event
    order: int
    trick: int  # between tricks, the one about to begin
    inferred: bool = False  # an unread card that elimination named; it accuses nobody

    @property
    def seat(self) -> str:
        return self.event.seat

    @property
    def card(self) -> Card | None:
        return self.event.card

    @property
    def suit(self) -> str | None:
        """The suit, where it was read and may be relied on."""
        return self.event.card.suit if self.event.card and not self.inferred else None


def winning_card(cards: Sequence[Card], trump: str | None) -> Card:
    """C1 and C3.

    >>> str(winning_card([Card.parse(card) for card in ("10S", "AS", "JH", "7D")], None))
    'AS'
    """
    led = cards[0].suit
    return max(cards, key=lambda c: (c.suit == trump, c.suit == led, -RANKING.index(c.rank)))
