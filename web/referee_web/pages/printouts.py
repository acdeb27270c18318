"""What is read or printed afterwards: the history, the score sheet and an incident report."""

from flask import Blueprint, request

from referee_web.http.current import club
from referee_web.http.roles import Who, allow
from referee_web.views.match_pages import match_page
from referee_web.views.printouts import history_context, report_context

blueprint = Blueprint("printouts", __name__, url_prefix="/matches/<int:id_>")


@blueprint.get("/sheet")
@allow(Who.ANYONE)
def sheet(id_: int) -> str:
    with club().matches.open(id_) as match:
        return match_page("printouts/sheet.html", match, tables=club().tables.all())


@blueprint.get("/history")
@allow(Who.OVERSEERS)
def history(id_: int) -> str:
    with club().matches.open(id_) as match:
        context = history_context(match, everything="all" in request.args)
        return match_page("printouts/history.html", match, **context)


@blueprint.get("/deals/<int:number>/report")
@allow(Who.KEEPERS)
def report(id_: int, number: int) -> str:
    with club().matches.open(id_) as match:
        context = report_context(match, number)
        return match_page(
            "printouts/report.html", match, number, tables=club().tables.all(), **context
        )
