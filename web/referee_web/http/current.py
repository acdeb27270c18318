"""The club that this request is for, and where its server is listening."""

from tempfile import TemporaryFile
from typing import IO

from flask import Flask, Request, abort, current_app

from referee.messages import Message
from referee.store.tables import ClubTable
from referee_web.service.club import Club
from referee_web.service.hall_network import HallNetwork
from referee_web.service.laptop import Laptop
from referee_web.service.network import Listening


def attach(app: Flask, club: Club | None, listening: Listening, laptop: Laptop) -> None:
    app.extensions.update(club=club, listening=listening, laptop=laptop)


def club() -> Club:
    found: Club = current_app.extensions["club"]
    return found


def listening() -> Listening:
    found: Listening = current_app.extensions["listening"]
    return found


def laptop() -> Laptop:
    found: Laptop = current_app.extensions["laptop"]
    return found


def hall_network() -> HallNetwork:
    return HallNetwork(club().settings, listening())


def table_or_404(id_: int) -> ClubTable:
    return club().tables.all().get(id_) or abort(404, Message("There is no such table."))


class UploadRequest(Request):
    """A request whose files wait beside the database, as the system's own place may be memory."""

    def _get_file_stream(self, *_: object, **__: object) -> IO[bytes]:
        return TemporaryFile(dir=club().log.path.parent)
