"""Two people at one play. The second must see the first one's answer before overruling it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from referee.entries import (
    Body,
    Entry,
    Freeze,
    Join,
    Missed,
    Order,
    Removed,
    Split,
    Tap,
    Undo,
    deal_named_by,
    not_undone,
    trick_named_by,
)
from referee.events import Offence, Verb
from referee.inference.draft import ENDINGS, is_tap
from referee.match.entry_index import EntryIndex
from referee.match.rulings import RULINGS


class Matter(Enum):
    """The kinds of thing in a deal that have only one right answer."""

    DEALER = auto()
    CONTRACT = auto()
    TRUMPS = auto()
    PLAY = auto()
    ORDER = auto()
    RULING = auto()
    RESULT = auto()


class Subject(NamedTuple):
    """What an entry settles. Of two entries with the same subject, the later overrules."""

    deal: int
    matter: Matter
    trick: int = 0
    seat: str = ""
    offence: Offence | None = None


_ONCE_A_DEAL = {
    Verb.CONTRACT: Matter.CONTRACT,
    Verb.REVEAL: Matter.TRUMPS,
    **dict.fromkeys(ENDINGS, Matter.RESULT),
}


def subject(body: Body) -> Subject | None:
    """None if no later entry could settle it differently."""
    if isinstance(body, Order):
        return Subject(body.deal, Matter.ORDER, body.trick)
    if isinstance(body, Removed):
        return Subject(body.deal, Matter.PLAY, body.trick, body.seat)
    if not isinstance(body, Tap):
        return None
    event = body.event
    if event.verb is Verb.PLAY:
        return Subject(body.deal, Matter.PLAY, body.trick, event.seat)
    if event.verb in RULINGS:
        return Subject(body.deal, Matter.RULING, event.number, event.seat, event.offence)
    if event.verb is Verb.DEAL and event.seat:
        return Subject(body.deal, Matter.DEALER)
    return Subject(body.deal, _ONCE_A_DEAL[event.verb]) if event.verb in _ONCE_A_DEAL else None


def says_the_same(bodies: Sequence[Body], unseen: Sequence[Entry]) -> bool:
    """Whether entries that the sender has not seen say it all, as after a double tap."""
    latest = {subject(entry.body) or entry.id: entry.body for entry in not_undone(unseen)}
    undos = [entry.body for entry in unseen if isinstance(entry.body, Undo)]
    said = [_gist(body) for body in (*latest.values(), *undos)]
    return all(_gist(body) in said for body in bodies)


def clash(bodies: Sequence[Body], unseen: Sequence[Entry], index: EntryIndex) -> Entry | None:
    """The latest entry that the sender has not seen, and would overrule or be misplaced by."""
    for entry in reversed(unseen):
        theirs = _subjects(entry.body, index)
        for body in bodies:
            if theirs & _subjects(body, index) or _renumbers(entry.body, body):
                return entry
    return None


def _subjects(body: Body, index: EntryIndex) -> set[Subject]:
    """An undo has the subjects of all that it takes back."""
    bodies = [body]
    if isinstance(body, Undo):
        bodies = [entry.body for entry in index.named(body.entry)]
    return set(filter(None, map(subject, bodies)))


def _renumbers(repair: Body, body: Body) -> bool:
    """Whether, after this repair, the deal or trick that `body` names may be another."""
    if isinstance(repair, Removed):  # its whole trick may have gone
        return deal_named_by(body) == repair.deal and trick_named_by(body) > repair.trick
    if isinstance(repair, Missed):
        return deal_named_by(body) == repair.deal
    return isinstance(repair, Split | Join) and deal_named_by(body) >= repair.deal


def _gist(body: Body) -> Body:
    """It leaves out the parts in which two people who agree would still differ."""
    if isinstance(body, Freeze):
        return replace(body, at=None)
    if is_tap(body, *RULINGS):
        return replace(body, event=replace(body.event, words=""), grounds="")
    return body
