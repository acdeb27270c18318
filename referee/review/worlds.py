"""From a deal as it was recorded to the ways in which its cards could have lain.

Usually there is one. An unread card or a trump that was never shown makes several, and then only
what holds in all of them is reported.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from math import perm

from referee.cards import SUITS, Card
from referee.events import NO_TRUMPS, Event, Verb
from referee.games.thunee.deal import LAST_TRICK_POINTS, ThuneeDeal
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.games.twenty_nine.requests import request_before
from referee.review.stops import final_trick
from referee.rules import options
from referee.rules.judge import AnyDeal
from referee.rules.moments import Moment
from referee.solver.solver import Layout, Position, Solver

_MOST_WAYS = 24  # for the unknown cards to lie
Slot = tuple[int, str]  # a trick and a seat


@dataclass(frozen=True)
class World:
    deal: AnyDeal
    cards: Mapping[Slot, Card]  # every one, from some trick to the end
    trump: str | None
    face_down: Card | None = None

    def layout(self, trick: int, last: Mapping[str, int]) -> Layout:
        """Of the hand that this trick is in."""
        deal, hand = self.deal, self.deal.hand_of(trick)
        hands = {
            seat: [card for (n, holder), card in self.cards.items() if holder == seat and n in hand]
            for seat in deal.game.seats
        }
        parts = deal.ranks, hands, self.trump, last, deal.bidder, self.face_down
        return Layout(deal.setup, deal.game, *parts)

    def solver(self, trick: int) -> Solver:
        """H16: whoever takes the first hand's last trick leads to the second."""
        deal, game = self.deal, self.deal.game
        last = {seat: last_trick_worth(deal) * (seat in game.sides[0]) for seat in game.seats}
        if trick <= game.hand < final_trick(deal):
            second = Solver(self.layout(game.tricks, last))
            last = {seat: second.value(second.start(seat)) for seat in game.seats}
        return Solver(self.layout(trick, last))

    def before(self, solver: Solver, play: Moment) -> tuple[Position, Position] | None:
        """A player's choice: before any asking for trumps, and then of a card.

        None if this card or an earlier one of its trick was out of turn.
        """
        deal, trick = self.deal, self.deal.tricks[play.trick - 1]
        since = deal.trumps_from if isinstance(deal, TwentyNineDeal) else None
        hidden = isinstance(deal, TwentyNineDeal) and not deal.alone
        hidden &= not (self.face_down and play.trick == deal.game.tricks)
        hidden &= since is None or since.order > trick[0].order
        gone = [card for (number, _), card in self.cards.items() if number < play.trick]
        led = any(earlier[0].suit == self.trump for earlier in deal.tricks[: play.trick - 1])
        position = solver.start(trick[0].seat, gone, hidden, led)
        for other in trick:
            unasked = position
            if solver.turn(position) != other.seat:
                return None
            if hidden and since and since.order < other.order:
                assert isinstance(deal, TwentyNineDeal)
                asked = request_before(deal, other) is not None
                position, hidden = solver.revealed(position, asked), False
                unasked = unasked if asked else position
            if other is play:
                break
            position = solver.after(position, self.cards[other.trick, other.seat])[0]
        return unasked, position

    def with_trump(self, suit: str) -> "World":
        return replace(self, trump=suit)


def last_trick_worth(deal: AnyDeal) -> int:
    """In Thunee it is usually won by one side and lost by the other, so it counts twice."""
    if isinstance(deal, TwentyNineDeal):
        return int(deal.setup.on(options.LAST_TRICK_POINT))
    if final_trick(deal) < deal.game.tricks:
        return 0
    return LAST_TRICK_POINTS * (2 if deal.setup.rule(options.LAST_TRICK) == "transfer" else 1)


def worlds_of(deal: AnyDeal, events: Sequence[Event]) -> list[World]:
    """From the earliest trick after which few enough cards are unknown."""
    known = {(play.trick, play.seat): play.card for play in deal.plays if play.card}
    slots = [(n, seat) for n in range(1, final_trick(deal) + 1) for seat in deal.game.seats]
    for held in deal.held.values():
        free = (s for s in slots if s[1] == held.seat and s not in known and s[0] >= held.trick)
        if held.card and (slot := next(free, None)):
            known[slot] = held.card
    unseen = sorted(deal.game.pack - {*known.values()})
    for first in range(1, min(len(deal.tricks), final_trick(deal)) + 1):
        gaps = [slot for slot in slots if slot not in known and slot[0] >= first]
        if perm(len(unseen), len(gaps)) <= _MOST_WAYS:
            seen = {
                slot: card for slot, card in known.items() if slot in slots and slot[0] >= first
            }
            ways = [
                seen | dict(zip(gaps, way, strict=True)) for way in permutations(unseen, len(gaps))
            ]
            honest = [cards for cards in ways if _follows_suit(deal, cards)] or ways
            return [world for cards in honest for world in _with_trumps(deal, cards, events)]
    return []


def _follows_suit(deal: AnyDeal, cards: Mapping[Slot, Card]) -> bool:
    """The bidder is let off, whose card of the suit may have been face down."""
    for play in (p for p in deal.plays if (p.trick, p.seat) in cards and p.seat != deal.bidder):
        led = cards[play.trick, deal.tricks[play.trick - 1][0].seat].suit
        later = (cards.get((n, play.seat)) for n in deal.hand_of(play.trick) if n > play.trick)
        if cards[play.trick, play.seat].suit != led and any(c and c.suit == led for c in later):
            return False
    return True


def _with_trumps(
    deal: AnyDeal, cards: Mapping[Slot, Card], events: Sequence[Event]
) -> Iterator[World]:
    # The deal passes over a card that was shown only after the last trick.
    shown = deal.trump or next((e.suit for e in events if e.verb is Verb.REVEAL), None)
    suits: Sequence[str | None] = [shown] if shown else SUITS
    if isinstance(deal, ThuneeDeal):
        yield from (World(deal, cards, suit) for suit in ([deal.trump] if deal.trump else SUITS))
    elif deal.alone:
        yield World(deal, cards, None)
    elif not deal.trump_card_from_hand:
        none = [NO_TRUMPS] if deal.setup.on(options.NO_TRUMP) and not shown else []
        yield from (World(deal, cards, suit) for suit in (*suits, *none))
    else:
        yield from (World(deal, cards, card.suit, card) for card in _face_down(deal, cards, suits))


def _face_down(
    deal: TwentyNineDeal, cards: Mapping[Slot, Card], suits: Sequence[str | None]
) -> Iterator[Card]:
    if deal.reveal and deal.reveal.card:
        yield deal.reveal.card
        return
    since = deal.trumps_from.order if deal.trumps_from else float("inf")
    for (_, seat), card in cards.items():
        gone = card in deal.played and deal.played[card].order < since
        if deal.bidder in (None, seat) and card.suit in suits and not gone:
            yield card
