"""Whole deals against the advisers, and the club's deal of the week. Nothing is stored."""

from datetime import date
from random import Random
from secrets import token_hex

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.coach.practice import Practice, shuffled
from referee.games.registry import GAMES, game_named
from referee.rules.setup import Setup
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow
from referee_web.http.versions import NO_CONTENT, is_poll, is_unchanged, version_of
from referee_web.service.presets import presets_of
from referee_web.service.sitting import Sitting
from referee_web.views.lessons import address_of
from referee_web.views.sitting import sitting_page

blueprint = Blueprint("practice", __name__, url_prefix="/practice")
_OWN_SEAT = "S"
_SEED_BYTES = 4


@blueprint.get("")
@allow(Who.ANYONE)
def show() -> ResponseReturnValue:
    version = version_of(club().analyst.jobs_done)
    if is_unchanged(version):
        return NO_CONTENT
    lesson, is_being_chosen = club().tutor.deal_of_the_week(date.today())
    row = club().log.match(lesson.match) if lesson else None
    return render_template(
        "practice/show.html",
        presets={game: presets_of(club().settings, game) for game in GAMES.values()},
        week_row=row,
        week_scoreline=club().scorelines.of(row) if row else None,
        week_address=address_of(lesson, via="week") if lesson else None,
        is_being_chosen=is_being_chosen,
        version=version if is_being_chosen or is_poll() else None,
    )


@blueprint.get("/deal")
@allow(Who.ANYONE)
def play() -> ResponseReturnValue:
    game, rules = game_named(request.args.get("game", "")), request.args.get("rules", "")
    if "seed" not in request.args:
        return go_to(".play", game=game.name, rules=rules or None, seed=token_hex(_SEED_BYTES))
    setup = Setup(game, presets_of(club().settings, game).get(rules, {}))
    practice = Practice(shuffled(setup, Random(request.args["seed"])))
    sitting = Sitting(practice, _OWN_SEAT, request.args.get("moves", ""), club().advisers)
    return sitting_page("practice/deal.html", sitting)
