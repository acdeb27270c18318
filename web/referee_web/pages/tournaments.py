"""A tournament's page, which anyone may read and the director runs it from."""

from collections.abc import Sequence
from functools import partial

from flask import Blueprint, Response, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.games.registry import GAMES
from referee.messages import Message
from referee.rules.options import DEALS, ENDS
from referee.rules.setup import player_name
from referee.text import as_csv
from referee.tournament import directing, standings, steps
from referee.tournament.plan import Format, Plan
from referee.tournament.rounds import Pairing
from referee.tournament.tournament import Tournament
from referee_web.forms.house_rules import all_presets, setup_from
from referee_web.http.roles import Who, allow, visitor
from referee_web.pages.common import if_changed, sentence, version_of
from referee_web.service.club import club

blueprint = Blueprint("tournaments", __name__, url_prefix="/tournaments")
_A_PAGE, _MOST_TABLES = 20, 64
FORMATS = {
    Format.SWISS: (
        Message("Swiss"),
        Message("Everyone plays each round, against those on the same wins."),
    ),
    Format.ROUND_ROBIN: (Message("Round robin"), Message("Everyone plays everyone.")),
    Format.KNOCKOUT: (Message("Knockout"), Message("The loser is out.")),
    Format.GROUPS: (Message("Groups, then knockout"), Message("The best of each group go on.")),
}


def director() -> str:
    return str(session.get("name", ""))


def whole_number(field: str, least: int, most: int, usual: int | None = None) -> int:
    text = request.form.get(field, "").strip().replace("−", "-")
    if not text and usual is not None:
        return usual
    digits = text.removeprefix("-").removeprefix("+")
    if not (
        digits.isdecimal() and len(text) < 9 and "-+" not in text and least <= int(text) <= most
    ):
        raise RefereeError(
            Message(
                "{text!r} is not a whole number from {least} to {most}",
                text=text,
                least=least,
                most=most,
            )
        )
    return int(text)


def shown(id_: int) -> dict[str, object]:
    """What every page of a tournament needs."""
    found = club().organiser.tournament(id_)
    swiss = found.plan.format is Format.SWISS
    return {
        "id": id_,
        "t": found,
        "format": FORMATS[found.plan.format][0],
        "tie_breaks": standings.IN_A_SWISS if swiss else standings.IN_A_LEAGUE,
        "tables": club().tables.all(),
    }


def state_of(id_: int) -> tuple[Tournament, object]:
    """With what changes when a page of it would."""
    length, found = club().organiser.stored.length(id_), club().organiser.tournament(id_)
    return found, (length, [(p.winner, p.score, p.provisional) for p in found.pairings if p.match])


@blueprint.get("")
@allow(Who.ANYONE)
def show(problem: str = "") -> str:
    latest = club().organiser.stored.latest(_A_PAGE + 1, request.args.get("before", type=int))
    return render_template(
        "tournaments/list.html",
        tournaments=latest[:_A_PAGE],
        older=len(latest) > _A_PAGE,
        formats=FORMATS,
        games=GAMES.values(),
        presets=all_presets(club().settings),
        table_count=len(club().tables.all()) or 4,
        problem=problem,
    )


@blueprint.post("")
@allow(Who.DIRECTOR)
def found() -> ResponseReturnValue:
    try:
        tables = whole_number("tables", 0, _MOST_TABLES)
        id_ = club().organiser.found(_planned(), tables, director())
    except RefereeError as error:
        return show(sentence(error.words)), 400
    return redirect(url_for("entries.show", tournament=id_), 303)


def _planned() -> Plan:
    form, setup = request.form, setup_from(request.form)
    if not (name := player_name(form.get("name", ""))):
        raise RefereeError(Message("give the tournament a name"))
    if form.get("format") not in FORMATS:
        raise RefereeError(Message("choose a format"))
    ends = ENDS.value_of([form.get("ends", ENDS.default)])
    length = {ENDS.name: ends} if ends != ENDS.default else {}
    length |= {DEALS.name: str(whole_number("deals", 1, 99))} if ends == "deals" else {}
    size = whole_number("group_size", 3, 32, 4)
    return Plan(
        name,
        setup.game.name,
        Format(form["format"]),
        {**setup.options, **length},
        whole_number("minutes", 1, 600) if ends == "time" else 0,
        whole_number("rounds", 1, 30, 0),
        size,
        whole_number("qualifiers", 1, size - 1, 2),
    )


@blueprint.get("/<int:tournament>")
@allow(Who.ANYONE)
def page(tournament: int) -> ResponseReturnValue:
    version = version_of(state_of(tournament)[1], bool(visitor().director))
    draw = partial(render_template, "tournaments/show.html", version=version, directing=directing)
    return if_changed(version, lambda: draw(**shown(tournament)))


@blueprint.post("/<int:tournament>")
@allow(Who.DIRECTOR)
def change(tournament: int) -> ResponseReturnValue:
    if request.form.get("do") == "start":
        club().organiser.start_matches(tournament, director())
    else:
        club().organiser.do(tournament, _deed, director())
    looking_at = None if "round" in request.form else request.args.get("round", type=int)
    return redirect(url_for(".page", tournament=tournament, round=looking_at), 303)


def _deed(found: Tournament) -> Sequence[steps.Step]:
    do = request.form.get("do", "")
    if do == "tables":
        return [club().organiser.first_tables(whole_number("tables", 0, _MOST_TABLES))]
    if do in ("draw", "undraw"):
        return (directing.draw if do == "draw" else directing.undraw)(
            found, whole_number("round", 1, 999)
        )
    pairing = _pairing(found)
    place, winners = (pairing.round, pairing.board), {"first": 0, "second": 1}
    if do == "score":
        return directing.type_result(pairing, [whole_number(side, -999, 999) for side in winners])
    if do in (*winners, "neither"):
        return [steps.Typed(*place, pairing.entries[winners[do]] if do in winners else 0)]
    if do == "untype":
        return [steps.Typed(*place, None)]
    if do == "move":
        return directing.move(found, pairing, whole_number("table", 1, 10**6))
    if do in ("swap", "stand"):
        return directing.settle(found, pairing, swap=do == "swap")
    raise RefereeError(Message("nothing was chosen"))


def _pairing(found: Tournament) -> Pairing:
    """The form names its entries too, in case the round has been drawn again since."""
    named = (p for p in found.pairings if request.form.get("pairing") == p.name and not p.is_bye)
    return next(named, None) or abort(
        409, Message("That match is no longer in the draw. Look again.")
    )


@blueprint.get("/<int:tournament>/print")
@allow(Who.ANYONE)
def printed(tournament: int) -> str:
    only = request.args.get("round", type=int)
    return render_template("tournaments/print.html", only=only, **shown(tournament))


@blueprint.get("/<int:tournament>/results.csv")
@allow(Who.ANYONE)
def results(tournament: int) -> Response:
    found = club().organiser.tournament(tournament)
    names = {entry.id: entry.name for entry in found.entries.values()}
    rows: list[Sequence[object]] = [
        ["round", "first", "second", "score 1", "score 2", "winner", "match"]
    ]
    for p in found.pairings:
        both, score = map(names.get, p.entries), p.score or (None, None)
        rows.append([p.round, *both, *score, names.get(p.winner or 0), p.match])
    saved_as = {"Content-Disposition": f"attachment; filename=tournament-{tournament}.csv"}
    return Response(as_csv(rows), mimetype="text/csv", headers=saved_as)
