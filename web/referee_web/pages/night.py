"""Tonight's club night, which anyone may read and the director runs."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.messages import Message
from referee.players.club_night import Night
from referee_web.forms.house_rules import setup_from
from referee_web.forms.numbers import whole_number
from referee_web.forms.players import identified, name_in, ticked_players
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, visitor
from referee_web.http.versions import if_changed, version_of
from referee_web.views.new_match import game_choices
from referee_web.views.night import night_view

blueprint = Blueprint("night", __name__, url_prefix="/night")

_MOST_TABLES = 64
_HIGHEST_ROUND = 999
_USUAL_TABLE_COUNT = 8  # at least. A table is added to the club's only when it is needed


@blueprint.get("")
@allow(Who.ANYONE)
def show() -> ResponseReturnValue:
    night = club().nights.tonight()
    is_director = bool(visitor().director)
    if night is None:
        latest = club().nights.latest()
        return render_template(
            "night/start.html",
            last=night_view(latest.value) if latest else None,
            may_reopen=club().nights.may_reopen(),
            roster=club().members.to_pick_from() if is_director else [],
            table_count=len(club().tables.in_use()) or _USUAL_TABLE_COUNT,
            **game_choices(),
        )
    view = night_view(night)
    version = version_of(view, is_director)

    def draw() -> str:
        roster = {one.id: one for one in club().members.to_pick_from()} if is_director else {}
        everyone = club().members.everyone()
        roster |= {id_: everyone[id_] for id_ in night.present if id_ in everyone}
        return render_template(
            "night/show.html", view=view, roster=roster.values(), version=version
        )

    return if_changed(version, draw)


@blueprint.post("")
@allow(Who.DIRECTOR)
def change() -> ResponseReturnValue:
    nights, form = club().nights, request.form
    by = visitor().as_a_starter()
    match form.get("do"):
        case "begin":
            setup, tables = setup_from(form), whole_number("tables", 1, _MOST_TABLES)
            present = ticked_players(form, "here")
            nights.begin(Night(setup.game.name, dict(setup.options), present, tables))
        case "draw":
            nights.draw(whole_number("round", 1, _HIGHEST_ROUND), by, form.get("unfinished", ""))
        case "undraw":
            nights.undraw(whole_number("round", 1, _HIGHEST_ROUND), by)
        case "guest":
            name = name_in(form, "guest")
            nights.change_who_is_here(
                list(identified(form, {"guest": name} if name else {}).values())
            )
        case "tables":
            nights.use_tables(whole_number("tables", 1, _MOST_TABLES))
        case "end":
            nights.end()
        case "reopen":
            nights.reopen()
        case _ if "come" in form or "gone" in form:
            nights.change_who_is_here(ticked_players(form, "come"), ticked_players(form, "gone"))
        case _:
            raise RefereeError(Message("nothing was chosen"))
    return go_to(".show")
