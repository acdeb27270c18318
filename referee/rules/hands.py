"""What a player held, learnt from what they played later and by elimination."""

from collections.abc import Collection
from dataclasses import replace

from referee.cards import SUITS
from referee.rules.deal import Deal
from referee.rules.moments import Moment, doubted_last


def other_suits(suit: str | None) -> list[str]:
    return [other for other in SUITS if other != suit]


def proof_of_holding(deal: Deal, seat: str, suits: Collection[str], when: Moment) -> Moment | None:
    """The first moment that shows a card of one of `suits` in that hand at `when`.

    It assumes nothing about anyone else's honesty, so the seat is certain.
    """
    holding = deal.in_hand(seat, when)
    if proofs := [play for play in holding.seen if play.suit in suits]:
        return min(proofs, key=doubted_last)
    if holding.unseen <= 0:
        return None
    reveal = _trump_card_in_hand(deal, seat, when)
    if reveal and reveal.suit in suits:
        return replace(reveal, eliminated=reveal.trick != when.trick)
    if unseen_outside(deal, suits) < holding.unseen:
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
    """Whether that is proved of the first hand."""
    trump, game = deal.trump, deal.game
    if deal.bidder is None or trump not in SUITS:
        return False
    defenders = game.other_side(game.side_of(deal.bidder))
    for play in deal.plays:
        if play.trick <= game.hand and play.seat in defenders and play.suit == trump:
            return False
    bidders_cards = {card for card, play in deal.played.items() if play.seat not in defenders}
    if deal.reveal and deal.reveal.card:
        bidders_cards.add(deal.reveal.card)
    if all(card in bidders_cards for card in game.pack if card.suit == trump):
        return True
    return all(whole_hand(deal, seat) for seat in defenders)
