"""The rules that one match is played by."""

from flask import Blueprint

from referee_web.http.current import club
from referee_web.http.roles import Who, allow
from referee_web.views.match_pages import match_page

blueprint = Blueprint("rules", __name__)


@blueprint.get("/matches/<int:id_>/rules")
@allow(Who.ANYONE)
def show(id_: int) -> str:
    with club().matches.open(id_) as match:
        return match_page("rules/show.html", match)
