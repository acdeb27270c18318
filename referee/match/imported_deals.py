"""Taps on a deal that came from an imported record."""

from collections.abc import Sequence
from dataclasses import replace

from referee.entries import Tap
from referee.events import Event, Verb
from referee.inference.draft import Draft
from referee.inference.plays import in_order
from referee.inference.tapped_calls import is_opening, opening_calls, with_later_calls
from referee.rules.game import TrumpCard
from referee.rules.setup import Setup
from referee.rules.variant import variant_of


def amended(setup: Setup, draft: Draft) -> list[Event]:
    """The record's lines stay in their order. A tap corrects its line, or joins them."""
    lines = list(draft.lines)
    for tap in draft.taps:
        event = tap.event
        if event.verb is Verb.DEAL and event.seat:
            lines[0] = event
        elif is_opening(setup, event):
            lines = _with_opening_call(setup, lines, event)
        elif event.verb is Verb.REVEAL:
            lines = _with_reveal(setup, lines, tap)
        elif event.verb is Verb.PLAY:
            lines = _with_play(setup, lines, tap)
    for trick, seats in draft.orders.items():
        places = _places_of_trick(setup, lines, trick)
        ordered = in_order([lines[place] for place in places], seats)
        for place, play in zip(places, ordered, strict=True):
            lines[place] = play
    return with_later_calls(setup, lines, draft.taps)


def _with_opening_call(setup: Setup, lines: Sequence[Event], call: Event) -> list[Event]:
    rest = [line for line in lines[1:] if not is_opening(setup, line)]
    return [lines[0], *opening_calls(setup, [*lines, call]), *rest]


def _with_reveal(setup: Setup, lines: Sequence[Event], tap: Tap) -> list[Event]:
    lines = [line for line in lines if line.verb not in (Verb.ASK, Verb.REVEAL)]
    asker = tap.event.seat
    place = _place_of_play(setup, lines, tap.trick, asker)
    was_asked = asker and setup.game.trump_card is TrumpCard.ON_REQUEST
    asking = [Event(Verb.ASK, asker)] if was_asked else []
    return [*lines[:place], *asking, replace(tap.event, seat=""), *lines[place:]]


def _with_play(setup: Setup, lines: Sequence[Event], tap: Tap) -> list[Event]:
    place = _place_of_play(setup, lines, tap.trick, tap.event.seat)
    at = lines[place].at if place < len(lines) else None
    return [*lines[:place], replace(tap.event, at=at), *lines[place + 1 :]]


def _places_of_trick(setup: Setup, lines: Sequence[Event], trick: int) -> list[int]:
    """The plays are counted, as half way through changing two over they cannot be replayed."""
    size = len(variant_of(setup).as_called(lines).seats)
    plays = [place for place, line in enumerate(lines) if line.verb is Verb.PLAY]
    return plays[(trick - 1) * size : trick * size] if trick > 0 else []


def _place_of_play(setup: Setup, lines: Sequence[Event], trick: int, seat: str) -> int:
    """Where a seat played to a trick; with no seat, its lead; failing that, the end."""
    for place in _places_of_trick(setup, lines, trick):
        if seat in ("", lines[place].seat):
            return place
    return len(lines)
