"""All that one player knows of a deal. It is the only thing that the adviser is ever given."""

from dataclasses import dataclass, replace
from functools import cached_property

from referee.cards import Card
from referee.events import Event
from referee.rules.deal import Deal
from referee.rules.judge import replay
from referee.rules.seat_view import SeatView, view_for
from referee.rules.setup import Setup


@dataclass(frozen=True)
class Knowledge:
    """What the whole table has seen and heard, and one seat's own cards."""

    setup: Setup
    events: tuple[Event, ...]
    seat: str
    hand: tuple[Card, ...]  # less any that lies face down
    trump: str | None = None  # for the seat that chose it
    face_down: Card | None = None
    from_hand: bool = False  # the bidder was seen to lay down a card of their own

    @cached_property
    def deal(self) -> Deal:
        return replay(self.setup, self.events)

    @cached_property
    def view(self) -> SeatView:
        """It is for a whole hand, and so not for the bidding."""
        return view_for(self.deal, self.seat, self.hand, self.trump, self.face_down, self.from_hand)

    def after(self, *events: Event) -> "Knowledge":
        """As it would be after these calls."""
        return replace(self, events=(*self.events, *events))
