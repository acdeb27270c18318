"""How the camera did at this club, and saving a deal as a case to measure it against."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from tempfile import TemporaryFile
from zipfile import ZipFile

from flask import Blueprint, Response, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue

from referee.desk.camera_tally import Tally
from referee.desk.measuring_case import calls_of, check_settled, true_record
from referee.entries import Role
from referee.match.footage import case_span_of
from referee.messages import Message
from referee.record.writing import format_record
from referee.store.log import MatchRow
from referee_web.http.roles import Who, allow
from referee_web.pages.common import version_of
from referee_web.service.club import club
from referee_web.views.deal import DealView

blueprint = Blueprint("accuracy", __name__)
_LATELY = 30  # days
_TROUBLED_MATCHES = 20  # whose deals are listed
_SLACK = 2.0  # seconds from a card to the nearest picture, beyond which it was not recorded
_NO_VIDEO = Message(
    "The video of this deal is missing, in whole or in part, so it cannot be a case."
)


@blueprint.get("/accuracy")
@allow(Who.DIRECTOR)
def show() -> ResponseReturnValue:
    tallying = club().tallying
    tallying.want(afresh="since" not in request.args)
    waiting = tallying.waiting
    if request.args.get("since") == (version := version_of(waiting)):
        return "", 204
    return render_template(
        "accuracy/show.html",
        waiting=waiting,
        days=_LATELY,
        lately=tallying.tallies.by_table(datetime.now(UTC) - timedelta(_LATELY)),
        ever=tallying.tallies.by_table(),
        troubled=list(_troubled_deals()),
        tables=club().passes.of(Role.TABLE),
        version=version,
    )


def _troubled_deals() -> Iterator[tuple[MatchRow, Tally]]:
    by_match = club().tallying.tallies.troubled(_TROUBLED_MATCHES)
    for stored in club().log.among(list(by_match)):
        for tally in map(Tally._make, reversed(by_match[stored.id])):
            if tally.corrected or tally.asked:
                yield stored, tally


@blueprint.get("/matches/<int:id_>/deals/<int:number>/case.zip")
@allow(Who.DIRECTOR)
def case(id_: int, number: int) -> Response:
    with club().match(id_) as match:
        plays = DealView.of(match, number).state.plays
        check_settled(match.state, number)
        span = case_span_of(match.state, number) or abort(404, _NO_VIDEO)
    # It has no sound, in which people say each other's names.
    cut = club().archive.clips.of(id_, *span, sound=False) or abort(404, _NO_VIDEO)
    times = [play.event.at for play in plays if play.event.at is not None]
    if not all(cut.clip.shows(at, within=_SLACK) for at in times):
        abort(404, _NO_VIDEO)
    with club().match(id_) as match:
        record = true_record(match.state, number, cut.clip.start)
    name = f"match-{id_}-deal-{number}"
    saved = TemporaryFile(dir=cut.path.parent)  # noqa: SIM115 (it is closed once it is sent)
    with ZipFile(saved, "w") as archive:
        archive.write(cut.path, f"{name}.mp4")
        archive.writestr(f"{name}.calls", format_record(calls_of(record)))
        archive.writestr(f"{name}.record", format_record(record))
        archive.writestr(f"{name}.json", json.dumps(record.judge().to_json()))
    size = saved.tell()
    saved.seek(0)
    answer = send_file(saved, "application/zip", as_attachment=True, download_name=f"{name}.zip")
    answer.content_length, answer.cache_control.private = size, True
    return answer
