"""How the camera did at this club, and saving a deal as a case to measure it against."""

from datetime import UTC, datetime, timedelta

from flask import Blueprint, Response, render_template, send_file
from flask.typing import ResponseReturnValue

from referee_web.http.current import club
from referee_web.http.roles import Who, allow
from referee_web.http.versions import NO_CONTENT, is_poll, is_unchanged, version_of
from referee_web.service.measuring_cases import case_name, zipped_case

blueprint = Blueprint("accuracy", __name__)
_LATELY = timedelta(days=30)


@blueprint.get("/accuracy")
@allow(Who.DIRECTOR)
def show() -> ResponseReturnValue:
    tallying = club().tallying
    tallying.want(afresh=not is_poll())
    waiting = tallying.waiting
    version = version_of(waiting)
    if is_unchanged(version):
        return NO_CONTENT
    return render_template(
        "accuracy/show.html",
        waiting=waiting,
        days=_LATELY.days,
        lately=tallying.tallies.by_table(datetime.now(UTC) - _LATELY),
        ever=tallying.tallies.by_table(),
        troubled=list(tallying.troubled_deals()),
        tables=club().tables.all(),
        version=version,
    )


@blueprint.get("/matches/<int:id_>/deals/<int:number>/case.zip")
@allow(Who.DIRECTOR)
def case(id_: int, number: int) -> Response:
    file = zipped_case(club().matches, club().archive.clips, id_, number)
    size = file.tell()
    file.seek(0)
    name = f"{case_name(id_, number)}.zip"
    answer = send_file(file, "application/zip", as_attachment=True, download_name=name)
    answer.content_length = size
    answer.cache_control.private = True
    return answer
