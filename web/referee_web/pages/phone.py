"""The page that makes a phone its table's camera, and the pictures that it sends."""

import time

from flask import Blueprint, abort, render_template, request

from referee.messages import Message
from referee.rules.verdict import Json
from referee_vision.camera.process import Health
from referee_vision.video.sources import PHONE
from referee_web.http.languages import said
from referee_web.http.roles import Who, allow, visitor
from referee_web.pages.common import encrypted_address
from referee_web.pages.tables import table_of
from referee_web.service.club import club
from referee_web.service.phones import PhoneCamera

blueprint = Blueprint("phone", __name__, url_prefix="/tables/<int:table>/phone")
_LARGEST_BATCH = 8_000_000  # bytes
_MOST_WAITING = 40  # batches; beyond that the phone keeps them
_WORKING = (Health.STARTING, Health.WATCHING)
_SETTING_UP = 300  # seconds for which the phone is given advice
_AIMING = 60  # seconds for which it shows its picture, though a match is being played


@blueprint.get("")
@allow(Who.THE_TABLE)
def show(table: int) -> str:
    return render_template("phone/show.html", table=table_of(table), encrypted=encrypted_address())


@blueprint.post("/start")
@allow(Who.THE_TABLE)
def start(table: int) -> Json:
    camera, playing = club().cameras.at(table_of(table).id), club().in_play_at(table)
    phone, session = club().cameras.phone(table), request.args.get("session", "")[:64]
    working = camera and camera.status.health in _WORKING and session != phone.session
    if working and playing and playing.directed and not visitor().director:
        abort(409, Message("This table's camera is working, so only the director can change it."))
    phone.session, phone.began = session, time.monotonic()
    club().cameras.give(table, PHONE)
    return {"now": time.time()}


@blueprint.post("")
@allow(Who.THE_TABLE)
def take(table: int) -> Json:
    request.max_content_length, now = _LARGEST_BATCH, time.time()
    batch, own = request.get_data(), table_of(table)
    phone, session = club().cameras.phone(table), request.args.get("session", "")[:64]
    phone.session = phone.session or session  # after the server was restarted
    if own.camera != PHONE or session != phone.session:
        abort(409, Message("This table has another camera now."))
    battery = request.args.get("battery", type=int)
    phone.battery = battery if battery is None else max(0, min(battery, 100))
    phone.charging = "charging" in request.args
    setting_up = time.monotonic() - phone.began < _SETTING_UP
    camera = club().cameras.check(table) if setting_up else club().cameras.at(table)
    full = len(phone.spool.waiting()) > _MOST_WAITING
    if batch:
        phone.heard = time.monotonic()
        if isinstance(camera, PhoneCamera) and not full:
            phone.spool.put(batch)
    stored = club().log.at_table(table)
    advice = camera.look().advice if camera and setting_up else ()
    filming = bool(stored and stored.camera == PHONE)
    return {
        "now": (now + time.time()) / 2,
        "taken": not (full and camera),
        "wanted": isinstance(camera, PhoneCamera),
        "match": filming,
        # Its screen faces the room, and its picture may show the cards in a hand (P7).
        "covered": filming and time.monotonic() - phone.began > _AIMING,
        "advice": [said(words) for words in advice],
    }
