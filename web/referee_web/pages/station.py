"""The routes that a station uses."""

import json

import msgspec
from flask import Blueprint, Response, abort, request

from referee.errors import RefereeError
from referee.rules.verdict import Json
from referee.store.passes import Pass
from referee_vision.camera.station import messages
from referee_vision.packs import taught_packs
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, visitor

blueprint = Blueprint("station", __name__, url_prefix="/api/station")


def _station() -> Pass:
    return visitor().station or abort(403)


@blueprint.post("")
@allow(Who.STATIONS)
def hear() -> Response:
    request.max_content_length = messages.LARGEST_NEWS
    try:
        # msgspec would refuse all of it for one file name that is not Unicode.
        sent = json.loads(request.get_data())
    except (ValueError, RecursionError) as error:
        raise RefereeError("that is not JSON") from error
    answer = club().station_feeds.hear(_station(), messages.read_news(sent))
    return Response(msgspec.json.encode(answer), mimetype="application/json")


@blueprint.post("/video/<int:match>/<name>")
@allow(Who.STATIONS)
def keep_segment(match: int, name: str) -> Json:
    request.max_content_length = messages.LARGEST_SEGMENT
    size = request.content_length or 0
    club().station_feeds.keep_segment(_station().holder, match, name, size, request.stream)
    return {}


@blueprint.get("/pack")
@allow(Who.STATIONS)
def pack() -> Response:
    row = club().log.newest_at(_station().holder)
    if not (row and row.pack):
        abort(404, "This table has an ordinary pack.")
    return Response(taught_packs.as_saved(row.pack), mimetype="application/octet-stream")
