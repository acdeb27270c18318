"""A tournament's page, which anyone may read and the director runs it from."""

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.text import as_csv
from referee.tournament import directing
from referee_web.forms.tournament import chosen_plan, steps_asked_for, table_count
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.downloads import as_download
from referee_web.http.problems import explained
from referee_web.http.roles import Who, allow, visitor
from referee_web.http.sessions import directors_name
from referee_web.http.versions import if_changed, version_of
from referee_web.views.match_list import before_asked_for
from referee_web.views.new_match import game_choices
from referee_web.views.tournament import FORMATS, result_rows, tournament_context, with_fingerprint

blueprint = Blueprint("tournaments", __name__, url_prefix="/tournaments")
_ON_A_PAGE = 20
_USUAL_TABLE_COUNT = 4  # for a club that has none yet


@blueprint.get("")
@allow(Who.ANYONE)
def show(problem: str = "") -> str:
    rows = club().organiser.tournaments.latest(_ON_A_PAGE + 1, before_asked_for())
    return render_template(
        "tournaments/list.html",
        tournaments=rows[:_ON_A_PAGE],
        older=len(rows) > _ON_A_PAGE,
        formats=FORMATS,
        table_count=len(club().tables.in_use().keys() - club().organiser.held_tables())
        or _USUAL_TABLE_COUNT,
        problem=problem,
        **game_choices(),
    )


@blueprint.post("")
@allow(Who.DIRECTOR)
def create() -> ResponseReturnValue:
    try:
        tables = table_count()
        id_ = club().organiser.create(chosen_plan(), tables, directors_name())
    except RefereeError as error:
        return show(explained(error)), 400
    return go_to("entries.show", tournament=id_)


@blueprint.get("/<int:tournament>")
@allow(Who.ANYONE)
def page(tournament: int) -> ResponseReturnValue:
    _, fingerprint = with_fingerprint(tournament)
    version = version_of(fingerprint, bool(visitor().director))

    def draw() -> str:
        context = tournament_context(tournament)
        return render_template(
            "tournaments/show.html", version=version, directing=directing, **context
        )

    return if_changed(version, draw)


@blueprint.post("/<int:tournament>")
@allow(Who.DIRECTOR)
def change(tournament: int) -> ResponseReturnValue:
    match request.form.get("do"):
        case "start":
            club().organiser.start_matches(
                tournament, directors_name(), is_sure="sure" in request.form
            )
        case "tables":
            club().organiser.use_tables(tournament, table_count(), directors_name())
        case _:
            club().organiser.do(tournament, steps_asked_for, directors_name())
    # After a button for a whole round, the page shows the latest one.
    shown_round = None if "round" in request.form else request.args.get("round", type=int)
    return go_to(".page", tournament=tournament, round=shown_round)


@blueprint.get("/<int:tournament>/print")
@allow(Who.ANYONE)
def printed(tournament: int) -> str:
    only = request.args.get("round", type=int)
    return render_template("tournaments/print.html", only=only, **tournament_context(tournament))


@blueprint.get("/<int:tournament>/slips")
@allow(Who.ANYONE)
def slips(tournament: int) -> str:
    return render_template("tournaments/slips.html", **tournament_context(tournament))


@blueprint.get("/<int:tournament>/results.csv")
@allow(Who.ANYONE)
def results(tournament: int) -> Response:
    spreadsheet = as_csv(result_rows(club().organiser.tournament(tournament)))
    return as_download(Response(spreadsheet, mimetype="text/csv"), f"tournament-{tournament}.csv")
