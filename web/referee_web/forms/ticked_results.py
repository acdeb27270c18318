"""The rows of a list of results that the director has ticked, and what was chosen for each."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from flask import request

from referee.errors import RefereeError, UnsureError, about
from referee.lists.result_lists import ResultList
from referee.messages import Message
from referee.players.members import Membership
from referee.players.results import MatchResult
from referee.rules.setup import folded
from referee_web.forms.result_rows import CheckedRow, checked_rows
from referee_web.forms.results import ANOTHER_MATCH, Competition
from referee_web.http.current import club
from referee_web.service.season_keeper import GivenResult

# Values in the preview's form.
_SOMEBODY_NEW = "new"
_ADDED = "add"


class TickedResult(NamedTuple):
    """A row that is to be entered."""

    number: int
    given: GivenResult
    replaces: MatchResult | None


def ticked_results(
    listed: ResultList, competition: Competition, entered: Collection[int]
) -> list[TickedResult]:
    """Those rows that were `entered` before are left out. A new name adds a guest."""
    ticked = set(request.form.getlist("row"))
    if not ticked:
        raise RefereeError(Message("tick at least one row"))
    rows = [
        one
        for one in checked_rows(listed, competition, request.form)
        if str(one.row.number) in ticked and one.row.number not in entered
    ]
    for one in rows:
        _check_is_settled(one, competition)
    replaced = [one.replaceable.get(_how(one)) for one in rows]
    matches = [stored.match for stored in replaced if stored]
    if len(set(matches)) < len(matches):
        raise RefereeError(Message("two rows cannot replace the same result"))
    guests = _add_guests(rows)
    found = []
    for one, stored in zip(rows, replaced, strict=True):
        ids = [id_ or guests[folded(name)] for id_, name in zip(one.ids, one.names, strict=True)]
        found.append(TickedResult(one.row.number, one.as_given(competition.game, ids), stored))
    return found


def _how(one: CheckedRow) -> str:
    return request.form.get(f"how-{one.row.number}", "")


def _check_is_settled(one: CheckedRow, competition: Competition) -> None:
    def about_the_row(cause: str) -> str:
        return Message("row {row}: {cause}", row=one.row.number, cause=cause)

    if one.refusal:
        raise RefereeError(about_the_row(one.refusal))
    for place in one.namesakes:
        field = one.field_for(place)
        if one.ids[place] is None and request.form.get(field) != _SOMEBODY_NEW:
            with about(field):
                raise RefereeError(Message("which {name} is it?", name=one.names[place]))
    # The choice of a namesake, or another director, may have changed what the preview showed.
    is_news = bool(one.replaceable) or (one.is_entered and bool(one.namesakes))
    if is_news and _how(one) not in (*one.replaceable, _ADDED):
        choices = one.replacements(competition.game) | {_ADDED: ANOTHER_MATCH}
        answers = [(words, {f"how-{one.row.number}": how}) for how, words in choices.items()]
        raise UnsureError(about_the_row(one.warning), answers)


def _add_guests(rows: Sequence[CheckedRow]) -> dict[str, int]:
    """Their ids, by their folded names."""
    guests: dict[str, int] = {}
    for one in rows:
        for id_, name in zip(one.ids, one.names, strict=True):
            if id_ is None and folded(name) not in guests:
                guests[folded(name)] = club().members.add(name, Membership.GUEST)
    return guests
