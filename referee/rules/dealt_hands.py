"""A deal whose cards are known, as they are for practice, or once it has been played out."""

from collections.abc import Mapping, Sequence

from referee.cards import Card
from referee.events import Event, Verb
from referee.rules.deal import Deal
from referee.rules.game import TrumpCard


class DealtHands:
    """A deal in progress, with the cards and the trumps that its players keep to themselves."""

    def __init__(self, deal: Deal, dealt: Mapping[str, Sequence[Card]]) -> None:
        """`dealt` has each seat's cards in the order in which they come, with any second hand."""
        self.deal = deal
        self.events = [deal.opening]
        self.dealt = dealt
        self.picked_up = deal.game.hand  # how many cards of the first hand each player has seen
        self.trumps: Event | None = None  # the reveal that is to come, once the bidder has chosen

    def say(self, event: Event) -> None:
        self.deal.add(event)
        self.events.append(event)

    @property
    def face_down(self) -> Card | None:
        """The bidder's own card that is out of play, while trumps are hidden."""
        deal, card = self.deal, self.trumps.card if self.trumps else None
        is_hidden = deal.hides_trumps and deal.reveal is None
        return card if is_hidden and card in deal.game.pack else None

    def hand(self, seat: str) -> list[Card]:
        """Less any card that lies face down."""
        deal = self.deal
        first = deal.hand_of(deal.current_trick).start - 1
        cards = self.dealt[seat][first : first + self.picked_up]
        return [card for card in cards if card not in deal.played and card != self.face_down]

    def turn_up_if_due(self) -> None:
        deal = self.deal
        if self.trumps is None or deal.reveal or deal.lead_sets_trumps:
            return
        if deal.game.trump_card is TrumpCard.AFTER_FIRST_LEAD:
            is_due = bool(deal.plays)
        else:
            is_for_the_last_trick = bool(self.face_down) and deal.trick_number == deal.game.tricks
            is_due = self.events[-1].verb is Verb.ASK or is_for_the_last_trick
        if is_due:
            self.say(self.trumps)
