"""The fields that name a stick, a folder or a backup."""

import os
from pathlib import Path

from flask import request

from referee.errors import RefereeError, about
from referee.messages import Message
from referee_web.http.addresses import is_at_the_laptop
from referee_web.http.current import club
from referee_web.service.backup_places import FOLDER_NAME, Place, places


def typed_folder() -> Path:
    """Windows' "Copy as path" puts quotation marks around it."""
    typed = request.form.get("folder", "").strip().strip('"')
    with about("folder"):
        if not is_at_the_laptop():
            raise RefereeError(Message("This is done at the club's laptop."))
        if not (Path(typed).is_absolute() and os.path.isdir(typed)):  # noqa: PTH112 (it never raises)
            raise RefereeError(Message("there is no such folder; give its whole address"))
    return Path(typed)


def chosen_place() -> Place | None:
    """None is the laptop itself."""
    if "folder" in request.form:
        folder = typed_folder()
        return Place(folder.parent if folder.name == FOLDER_NAME else folder)
    if not (root := request.form.get("place")):
        return None
    for place in places(club().settings):
        if str(place.root) == root:
            return place
    raise RefereeError(Message("that stick or folder is no longer there"))
