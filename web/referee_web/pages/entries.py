"""A tournament's entries: a list is typed or chosen, looked over, and then entered."""

from collections.abc import Sequence

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.setup import player_name
from referee.tournament import directing, steps
from referee.tournament.entry_lists import LARGEST_LIST, duplicates, read_entries
from referee.tournament.tournament import Tournament
from referee_web.http.roles import Who, allow
from referee_web.pages.common import sentence
from referee_web.pages.tournaments import director, shown, whole_number
from referee_web.service.club import club

blueprint = Blueprint("entries", __name__, url_prefix="/tournaments/<int:tournament>/entries")


@blueprint.get("")
@allow(Who.DIRECTOR)
def show(tournament: int, problem: str = "") -> str:
    return render_template("entries/show.html", problem=problem, **shown(tournament))


@blueprint.post("/preview")
@allow(Who.DIRECTOR)
def preview(tournament: int) -> ResponseReturnValue:
    request.max_content_length = LARGEST_LIST + 100_000
    found, file = club().organiser.tournament(tournament), request.files.get("file")
    saved = file.read() if file else request.form.get("typed", "").encode()
    try:
        name = (file.filename or "")[:100] if file else Message("the list")
        listed = read_entries(saved, name, len(found.plan.game.sides[0]))
    except RefereeError as error:
        return show(tournament, sentence(error.words)), 400
    twice = duplicates(listed.entries, found.entries.values())
    return render_template("entries/preview.html", listed=listed, twice=twice, **shown(tournament))


@blueprint.post("")
@allow(Who.DIRECTOR)
def change(tournament: int) -> ResponseReturnValue:
    request.max_content_length = 400_000
    club().organiser.do(tournament, _deed, director())
    page = ".show" if "entry" in request.form else "tournaments.page"
    return redirect(url_for(page, tournament=tournament), 303)


def _deed(found: Tournament) -> Sequence[steps.Step]:
    if "entry" not in request.form:
        rows = request.form.getlist("row")
        return directing.enter(found, [steps.Entered(*_named(found, row)) for row in rows])
    entry, do = whole_number("entry", 1, len(found.entries)), request.form.get("do")
    if do == "withdraw":
        return directing.withdraw(found, entry)
    if do == "return":
        return [steps.Withdrew(entry, False)]
    return [steps.Renamed(entry, *_named(found, str(entry)))]


def _named(found: Tournament, row: str) -> tuple[str, list[str]]:
    team = player_name(request.form.get(f"team-{row}", ""))
    players = [name for name in map(player_name, request.form.getlist(f"player-{row}")) if name]
    if not (team or players):
        raise RefereeError(Message("an entry needs a name"))
    return team, players[: len(found.plan.game.sides[0])]
