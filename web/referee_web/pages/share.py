"""A result, a table, a draw or a deal, as a picture and a text for a phone to send on."""

from flask import Blueprint, render_template, request, url_for

from referee.messages import Message
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, match_asked_for
from referee_web.service.errors import NotFoundError
from referee_web.views import share
from referee_web.views.ladder import game_asked_for, ladder_lines
from referee_web.views.links import encrypted_address
from referee_web.views.night import night_view
from referee_web.views.season import SeasonView

blueprint = Blueprint("share", __name__)


def _page(notice: share.Notice, back: str) -> str:
    """A browser offers its share sheet only to an encrypted page."""
    return render_template(
        "share/show.html", notice=notice, back=back, encrypted=encrypted_address()
    )


@blueprint.get("/matches/<int:id_>/share")
@allow(Who.ANYONE)
def match(id_: int) -> str:
    with club().matches.open(id_) as found:
        verdict = found.state.spectators_verdict()
    back = url_for("scoreboard.show", id_=id_)
    number = request.args.get("deal", type=int)
    if number is None:
        return _page(share.match_notice(match_asked_for(), verdict), back)
    if not (1 <= number <= len(verdict.deals) and verdict.deals[number - 1].ended):
        raise NotFoundError(Message("A deal can be shared once it has ended."))
    return _page(share.deal_notice(match_asked_for(), verdict, number), back)


@blueprint.get("/ladder/share")
@allow(Who.ANYONE)
def ladder() -> str:
    current = club().ladder.current()
    game = game_asked_for(current)
    notice = share.ladder_notice(game, ladder_lines(current, game))
    return _page(notice, url_for("ladder.show", game=game.name))


@blueprint.get("/seasons/<int:season>/share")
@allow(Who.ANYONE)
def season(season: int) -> str:
    view = SeasonView(club().seasons.so_far(season))
    return _page(share.season_notice(view), url_for("seasons.page", season=season))


@blueprint.get("/tournaments/<int:tournament>/share")
@allow(Who.ANYONE)
def tournament(tournament: int) -> str:
    found = club().organiser.tournament(tournament)
    asked_for = [one for one in found.rounds if one.number == request.args.get("round", type=int)]
    notice = share.draw_notice(found, asked_for[0]) if asked_for else share.standings_notice(found)
    return _page(notice, url_for("tournaments.page", tournament=tournament))


@blueprint.get("/night/share")
@allow(Who.ANYONE)
def night() -> str:
    latest = club().nights.latest()
    if latest is None:
        raise NotFoundError(Message("No club night is on."))
    notice = share.night_notice(night_view(latest.value), shows_the_draw="draw" in request.args)
    return _page(notice, url_for("night.show"))
