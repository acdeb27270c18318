"""The first evening, a step at a time. Any step may be skipped, or done again."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.entries import Role
from referee.errors import RefereeError, about
from referee.games.registry import game_named
from referee.messages import Message
from referee.players.members import Membership
from referee.rules.setup import Setup
from referee_web.forms.acts import form_id
from referee_web.forms.new_match import first_entries
from referee_web.forms.numbers import optional_count
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, visitor
from referee_web.http.versions import NO_CONTENT, is_unchanged, version_of
from referee_web.views.links import join_link, qr_code
from referee_web.views.network import network_state
from referee_web.views.new_match import game_choices

blueprint = Blueprint("guide", __name__, url_prefix="/welcome")
_MOST_TABLES = 50
_STEPS = ("name", "members", "tables", "phone", "practice")


@blueprint.get("")
@allow(Who.DIRECTOR)
def show() -> ResponseReturnValue:
    done = _steps_done()
    last_done = max((place for place, step in enumerate(_STEPS) if done[step]), default=-1)
    return go_to(".step", step=_STEPS[min(last_done + 1, len(_STEPS) - 1)])


@blueprint.get(f"/<any({', '.join(_STEPS)}):step>")
@allow(Who.DIRECTOR)
def step(step: str) -> ResponseReturnValue:
    practice = club().guide.practice()
    table = practice.row.at_table if practice else None
    pass_ = club().passes.held_by(Role.TABLE, table) if table else None
    context = {
        "done": _steps_done(),
        "members": _members(),
        "tables": list(club().tables.in_use().values()),
        "network": network_state(),
        "practice": practice,
        "practice_link": pass_ and join_link(pass_),
    }
    version = version_of(context)
    if is_unchanged(version):
        return NO_CONTENT
    return render_template(
        f"guide/{step}.html",
        step=step,
        version=version,
        qr_code=qr_code,
        **context,
        **game_choices(),
    )


@blueprint.post("/tables")
@allow(Who.DIRECTOR)
def add_tables() -> ResponseReturnValue:
    count = optional_count("count") or 0
    with about("count"):
        if not 0 < count <= _MOST_TABLES:
            raise RefereeError(Message("give a number from 1 to {most}", most=_MOST_TABLES))
    club().starter.choose_tables(count, held=set())
    return go_to(".step", step="tables")


@blueprint.post("/practice")
@allow(Who.DIRECTOR)
def start_practice() -> ResponseReturnValue:
    setup = Setup(game_named(request.form.get("game", "")))
    if not club().guide.practice():
        table = club().passes.for_table_named(club().free_table_name()).holder
        club().guide.start_practice(setup, first_entries(setup), table, form_id())
    return go_to(".step", step="practice")


@blueprint.post("/finish")
@allow(Who.DIRECTOR)
def finish() -> ResponseReturnValue:
    club().guide.finish(visitor().as_a_starter())
    return go_to(".ready")


@blueprint.get("/ready")
@allow(Who.DIRECTOR)
def ready() -> str:
    return render_template("guide/ready.html")


def _members() -> list[str]:
    everyone = club().members.everyone().values()
    return [player.name for player in everyone if player.membership is Membership.MEMBER]


def _steps_done() -> dict[str, bool]:
    practice = club().guide.practice()
    return {
        "name": bool(club().settings.club_name),
        "members": bool(_members()),
        "tables": bool(club().tables.in_use()),
        "phone": network_state().reached is not None,
        "practice": practice is not None and practice.is_scored,
    }
