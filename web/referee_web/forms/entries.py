"""A tournament's entries, as they are pasted, uploaded or corrected."""

from flask import request

from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.setup import player_name
from referee.tournament.entry_lists import LARGEST_LIST, EntryList, read_entries
from referee.tournament.plan import Plan
from referee.tournament.typed_entries import TypedEntry

LARGEST_LIST_FORM = LARGEST_LIST + 100_000  # bytes
LARGEST_ENTRIES_FORM = 400_000  # bytes
_LONGEST_FILE_NAME = 100  # characters


def sent_list(plan: Plan) -> EntryList:
    if file := request.files.get("file"):
        return read_entries(file.read(), (file.filename or "")[:_LONGEST_FILE_NAME], plan.team_size)
    typed = request.form.get("typed", "")
    return read_entries(typed.encode(), Message("the list"), plan.team_size)


def ticked_entries(plan: Plan) -> list[TypedEntry]:
    return [entry_in_row(row, plan) for row in request.form.getlist("row")]


def entry_in_row(row: str, plan: Plan) -> TypedEntry:
    team = player_name(request.form.get(f"team-{row}", ""))
    players = [name for name in map(player_name, request.form.getlist(f"player-{row}")) if name]
    if not (team or players):
        raise RefereeError(Message("an entry needs a name"))
    return TypedEntry(team, players[: plan.team_size])
