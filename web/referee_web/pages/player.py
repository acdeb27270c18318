"""A player's own matches, which nobody else can see."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.record.reading import LARGEST_RECORD, decode_record
from referee.store.log import typed_entries
from referee_web.club import club
from referee_web.pages.common import sentence
from referee_web.pages.home import listed
from referee_web.roles import Who, allow, visitor

blueprint = Blueprint("player", __name__, url_prefix="/me")


def owner() -> int:
    return (visitor().player or abort(403)).holder


@blueprint.get("")
@allow(Who.PLAYER)
def show(problem: str = "") -> str:
    return render_template("player.html", problem=problem, **listed(owner()))


@blueprint.post("")
@allow(Who.PLAYER)
def upload() -> ResponseReturnValue:
    request.max_content_length = LARGEST_RECORD + 10_000
    act = f"{owner()}-{request.form['entry'][:64]}" if request.form.get("entry") else ""
    try:
        if not (file := request.files.get("record")):
            raise RefereeError("choose a record first")
        record = decode_record(file.read(), file.filename or "that file")
    except RefereeError as error:
        return show(sentence(str(error))), 400
    id_ = club().start(record.setup, None, typed_entries(record), act, owner=owner())
    return redirect(url_for("deals.show", id_=id_), 303)
