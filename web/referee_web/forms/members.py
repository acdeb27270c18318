"""The forms that add members, and change what the club knows of one."""

from flask import request

from referee.errors import RefereeError, UnsureError, about
from referee.messages import Message, joined
from referee.players.members import Membership, Names
from referee.rules.setup import folded, player_name

_MOST_AT_ONCE = 300


def names_to_add(roster: Names) -> list[str]:
    """One on each line. A name that a member has already is asked about."""
    with about("names"):
        lines = request.form.get("names", "").splitlines()
        if any("\t" in line.strip() for line in lines):
            raise RefereeError(Message("that is several columns; paste only the column of names"))
        names = [name for name in map(player_name, lines) if name]
        if not 0 < len(names) <= _MOST_AT_ONCE:
            raise RefereeError(
                Message("type from 1 to {most} names, one on each line", most=_MOST_AT_ONCE)
            )
        new: list[str] = []
        again: list[str] = []
        seen: set[str] = set()
        for name in names:
            known = roster.player(name)
            is_a_member = known is not None and known.membership is Membership.MEMBER
            (again if is_a_member or folded(name) in seen else new).append(name)
            seen.add(folded(name))
        if again and "namesakes" not in request.form:
            raise _who_are_they(again)
    return names if request.form.get("namesakes") == "add" else new


def _who_are_they(names: list[str]) -> UnsureError:
    answers = [
        (Message("The same person: do not add again"), {"namesakes": "skip"}),
        (Message("Another person with that name: add"), {"namesakes": "add"}),
    ]
    question = Message("there is a member of that name already: {names}", names=joined(", ", names))
    return UnsureError(question, answers)


def chosen_membership() -> Membership:
    if request.form.get("membership") not in list(Membership):
        raise RefereeError(Message("nothing was chosen"))
    return Membership(request.form["membership"])
