"""What the Undo and Redo buttons on a table's phone would take back."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from referee.entries import (
    AboutTheMatch,
    Body,
    ChangeRequest,
    Entry,
    Order,
    Removed,
    Role,
    Tap,
    Undo,
)
from referee.match.change_requests import answers_to_requests
from referee.match.match import Match
from referee.observations import Observation, Seen

_LOOKED_AT = 500  # of the latest entries
_UNDOABLE_REPORTS = (Seen.LANDED, Seen.DEALT, Seen.CALLED)


class RecentAct(NamedTuple):
    """Something that one tap can take back."""

    id: str
    bodies: Sequence[Body]


def to_undo(match: Match, role: Role, with_the_cameras: bool = True) -> Iterator[RecentAct]:
    """The table's acts and this role's, the latest first."""
    found = set()
    for entry in islice(reversed(match.entries), _LOOKED_AT):
        if entry.act in found or not match.index.stands(entry):
            continue
        if isinstance(entry.body, Observation):
            is_offered = with_the_cameras and _report_is_offered(match, entry.body)
        else:
            is_offered = _is_own(entry, role) and _is_offered(match, entry)
        if is_offered:
            found.add(entry.act)
            act = [one.body for one in match.standing(entry.act) if one.by == entry.by]
            if not any(isinstance(body, AboutTheMatch) for body in act):
                yield RecentAct(entry.act, act)


def to_redo(match: Match, role: Role) -> RecentAct | None:
    """The latest undo, unless something has been entered since."""
    for entry in islice(reversed(match.by_people), _LOOKED_AT):
        if not match.index.stands(entry):
            continue
        if not (_is_a_plain_undo(entry.body) and _is_own(entry, role)):
            return None
        assert isinstance(entry.body, Undo)
        undone = [one.body for one in match.index.named(entry.body.entry)]
        if any(isinstance(body, AboutTheMatch) for body in undone):
            return None
        if not all(map(_is_a_plain_undo, undone)):  # or else it is itself a redo
            return RecentAct(entry.act, [entry.body])
    return None


def _is_a_plain_undo(body: Body) -> bool:
    return isinstance(body, Undo) and not body.removes


def _is_own(entry: Entry, role: Role) -> bool:
    return entry.by_a_person and entry.by.role in (Role.TABLE, role)


def _is_offered(match: Match, entry: Entry) -> bool:
    body = entry.body
    if isinstance(body, ChangeRequest):
        return entry.id not in answers_to_requests(match)
    return isinstance(body, Tap | Order | Removed) or (isinstance(body, Undo) and body.removes)


def _report_is_offered(match: Match, seen: Observation) -> bool:
    if seen.kind is not Seen.TURNED_UP:
        return seen.kind in _UNDOABLE_REPORTS
    # It may have been only a play, just after a pile was moved.
    reveals = (judged.deal.reveal for judged in match.state.deals()[-1:])
    return any(reveal and reveal.event.at == seen.at for reveal in reveals)
