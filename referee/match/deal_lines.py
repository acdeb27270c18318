"""The lines of one deal's record: inferred from its draft, or as they were settled."""

from dataclasses import replace
from typing import NamedTuple

from referee.entries import Landing, Settlement, Tap, Turn
from referee.errors import ImpossibleError
from referee.events import Event
from referee.inference.audit.auditor import audited
from referee.inference.deal_builder import DealBuilder
from referee.inference.draft import Draft
from referee.inference.tapped_calls import Misfit, with_hands
from referee.match.imported_deals import amended
from referee.match.rulings import with_rulings
from referee.rules.setup import Setup


class Lines(NamedTuple):
    """A deal's part of the record. A doubt about a player has their seat, and not their name."""

    events: tuple[Event, ...]
    lapsed: tuple[Tap, ...]  # rulings and calls that a correction has left with nothing to fit
    misfits: tuple[Misfit, ...] = ()  # those calls with their causes, until the deal is settled


def lines_of(setup: Setup, draft: Draft, turn: Turn) -> Lines:
    if draft.settlement and draft.settlement.turn != turn:  # an earlier deal was corrected
        unsettle(setup, draft)
    settlement = draft.settlement
    if settlement is None:
        return _inferred(setup, draft, turn)
    if not draft.amendments:
        return Lines(settlement.lines, settlement.lapsed)
    as_imported = draft.refilled(())
    as_imported.lines = list(settlement.lines)
    as_imported.entries = list(draft.amendments)
    lines = _inferred(setup, as_imported, turn)
    return lines._replace(lapsed=(*settlement.lapsed, *lines.lapsed))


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
    if events == draft.settlement.lines:
        draft.settlement = None
        draft.observed = afresh.observed
    else:
        draft.outdated = True


def settlement_of(draft: Draft, lines: Lines, turn: Turn) -> Settlement:
    if draft.settlement:
        return replace(draft.settlement, lines=lines.events, lapsed=lines.lapsed)
    landings = [
        tuple(Landing(seen.entry, seen.at) for seen in trick.landings)
        for trick in draft.observed.tricks
    ]
    return Settlement(lines.events, lines.lapsed, tuple(landings), turn)


def _inferred(setup: Setup, draft: Draft, turn: Turn) -> Lines:
    misfits: list[Misfit] = []
    if draft.lines:
        events = with_hands(setup, amended(setup, draft), draft.taps)
    else:
        builder = DealBuilder(setup, draft, turn)
        misfits = builder.misfits
        events = audited(setup, draft, with_hands(setup, builder.write(), draft.taps))
    ruled, lapsed = with_rulings(setup, events, draft)
    return Lines(ruled, (*lapsed, *(misfit.tap for misfit in misfits)), tuple(misfits))
