"""Taps on a deal that came from an imported record."""

from collections.abc import Sequence
from dataclasses import replace

from referee.events import Event, Verb
from referee.rules.setup import Setup
from referee.table.entries import Tap


def amend(setup: Setup, lines: Sequence[Event], taps: Sequence[Tap]) -> tuple[Event, ...]:
    """The record's lines stay in their order. A tap corrects its line, or goes after them."""
    events = list(lines)
    for tap in taps:
        event = tap.event
        if event.verb is Verb.DEAL:
            events[0] = event
        elif event.verb is Verb.CONTRACT:
            calls = (Verb.BID, Verb.PASS, Verb.CONTRACT, Verb.DOUBLE)
            events = [events[0], event, *(e for e in events[1:] if e.verb not in calls)]
        elif event.verb is Verb.DOUBLE:
            events.insert(_place_of(setup, events, 1, ""), event)
        elif event.verb is Verb.REVEAL:
            events = [e for e in events if e.verb not in (Verb.ASK, Verb.REVEAL)]
            place = _place_of(setup, events, tap.trick, event.seat)
            asking = [Event(Verb.ASK, event.seat)] if event.seat else []
            events[place:place] = [*asking, replace(event, seat="")]
        elif event.verb is Verb.PLAY:
            place = _place_of(setup, events, tap.trick, event.seat)
            events[place : place + 1] = [event]
        else:
            events.append(event)
    return tuple(events)


def _place_of(setup: Setup, events: Sequence[Event], trick: int, seat: str) -> int:
    """Where a seat played to a trick; with no seat, its lead; failing that, the end."""
    size = len(setup.game.seats)
    plays = [place for place, event in enumerate(events) if event.verb is Verb.PLAY]
    in_trick = plays[(trick - 1) * size : trick * size]
    return next((place for place in in_trick if seat in ("", events[place].seat)), len(events))
