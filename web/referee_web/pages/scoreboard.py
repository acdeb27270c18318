"""The scoreboard, and the record of the deals that have ended."""

from dataclasses import replace

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue

from referee.record.writing import format_record
from referee_web.http.roles import Who, allow
from referee_web.pages.common import live_page
from referee_web.service.club import club

blueprint = Blueprint("scoreboard", __name__)


@blueprint.get("/matches/<int:id_>")
@allow(Who.ANYONE)
def show(id_: int) -> ResponseReturnValue:
    return live_page("scoreboard/show.html", id_, follows=True)


@blueprint.get("/matches/<int:id_>/record")
@allow(Who.ANYONE)
def record(id_: int) -> Response:
    with club().match(id_) as match:
        ended = tuple(written.events for written in match.state.deals() if written.verdict.ended)
        text = format_record(replace(match.state.record(), deals=ended))
    saved_as = {"Content-Disposition": f"attachment; filename=match-{id_}.record"}
    return Response(text, mimetype="text/plain", headers=saved_as)
