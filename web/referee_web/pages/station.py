"""What a station sends, and the orders that it is given back."""

import json
import re
import time
from dataclasses import replace

from flask import Blueprint, Response, abort, request

from referee.errors import RefereeError
from referee.rules.verdict import Json
from referee.store.folder import write_whole
from referee.store.log import MatchRow
from referee.store.passes import Pass
from referee_vision.camera.station import messages
from referee_vision.camera.station.messages import Orders, Report
from referee_vision.packs import taught_packs
from referee_vision.video.sources import STATION
from referee_web.http.roles import Who, allow, visitor
from referee_web.service.club import club
from referee_web.service.late_reports import store_report

blueprint = Blueprint("station", __name__, url_prefix="/api/station")
_LOOKING = 4.0  # seconds


def _table() -> Pass:
    return visitor().station or abort(403)


@blueprint.post("")
@allow(Who.STATIONS)
def hear() -> Json:
    request.max_content_length = messages.LARGEST_NEWS
    try:
        news = messages.read_news(json.loads(request.get_data()))
    except (ValueError, RecursionError) as error:
        raise RefereeError("that is not JSON") from error
    table = _table()
    camera = club().cameras.stations[table.holder]
    if news.first:
        club().cameras.give(table.holder, STATION)
    if news.first or not camera.station:
        camera.station = news.station
    for report in news.reports:
        _store(table.holder, report)
    if camera.station != news.station:
        return {"table": table.name, "doing": "another station has taken over", "orders": None}
    camera.hear(news)
    orders = _orders(table.holder, time.time() - camera.looked_at < _LOOKING)
    doing = f"watching match {orders.match}" if orders and orders.match else "waiting for a match"
    return {"table": table.name, "doing": doing, "orders": orders and orders.to_json()}


def _orders(table: int, looked_at: bool) -> Orders | None:
    stored, own = club().log.at_table(table), club().tables.all()[table]
    keeping = club().settings.keeping()
    if stored and stored.camera == STATION:
        match = stored.id, stored.camera_since, stored.pack
        return Orders(*match, own.placing, keeping, stored.elapsed, looked_at)
    checked = own.camera == STATION and club().cameras.at(table) is club().cameras.stations[table]
    return Orders(0, 0, None, own.placing, keeping, 0, looked_at) if checked else None


def _since(table: int, match: int) -> list[MatchRow]:
    """That match and the table's later ones, the latest first; none if it is not this table's."""
    found = club().log.matches("at_table = ? and id >= ?", [table, min(match, 2**62)])
    return found if found and found[-1].id == match else []


def _whose(matches: list[MatchRow], at: float) -> tuple[MatchRow, float]:
    """A match that began during an outage gets what was seen after that, on its own clock."""
    times = ((one, at - (one.started - matches[-1].started).total_seconds()) for one in matches)
    return next(((one, own) for one, own in times if own >= 0), (matches[-1], at))


def _store(table: int, report: Report) -> None:
    if matches := _since(table, report.match):
        stored, at = _whose(matches, report.seen.at)
        if stored.camera in (STATION, None):  # or another camera has gone on from there
            seen = replace(report.seen, at=round(at, 2))
            store_report(club(), stored.id, report.id, seen, report.age)


@blueprint.post("/video/<int:match>/<name>")
@allow(Who.STATIONS)
def keep_reel(match: int, name: str) -> Json:
    request.max_content_length = messages.LARGEST_REEL
    if not re.fullmatch(messages.REEL_NAME, name, re.ASCII):
        raise RefereeError("that is not the name of a reel")
    if (request.content_length or 0) > club().archive.room(club().settings.keeping(), []).free:
        raise RefereeError("the disk is full, so the station keeps its video")
    if matches := _since(_table().holder, match):
        stored, start = _whose(matches, int(name[:10]) / 1000)
        (folder := club().archive.folder(stored.id)).mkdir(parents=True, exist_ok=True)
        write_whole(path := folder / f"{round(start * 1000):010}{name[10:]}", request.stream)
        club().archive.close_reels(stored.id, path)
    return {}


@blueprint.get("/pack")
@allow(Who.STATIONS)
def pack() -> Response:
    stored = club().log.at_table(_table().holder)
    name = (stored and stored.pack) or abort(404, "This table has an ordinary pack.")
    return Response(taught_packs.as_saved(name), mimetype="application/octet-stream")
