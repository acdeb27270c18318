"""A ruling belongs to the finding that it was made on, and lapses if a correction removes that."""

from collections.abc import Sequence

from referee.entries import Tap
from referee.errors import RefereeError
from referee.events import Event, Offence, Verb
from referee.inference.draft import Draft
from referee.messages import Message
from referee.rules.deal import Deal
from referee.rules.judge import replay, suspicions
from referee.rules.names import as_recorded
from referee.rules.setup import Setup
from referee.rules.verdict import DealVerdict, Finding, Question, Ruling

RULINGS = (Verb.UPHOLD, Verb.DISMISS)
Accusation = tuple[Offence, str, int]  # with a seat and a trick, which is how a ruling names one


class NoSuchFindingError(RefereeError):
    """The finding that somebody means is not in the deal, or is no longer."""


def accusation_of(finding: Finding) -> Accusation:
    return finding.kind, finding.seat, finding.trick


def accusations(verdict: DealVerdict) -> set[Accusation]:
    """Those of a deal's findings that have not been dismissed."""
    standing = (finding for finding in verdict.findings if finding.ruling is not Ruling.DISMISSED)
    return set(map(accusation_of, standing))


def suspicion_for(
    deal: Deal, kind: Offence | None, seat: str, trick: int
) -> Finding | Question | None:
    for found in suspicions(deal):
        offence = found.kind if isinstance(found, Finding) else found.offence
        if (offence, found.seat, found.trick) == (kind, seat, trick):
            return found
    return None


def grounds_of(deal: Deal, ruling: Event) -> str:
    """What the offence consists of, as against how it was proved. Empty if there is none.

    This is stored with a ruling and compared later, so its form must never change.
    """
    found = suspicion_for(deal, ruling.offence, ruling.seat, ruling.number)
    if not isinstance(found, Finding):
        return "unproved" if found else ""
    event = found.offending.event
    led = deal.lead_to(found.trick).suit if event.verb is Verb.PLAY else None
    on_the_lead = f"on {led}" if led else ""
    parts = (event.verb, event.card, on_the_lead, event.number, event.words)
    return " ".join(str(part) for part in parts if part)


def with_rulings(
    setup: Setup, events: Sequence[Event], draft: Draft
) -> tuple[tuple[Event, ...], tuple[Tap, ...]]:
    """The deal with the rulings that stand, and those that have lapsed."""
    rulings = _imported_rulings(setup, draft)
    rulings += [tap for tap in draft.taps if tap.event.verb in RULINGS]
    if not rulings:
        return tuple(events), ()
    played = [event for event in events if event.verb not in RULINGS]
    deal = replay(setup, played)
    lapsed = tuple(ruling for ruling in rulings if _has_lapsed(deal, ruling))
    standing = [ruling.event for ruling in rulings if ruling not in lapsed]
    return (*played, *standing), lapsed


def _imported_rulings(setup: Setup, draft: Draft) -> list[Tap]:
    """As taps, with the grounds that they had in the record. They can lapse once it is changed."""
    lines = [line for line in draft.lines if line.verb in RULINGS]
    if not (lines and draft.entries):
        return []
    as_imported = replay(setup, draft.lines)
    return [Tap(0, line, grounds=grounds_of(as_imported, line)) for line in lines]


def _has_lapsed(deal: Deal, ruling: Tap) -> bool:
    """One that has no grounds, as none had in format 2, never lapses."""
    return bool(ruling.grounds) and ruling.grounds != grounds_of(deal, ruling.event)


def lapse_note(setup: Setup, ruling: Event) -> str:
    return Message(
        "The ruling on {offence} by {name} in trick {trick} has lapsed: a correction removed "
        "that offence.",
        offence=as_recorded(ruling.offence),
        name=setup.name(ruling.seat),
        trick=ruling.number,
    )
