"""Finding a match."""

from flask import Blueprint, render_template, request

from referee.games.registry import GAMES
from referee_web.forms.library import search_asked_for
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, visitor
from referee_web.views.match_list import TO_FETCH, before_asked_for, match_list

blueprint = Blueprint("library", __name__)


@blueprint.get("/library")
@allow(Who.ANYONE)
def show() -> str:
    if "hidden" in request.args and visitor().director:
        rows = club().log.hidden(TO_FETCH, before_asked_for())
    else:
        rows = club().library.find(search_asked_for(), TO_FETCH, before_asked_for())
    return render_template("library/show.html", games=GAMES.values(), **match_list(rows))
