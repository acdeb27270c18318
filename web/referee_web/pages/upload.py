"""Uploading a match. A player's own is private, and the director's is the club's."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.messages import Message
from referee.store.log import MatchColumns, MatchRow
from referee_web.forms.acts import check_is_sure
from referee_web.forms.house_rules import setup_from
from referee_web.forms.new_match import chosen_event
from referee_web.forms.uploads import (
    announced_upload,
    check_size_before_reading,
    sent_upload,
    upload_act,
)
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.problems import explained
from referee_web.http.roles import Who, allow, match_asked_for, visitor
from referee_web.service.uploads import LARGEST_VIDEO
from referee_web.views.match_list import TO_FETCH, before_asked_for, match_list
from referee_web.views.match_pages import match_page
from referee_web.views.new_match import form_of, game_choices

blueprint = Blueprint("upload", __name__, url_prefix="/upload")


def _owner() -> int | None:
    player = visitor().player
    return player.holder if player else None


@blueprint.get("")
@allow(Who.UPLOADERS)
def show(problem: str = "") -> str:
    own = club().log.latest(TO_FETCH, before_asked_for(), _owner()) if _owner() else []
    return render_template(
        "upload/show.html",
        largest=LARGEST_VIDEO,
        problem=problem,
        **game_choices(),
        **match_list(own),
    )


@blueprint.post("/check")
@allow(Who.UPLOADERS)
def check() -> ResponseReturnValue:
    return {"video": club().uploads.is_video(announced_upload())}


@blueprint.post("")
@allow(Who.UPLOADERS)
def take() -> ResponseReturnValue:
    check_size_before_reading()
    act = upload_act(_owner())
    try:
        match = club().log.started_by(act) or _take_the_file(act)
    except RefereeError as error:
        return show(explained(error)), 400
    return go_to("deals.show", id_=match)


@blueprint.get("/<int:id_>")
@allow(Who.OVERSEERS)
def correct(id_: int) -> str:
    with club().matches.open(_upload_asked_for().id) as match:
        as_before = form_of(match.setup)
        return match_page("upload/correct.html", match, as_before=as_before, **game_choices())


@blueprint.post("/<int:id_>")
@allow(Who.OVERSEERS)
def judge_again(id_: int) -> ResponseReturnValue:
    row, act = _upload_asked_for(), upload_act(_owner())
    if match := club().log.started_by(act):
        return go_to("deals.show", id_=match)
    if row.reading is None or row.hidden:
        raise RefereeError(Message("this upload has no video to judge again"))
    by = visitor().author(row, why="")
    match = club().uploads.judge_again(row, setup_from(request.form), act, by)
    return go_to("deals.show", id_=match)


@blueprint.post("/<int:id_>/remove")
@allow(Who.OVERSEERS)
def remove(id_: int) -> ResponseReturnValue:
    row = _upload_asked_for()
    check_is_sure()
    club().uploads.remove(row, visitor().author(row, why=""))
    return go_to(".show")


def _upload_asked_for() -> MatchRow:
    row = match_asked_for()
    if not row.is_upload:
        abort(404, Message("That match was not uploaded."))
    return row


def _take_the_file(act: str) -> int:
    uploads = club().uploads
    upload, file = sent_upload()
    columns = MatchColumns(owner=_owner(), event=chosen_event())
    if uploads.is_video(upload):
        return uploads.take_video(upload.name, file, setup_from(request.form), act, **columns)
    return uploads.take_record(upload.name, file.read(), act, **columns)
