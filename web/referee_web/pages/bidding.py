"""One seat's bidding and calls in a deal that has ended, and trumps that were never shown."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from referee.cards import SUITS
from referee.coach.bid_judging import judge_bidding, knowledge_at_the_bidding
from referee.coach.explaining import option_name
from referee.coach.lessons import option_of
from referee.coach.past_deal import PastDeal
from referee.coach.questions import Question
from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.coaching import FIRST_CARDS
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, match_asked_for, visitor
from referee_web.service.advisers import BusyError
from referee_web.views.lessons import past_deal
from referee_web.views.sitting import in_order

blueprint = Blueprint("bidding", __name__, url_prefix="/matches/<int:id_>/bidding")
_LONGEST_WAIT = 2.0  # seconds
_ASK_AGAIN_SOON = {"Refresh": "2"}  # seconds


@blueprint.get("")
@allow(Who.ANYONE)
def of_the_bidder(id_: int) -> ResponseReturnValue:
    number = request.args.get("deal", 1, int)
    return go_to(".show", id_=id_, number=number, seat=past_deal(id_, number).played.deal.bidder)


@blueprint.get("/<int:number>/<seat>")
@allow(Who.ANYONE)
def show(id_: int, number: int, seat: str) -> ResponseReturnValue:
    past = past_deal(id_, number, seat)
    deal = past.played.deal
    hand = in_order(past.dealt[seat][: deal.game.hand], deal.game.ranks)
    ticked = [card for card in hand if str(card) in request.args.getlist("first")]
    knowledge = knowledge_at_the_bidding(past, seat, ticked if len(ticked) == FIRST_CARDS else hand)
    chances, is_busy = None, False
    try:
        choice = club().advisers.answer(Question(knowledge), _LONGEST_WAIT) if deal.bids else None
        chances = choice.bids if choice else None
    except BusyError:
        is_busy = True
    lessons = club().analyst.lessons_of(id_, number, past.played)
    calls = lessons.of(seat).calls if lessons else []
    waits_for_calls = lessons is None and not club().analyst.has_failed(id_)
    waits_for_chances = bool(deal.bids) and chances is None
    is_waiting = waits_for_calls or waits_for_chances
    page = render_template(
        "bidding/show.html",
        id_=id_,
        number=number,
        seat=seat,
        past=past,
        hand=hand,
        ticked=ticked,
        first_cards=FIRST_CARDS,
        chances=chances,
        judgements=list(judge_bidding(past, knowledge, chances)) if chances else [],
        calls=[(option_name(option_of(one.call)), one) for one in calls],
        may_tell_trumps=_may_tell_trumps(past, number),
        is_waiting=is_waiting,
        is_busy=is_busy,
    )
    return (page, 202, _ASK_AGAIN_SOON) if is_waiting else page


@blueprint.post("/<int:number>/<seat>")
@allow(Who.WATCHERS)
def tell_trumps(id_: int, number: int, seat: str) -> ResponseReturnValue:
    past, suit = past_deal(id_, number, seat), request.form.get("suit", "")
    if not _may_tell_trumps(past, number):
        abort(403, Message("Only the bidder can say which suit they chose, by their own link."))
    if suit not in SUITS:
        raise RefereeError(Message("nothing was chosen"))
    club().analyst.told_trumps.tell(id_, number, suit)
    return go_to(".show", id_=id_, number=number, seat=seat)


def _may_tell_trumps(past: PastDeal, number: int) -> bool:
    """The bidder may, or for them the director, or whoever uploaded the match."""
    row, who = match_asked_for(), visitor()
    if not past.played.has_unshown_trumps:
        return False
    if who.sees_deals_in_play(row):
        return True
    return bool(who.player) and past.played.deal.bidder == _own_seat(number)


def _own_seat(number: int) -> str | None:
    player, row = visitor().player, match_asked_for()
    seat_now = club().library.own_seats(player.holder, [row.id]).get(row.id) if player else None
    scoreline = club().scorelines.of(row)
    if seat_now is None or scoreline is None:
        return None
    name, then = scoreline.setup.name(seat_now), scoreline.setup.in_deal(number)
    return next((seat for seat in then.game.seats if then.name(seat) == name), None)
