"""Uploading a match. A player's own is private, and the director's is the club's."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.store.log import MatchColumns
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
from referee_web.http.roles import Who, allow, visitor
from referee_web.service.uploads import LARGEST_VIDEO
from referee_web.views.match_list import TO_FETCH, before_asked_for, match_list
from referee_web.views.new_match import game_choices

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


def _take_the_file(act: str) -> int:
    uploads = club().uploads
    upload, file = sent_upload()
    columns = MatchColumns(owner=_owner(), event=chosen_event())
    if uploads.is_video(upload):
        return uploads.take_video(upload.name, file, setup_from(request.form), act, **columns)
    return uploads.take_record(upload.name, file.read(), act, **columns)
