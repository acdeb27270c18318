"""Puts what was said among the plays. People tap late, so a tap's time proves nothing (P8)."""

from collections.abc import Sequence

from referee.entries import Tap
from referee.events import Event, Verb
from referee.rules.deal import Deal
from referee.rules.judge import replay
from referee.rules.setup import Setup
from referee.rules.variant import TappedCall, just_before, variant_of


def is_opening(setup: Setup, event: Event) -> bool:
    """Whether it is said before the first lead."""
    return event.verb is Verb.UNHEARD or event.verb in variant_of(setup).opening_calls


def opening_calls(setup: Setup, events: Sequence[Event]) -> list[Event]:
    """A contract that is given again replaces all that was said before it."""
    calls = [event for event in events if is_opening(setup, event)]
    contracts = [place for place, call in enumerate(calls) if call.verb is Verb.CONTRACT]
    return calls[contracts[-1] :] if contracts else calls


def with_later_calls(setup: Setup, events: Sequence[Event], taps: Sequence[Tap]) -> list[Event]:
    placed_elsewhere = (Verb.DEAL, Verb.PLAY, Verb.REVEAL, Verb.HOLDS, Verb.UPHOLD, Verb.DISMISS)
    later = [
        t for t in taps if t.event.verb not in placed_elsewhere and not is_opening(setup, t.event)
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


def _place(deal: Deal, tap: Tap) -> tuple[int, Event]:
    if tap.event.verb is Verb.OFFENCE:
        return just_before(deal, tap.trick), tap.event
    return variant_of(deal.setup).place_call(deal, TappedCall(tap.event, tap.trick, tap.placed))
