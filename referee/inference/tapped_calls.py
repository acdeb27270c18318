"""Puts what was said among the plays. People tap late, so a tap's time proves nothing (P8)."""

from collections.abc import Sequence
from dataclasses import replace

from referee.entries import Tap
from referee.events import Event, Verb
from referee.games.thunee.deal import THUNEES, ThuneeDeal
from referee.games.thunee.jodhis import is_possible, moments_for_jodhi
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.games.twenty_nine.pairs import earliest_pair
from referee.messages import Message
from referee.rules.games import Family, Game
from referee.rules.judge import AnyDeal, replay
from referee.rules.moments import Moment
from referee.rules.setup import Setup

_BIDDING = (Verb.BID, Verb.PASS, Verb.CONTRACT)
_DECLARATIONS = (*THUNEES, Verb.LAST_CARD, Verb.SEVENTH_CARD, Verb.SINGLE_HAND, Verb.UNHEARD)
_AT_THE_END = 10**6


def is_opening(game: Game, event: Event) -> bool:
    """Whether it is said before the first lead."""
    doubles = event.verb in (Verb.DOUBLE, Verb.REDOUBLE) and game.family is Family.TWENTY_NINE
    return doubles or event.verb in (*_BIDDING, *_DECLARATIONS)


def opening_calls(game: Game, events: Sequence[Event]) -> list[Event]:
    """A contract that is given again replaces all that was said before it."""
    calls = [event for event in events if is_opening(game, event)]
    contracts = [place for place, call in enumerate(calls) if call.verb is Verb.CONTRACT]
    return calls[contracts[-1] :] if contracts else calls


def with_later_calls(setup: Setup, events: Sequence[Event], taps: Sequence[Tap]) -> list[Event]:
    placed_elsewhere = (Verb.DEAL, Verb.PLAY, Verb.REVEAL, Verb.HOLDS, Verb.UPHOLD, Verb.DISMISS)
    later = [
        t
        for t in taps
        if t.event.verb not in placed_elsewhere and not is_opening(setup.game, t.event)
    ]
    if not later:
        return list(events)
    deal = replay(setup, events)
    shown = {event.seat for event in events if event.verb is Verb.PAIR}
    # Each goes after the event whose order it names.
    merged = list(enumerate(events))
    for tap in later:
        if tap.event.verb is Verb.PAIR and tap.event.seat in shown:
            continue
        shown |= {tap.event.seat} if tap.event.verb is Verb.PAIR else set()
        merged.append(_place(deal, tap))
    return [event for _, event in sorted(merged, key=lambda pair: pair[0])]


def with_hands(setup: Setup, events: Sequence[Event], taps: Sequence[Tap]) -> list[Event]:
    """Cards that were shown. One that is then played needs no other proof."""
    shown = {tap.event.card: tap.event for tap in taps if tap.event.verb is Verb.HOLDS}
    if not shown:
        return list(events)
    deal, held = replay(setup, events), []
    for event in reversed(shown.values()):
        if event.card not in (*deal.played, *deal.held) and deal.room_in_hand(event.seat) > 0:
            deal.add(event)
            held.append(event)
    return [*events, *reversed(held)]


def _place(deal: AnyDeal, tap: Tap) -> tuple[int, Event]:
    event = tap.event
    if event.verb is Verb.PAIR and isinstance(deal, TwentyNineDeal):
        if (earliest := earliest_pair(deal, event.seat)) is None:
            return _AT_THE_END, event
        return max(earliest, deal.reveal.order if deal.reveal else 0), event
    if event.verb is Verb.JODHI and isinstance(deal, ThuneeDeal):
        return _place_jodhi(deal, tap)
    if event.verb in (Verb.DOUBLE, Verb.KHANUCK):
        return _before(deal, tap.trick if tap.placed else deal.game.tricks, event.seat), event
    return _before(deal, tap.trick, "") if event.verb is Verb.OFFENCE else _AT_THE_END, event


def _before(deal: AnyDeal, trick: int, seat: str) -> int:
    plays = (play for play in deal.plays if play.trick == trick and seat in ("", play.seat))
    return next((play.order - 1 for play in plays), _AT_THE_END)


def _place_jodhi(deal: ThuneeDeal, tap: Tap) -> tuple[int, Event]:
    event, trick = tap.event, max(1, tap.trick)
    tricks = [trick]
    if not tap.placed:
        moments = moments_for_jodhi(deal, event.seat, deal.hand_of(min(trick, deal.game.tricks)))
        tricks = [number for number in reversed(moments) if number <= trick] or moments[:1]
    tricks = [number for number in tricks if number < deal.trick_number]
    if not tricks:
        return _AT_THE_END, replace(event, doubt=Message("no trick was recorded for it to follow"))
    calls = [Moment(event, deal.tricks[number - 1][-1].order, number) for number in tricks]
    for call in calls:
        if is_possible(deal, call):
            return call.order, event
    partner = deal.game.partner_of(event.seat)
    theirs = (replace(call, event=replace(event, seat=partner)) for call in calls if partner)
    if partner and any(is_possible(deal, call) for call in theirs):
        event = replace(
            event, doubt=Message("it may have been {name}'s call", name=deal.setup.name(partner))
        )
    return calls[0].order, event
