"""A tournament's entries, as they are looked over, ticked or corrected."""

from collections.abc import Sequence

from flask import request

from referee.errors import RefereeError, UnsureError, about
from referee.lists.entry_lists import EntryList, TypedEntry, likeliest_list, read_sheet
from referee.lists.tables import Direction, Holds
from referee.messages import Message
from referee.rules.setup import player_name
from referee.tournament.plan import Plan
from referee.tournament.tournament import Tournament
from referee.tournament.typed_entries import Repeated, repeats
from referee_web.forms.lists import chosen_sheet
from referee_web.forms.players import identified, name_in
from referee_web.http.current import club
from referee_web.service.previews import SentList


def list_as_asked(sent: SentList, plan: Plan) -> EntryList:
    """With the sheet and the columns that the director has chosen, if any."""
    sheet, roster = chosen_sheet(sent), club().members.names()

    if sheet is None:
        return likeliest_list(sent.sheets, plan.team_size, roster.has)
    said = [Holds(held) for held in request.args.getlist("column") if held in list(Holds)]
    asked_for = request.args.get("direction")
    direction = Direction(asked_for) if asked_for in list(Direction) else None
    return read_sheet(sheet, plan.team_size, roster.has, said, direction)


def with_namesakes_settled(entries: Sequence[TypedEntry]) -> list[TypedEntry]:
    """Asks who is meant by a name that several have. It may add a guest, so call it last."""
    roster = club().members.names()
    unsure = {
        f"name-{number}-{place}": name
        for number, entry in enumerate(entries)
        for place, name in enumerate(entry.players)
        if roster.namesakes(name)
    }
    ids = identified(request.form, unsure)
    names = club().players.names(ids.values())
    meant = {field: names[id_] for field, id_ in ids.items()}
    settled = []
    for number, entry in enumerate(entries):
        players = [meant.get(f"name-{number}-{n}", name) for n, name in enumerate(entry.players)]
        settled.append(entry._replace(players=players))
    return settled


def ticked_entries(plan: Plan) -> list[TypedEntry]:
    rows = request.form.getlist("row")
    if not rows:
        raise RefereeError(Message("tick at least one row"))
    return with_namesakes_settled([entry_in_row(row, plan) for row in rows])


def entry_in_row(row: str, plan: Plan) -> TypedEntry:
    with about(f"team-{row}"):
        team = player_name(request.form.get(f"team-{row}", ""))
    with about(f"player-{row}"):
        players = [name for name in map(player_name, request.form.getlist(f"player-{row}")) if name]
        if not (team or players):
            raise RefereeError(Message("an entry needs a name"))
    return TypedEntry(team, players[: plan.team_size])


def picked_entry(tournament: Tournament) -> TypedEntry:
    """One whose players were picked from the roster. Their fields are named after their seats."""
    plan = tournament.plan
    team = name_in(request.form, "team")
    typed = {seat: name for seat in plan.game.sides[0] if (name := name_in(request.form, seat))}
    if not (team or typed):
        with about("N"):
            raise RefereeError(Message("an entry needs a name"))
    _check_are_not_entered(TypedEntry(team, list(typed.values())), tournament)
    ids = identified(request.form, typed)
    names = club().players.names(ids.values())
    return TypedEntry(team, [names[id_] for id_ in ids.values()])


def _check_are_not_entered(entry: TypedEntry, tournament: Tournament) -> None:
    repeat = repeats([entry], tournament.entries.values()).get(entry.row)
    if repeat and repeat.kind is Repeated.PLAYER and "twice" not in request.form:
        raise UnsureError(repeat.words, [(Message("Enter it all the same"), {"twice": "yes"})])
