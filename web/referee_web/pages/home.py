"""Starting a match, and finding an earlier one."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError, about
from referee_web.forms.acts import form_id
from referee_web.forms.cameras import chosen_pack, chosen_source
from referee_web.forms.house_rules import setup_from
from referee_web.forms.new_match import (
    as_before_at,
    check_table_is_free,
    chosen_table,
    chosen_way,
    first_entries,
    preset_to_save,
)
from referee_web.forms.players import with_ids
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.problems import explained
from referee_web.http.roles import Who, allow, may_choose_the_first_passphrase, visitor
from referee_web.views.match_list import TO_FETCH, before_asked_for, match_list
from referee_web.views.new_match import game_choices, suggestions

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
@allow(Who.ANYONE)
def show(problem: str = "") -> str:
    return render_template(
        "home/show.html",
        first=not visitor().director and may_choose_the_first_passphrase(),
        problem=problem,
        **game_choices(),
        **suggestions(),
        **match_list(club().log.latest(TO_FETCH, before_asked_for())),
    )


@blueprint.post("/")
@allow(Who.STARTERS)
def start() -> ResponseReturnValue:
    act = form_id()
    try:
        match = club().log.started_by(act) or _start_as_asked(act)
    except RefereeError as error:
        return show(explained(error)), 400
    return go_to("scoreboard.show" if visitor().director else "table.show", id_=match)


def _start_as_asked(act: str) -> int:
    setup = setup_from(request.form)
    preset = preset_to_save(setup)
    entries = first_entries(setup)
    way = chosen_way() if "way" in request.form else None
    table = visitor().table
    if table and not visitor().director:
        columns = as_before_at(table.holder)
        columns["kept_by"] = way
        return club().starter.start_next(with_ids(request.form, setup), entries, act, **columns)
    source = chosen_source()
    pack = chosen_pack()
    columns = chosen_table()
    columns["pack"] = pack
    columns["kept_by"] = way
    check_table_is_free(columns["at_table"] or 0)
    setup = with_ids(request.form, setup)
    with about("camera"):
        match = club().starter.start(setup, entries, source, act, **columns)
    if preset:
        club().settings.save_preset(setup.game.family, preset, setup.options)
    return match
