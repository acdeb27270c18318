"""Entering the results of matches that were played elsewhere, one by one or from a list."""

import threading
from datetime import date

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from referee.games.registry import GAMES
from referee.players.results import MatchResult
from referee_web.forms.acts import form_id
from referee_web.forms.lists import allow_a_long_list, sent_list
from referee_web.forms.result_rows import checked_rows
from referee_web.forms.results import (
    Competition,
    competition_asked_for,
    results_as_asked,
    season_asked_for,
    typed_result,
)
from referee_web.forms.ticked_results import ticked_results
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, visitor
from referee_web.service.season_keeper import GivenResult
from referee_web.views.season import SeasonView

blueprint = Blueprint("results", __name__, url_prefix="/results")

_entering = threading.Lock()  # so that a list that is sent twice is entered once


@blueprint.get("")
@allow(Who.DIRECTOR)
def show() -> str:
    so_far = season_asked_for()
    view = SeasonView(so_far) if so_far else None
    return render_template(
        "results/show.html",
        view=view,
        games=[view.season.game] if view else GAMES.values(),
        as_before=_filled_form(view),
        roster=club().members.to_pick_from(),
    )


def _filled_form(view: SeasonView | None) -> MultiDict[str, str]:
    """With the players and the day of the fixture that was asked for, if any."""
    today = date.today()
    form = MultiDict[str, str]({"day": today.isoformat(), "game": request.args.get("game", "")})
    for fixture in view.fixtures if view else ():
        if view and fixture.number == request.args.get("fixture", type=int):
            form["day"] = min(fixture.day, today).isoformat()
            players = (player for side in fixture.sides for player in side.players)
            for seat, player in zip("".join(view.season.game.sides), players, strict=True):
                form[seat], form[f"picked-{seat}"] = player.name, str(player.id)
    return form


@blueprint.post("")
@allow(Who.DIRECTOR)
def enter() -> ResponseReturnValue:
    competition = competition_asked_for()
    if not club().log.started_by(form_id()):
        _store(competition, *typed_result(competition), act=form_id())
    return _back_to(competition, entered=1)


@blueprint.post("/list")
@allow(Who.DIRECTOR)
def send_list() -> ResponseReturnValue:
    allow_a_long_list()
    competition = competition_asked_for()
    key = club().previews.keep(sent_list(is_of_entries=False))
    return go_to(".preview", key=key, season=competition.season_id, game=competition.game.name)


@blueprint.get("/list/<key>")
@allow(Who.DIRECTOR)
def preview(key: str) -> str:
    competition, sent = competition_asked_for(), club().previews.get(key)
    listed = results_as_asked(sent, competition)
    return render_template(
        "results/preview.html",
        competition=competition,
        sheets=sent.sheets,
        listed=listed,
        rows=checked_rows(listed, competition, chosen={}),
    )


@blueprint.post("/list/<key>")
@allow(Who.DIRECTOR)
def enter_list(key: str) -> ResponseReturnValue:
    competition, sent = competition_asked_for(), club().previews.get(key)
    listed = results_as_asked(sent, competition)
    with _entering:
        entered = sent.entered.setdefault(listed.sheet.name, set())
        for number, given, replaces in ticked_results(listed, competition, entered):
            _store(competition, given, replaces)
            entered.add(number)
    return _back_to(competition, entered=len(request.form.getlist("row")))


def _store(
    competition: Competition, given: GivenResult, replaces: MatchResult | None, act: str = ""
) -> None:
    by = visitor().as_a_starter()
    if replaces is None:
        club().seasons.enter(given, competition.season_id, by, act)
    elif not given.is_same_as(replaces):  # as it is if the form is sent again
        with club().matches.open(replaces.match) as match:
            club().seasons.correct(match, replaces, given, competition.season_id, by)


def _back_to(competition: Competition, entered: int) -> ResponseReturnValue:
    if competition.season_id:
        return go_to("seasons.page", season=competition.season_id, entered=entered)
    return go_to(".show", game=competition.game.name, entered=entered)
