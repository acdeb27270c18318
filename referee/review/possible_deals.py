"""From a deal as it was recorded to the ways in which its cards could have lain.

Usually there is one. An unread card or a trump that was never shown makes several, and then only
what holds in all of them is reported.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from math import inf, perm
from typing import NamedTuple

from referee.cards import Card
from referee.events import Event, Verb
from referee.rules.deal import Deal
from referee.rules.moments import Moment
from referee.solver.solver import Layout, Position, Solver

_MOST_WAYS = 24  # for the unknown cards to lie
Slot = tuple[int, str]  # a trick and a seat


class Choice(NamedTuple):
    """The position at a player's turn. The two are the same unless that player asked for trumps."""

    before_asking: Position
    before_playing: Position


@dataclass(frozen=True)
class PossibleDeal:
    """A recorded deal with every unknown card filled in, from some trick to the end."""

    deal: Deal
    cards: Mapping[Slot, Card]
    trump: str | None
    face_down: Card | None = None

    def solver(self, trick: int) -> Solver:
        """For the hand that this trick is in."""
        deal, game = self.deal, self.deal.game
        last_trick = {
            seat: deal.last_trick_worth if seat in game.sides[0] else 0 for seat in game.seats
        }
        if trick <= game.hand < deal.final_trick:
            # Whoever takes the first hand's last trick leads to the second.
            second = Solver(self._layout(game.tricks, last_trick))
            last_trick = {seat: second.value(second.start(seat)) for seat in game.seats}
        return Solver(self._layout(trick, last_trick))

    def solver_for(self, alone: str) -> Solver:
        """For a player who must take every trick."""
        layout = self._layout(1, dict.fromkeys(self.deal.game.seats, 0))
        return Solver(replace(layout, alone=alone))

    def choice_at(self, solver: Solver, play: Moment) -> Choice | None:
        """None if this card or an earlier one of its trick was out of turn."""
        deal, trick = self.deal, self.deal.tricks[play.trick - 1]
        since = deal.trumps_from
        hidden = self._are_trumps_hidden_at(trick[0])
        gone = [card for (number, _), card in self.cards.items() if number < play.trick]
        trumps_led = any(deal.lead_to(number).suit == self.trump for number in range(1, play.trick))
        position = solver.start(trick[0].seat, gone, hidden, trumps_led)
        for other in trick:
            if solver.turn(position) != other.seat:
                return None
            before_asking = position
            if hidden and since and since.order < other.order:
                asked = deal.request_by(other.seat, other.trick) is not None
                position = solver.revealed(position, asked)
                hidden = False
                if not asked:
                    before_asking = position
            if other is play:
                break
            position, _ = solver.after(position, self.cards[other.trick, other.seat])
        return Choice(before_asking, position)

    def with_trump(self, suit: str) -> "PossibleDeal":
        return replace(self, trump=suit)

    def hand(self, seat: str, trick: int) -> list[Card]:
        """All of a seat's cards in the hand that this trick is in."""
        tricks = self.deal.hand_of(trick)
        return [card for (n, holder), card in self.cards.items() if holder == seat and n in tricks]

    def _are_trumps_hidden_at(self, lead: Moment) -> bool:
        deal, since = self.deal, self.deal.trumps_from
        turned_for_the_last_trick = self.face_down and lead.trick == deal.game.tricks
        if not deal.hides_trumps or turned_for_the_last_trick:
            return False
        return since is None or since.order > lead.order

    def _layout(self, trick: int, last_trick: Mapping[str, int]) -> Layout:
        deal = self.deal
        return Layout(
            rules=deal.play_rules,
            game=deal.game,
            ranks=deal.ranks,
            hands={seat: self.hand(seat, trick) for seat in deal.game.seats},
            trump=self.trump,
            last_trick=last_trick,
            bidder=deal.bidder,
            face_down=self.face_down,
        )


def possible_deals(deal: Deal, events: Sequence[Event]) -> list[PossibleDeal]:
    """From the earliest trick after which few enough cards are unknown."""
    if not Solver.can_solve(deal.game):
        return []
    slots = [(n, seat) for n in range(1, deal.final_trick + 1) for seat in deal.game.seats]
    known = _known_cards(deal, slots)
    unseen = sorted(deal.game.pack.difference(known.values()))
    for first in range(1, min(len(deal.tricks), deal.final_trick) + 1):
        wanted = [(trick, seat) for trick, seat in slots if trick >= first]
        gaps = [slot for slot in wanted if slot not in known]
        if perm(len(unseen), len(gaps)) > _MOST_WAYS:
            continue
        seen = {slot: card for slot, card in known.items() if slot in wanted}
        ways = [seen | dict(zip(gaps, way, strict=True)) for way in permutations(unseen, len(gaps))]
        honest = [cards for cards in ways if _follows_suit(deal, cards)] or ways
        return [possible for cards in honest for possible in _with_trumps(deal, cards, events)]
    return []


def _known_cards(deal: Deal, slots: Sequence[Slot]) -> dict[Slot, Card]:
    """A card that was shown in a hand goes in the first of that seat's slots that is free."""
    known = {(play.trick, play.seat): play.card for play in deal.plays if play.card}
    for card, held in deal.held.items():
        own = ((trick, seat) for trick, seat in slots if seat == held.seat and trick >= held.trick)
        if free := next((slot for slot in own if slot not in known), None):
            known[free] = card
    return known


def _follows_suit(deal: Deal, cards: Mapping[Slot, Card]) -> bool:
    """The bidder is let off, whose card of the suit may have been face down."""
    for play in deal.plays:
        if play.seat == deal.bidder or (play.trick, play.seat) not in cards:
            continue
        led = cards[play.trick, deal.lead_to(play.trick).seat].suit
        if cards[play.trick, play.seat].suit == led:
            continue
        later = (cards.get((n, play.seat)) for n in deal.hand_of(play.trick) if n > play.trick)
        if any(card and card.suit == led for card in later):
            return False
    return True


def _with_trumps(
    deal: Deal, cards: Mapping[Slot, Card], events: Sequence[Event]
) -> list[PossibleDeal]:
    # The deal passes over a card that was shown only after the last trick.
    shown_late = next((event.suit for event in events if event.verb is Verb.REVEAL), None)
    suits = deal.possible_trumps(shown_late)
    if deal.trump_card_from_hand:
        face_down = _may_have_lain_face_down(deal, cards, suits)
        return [PossibleDeal(deal, cards, card.suit, card) for card in face_down]
    return [PossibleDeal(deal, cards, suit) for suit in suits]


def _may_have_lain_face_down(
    deal: Deal, cards: Mapping[Slot, Card], suits: Sequence[str | None]
) -> Iterator[Card]:
    if deal.reveal and deal.reveal.card:
        yield deal.reveal.card
        return
    since = deal.trumps_from.order if deal.trumps_from else inf
    for (_, seat), card in cards.items():
        played_earlier = card in deal.played and deal.played[card].order < since
        if deal.bidder in (None, seat) and card.suit in suits and not played_earlier:
            yield card
