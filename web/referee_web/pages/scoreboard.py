"""The scoreboard, and the record of the deals that have ended."""

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue

from referee.record.writing import format_record
from referee_web.http.current import club
from referee_web.http.downloads import as_download
from referee_web.http.roles import Who, allow, match_asked_for, visitor
from referee_web.service.deals import record_of_ended_deals
from referee_web.views.match_pages import live_page

blueprint = Blueprint("scoreboard", __name__)


@blueprint.get("/matches/<int:id_>")
@allow(Who.ANYONE)
def show(id_: int) -> ResponseReturnValue:
    return live_page("scoreboard/show.html", id_, follows=True)


@blueprint.get("/matches/<int:id_>/record")
@allow(Who.ANYONE)
def record(id_: int) -> Response:
    with club().matches.open(id_) as match:
        is_a_keeper = visitor().role_in(match_asked_for()) is not None
        text = format_record(record_of_ended_deals(match, with_reasons=is_a_keeper))
    return as_download(Response(text, mimetype="text/plain"), f"match-{id_}.record")
