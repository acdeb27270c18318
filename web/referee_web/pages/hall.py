"""The screen for the hall: every live table, and the tournament."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee_web.http.current import club
from referee_web.http.roles import Who, allow
from referee_web.http.versions import if_changed, version_of
from referee_web.views.hall import live_tables
from referee_web.views.tournament import tournament_context, with_fingerprint

blueprint = Blueprint("hall", __name__)


@blueprint.get("/hall")
@allow(Who.ANYONE)
def show() -> ResponseReturnValue:
    id_ = request.args.get("tournament", type=int) or club().organiser.current()
    tournament, fingerprint = with_fingerprint(id_) if id_ else (None, None)
    live = live_tables(tournament)
    version = version_of(live, id_, fingerprint)

    def draw() -> str:
        context = tournament_context(id_) if id_ else {}
        return render_template("hall/show.html", live=live, version=version, **context)

    return if_changed(version, draw)
