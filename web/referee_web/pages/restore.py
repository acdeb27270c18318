"""Choosing a backup to restore. The server does the restoring, with the database closed."""

import shutil
from pathlib import Path

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError, UnsureError, about
from referee.messages import Message
from referee.store.backup import DATABASE_NAME
from referee.store.dated_backups import backups_in
from referee.store.folder import dated_folder_beside, free_space
from referee.store.restoring import database_in, would_replace_work
from referee.store.zipped_backups import unzip
from referee_web.forms.folders import typed_folder
from referee_web.http.addresses import go_to
from referee_web.http.current import club, laptop
from referee_web.http.roles import Who, allow, may_choose_the_first_passphrase
from referee_web.service.backup_places import FOLDER_NAME
from referee_web.service.laptop import Restore
from referee_web.views.backups import backups_to_restore

blueprint = Blueprint("restore", __name__, url_prefix="/backups/restore")


@blueprint.get("")
@allow(Who.CARETAKERS)
def show() -> str:
    return render_template(
        "care/restore.html", found=backups_to_restore(), first=may_choose_the_first_passphrase()
    )


@blueprint.post("")
@allow(Who.CARETAKERS)
def from_a_folder() -> ResponseReturnValue:
    folder = _newest_backup_in(typed_folder())
    with about("folder"):
        database_in(folder)
    _order(folder)
    return go_to("laptop.show")


@blueprint.post("/file")
@allow(Who.CARETAKERS)
def from_a_file() -> ResponseReturnValue:
    database = club().log.path
    request.max_content_length = free_space(database.parent) // 2
    file = request.files.get("file")
    with about("file"):
        if not file:
            raise RefereeError(Message("nothing was chosen"))
    scratch = dated_folder_beside(database, "unzipped")
    is_ordered = False
    try:
        with about("file"):
            folder = unzip(file.stream, scratch)
        is_ordered = _order(folder, scratch)
    finally:
        if not is_ordered:
            shutil.rmtree(scratch, ignore_errors=True)
    return go_to("laptop.show")


def _newest_backup_in(folder: Path) -> Path:
    """Somebody may well give the folder that they backed up to, and not the backup's own."""
    within = backups_in(folder) or backups_in(folder / FOLDER_NAME)
    return within[0].folder if within and not (folder / DATABASE_NAME).exists() else folder


def _order(folder: Path, scratch: Path | None = None) -> bool:
    replaces_work = would_replace_work(folder, club().log)
    if replaces_work and "replace" not in request.form:
        question = Message(
            "that backup is of another club, or from before this one was set up again. It would "
            "take the place of all that is here now, which would be kept in a folder of its own"
        )
        raise UnsureError(question, [(Message("Replace what is here"), {"replace": "on"})])
    if club().is_a_match_on() and not (replaces_work or "sure" in request.form):
        question = Message("a match is being played. Its phones and camera would pause meanwhile")
        raise UnsureError(question, [(Message("Restore all the same"), {"sure": "on"})])
    return laptop().order(Restore(folder, replaces_work, scratch))
