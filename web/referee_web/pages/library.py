"""Finding a match or a player."""

from datetime import date

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.desk.erasing import forget_player
from referee.errors import RefereeError
from referee.games.registry import GAMES
from referee.messages import Message
from referee.players.career import Career
from referee.players.library import Library, Player, Wanted
from referee.review.worker import Job
from referee.rules.setup import one_line
from referee_web.http.roles import Who, allow
from referee_web.pages.common import version_of
from referee_web.pages.home import A_PAGE, listed
from referee_web.service.club import club

blueprint = Blueprint("library", __name__)
_A_CAREER = 100  # matches


@blueprint.get("/library")
@allow(Who.ANYONE)
def show() -> str:
    player, game, event = (one_line(request.args.get(f, "")[:200]) for f in Wanted._fields[:3])
    wanted = Wanted(player, game, event, _day("since"), _day("until"))
    found = Library(club().log).find(wanted, A_PAGE + 1, request.args.get("before", type=int))
    return render_template("library/show.html", games=GAMES.values(), **listed(found))


def _day(field: str) -> date | None:
    try:
        day = date.fromisoformat(text) if (text := request.args.get(field, "")) else None
    except ValueError as error:
        raise RefereeError(Message("write a date as in 2026-12-25")) from error
    return day and min(max(day, date(2000, 1, 1)), date(2999, 1, 1))


@blueprint.get("/players")
@allow(Who.ANYONE)
def players() -> str:
    return render_template("library/players.html", players=Library(club().log).players())


def _players(*wanted: int | None) -> dict[int, Player]:
    found = {player.id: player for player in Library(club().log).players()}
    return found if found.keys() >= {*wanted} else abort(404, Message("There is no such player."))


@blueprint.get("/players/<int:player>")
@allow(Who.ANYONE)
def career(player: int) -> ResponseReturnValue:
    library, analyst = Library(club().log), club().analyst
    version = version_of(analyst.answers, club().log.latest(1))
    if request.args.get("since") == version:
        return "", 204
    everyone, matches = _players(player), library.matches_of(player, _A_CAREER)
    seats, found, waiting = library.seats_in([match.id for match in matches]), Career(player), 0
    for match in matches:
        summary = analyst.reviews.summary(match)
        keys = {deal["key"] for deal in summary["deals"]} if summary else set()
        given = analyst.reviews.given_away(keys)
        if summary:
            found.add(match, seats[match.id], summary, given)
        if not summary or keys - given.keys():
            analyst.want(Job(match.id))
            waiting += not analyst.has_failed(match.id)
    return render_template(
        "library/career.html",
        player=everyone[player],
        everyone=everyone,
        career=found,
        waiting=waiting,
        latest=_A_CAREER,
        version=version if waiting or "since" in request.args else None,
    )


@blueprint.post("/players/<int:player>")
@allow(Who.DIRECTOR)
def merge(player: int) -> ResponseReturnValue:
    library, other = Library(club().log), request.form.get("other", type=int) or 0
    if other in _players(player)[player].also:
        if "separate" in request.form:
            library.separate(other)
    elif "separate" not in request.form and other != player and _players(other):
        library.merge(other, into=player)
    club().reread()
    return redirect(url_for(".career", player=player), 303)


@blueprint.post("/players/<int:player>/forget")
@allow(Who.DIRECTOR)
def forget(player: int) -> ResponseReturnValue:
    _players(player)
    if "sure" not in request.form:
        abort(400, Message("Tick the box first, as this cannot be undone."))
    forget_player(club().log, player)
    club().reread()
    return redirect(url_for(".career", player=player), 303)
