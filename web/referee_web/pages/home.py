"""Starting a match, and finding an earlier one."""

from datetime import date

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from referee.entries import Entry, Role, Tap
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.games.registry import GAMES
from referee.messages import Message
from referee.rules.setup import player_name
from referee.rules.variant import variant_of
from referee.store.log import MatchRow, new_id
from referee.store.passes import Pass
from referee_web.forms.house_rules import all_presets, form_of, preset_name, setup_from
from referee_web.http.roles import Who, allow, visitor
from referee_web.pages.common import chosen_pack, chosen_source, sentence
from referee_web.pages.sign_in import is_first_start
from referee_web.service.club import club

blueprint = Blueprint("home", __name__)
A_PAGE = 12


def listed(stored: list[MatchRow]) -> dict[str, object]:
    """One more than a page shows that there are older ones."""
    return {
        "matches": [(match, club().scoreline(match)) for match in stored[:A_PAGE]],
        "older": len(stored) > A_PAGE,
        "tables": club().passes.of(Role.TABLE),
    }


@blueprint.get("/")
@allow(Who.ANYONE)
def show(problem: str = "") -> str:
    latest = club().log.latest(1)
    return render_template(
        "home/show.html",
        games=GAMES.values(),
        presets=all_presets(club().settings),
        first=not visitor().director and is_first_start(),
        free_table=visitor().director and (request.args.get("table") or _free_table()),
        event=latest and latest[0].started.astimezone().date() == date.today() and latest[0].event,
        directed=bool(latest) and latest[0].directed,
        problem=problem,
        as_before=_last_form(),
        **listed(club().log.latest(A_PAGE + 1, request.args.get("before", type=int))),
    )


def _last_form() -> MultiDict[str, str] | None:
    """A table's next match is most often between the same players, under the same rules."""
    table = None if visitor().director else visitor().table
    last = club().log.at_table(table.holder) if table else None
    line = last and club().scoreline(last)
    return form_of(club().settings, line.setup) if line else None


def _free_table() -> str:
    tables = club().tables
    free = (table.name for table in tables.all().values() if not club().in_play_at(table.id))
    return next(free, "") or tables.next_name()


@blueprint.post("/")
@allow(Who.STARTERS)
def start() -> ResponseReturnValue:
    act, who = request.form.get("entry", "")[:64], visitor()
    page = "scoreboard.show" if who.director else "table.show"
    if act and (already := club().log.started_by(act)):
        return redirect(url_for(page, id_=already), 303)
    try:
        setup, name = setup_from(request.form), request.form.get("save-as", "")
        name = name and preset_name(variant_of(setup), name)
        dealer = request.form.get("dealer", "")
        if dealer and dealer not in setup.game.seats:
            raise RefereeError(
                Message(
                    "{game} has no seat {dealer} to deal from", game=setup.game.title, dealer=dealer
                )
            )
        entries = [Entry(new_id(), Tap(1, Event(Verb.DEAL, dealer)))] if dealer else []
        source, columns = _as_chosen() if who.director or not who.table else _as_before(who.table)
        id_ = club().start(setup, source, entries, act, **columns)
        if name and who.director:
            club().settings.save_preset(setup.game.family, name, setup.options)
    except RefereeError as error:
        return show(sentence(error.words)), 400
    return redirect(url_for(page, id_=id_), 303)


def chosen_table() -> dict[str, object]:
    name = player_name(request.form.get("table", "")) or _free_table()
    event = player_name(request.form.get("event", "")) or None
    table = club().passes.grant(Role.TABLE, name)
    return {"at_table": table.holder, "directed": "directed" in request.form, "event": event}


def _as_chosen() -> tuple[str | None, dict[str, object]]:
    return chosen_source(), {"pack": chosen_pack(), **chosen_table()}


def _as_before(table: Pass) -> tuple[str | None, dict[str, object]]:
    """A table's next match has the pack and the director of its last."""
    if not (last := club().log.at_table(table.holder)):
        return None, {"at_table": table.holder}
    if last.directed and club().in_play_at(table.holder):
        abort(403, Message("This table's match is still being played. Call the director."))
    return None, {name: getattr(last, name) for name in ("at_table", "directed", "pack", "event")}
