"""Events in their place in a deal."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.cards import Card
from referee.events import Event, Verb
from referee.messages import Message

A_CARD = Message("a card")


@dataclass(frozen=True, slots=True)
class Moment:
    """An event, with when in its deal it happened."""

    event: Event
    order: int  # its place among the deal's events; the deal line is 0
    trick: int  # between tricks, the one about to begin; but for a jodhi, the one just won
    inferred: bool = False  # an unread card that elimination named; it accuses nobody
    eliminated: bool = False  # as a proof: by this play, no other cards were left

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

    @property
    def sign(self) -> str:
        """Its card as a sentence has it, such as K♥."""
        return self.event.card.sign if self.event.card else A_CARD

    @property
    def shown(self) -> bool:
        """Whether its card was seen in a hand, as against played."""
        return self.event.verb is Verb.HOLDS


def doubted_last(moment: Moment) -> tuple[bool, int]:
    """A key that sorts the sure moments in order, and then those that are in doubt."""
    return bool(moment.event.doubt), moment.order


class TakenBack(NamedTuple):
    """A card that was played and then replaced by another."""

    play: Moment
    instead: Moment  # when the other card was put in its place
    in_time: bool  # before that side played to the next trick (P5)


@dataclass(frozen=True)
class Request:
    """A player's request to have hidden trumps turned up."""

    moment: Moment
    seat: str
    on_turn: str | None  # None when no card had been led
    inferred: bool = False  # only the reveal was recorded

    @property
    def proper(self) -> bool:
        return self.seat == self.on_turn
