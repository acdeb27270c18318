"""A tournament's entries: a list is typed or chosen, looked over, and then entered."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.tournament import directing, steps
from referee.tournament.typed_entries import duplicates
from referee_web.forms.entries import (
    LARGEST_ENTRIES_FORM,
    LARGEST_LIST_FORM,
    entry_in_row,
    sent_list,
    ticked_entries,
)
from referee_web.forms.numbers import whole_number
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.problems import explained
from referee_web.http.roles import Who, allow
from referee_web.http.sessions import directors_name
from referee_web.views.tournament import tournament_context

blueprint = Blueprint("entries", __name__, url_prefix="/tournaments/<int:tournament>/entries")


@blueprint.get("")
@allow(Who.DIRECTOR)
def show(tournament: int, problem: str = "") -> str:
    return render_template("entries/show.html", problem=problem, **tournament_context(tournament))


@blueprint.post("/preview")
@allow(Who.DIRECTOR)
def preview(tournament: int) -> ResponseReturnValue:
    request.max_content_length = LARGEST_LIST_FORM
    as_it_stands = club().organiser.tournament(tournament)
    try:
        listed = sent_list(as_it_stands.plan)
    except RefereeError as error:
        return show(tournament, explained(error)), 400
    return render_template(
        "entries/preview.html",
        listed=listed,
        twice=duplicates(listed.entries, as_it_stands.entries.values()),
        **tournament_context(tournament),
    )


@blueprint.post("")
@allow(Who.DIRECTOR)
def change(tournament: int) -> ResponseReturnValue:
    request.max_content_length = LARGEST_ENTRIES_FORM
    organiser = club().organiser
    as_it_stands = organiser.tournament(tournament)
    by = directors_name()
    if "entry" not in request.form:
        organiser.enter(tournament, ticked_entries(as_it_stands.plan), by)
        return go_to("tournaments.page", tournament=tournament)
    entry = whole_number("entry", 1, len(as_it_stands.entries))
    match request.form.get("do"):
        case "withdraw":
            organiser.do(tournament, lambda now: directing.withdraw(now, entry), by)
        case "return":
            organiser.do(tournament, lambda _: [steps.Withdrew(entry, withdrawn=False)], by)
        case _:
            organiser.rename(tournament, entry, entry_in_row(str(entry), as_it_stands.plan), by)
    return go_to(".show", tournament=tournament)
