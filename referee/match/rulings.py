"""A ruling belongs to the finding that it was made on, and lapses if a correction removes that."""

from collections.abc import Sequence

from referee.entries import Tap
from referee.events import Event, Offence, Verb
from referee.inference.draft import Draft
from referee.messages import Message
from referee.rules.deal import Deal
from referee.rules.judge import replay, suspicions
from referee.rules.names import as_recorded
from referee.rules.setup import Setup
from referee.rules.verdict import Finding, Question

RULINGS = (Verb.UPHOLD, Verb.DISMISS)


def suspicion_for(
    deal: Deal, kind: Offence | None, seat: str, trick: int
) -> Finding | Question | None:
    for found in suspicions(deal):
        offence = found.kind if isinstance(found, Finding) else found.offence
        if (offence, found.seat, found.trick) == (kind, seat, trick):
            return found
    return None


def grounds_of(deal: Deal, ruling: Event) -> str:
    """What the offence consists of, as against how it was proved. Empty if there is none."""
    found = suspicion_for(deal, ruling.offence, ruling.seat, ruling.number)
    if not isinstance(found, Finding):
        return "unproved" if found else ""
    act = found.offending.event
    led = deal.tricks[found.trick - 1][0].suit if act.verb is Verb.PLAY else None
    parts = (act.verb, act.card, led and f"on {led}", act.number, act.words)
    return " ".join(str(part) for part in parts if part)


def with_rulings(
    setup: Setup, events: Sequence[Event], draft: Draft
) -> tuple[tuple[Event, ...], tuple[Tap, ...]]:
    """The deal with the rulings that stand, and those that have lapsed."""
    tapped = [tap for tap in draft.taps if tap.event.verb in RULINGS]
    typed = [line for line in draft.lines if line.verb in RULINGS] if draft.entries else []
    if not (tapped or typed):
        return tuple(events), ()
    rulings = [
        Tap(0, line, grounds=grounds_of(replay(setup, draft.lines), line)) for line in typed
    ] + tapped
    played = [event for event in events if event.verb not in RULINGS]
    deal = replay(setup, played)
    # Format 2 kept no grounds.
    lapsed = tuple(tap for tap in rulings if tap.grounds not in ("", grounds_of(deal, tap.event)))
    return (*played, *(tap.event for tap in rulings if tap not in lapsed)), lapsed


def lapse_note(setup: Setup, ruling: Event) -> str:
    return Message(
        "The ruling on {offence} by {name} in trick {trick} has lapsed: a correction removed "
        "that finding.",
        offence=as_recorded(ruling.offence),
        name=setup.name(ruling.seat),
        trick=ruling.number,
    )
