"""What a player may do next."""

from collections.abc import Sequence

from referee.cards import Card
from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.rules.seat_view import SeatView


def legal_moves(view: SeatView) -> list[Event]:
    """The cards that this seat may play, and last its request for trumps if it may make one."""
    if view.turn != view.seat:
        return []
    if not view.trick:
        return _plays(view, _leads(view))
    lead = view.trick[0].card
    if lead is None:
        raise ImpossibleError("the card that was led is not known")
    if following := [card for card in view.hand if card.suit == lead.suit]:
        return _plays(view, following)
    if view.trumps_hidden:
        request = Event(Verb.ASK, view.seat)
        return [request] if view.rules.must_ask else [*_plays(view, view.hand), request]
    return _plays(view, _when_unable_to_follow(view))


def _plays(view: SeatView, cards: Sequence[Card]) -> list[Event]:
    return [Event(Verb.PLAY, view.seat, card) for card in cards]


def _leads(view: SeatView) -> Sequence[Card]:
    if not (view.rules.no_hidden_lead and view.trumps_hidden and view.seat == view.bidder):
        return view.hand
    leads = view.plays[:: len(view.game.seats)]
    if any(lead.suit == view.trump for lead in leads):
        return view.hand
    return [card for card in view.hand if card.suit != view.trump] or view.hand


def _when_unable_to_follow(view: SeatView) -> Sequence[Card]:
    trumps = [card for card in view.hand if card.suit == view.trump]
    if view.has_asked and view.rules.asker_must_trump and trumps:
        return trumps
    has_only_trumps = len(trumps) == len(view.hand)
    if not view.rules.no_undercut or has_only_trumps:
        return view.hand
    return [card for card in view.hand if not _undercuts(view, card)]


def _undercuts(view: SeatView, card: Card) -> bool:
    higher_ranks = view.ranks[: view.ranks.index(card.rank)]
    higher = {Card(rank, card.suit) for rank in higher_ranks}
    return card.suit == view.trump and any(play.card in higher for play in view.trick)
