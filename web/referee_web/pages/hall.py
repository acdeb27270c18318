"""The screen for the hall: every live table, and the tournament or the club night."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee_web.http.current import club
from referee_web.http.roles import Who, allow
from referee_web.http.versions import if_changed, version_of
from referee_web.views.hall import live_tables, other_results
from referee_web.views.links import link_for_anyone, qr_code
from referee_web.views.night import night_view
from referee_web.views.tournament import tournament_context, with_fingerprint

blueprint = Blueprint("hall", __name__)


@blueprint.get("/hall")
@allow(Who.ANYONE)
def show() -> ResponseReturnValue:
    id_ = request.args.get("tournament", type=int) or club().organiser.current()
    tournament, fingerprint = with_fingerprint(id_) if id_ else (None, None)
    night = club().nights.tonight()
    live = live_tables(tournament, night)
    is_being_played = tournament is not None and not tournament.is_over
    tonight = night_view(night) if night and not is_being_played else None
    version = version_of(live, id_, fingerprint, tonight)

    def draw() -> str:
        context = tournament_context(id_) if id_ and not tonight else {}
        return render_template(
            "hall/show.html",
            live=live,
            other_results=[] if tonight else other_results(tournament, live),
            tonight=tonight,
            to_find_a_table=qr_code(link_for_anyone("find.show")),
            version=version,
            **context,
        )

    return if_changed(version, draw)
