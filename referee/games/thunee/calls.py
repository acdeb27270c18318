"""Thunee, Double and Khanuck: H10 to H12."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.events import Verb
from referee.games.thunee import options
from referee.games.thunee.deal import LAST_TRICK_POINTS, ThuneeDeal
from referee.messages import Message, phrase
from referee.rules.moments import Moment
from referee.rules.names import CALL_NAMES
from referee.rules.standing import Standing

# The balls that each is worth.
_THUNEE, _BLIND_THUNEE = 4, 6
_DOUBLE, _BACKWARD_DOUBLE = 2, 4
_KHANUCK, _BACKWARD_KHANUCK = 3, 6
_FAILED = 4
_LOST_THE_LAST = phrase("{name} called {call} and lost the last trick.")
_MADE_A_THUNEE = phrase("{name} made a Thunee.")


class Undertaking(NamedTuple):
    """A standing call. `made` is None while it could go either way."""

    caller: str
    balls_if_made: int
    balls_if_not: int
    made: bool | None
    reason: str


def thunee(deal: ThuneeDeal, call: Moment) -> Undertaking:
    name = deal.setup.name
    is_blind = call.event.verb is Verb.BLIND
    balls = _BLIND_THUNEE if is_blind else _THUNEE
    catcher = _catcher(deal, call.seat)
    if catcher is None:
        made = _is_made(deal, call.seat)
        pattern = phrase("{name}'s Thunee was caught.") if made is False else _MADE_A_THUNEE
        return Undertaking(call.seat, balls, balls, made, Message(pattern, name=name(call.seat)))
    by_partner = catcher == deal.game.partner_of(call.seat) and not is_blind
    lost = int(deal.setup.rule(options.PARTNER_CATCH)) if by_partner else balls
    pattern = phrase("{name}'s Thunee was caught by {other}.")
    if deal.caught_at:
        pattern = phrase("{name}'s Thunee was caught by {other} in trick {trick}.")
    reason = Message(pattern, name=name(call.seat), other=name(catcher), trick=deal.caught_at)
    return Undertaking(call.seat, balls, lost, False, reason)


def _catcher(deal: ThuneeDeal, caller: str) -> str | None:
    if trick := deal.caught_at:
        return deal.winner(trick)
    if not deal.is_by_score:
        return None
    took_the_last = deal.given.last_trick if deal.given.last_trick != caller else None
    return deal.given.catcher or took_the_last


def _is_made(deal: ThuneeDeal, caller: str) -> bool | None:
    """Of a Thunee that nobody is known to have caught."""
    if deal.has_every_trick:
        return True
    opponents_took = deal.given_points.get(deal.game.other_side(deal.game.side_of(caller)))
    return None if opponents_took is None else not opponents_took


def double(deal: ThuneeDeal, call: Moment, before: Standing) -> Undertaking:
    side, last = deal.game.side_of(call.seat), deal.game.tricks
    other = deal.game.other_side(side)
    earlier_winners = [deal.side_that_won(number) for number in range(1, last)]
    already_led = any(play.trick == last and play.order < call.order for play in deal.plays)
    is_untimely = (call.trick < last or already_led) and not deal.is_taken_as_true(call)
    fault = None
    if deal.setup.on(options.CORNER_HOUSE) and before.score[side] == before.goal - 1:
        fault = phrase("{name} called {call} from one ball short.")
    elif other in earlier_winners:
        fault = phrase("{name} called {call} without every trick so far.")
    elif is_untimely or deal.leader(last) not in (None, call.seat):
        fault = phrase("{name} called {call} other than on leading to the last trick.")
    elif deal.last_trick_winner not in (None, call.seat):
        fault = _LOST_THE_LAST
    elif deal.given_points.get(other):
        fault = phrase("{name} called {call}, but the others took a trick.")
    balls = _BACKWARD_DOUBLE if _is_backward(deal, side) else _DOUBLE
    if fault:
        return _failed(deal, call, balls, fault)
    earlier_are_known = deal.is_by_score or None not in earlier_winners
    is_sure = earlier_are_known and deal.last_trick_winner is not None
    return _not_failed(deal, call, balls, is_sure)


def khanuck(
    deal: ThuneeDeal, call: Moment, points: Mapping[str, int], jodhis: Mapping[str, int]
) -> Undertaking:
    game, last = deal.game, deal.game.tricks
    side = game.side_of(call.seat)
    other = game.other_side(side)
    limit = jodhis[side] + LAST_TRICK_POINTS - jodhis[other]
    if deal.setup.on(options.KHANUCK_BID):  # the bid is credited to the counting side
        limit += -deal.bidding.bid if deal.maker in side else deal.bidding.bid
    own_last = (play for play in deal.plays if play.trick == last and play.seat == call.seat)
    is_untimely = call.trick < last or any(play.order < call.order for play in own_last)
    # A table that gives only the winner has no need to list the jodhis.
    is_counted = not deal.is_by_score or bool(deal.given.points)
    fault = None
    if is_untimely and not deal.is_taken_as_true(call):
        fault = phrase("{name} called {call} other than before playing to the last trick.")
    elif is_counted and not jodhis[side]:
        fault = phrase("{name} called {call} with no jodhi on that side.")
    elif deal.last_trick_winner not in (None, call.seat):
        fault = _LOST_THE_LAST
    elif is_counted and points[other] >= limit:
        fault = phrase(
            "{name} called {call} but the others had {points}, which is not under {limit}."
        )
    balls = _BACKWARD_KHANUCK if _is_backward(deal, side) else _KHANUCK
    if fault:
        return _failed(deal, call, balls, fault, points=points[other], limit=limit)
    is_sure = deal.last_trick_winner is not None and game.pack_points - points[side] < limit
    return _not_failed(deal, call, balls, is_sure)


def _is_backward(deal: ThuneeDeal, side: str) -> bool:
    """Whether the counting side is calling against a bid, where that earns more."""
    return deal.setup.on(options.BACKWARD) and bool(deal.bid) and deal.maker not in side


def _failed(deal: ThuneeDeal, call: Moment, balls: int, fault: str, **figures: int) -> Undertaking:
    name, title = deal.setup.name(call.seat), CALL_NAMES[call.event.verb]
    reason = Message(fault, name=name, call=title, **figures)
    return Undertaking(call.seat, balls, _FAILED, False, reason)


def _not_failed(deal: ThuneeDeal, call: Moment, balls: int, is_sure: bool) -> Undertaking:
    name, title = deal.setup.name(call.seat), CALL_NAMES[call.event.verb]
    reason = Message("{name} made a {title}.", name=name, title=title)
    return Undertaking(call.seat, balls, _FAILED, True if is_sure else None, reason)
