"""Thunee, Double and Khanuck: H10 to H12."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.events import Verb
from referee.games.thunee.deal import LAST_TRICK_POINTS, ThuneeDeal
from referee.messages import Message, phrase
from referee.rules import options
from referee.rules.moments import Moment
from referee.rules.names import CALL_NAMES
from referee.rules.standing import Standing

_FAILED = 4
_LOST_THE_LAST = phrase("{name} called {call} and lost the last trick.")


class Undertaking(NamedTuple):
    """A standing call. `made` is None while it could go either way."""

    caller: str
    balls_if_made: int
    balls_if_not: int
    made: bool | None
    reason: str


def thunee(deal: ThuneeDeal, call: Moment) -> Undertaking:
    name, blind = deal.setup.name, call.event.verb is Verb.BLIND
    balls = 6 if blind else 4
    if (trick := deal.caught_at) and (catcher := deal.winner(trick)):
        by_partner = catcher == deal.game.partner_of(call.seat) and not blind
        lost = int(deal.setup.rule(options.PARTNER_CATCH)) if by_partner else balls
        reason = Message(
            "{name}'s Thunee was caught by {other} in trick {trick}.",
            name=name(call.seat),
            other=name(catcher),
            trick=trick,
        )
        return Undertaking(call.seat, balls, lost, False, reason)
    made = all(deal.winner(number) for number in deal.hand_of(1)) or None
    return Undertaking(
        call.seat, balls, balls, made, Message("{name} made a Thunee.", name=name(call.seat))
    )


def double(deal: ThuneeDeal, call: Moment, before: Standing) -> Undertaking:
    side, last = deal.game.side_of(call.seat), deal.game.tricks
    earlier = [deal.side_that_won(number) for number in range(1, last)]
    cornered = deal.setup.on(options.CORNER_HOUSE) and before.score[side] == before.goal - 1
    led = any(play.trick == last and play.order < call.order for play in deal.plays)
    faults = {
        phrase("{name} called {call} from one ball short."): cornered,
        phrase("{name} called {call} without every trick so far."): deal.game.other_side(side)
        in earlier,
        phrase("{name} called {call} other than on leading to the last trick."): (
            call.trick < last or led or deal.leader(last) not in (None, call.seat)
        ),
        _LOST_THE_LAST: deal.winner(last) not in (None, call.seat),
    }
    known = None not in earlier and deal.winner(last) is not None
    return _judged(deal, call, 4 if _backward(deal, side) else 2, faults, known)


def khanuck(
    deal: ThuneeDeal, call: Moment, points: Mapping[str, int], jodhis: Mapping[str, int]
) -> Undertaking:
    game, last = deal.game, deal.game.tricks
    side = game.side_of(call.seat)
    other = game.other_side(side)
    limit = jodhis[side] + LAST_TRICK_POINTS - jodhis[other]
    if deal.setup.on(options.KHANUCK_BID):
        limit += deal.bidding.bid * (-1 if deal.maker in side else 1)
    played = any(
        p.trick == last and p.seat == call.seat and p.order < call.order for p in deal.plays
    )
    faults = {
        phrase("{name} called {call} other than before playing to the last trick."): call.trick
        < last
        or played,
        phrase("{name} called {call} with no jodhi on that side."): not jodhis[side],
        _LOST_THE_LAST: deal.winner(last) not in (None, call.seat),
        phrase(
            "{name} called {call} but the others had {points}, which is not under {limit}."
        ): points[other] >= limit,
    }
    known = deal.winner(last) is not None and game.pack_points - points[side] < limit
    balls = 6 if _backward(deal, side) else 3
    return _judged(deal, call, balls, faults, known, points=points[other], limit=limit)


def _backward(deal: ThuneeDeal, side: str) -> bool:
    return deal.setup.on(options.BACKWARD) and bool(deal.bid) and deal.maker not in side


def _judged(
    deal: ThuneeDeal,
    call: Moment,
    balls: int,
    faults: Mapping[str, bool],
    known: bool,
    **figures: int,
) -> Undertaking:
    name, title = deal.setup.name(call.seat), CALL_NAMES[call.event.verb]
    for fault in (fault for fault, applies in faults.items() if applies):
        reason = Message(fault, name=name, call=title, **figures)
        return Undertaking(call.seat, balls, _FAILED, False, reason)
    return Undertaking(
        call.seat,
        balls,
        _FAILED,
        known or None,
        Message("{name} made a {title}.", name=name, title=title),
    )
