"""What a player held, learnt from what they played later."""

from referee.rules.deal import Deal
from referee.rules.tricks import Moment


def proof_of_holding(deal: Deal, seat: str, suit: str, when: Moment) -> Moment | None:
    """The first moment that shows a card of `suit` in that hand at `when`."""
    later = [p for p in deal.plays if p.seat == seat and p.order > when.order and p.suit == suit]
    returned = _return_of_trump_card(deal)
    if returned is None or when.order <= returned:
        later = _without_face_down_card(deal, seat, suit, later, returned)
    elif not later and _has_just_taken_it_back(deal, seat, suit, when):
        return deal.reveal
    return min(later, key=lambda play: (bool(play.event.doubt), play.order), default=None)


def _return_of_trump_card(deal: Deal) -> int | None:
    """The last moment at which the trump card lay face down (T12, T13)."""
    if known := deal.reveal or deal.trumps_from:
        return known.order
    return deal.tricks[-1][0].order - 1 if len(deal.tricks) == deal.game.tricks else None


def _without_face_down_card(
    deal: Deal, seat: str, suit: str, plays: list[Moment], returned: int | None
) -> list[Moment]:
    if deal.reveal and deal.reveal.card:
        return [play for play in plays if play.card != deal.reveal.card]
    may_be_theirs = deal.bidder in (None, seat) and deal.trump in (None, suit)
    if returned is None or not (deal.game.trump_card_from_hand and may_be_theirs):
        return plays
    presumed = next((play for play in plays if play.order > returned), None)
    return [play for play in plays if play is not presumed]


def _has_just_taken_it_back(deal: Deal, seat: str, suit: str, when: Moment) -> bool:
    reveal = deal.reveal
    asked_now = any(request.moment.trick == when.trick for request in deal.requests)
    if reveal is None or reveal.card not in deal.game.pack or not asked_now:
        return False
    unplayed = all(play.card != reveal.card for play in deal.plays)
    return unplayed and seat == deal.bidder and suit == deal.trump
