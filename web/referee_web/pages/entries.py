"""A tournament's entries: a list is typed or chosen, looked over, and then entered."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.tournament import directing
from referee_web.forms.entries import entry_in_row, list_as_asked, picked_entry, ticked_entries
from referee_web.forms.lists import allow_a_long_list, sent_list
from referee_web.forms.numbers import whole_number
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.problems import explained
from referee_web.http.roles import Who, allow
from referee_web.http.sessions import directors_name
from referee_web.views.previews import columns_of, entry_rows
from referee_web.views.tournament import tournament_context

blueprint = Blueprint("entries", __name__, url_prefix="/tournaments/<int:tournament>/entries")


@blueprint.get("")
@allow(Who.DIRECTOR)
def show(tournament: int, problem: str = "") -> str:
    return render_template(
        "entries/show.html",
        problem=problem,
        roster=club().members.to_pick_from(),
        **tournament_context(tournament),
    )


@blueprint.post("/preview")
@allow(Who.DIRECTOR)
def send_list(tournament: int) -> ResponseReturnValue:
    allow_a_long_list()
    try:
        key = club().previews.keep(sent_list())
    except RefereeError as error:
        return show(tournament, explained(error)), 400
    return go_to(".preview", tournament=tournament, key=key)


@blueprint.get("/preview/<key>")
@allow(Who.DIRECTOR)
def preview(tournament: int, key: str) -> str:
    as_it_stands = club().organiser.tournament(tournament)
    sent = club().previews.get(key)
    listed = list_as_asked(sent, as_it_stands.plan)
    return render_template(
        "entries/preview.html",
        sheets=sent.sheets,
        listed=listed,
        columns=list(columns_of(listed)),
        rows=entry_rows(listed, sent, as_it_stands),
        **tournament_context(tournament),
    )


@blueprint.post("")
@allow(Who.DIRECTOR)
def change(tournament: int) -> ResponseReturnValue:
    allow_a_long_list()
    organiser = club().organiser
    as_it_stands = organiser.tournament(tournament)
    plan, by, do = as_it_stands.plan, directors_name(), request.form.get("do")
    is_sure = "sure" in request.form
    if do == "add":
        directing.check_room_for(as_it_stands, 1)  # before any name is stored
        organiser.enter(tournament, [picked_entry(as_it_stands)], by, is_sure)
        return go_to(".show", tournament=tournament, adding=1)
    if "entry" not in request.form:
        organiser.enter(tournament, ticked_entries(plan), by, is_sure)
        return go_to("tournaments.page", tournament=tournament)
    entry = whole_number("entry", 1, len(as_it_stands.entries))
    if do == "withdraw":
        organiser.do(tournament, lambda now: directing.withdraw(now, entry), by)
    elif do == "return":
        organiser.do(tournament, lambda now: directing.bring_back(now, entry), by)
    else:
        organiser.rename(tournament, entry, entry_in_row(str(entry), plan), by)
    return go_to(".show", tournament=tournament)
