"""Finding a match or a player."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.games.registry import GAMES
from referee_web.forms.acts import check_is_sure
from referee_web.forms.library import search_asked_for
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, visitor
from referee_web.http.versions import NO_CONTENT, is_poll, is_unchanged, version_of
from referee_web.service.roster import CAREER_MATCHES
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


@blueprint.get("/players")
@allow(Who.ANYONE)
def players() -> str:
    return render_template("library/players.html", players=club().library.players())


@blueprint.get("/players/<int:player>")
@allow(Who.ANYONE)
def career(player: int) -> ResponseReturnValue:
    version = version_of(club().analyst.answers, club().log.latest(1))
    if is_unchanged(version):
        return NO_CONTENT
    everyone = club().roster.everyone(including=player)
    so_far = club().roster.career(player)
    return render_template(
        "library/career.html",
        player=everyone[player],
        everyone=everyone,
        career=so_far.career,
        waiting=so_far.waiting,
        latest=CAREER_MATCHES,
        version=version if so_far.waiting or is_poll() else None,
    )


@blueprint.post("/players/<int:player>")
@allow(Who.DIRECTOR)
def merge(player: int) -> ResponseReturnValue:
    roster = club().roster
    other = request.form.get("other", 0, int)
    if "separate" in request.form:
        roster.separate(other, out_of=roster.player(player))
    else:
        roster.merge(other, into=roster.player(player))
    return go_to(".career", player=player)


@blueprint.post("/players/<int:player>/forget")
@allow(Who.DIRECTOR)
def forget(player: int) -> ResponseReturnValue:
    found = club().roster.player(player)
    check_is_sure()
    club().roster.delete_name(found)
    return go_to(".career", player=player)
