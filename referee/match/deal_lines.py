"""The lines of one deal's record: inferred from its draft, or as they were settled."""

from dataclasses import replace
from typing import NamedTuple

from referee.entries import Landing, Settlement, Tap, Turn
from referee.errors import ImpossibleError
from referee.events import Event
from referee.inference.audit import audited
from referee.inference.deal_builder import DealBuilder
from referee.inference.draft import Draft
from referee.inference.tapped_calls import with_hands
from referee.match.imported_deals import amend
from referee.match.rulings import with_rulings
from referee.messages import Message
from referee.rules.setup import Setup

_NAME = "name"  # the value in a doubt that is a player's name


class Lines(NamedTuple):
    """A deal's part of the record."""

    events: tuple[Event, ...]
    lapsed: tuple[Tap, ...]  # rulings whose finding a correction has removed


def lines_of(setup: Setup, draft: Draft, turn: Turn) -> Lines:
    if draft.settlement and draft.settlement.turn != turn:  # an earlier deal was corrected
        unsettle(setup, draft)
    if draft.settlement is None:
        return _inferred(setup, draft, turn)
    events = tuple(_with_name(setup, line) for line in draft.settlement.lines)
    if not draft.amendments:
        return Lines(events, draft.settlement.lapsed)
    as_typed = draft.refilled(())
    as_typed.lines, as_typed.entries = list(events), list(draft.amendments)
    events, lapsed = _inferred(setup, as_typed, turn)
    return Lines(events, (*draft.settlement.lapsed, *lapsed))


def unsettle(setup: Setup, draft: Draft) -> None:
    """Hands a settled deal that is about to change back to the inference.

    If the inference now reads it differently, it stays as it was settled. The camera then has no
    say in it, and a tap changes only its own line, as in an imported record.
    """
    if draft.settlement is None or draft.outdated:
        return
    afresh = draft.unsettled()
    try:
        events = _inferred(setup, afresh, draft.settlement.turn).events
    except ImpossibleError:
        events = ()
    if _nameless(setup, events) == draft.settlement.lines:
        draft.settlement, draft.heaps = None, afresh.heaps
    else:
        draft.outdated = True


def settlement_of(setup: Setup, draft: Draft, lines: Lines, turn: Turn) -> Settlement:
    events = _nameless(setup, lines.events)
    if draft.settlement:
        return replace(draft.settlement, lines=events, lapsed=lines.lapsed)
    landings = tuple(
        tuple(Landing(seen.entry, seen.at) for seen in heap.landings) for heap in draft.heaps.heaps
    )
    return Settlement(events, lines.lapsed, landings, turn)


def _inferred(setup: Setup, draft: Draft, turn: Turn) -> Lines:
    played = amend(setup, draft) if draft.lines else DealBuilder(setup, draft, turn).write()
    shown = with_hands(setup, played, draft.taps)
    if not draft.lines:
        shown = audited(setup, draft, shown)
    return Lines(*with_rulings(setup, shown, draft))


def _nameless(setup: Setup, events: tuple[Event, ...]) -> tuple[Event, ...]:
    """The log holds seats and never names, so that a name can be merged or deleted."""
    seats = {setup.name(seat): seat for seat in setup.game.seats}
    return tuple(_renamed(event, seats) for event in events)


def _with_name(setup: Setup, line: Event) -> Event:
    if not line.doubt:
        return line
    return _renamed(line, {seat: setup.name(seat) for seat in setup.game.seats})


def _renamed(event: Event, names: dict[str, str]) -> Event:
    doubt = event.doubt
    if type(doubt) is not Message or _NAME not in doubt.values:
        return event
    values = doubt.values | {_NAME: names[str(doubt.values[_NAME])]}
    return replace(event, doubt=Message(doubt.pattern, **values))
