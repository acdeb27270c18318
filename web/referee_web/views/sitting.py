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
from referee.rules.variant import variant_of
from referee_web.service.sitting import Sitting

_SUITS_IN_HAND = "SHCD"  # black and red by turns
_ASK_AGAIN_AFTER, _WHEN_BUSY = "1", "4"  # seconds
_EVERY_TRICK = Message("With this call you lead, and must take every trick yourself.")
_HIGHER_STAKES = Message("A double raises the stakes. Call it only if you expect to win.")
_BY_CHANCE = Message("Or let a card that you have not yet seen choose trumps.")
_MEANINGS = {
    Verb.THUNEE: _EVERY_TRICK,
    Verb.SINGLE_HAND: _EVERY_TRICK,
    Verb.ROYALS: Message("Royals is a Thunee with the order of the cards reversed."),
    Verb.DOUBLE: _HIGHER_STAKES,
    Verb.REDOUBLE: _HIGHER_STAKES,
    Verb.KHANUCK: Message(
        "For a Khanuck you must take this trick, and the others must have few points."
    ),
    Verb.PAIR: Message("Showing the pair moves the target your way."),
    Verb.JODHI: Message("A jodhi adds its points for your side."),
    Verb.SEVENTH_CARD: _BY_CHANCE,
    Verb.LAST_CARD: _BY_CHANCE,
}


class Place(NamedTuple):
    """One player at the table."""

    seat: str
    edge: str
    play: Moment | None  # in the trick that is on the table
    says: list[str]


class Offer(NamedTuple):
    """Something that the player may do, with the moves that the address then holds."""

    option: Event
    name: str
    moves: str


def sitting_page(template: str, sitting: Sitting, **more: object) -> ResponseReturnValue:
    """While the advisers have still to answer, the page asks again by itself."""
    sitting.play_on()
    turn, deal = sitting.own_turn, sitting.practice.hands.deal
    wants_a_hint = turn is not None and "hint" in request.args
    hint = sitting.advice() if wants_a_hint else None
    is_waiting = sitting.practice.turn is not None and (turn is None or (wants_a_hint and not hint))
    offers = (
        [
            Offer(option, _name_of(option, turn.stage), sitting.moves_with(option))
            for option in turn.options
        ]
        if turn
        else []
    )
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
        meanings=[_MEANINGS[one.option.verb] for one in offers if one.option.verb in _MEANINGS],
        hint=hint,
        hint_name=_name_of(hint.option, turn.stage) if hint and turn else "",
        is_waiting=is_waiting,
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
        lasting = [one for one in said if one.verb not in (*AUCTION, Verb.ASK)]
        says = [_name_of(one, Stage.BID) for one in (said[-1:] if is_bidding else lasting)]
        if deal.request_by(seat, deal.trick_number):
            says.append(Message("Asked for trumps"))
        places.append(Place(seat, edge, on_the_table.get(seat), says))
    return places


def _name_of(option: Event, stage: Stage) -> str:
    is_a_pass = option.verb is Verb.PASS and stage is Stage.BID
    return Message("Pass") if is_a_pass else option_name(option)


def _prompt(sitting: Sitting) -> str:
    """What to do now, for somebody who may be new to the game."""
    turn, deal = sitting.own_turn, sitting.practice.hands.deal
    if turn is None:
        return ""
    if turn.stage is Stage.BID and variant_of(deal.setup).may_match_a_bid(deal.setup):
        return Message("Bid, or pass. The earlier of two bidders may hold by matching a bid.")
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
    if can_follow:
        return Message("Follow suit.")
    has_only_trumps = all(one.card and one.card.suit == deal.trump for one in turn.options)
    if has_only_trumps and deal.request_by(turn.seat, deal.trick_number):
        return Message("You asked for trumps, so you must play one.")
    return Message("You cannot follow suit.")
