"""What a player held, learnt from what they played later and by elimination."""

from collections.abc import Collection
from dataclasses import replace

from referee.cards import SUITS
from referee.rules.deal import Deal
from referee.rules.moments import Moment


def other_suits(suit: str | None) -> list[str]:
    return [other for other in SUITS if other != suit]


def proof_of_holding(deal: Deal, seat: str, suits: Collection[str], when: Moment) -> Moment | None:
    """The first moment that shows a card of one of `suits` in that hand at `when`.

    It assumes nothing about anyone else's honesty, so the seat is certain.
    """
    later, to_come = deal.in_hand(seat, when)
    if shown := [play for play in later if play.suit in suits]:
        return min(shown, key=lambda play: (bool(play.event.doubt), play.order))
    if to_come <= 0:
        return None
    if (reveal := _trump_card_in_hand(deal, seat, when)) and reveal.suit in suits:
        return replace(reveal, eliminated=reveal.trick != when.trick)
    if unseen_outside(deal, suits) < to_come:
        return by_elimination(deal)
    return None


def by_elimination(deal: Deal) -> Moment:
    """The last card seen, as a proof that no others were left."""
    last = max([deal.plays[-1], *deal.held.values()], key=lambda moment: moment.order)
    return replace(last, eliminated=True)


def unseen_outside(deal: Deal, suits: Collection[str]) -> int:
    """How many cards of the other suits might still be in anyone's hand."""
    return sum(count for suit, count in deal.unseen.items() if suit not in suits)


def _trump_card_in_hand(deal: Deal, seat: str, when: Moment) -> Moment | None:
    reveal = deal.reveal
    if reveal is None or reveal.order > when.order or seat != deal.bidder:
        return None
    unplayed = reveal.card in deal.game.pack and reveal.card not in deal.played
    unread = any(play.seat == seat and play.card is None for play in deal.plays)
    return reveal if unplayed and not unread and when.trick in deal.hand_of(1) else None


def whole_hand(deal: Deal, seat: str) -> list[Moment]:
    """The first hand that a seat was dealt, if every card of it has been seen."""
    seen = (*deal.plays, *deal.held.values())
    hand = [play for play in seen if play.seat == seat and play.trick <= deal.game.hand]
    return hand if len(hand) == deal.game.hand and all(play.card for play in hand) else []


def defenders_had_no_trump(deal: Deal) -> bool:
    if deal.bidder is None or deal.trump not in SUITS:
        return False
    defenders = deal.game.other_side(deal.game.side_of(deal.bidder))
    if any(
        p.seat in defenders and p.suit == deal.trump
        for p in deal.plays
        if p.trick <= deal.game.hand
    ):
        return False
    located = {card for card, play in deal.played.items() if play.seat not in defenders}
    located |= {deal.reveal.card} if deal.reveal and deal.reveal.card else set()
    elsewhere = all(card in located for card in deal.game.pack if card.suit == deal.trump)
    hands = [whole_hand(deal, seat) for seat in defenders]
    return elsewhere or all(hands)
