"""Taps on a deal that came from an imported record."""

from collections.abc import Sequence
from dataclasses import replace

from referee.events import Event, Verb
from referee.rules.games import Family
from referee.rules.judge import replay
from referee.rules.setup import Setup
from referee.table.entries import Tap
from referee.table.spoken import is_opening, opening_calls, with_later_calls


def amend(setup: Setup, lines: Sequence[Event], taps: Sequence[Tap]) -> tuple[Event, ...]:
    """The record's lines stay in their order. A tap corrects its line, or joins them."""
    game, events = setup.game, list(lines)
    for tap in taps:
        event = tap.event
        if event.verb is Verb.DEAL and event.seat:
            events[0] = event
        elif is_opening(game, event):
            rest = (line for line in events[1:] if not is_opening(game, line))
            events = [events[0], *opening_calls(game, [*events, event]), *rest]
        elif event.verb is Verb.REVEAL:
            events = [line for line in events if line.verb not in (Verb.ASK, Verb.REVEAL)]
            place = _place_of(setup, events, tap.trick, event.seat)
            asked = event.seat and game.family is Family.TWENTY_NINE
            asking = [Event(Verb.ASK, event.seat)] if asked else []
            events[place:place] = [*asking, replace(event, seat="")]
        elif event.verb is Verb.PLAY:
            place = _place_of(setup, events, tap.trick, event.seat)
            events[place : place + 1] = [event]
    return tuple(with_later_calls(setup, events, taps))


def _place_of(setup: Setup, events: Sequence[Event], trick: int, seat: str) -> int:
    """Where a seat played to a trick; with no seat, its lead; failing that, the end."""
    plays = (play for play in replay(setup, events).plays if play.trick == trick)
    return next((play.order for play in plays if seat in ("", play.seat)), len(events))
