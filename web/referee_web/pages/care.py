"""Backing the club up, checking it, and saving the log."""

import shutil
from datetime import date
from pathlib import Path
from tempfile import mkdtemp

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from referee.store.zipped_backups import zipped
from referee_web.forms.folders import chosen_place
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.downloads import as_download
from referee_web.http.roles import Who, allow
from referee_web.http.versions import NO_CONTENT, is_unchanged, version_of
from referee_web.service.backup_places import places
from referee_web.service.journal import LOG_FILE
from referee_web.views.backups import has_a_fuller_backup, last_backups
from referee_web.views.support_log import support_log

blueprint = Blueprint("care", __name__, url_prefix="/backups")


@blueprint.get("")
@allow(Who.DIRECTOR)
def show() -> ResponseReturnValue:
    care = club().care
    context = {
        "doing": care.doing,
        "outcome": care.outcome,
        "last": last_backups(),
        "has_earlier_club": has_a_fuller_backup(),
        "places": places(club().settings),
    }
    version = version_of(context)
    if is_unchanged(version):
        return NO_CONTENT
    return render_template("care/show.html", version=version, **context)


@blueprint.post("")
@allow(Who.DIRECTOR)
def start() -> ResponseReturnValue:
    if request.form.get("do") == "check":
        club().care.check()
    else:
        club().care.back_up(chosen_place())
    return go_to(".show")


@blueprint.get("/download")
@allow(Who.CARETAKERS)
def download() -> ResponseReturnValue:
    """It holds every key, so it does not cross the Wi-Fi."""
    scratch = Path(mkdtemp(prefix="referee-"))

    def clear_up() -> None:
        shutil.rmtree(scratch, ignore_errors=True)

    try:
        chunks = zipped(club().log.path, scratch, with_pictures="video" in request.args)
    except BaseException:
        clear_up()
        raise
    response = Response(chunks, mimetype="application/zip")
    response.call_on_close(clear_up)
    return as_download(response, f"referee-backup-{date.today()}.zip")


@blueprint.get("/log")
@allow(Who.DIRECTOR)
def log() -> ResponseReturnValue:
    return as_download(Response(support_log(), mimetype="text/plain"), LOG_FILE)
