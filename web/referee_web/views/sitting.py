"""A deal against the advisers, as its player sees it. It shows no card that they cannot see."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import render_template, request
from flask.typing import ResponseReturnValue

from referee.cards import Card
from referee.coach.explaining import option_name
from referee.coach.past_deal import AUCTION
from referee.events import Event, Verb
from referee.messages import Message
from referee.rules.coaching import Stage
from referee.rules.moments import Moment
from referee_web.service.sitting import Sitting

_SUITS_IN_HAND = "SHCD"  # black and red by turns
_ASK_AGAIN_AFTER, _WHEN_BUSY = "1", "4"  # seconds


class Place(NamedTuple):
    """One player at the table."""

    seat: str
    edge: str
    play: Moment | None  # in the trick that is on the table
    says: list[str]


class Offer(NamedTuple):
    """Something that the player may do, with the moves that the address then holds."""

    option: Event
    moves: str


def sitting_page(template: str, sitting: Sitting, **more: object) -> ResponseReturnValue:
    """While the advisers have still to answer, the page asks again by itself."""
    sitting.play_on()
    turn, deal = sitting.own_turn, sitting.practice.hands.deal
    wants_a_hint = turn is not None and "hint" in request.args
    hint = sitting.advice() if wants_a_hint else None
    is_waiting = sitting.practice.turn is not None and (turn is None or (wants_a_hint and not hint))
    offers = [Offer(option, sitting.moves_with(option)) for option in turn.options] if turn else []
    knowledge = sitting.practice.knowledge(sitting.seat)
    finished = deal.tricks[: deal.trick_number - 1]
    page = render_template(
        template,
        sitting=sitting,
        deal=deal,
        verdict=sitting.practice.verdict(),
        places=_places(sitting),
        last_trick=finished[-1] if finished else None,
        hand=in_order(knowledge.hand, deal.ranks),
        face_down=knowledge.face_down,
        own_trumps=knowledge.trump,
        card_offers={offer.option.card: offer for offer in offers if offer.option.card},
        other_offers=[offer for offer in offers if not offer.option.card],
        prompt=_prompt(sitting),
        hint=hint,
        is_waiting=is_waiting,
        option_name=option_name,
        **more,
    )
    if sitting.is_busy:
        return page, 503, {"Refresh": _WHEN_BUSY, "Retry-After": _WHEN_BUSY}
    return (page, 202, {"Refresh": _ASK_AGAIN_AFTER}) if is_waiting else page


def in_order(cards: Sequence[Card], ranks: Sequence[str]) -> list[Card]:
    """As a player would hold them."""
    return sorted(cards, key=lambda card: (_SUITS_IN_HAND.index(card.suit), ranks.index(card.rank)))


def _places(sitting: Sitting) -> list[Place]:
    practice, deal = sitting.practice, sitting.practice.hands.deal
    seats = deal.setup.game.round_from(sitting.seat)
    edges = (
        ("bottom", "right", "top", "left") if deal.setup.game.has_partners else ("bottom", "top")
    )
    on_the_table = {play.seat: play for play in deal.open_trick}
    is_bidding = practice.turn is not None and practice.turn.stage in (Stage.BID, Stage.TRUMPS)
    places = []
    for seat, edge in zip(seats, edges, strict=True):
        said = [event for speaker, event in practice.told if speaker == seat]
        shown = said[-1:] if is_bidding else [one for one in said if one.verb not in AUCTION]
        places.append(Place(seat, edge, on_the_table.get(seat), list(map(_as_said, shown))))
    return places


def _as_said(event: Event) -> str:
    if event.verb is Verb.ASK:
        return Message("Asked for trumps")
    return Message("Pass") if event.verb is Verb.PASS else option_name(event)


def _prompt(sitting: Sitting) -> str:
    """What to do now, for somebody who may be new to the game."""
    turn, deal = sitting.own_turn, sitting.practice.hands.deal
    if turn is None:
        return ""
    if turn.stage is Stage.BID:
        return Message("Bid, or pass. Whoever bids highest chooses trumps.")
    if turn.stage is Stage.TRUMPS:
        return Message("Choose trumps. Your longest suit is mostly best.")
    if turn.stage is Stage.CALL:
        return Message("You may make a call now.")
    if not deal.open_trick:
        return Message("It is your lead.")
    if turn.options[-1].verb is Verb.ASK:
        return Message("You cannot follow suit, so you may ask for trumps.")
    can_follow = any(one.card and one.card.suit == deal.open_trick[0].suit for one in turn.options)
    return Message("Follow suit.") if can_follow else Message("You cannot follow suit.")
