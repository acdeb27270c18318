"""Starting a match, and finding an earlier one."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.rules.games import GAMES, Family
from referee.rules.verdict import Verdict
from referee.store.log import new_id
from referee.table.entries import Entry, Tap
from referee_web.house_rules import preset_name, presets_of, setup_from
from referee_web.pages.common import chosen_pack, chosen_source, club, sentence

blueprint = Blueprint("home", __name__)
_A_PAGE = 12


@blueprint.get("/")
def show(problem: str = "") -> str:
    stored = club().log.latest(_A_PAGE + 1, request.args.get("before", type=int))
    return render_template(
        "home.html",
        games=GAMES.values(),
        presets={family: presets_of(club().log, family) for family in Family},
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
        setup, name = setup_from(request.form), request.form.get("save-as", "")
        name = name and preset_name(setup.game.family, name)
        dealer = request.form.get("dealer", "")
        if dealer and dealer not in setup.game.seats:
            raise RefereeError(f"{setup.game.title} has no seat {dealer} to deal from")
        entries = [Entry(new_id(), Tap(1, Event(Verb.DEAL, dealer)))] if dealer else []
        id_ = club().start(setup, chosen_source(), entries, chosen_pack())
        if name:
            club().log.save_preset(setup.game.family, name, setup.options)
    except RefereeError as error:
        return show(sentence(str(error))), 400
    return redirect(url_for("scoreboard.show", id_=id_), 303)
