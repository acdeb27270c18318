"""Taps on a deal that came from an imported record."""

from collections.abc import Sequence
from dataclasses import replace

from referee.events import Event, Verb
from referee.inference.draft import Draft
from referee.inference.plays import in_order
from referee.inference.tapped_calls import is_opening, opening_calls, with_later_calls
from referee.rules.game import TrumpCard
from referee.rules.setup import Setup
from referee.rules.variant import variant_of


def amend(setup: Setup, draft: Draft) -> tuple[Event, ...]:
    """The record's lines stay in their order. A tap corrects its line, or joins them."""
    game, events = setup.game, list(draft.lines)
    for tap in draft.taps:
        event = tap.event
        if event.verb is Verb.DEAL and event.seat:
            events[0] = event
        elif is_opening(setup, event):
            rest = (line for line in events[1:] if not is_opening(setup, line))
            events = [events[0], *opening_calls(setup, [*events, event]), *rest]
        elif event.verb is Verb.REVEAL:
            events = [line for line in events if line.verb not in (Verb.ASK, Verb.REVEAL)]
            place = _place_of(setup, events, tap.trick, event.seat)
            asked = event.seat and game.trump_card is TrumpCard.ON_REQUEST
            asking = [Event(Verb.ASK, event.seat)] if asked else []
            events[place:place] = [*asking, replace(event, seat="")]
        elif event.verb is Verb.PLAY:
            place = _place_of(setup, events, tap.trick, event.seat)
            at = events[place].at if place < len(events) else None
            events[place : place + 1] = [replace(event, at=at)]
    for trick, seats in draft.orders.items():
        places = _trick(setup, events, trick)
        ordered = in_order([events[place] for place in places], seats)
        for place, event in zip(places, ordered, strict=True):
            events[place] = event
    return tuple(with_later_calls(setup, events, draft.taps))


def _trick(setup: Setup, events: Sequence[Event], trick: int) -> list[int]:
    """Where its plays are. Half way through changing two cards over, they cannot be replayed."""
    size = len(variant_of(setup).as_called(events).seats)
    plays = [place for place, event in enumerate(events) if event.verb is Verb.PLAY]
    return plays[(trick - 1) * size : trick * size] if trick > 0 else []


def _place_of(setup: Setup, events: Sequence[Event], trick: int, seat: str) -> int:
    """Where a seat played to a trick; with no seat, its lead; failing that, the end."""
    own = (place for place in _trick(setup, events, trick) if seat in ("", events[place].seat))
    return next(own, len(events))
