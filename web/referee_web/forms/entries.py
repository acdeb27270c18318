"""A tournament's entries, as they are looked over, ticked or corrected."""

from flask import request

from referee.errors import RefereeError, about
from referee.lists.columns import Holds
from referee.lists.entry_lists import EntryList, TypedEntry, likeliest_list, read_sheet
from referee.messages import Message
from referee.rules.setup import player_name
from referee.tournament.plan import Plan
from referee_web.forms.lists import chosen_sheet
from referee_web.forms.players import identified, name_in
from referee_web.http.current import club
from referee_web.service.previews import SentList


def list_as_asked(sent: SentList, plan: Plan) -> EntryList:
    """With the sheet and the columns that the director has chosen, if any."""
    sheet = chosen_sheet(sent)
    if sheet is None:
        return likeliest_list(sent.sheets, plan.team_size)
    said = request.args.getlist("column")
    fits = len(said) == sheet.width and all(held in list(Holds) for held in said)
    return read_sheet(sheet, plan.team_size, list(map(Holds, said)) if fits else None)


def ticked_entries(plan: Plan) -> list[TypedEntry]:
    rows = request.form.getlist("row")
    if not rows:
        raise RefereeError(Message("tick at least one row"))
    return [entry_in_row(row, plan) for row in rows]


def entry_in_row(row: str, plan: Plan) -> TypedEntry:
    with about(f"team-{row}"):
        team = player_name(request.form.get(f"team-{row}", ""))
    with about(f"player-{row}"):
        players = [name for name in map(player_name, request.form.getlist(f"player-{row}")) if name]
        if not (team or players):
            raise RefereeError(Message("an entry needs a name"))
    return TypedEntry(team, players[: plan.team_size])


def picked_entry(plan: Plan) -> TypedEntry:
    """One whose players were picked from the roster. Their fields are named after their seats."""
    team = name_in(request.form, "team")
    typed = {seat: name for seat in plan.game.sides[0] if (name := name_in(request.form, seat))}
    if not (team or typed):
        with about("N"):
            raise RefereeError(Message("an entry needs a name"))
    ids = identified(request.form, typed)
    names = club().players.names(ids.values())
    return TypedEntry(team, [names[id_] for id_ in ids.values()])
