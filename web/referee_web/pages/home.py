"""Starting a match, and finding an earlier one."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.rules.games import GAMES, game_named
from referee.rules.options import OPTIONS, check_option
from referee.rules.setup import Setup, player_name
from referee.rules.verdict import Verdict
from referee.store.log import new_id
from referee.table.entries import Entry, Tap
from referee_web.pages.common import chosen_source, club, sentence

blueprint = Blueprint("home", __name__)
_A_PAGE = 12


@blueprint.get("/")
def show(problem: str = "") -> str:
    stored = club().log.latest(_A_PAGE + 1, request.args.get("before", type=int))
    return render_template(
        "home.html",
        games=GAMES.values(),
        options=OPTIONS.values(),
        matches=[(match, _verdict(match.id)) for match in stored[:_A_PAGE]],
        older=len(stored) > _A_PAGE,
        problem=problem,
    )


def _verdict(id_: int) -> Verdict | None:
    try:
        with club().match(id_) as match:
            return match.table.spectators_verdict()
    except RefereeError:  # one damaged match must not hide the others
        return None


@blueprint.post("/")
def start() -> ResponseReturnValue:
    try:
        setup = _setup()
        dealer = request.form.get("dealer", "")
        if dealer and dealer not in setup.game.seats:
            raise RefereeError(f"{setup.game.title} has no seat {dealer} to deal from")
        entries = [Entry(new_id(), Tap(1, Event(Verb.DEAL, dealer)))] if dealer else []
        id_ = club().start(setup, chosen_source(), entries)
    except RefereeError as error:
        return show(sentence(str(error))), 400
    return redirect(url_for("scoreboard.show", id_=id_), 303)


def _setup() -> Setup:
    form = request.form
    game = game_named(form.get("game", ""))
    names = {seat: player_name(form.get(seat, "")) for seat in game.seats}
    options = {}
    for option in OPTIONS.values():
        check_option(option.name, value := option.chosen_in(form))
        if value != option.values[0]:
            options[option.name] = value
    return Setup(game, options, {seat: name for seat, name in names.items() if name})
