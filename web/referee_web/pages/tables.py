"""Setting up a table: its camera, the check of its picture, and its seats."""

import cv2
from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.entries import Role
from referee.errors import RefereeError
from referee.games.registry import families
from referee.messages import Message, recalled
from referee.rules.setup import player_name
from referee.store.tables import ClubTable
from referee_vision.camera.process import Preview
from referee_vision.reading.markers import cells_of
from referee_vision.tracking.placing import Placing
from referee_vision.video.sources import describe
from referee_web.http.roles import Who, allow
from referee_web.pages.common import at_the_laptop, chosen_source, version_of
from referee_web.pages.links import join_link, qr_code, station_link
from referee_web.service.club import club

blueprint = Blueprint("tables", __name__)
_WEBCAMS = 6  # numbers that are tried; on Linux each webcam takes two


def table_of(table: int) -> ClubTable:
    return club().tables.all().get(table) or abort(404, Message("There is no such table."))


@blueprint.get("/tables")
@allow(Who.DIRECTOR)
def show() -> ResponseReturnValue:
    rows = []
    for table in club().tables.all().values():
        camera, playing = club().cameras.at(table.id), club().in_play_at(table.id)
        rows.append(
            (table, describe(table.camera or ""), camera and camera.status, playing and playing.id)
        )
    if request.args.get("since") == (version := version_of(rows)):
        return "", 204
    return render_template("tables/show.html", rows=rows, version=version)


@blueprint.post("/tables")
@allow(Who.DIRECTOR)
def add() -> ResponseReturnValue:
    name = player_name(request.form.get("name", "")) or club().tables.next_name()
    return redirect(url_for(".set_up", table=club().passes.grant(Role.TABLE, name).holder), 303)


@blueprint.get("/tables/<int:table>")
@allow(Who.DIRECTOR)
def set_up(table: int) -> ResponseReturnValue:
    own, camera = table_of(table), club().cameras.check(table)
    status, advice = (camera.status, camera.look().advice) if camera else (None, ())
    playing = club().in_play_at(table)
    version = version_of(own, status, advice, playing and playing.id)
    if request.args.get("since") == version:
        return "", 204
    key = club().passes.of(Role.TABLE)[table]
    for_a_phone = join_link(key, url_for("phone.show", table=table))
    return render_template(
        "tables/set_up.html",
        table=own,
        source=describe(own.camera or ""),
        status=status,
        advice=[*map(recalled, advice)],  # a station sends it as JSON
        playing=playing,
        for_a_phone=for_a_phone,
        drawn=qr_code(for_a_phone),
        for_a_station=station_link(club().passes.grant(Role.STATION, own.name)),
        webcams=range(_WEBCAMS if "webcams" in request.args else 0),
        version=version,
    )


@blueprint.post("/tables/<int:table>")
@allow(Who.DIRECTOR)
def change(table: int) -> ResponseReturnValue:
    own, form = table_of(table), request.form
    if "placing" in form:
        club().cameras.place(table, Placing.read(form["placing"]) if form["placing"] else None)
    elif "renew" in form:
        club().passes.renew(club().passes.grant(Role.STATION, own.name))
    else:
        club().cameras.give(table, chosen_source())
    return redirect(url_for(".set_up", table=table), 303)


@blueprint.get("/tables/<int:table>/camera.jpg")
@allow(Who.DIRECTOR)
def picture(table: int) -> ResponseReturnValue:
    camera = club().cameras.at(table_of(table).id)
    return as_picture(camera.look() if camera else Preview())


def as_picture(preview: Preview) -> ResponseReturnValue:
    return Response(preview.jpeg, mimetype="image/jpeg") if preview.jpeg else ("", 204)


@blueprint.get("/webcams/<int:webcam>.jpg")
@allow(Who.DIRECTOR)
def webcam(webcam: int) -> ResponseReturnValue:
    at_the_laptop()
    if webcam >= _WEBCAMS:
        return "", 204
    if camera := club().cameras.using(str(webcam)):  # a match must not lose a second of it
        return as_picture(camera.look(patience=2))
    try:
        seen = club().cameras.picture_from(str(webcam))
    except RefereeError:
        return "", 204
    small = cv2.resize(
        seen, (480, 480 * seen.shape[0] // seen.shape[1]), interpolation=cv2.INTER_AREA
    )
    return as_picture(Preview(cv2.imencode(".jpg", small)[1].tobytes()))


@blueprint.get("/call-cards")
@allow(Who.ANYONE)
def call_cards() -> str:
    games = [game for game in families() if game.call_cards]
    game = next((game for game in games if game.name == request.args.get("game")), games[0])
    cards = [(card, cells_of(marker)) for marker, card in game.call_cards.items()]
    return render_template("tables/call_cards.html", game=game, games=games, cards=cards)
