"""Uploading a match. A player's own is private, and the director's is the club's."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.games.registry import GAMES
from referee.messages import Message
from referee.rules.setup import player_name
from referee_web.forms import uploads
from referee_web.forms.house_rules import all_presets
from referee_web.http.roles import Who, allow, visitor
from referee_web.pages.common import sentence
from referee_web.pages.home import A_PAGE, listed
from referee_web.service.club import club

blueprint = Blueprint("upload", __name__, url_prefix="/upload")


def _owner() -> int | None:
    return player.holder if (player := visitor().player) else None


@blueprint.get("")
@allow(Who.UPLOADERS)
def show(problem: str = "") -> str:
    own = club().log.latest(A_PAGE + 1, request.args.get("before", type=int), _owner())
    return render_template(
        "upload/show.html",
        games=GAMES.values(),
        presets=all_presets(club().settings),
        largest=uploads.LARGEST_VIDEO,
        problem=problem,
        **listed(own if _owner() else []),
    )


@blueprint.post("/check")
@allow(Who.UPLOADERS)
def check() -> ResponseReturnValue:
    name, size = (
        request.args.get("name", Message("that file"))[:200],
        request.args.get("size", 0, int),
    )
    return {"video": uploads.check(name, size, request.get_data()[: uploads.HEAD])}


@blueprint.post("")
@allow(Who.UPLOADERS)
def take() -> ResponseReturnValue:
    request.max_content_length = uploads.LARGEST_VIDEO + 100_000
    if (size := request.content_length or 0) > request.max_content_length:
        abort(413, Message("A video may be up to {most} GB.", most=uploads.LARGEST_VIDEO // 10**9))
    if size > max(10**7, club().archive.room(club().settings.keeping(), []).free):
        abort(413, Message("The club's disk has no room for that."))
    act = f"{_owner()}-{request.form['entry'][:64]}" if request.form.get("entry") else ""
    try:
        if not (file := request.files.get("file")):
            raise RefereeError(Message("choose a video or a record first"))
        event = player_name(request.form.get("event", "")) or None
        id_ = club().log.started_by(act) or uploads.take(file, act, owner=_owner(), event=event)
    except RefereeError as error:
        return show(sentence(error.words)), 400
    return redirect(url_for("deals.show", id_=id_), 303)
