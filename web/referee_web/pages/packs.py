"""Checking a pack, and teaching the reader one."""

import cv2
from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.cards import Card
from referee.errors import RefereeError
from referee.games.registry import GAMES, game_named
from referee.match.pictures import known_cards
from referee.messages import Message
from referee_models.layout import Picture
from referee_vision.packs import taught_packs
from referee_vision.packs.examples import from_match, from_spread
from referee_vision.packs.spread import Spread, check_spread
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.photos import LARGEST_FILE, decode_photo
from referee_web.http.roles import Who, allow
from referee_web.pages.common import chosen_pack, chosen_source, sentence
from referee_web.service.club import club

blueprint = Blueprint("packs", __name__)
_LONGEST_SIDE, _SHOWN_SIDE = 3000, 1600


@blueprint.get("/packs")
@allow(Who.ANYONE)
def show(problem: str = "") -> str:
    return render_template("packs/show.html", games=GAMES.values(), problem=problem)


@blueprint.post("/packs")
@allow(Who.DIRECTOR)
def check() -> ResponseReturnValue:
    request.max_content_length = LARGEST_FILE
    try:
        game, pack = game_named(request.form.get("game", "")), chosen_pack()
        if photo := request.files.get("photo"):
            picture = decode_photo(photo.read(), photo.filename or Message("that file"))
        elif source := chosen_source():
            picture = club().cameras.picture_from(source)
        else:
            raise RefereeError(Message("choose a camera or a photograph"))
        with club().reader(pack) as networks:
            spread = check_spread(CardDetector(networks), _at_most(picture, _LONGEST_SIDE), game)
    except RefereeError as error:
        return show(sentence(error.words)), 400
    return redirect(url_for(".result", key=club().keep_spread(spread), pack=pack), 303)


@blueprint.get("/packs/<key>")
@allow(Who.DIRECTOR)
def result(key: str, problem: str = "") -> str:
    return render_template("packs/spread.html", key=key, spread=_spread(key), problem=problem)


@blueprint.get("/packs/<key>/picture.jpg")
@allow(Who.DIRECTOR)
def picture(key: str) -> Response:
    jpeg = cv2.imencode(".jpg", _at_most(_spread(key).drawn(), _SHOWN_SIDE))[1]
    return Response(jpeg.tobytes(), mimetype="image/jpeg")


@blueprint.post("/packs/<key>")
@allow(Who.DIRECTOR)
def teach(key: str) -> ResponseReturnValue:
    spread = _spread(key)
    try:
        name = taught_packs.tidy_name(request.form.get("name", ""))
        chosen = {
            n: request.form.get(f"card-{n}", str(o.card or "")) for n, o in spread.doubtful.items()
        }
        named = spread.corrected({n: Card.parse(c) if c else None for n, c in chosen.items()})
        with club().reader(None) as networks:
            taught_packs.teach(networks, name, list(from_spread(named)))
            again = check_spread(CardDetector(networks), spread.picture, spread.game)
    except RefereeError as error:
        return result(key, sentence(error.words)), 400
    before = len(spread.read_well)
    return redirect(url_for(".result", key=club().keep_spread(again), pack=name, was=before), 303)


@blueprint.post("/matches/<int:id_>/teach")
@allow(Who.DIRECTOR)
def teach_from_match(id_: int) -> ResponseReturnValue:
    name = taught_packs.tidy_name(request.form.get("name", ""))
    with club().match(id_) as match:
        plays = list(known_cards(match.state))
    with club().reader(None) as networks:
        taught_packs.teach(
            networks, name, list(from_match(CardDetector(networks), plays, club().stills))
        )
    club().cameras.change_pack(id_, name)
    return redirect(url_for("camera.show", id_=id_), 303)


def _spread(key: str) -> Spread:
    return club().spreads.get(key) or abort(
        404, Message("That check has expired. Check the pack again.")
    )


def _at_most(picture: Picture, side: int) -> Picture:
    scale = min(1.0, side / max(picture.shape[:2]))
    size = [max(1, round(length * scale)) for length in picture.shape[1::-1]]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
