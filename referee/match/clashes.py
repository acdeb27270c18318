"""Two people at one play. The second must see the first one's answer before overruling it."""

from collections.abc import Sequence
from dataclasses import replace

from referee.entries import Body, Entry, Freeze, Join, Missed, Order, Removed, Split, Tap, Undo
from referee.events import Verb
from referee.match.rulings import RULINGS
from referee.match.state import not_undone

_OF_THE_DEAL = {
    Verb.CONTRACT: "contract",
    Verb.REVEAL: "trumps",
    Verb.AWARD: "result",
    Verb.REDEAL: "result",
    Verb.CONCEDE: "result",
    Verb.CLAIM: "result",
}


def subject(body: Body) -> tuple[object, ...] | None:
    """What an entry settles, if a later one could settle it differently."""
    if isinstance(body, Order):
        return body.deal, "order", body.trick
    if isinstance(body, Removed):
        return body.deal, "play", body.trick, body.seat
    if not isinstance(body, Tap):
        return None
    event = body.event
    if event.verb is Verb.PLAY:
        return body.deal, "play", body.trick, event.seat
    if event.verb in RULINGS:
        return body.deal, event.offence, event.number, event.seat
    if event.verb is Verb.DEAL and event.seat:
        return body.deal, "dealer"
    return (body.deal, _OF_THE_DEAL[event.verb]) if event.verb in _OF_THE_DEAL else None


def says_the_same(bodies: Sequence[Body], unseen: Sequence[Entry]) -> bool:
    """A double tap, or two people who agree."""
    latest = {subject(entry.body) or entry.id: entry.body for entry in not_undone(unseen)}
    said = [*latest.values(), *(entry.body for entry in unseen if isinstance(entry.body, Undo))]
    return all(_bare(body) in map(_bare, said) for body in bodies)


def clash(bodies: Sequence[Body], unseen: Sequence[Entry], all_: Sequence[Entry]) -> Entry | None:
    """The latest entry that the sender has not seen, and would overrule or misplace."""
    for entry in reversed(unseen):
        theirs = _subjects(entry.body, all_)
        for body in bodies:
            if theirs & _subjects(body, all_) or _renumbers(entry.body, body):
                return entry
    return None


def _subjects(body: Body, entries: Sequence[Entry]) -> set[tuple[object, ...] | None]:
    if isinstance(body, Undo):
        undone = (entry.body for entry in entries if body.entry in (entry.id, entry.act))
        return {subject(other) for other in undone} - {None}
    return {subject(body)} - {None}


def _renumbers(repair: Body, body: Body) -> bool:
    if isinstance(repair, Removed):  # its whole trick may have gone
        return getattr(body, "deal", 0) == repair.deal and getattr(body, "trick", 0) > repair.trick
    if isinstance(repair, Missed):
        return getattr(body, "deal", 0) == repair.deal
    return isinstance(repair, Split | Join) and getattr(body, "deal", 0) >= repair.deal


def _bare(body: Body) -> Body:
    if isinstance(body, Freeze):
        return replace(body, at=None)
    if isinstance(body, Tap) and body.event.verb in RULINGS:
        return replace(body, event=replace(body.event, words=""), grounds="")
    return body
