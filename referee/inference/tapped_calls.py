"""Puts what was said among the plays. People tap late, so a tap's time proves nothing (P8)."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from referee.entries import Tap
from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.inference.nameless import without_names
from referee.rules.deal import Deal
from referee.rules.given_result import RESULT_VERBS
from referee.rules.judge import begin, replay
from referee.rules.setup import Setup
from referee.rules.variant import AT_THE_END, TappedCall, just_before, variant_of

_PLACED_ELSEWHERE = (Verb.DEAL, Verb.PLAY, Verb.REVEAL, Verb.HOLDS, Verb.UPHOLD, Verb.DISMISS)
AUCTION = (Verb.BID, Verb.PASS, Verb.CONTRACT, Verb.UNHEARD)


class Misfit(NamedTuple):
    """A tapped call that the rest of its deal makes impossible."""

    tap: Tap
    error: ImpossibleError


def is_opening(setup: Setup, event: Event) -> bool:
    """Whether it is said before the first lead."""
    return event.verb is Verb.UNHEARD or event.verb in variant_of(setup).opening_calls


def opening_calls(setup: Setup, events: Sequence[Event]) -> list[Event]:
    """In the order that they must have been made. A contract replaces the bidding before it."""
    calls = [event for event in events if is_opening(setup, event)]
    contracts = [place for place, call in enumerate(calls) if call.verb is Verb.CONTRACT]
    since_the_contract = calls[contracts[-1] :] if contracts else calls
    if setup.keeps_old_readings:
        return since_the_contract
    auction = [call for call in since_the_contract if call.verb in AUCTION]
    declarations = [call for call in calls if call.verb not in AUCTION]
    return auction + sorted(declarations, key=lambda call: call.verb is Verb.REDOUBLE)


def fitting_calls(
    setup: Setup, opening: Event, taps: Sequence[Tap]
) -> tuple[list[Event], list[Misfit]]:
    """The opening calls that can all have been made, and those that a correction has ruled out."""
    # Each is a copy, as two taps that say the same may share one event.
    events = [copy(tap.event) for tap in taps]
    tap_of = {id(event): tap for event, tap in zip(events, taps, strict=True)}
    calls = opening_calls(setup, events)
    if setup.keeps_old_readings or not calls:
        return calls, []
    deal = begin(setup, opening)
    fitting, misfits = [], []
    for call in calls:
        try:
            deal.add(call)
        except ImpossibleError as error:
            error.field = call.verb
            misfits.append(Misfit(tap_of[id(call)], error))
        else:
            fitting.append(call)
    return fitting, misfits


def with_later_calls(setup: Setup, events: Sequence[Event], taps: Sequence[Tap]) -> list[Event]:
    """Adds what was tapped after the opening. A doubt about a player is given their seat."""
    later = [
        tap
        for tap in taps
        if tap.event.verb not in _PLACED_ELSEWHERE and not is_opening(setup, tap.event)
    ]
    if not later:
        return list(events)
    deal = replay(without_names(setup), events)
    has_a_result = any(tap.event.verb in RESULT_VERBS for tap in later)
    is_by_score = has_a_result and not deal.has_every_trick
    showed_the_pair = {event.seat for event in events if event.verb is Verb.PAIR}
    # The sort is stable, so each call goes after the event whose order it is given.
    by_order = list(enumerate(events))
    for tap in later:
        if tap.event.verb is Verb.PAIR:
            if tap.event.seat in showed_the_pair:
                continue
            showed_the_pair.add(tap.event.seat)
        if is_by_score and tap.event.verb is not Verb.OFFENCE:  # it is taken as true (C8)
            by_order.append((AT_THE_END, tap.event))
        else:
            by_order.append(_placed(deal, tap))
    by_order.sort(key=lambda placed: placed[0])
    return [event for _, event in by_order]


def with_hands(setup: Setup, events: Sequence[Event], taps: Sequence[Tap]) -> list[Event]:
    """Adds the cards that were shown in a hand. One that is then played needs no other proof."""
    shown = {tap.event.card: tap.event for tap in taps if tap.event.verb is Verb.HOLDS}
    if not shown:
        return list(events)
    deal = replay(setup, events)
    held = []
    for event in reversed(shown.values()):  # where a hand has no room for them all, the latest win
        if event.card not in (*deal.played, *deal.held) and deal.room_in_hand(event.seat) > 0:
            deal.add(event)
            held.append(event)
    return [*events, *reversed(held)]


def _placed(deal: Deal, tap: Tap) -> tuple[int, Event]:
    """The order of the event that a tap goes after, and its line."""
    if tap.event.verb is Verb.OFFENCE:
        return just_before(deal, tap.trick), tap.event
    return variant_of(deal.setup).place_call(deal, TappedCall(tap.event, tap.trick, tap.placed))
