"""Checking a pack, and teaching the reader one."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.games.registry import GAMES, game_named
from referee_vision.reading.photo_files import LARGEST_FILE
from referee_web.forms.cameras import (
    chosen_pack,
    corrections_to,
    new_pack_name,
    picture_of_a_spread,
)
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.downloads import as_picture
from referee_web.http.problems import explained
from referee_web.http.roles import Who, allow

blueprint = Blueprint("packs", __name__)


@blueprint.get("/packs")
@allow(Who.ANYONE)
def show(problem: str = "") -> str:
    return render_template("packs/show.html", games=GAMES.values(), problem=problem)


@blueprint.post("/packs")
@allow(Who.DIRECTOR)
def check() -> ResponseReturnValue:
    request.max_content_length = LARGEST_FILE
    try:
        game = game_named(request.form.get("game", ""))
        pack = chosen_pack()
        key = club().pack_checks.check(picture_of_a_spread(), game, pack)
    except RefereeError as error:
        return show(explained(error)), 400
    return go_to(".result", key=key, pack=pack)


@blueprint.get("/packs/<key>")
@allow(Who.DIRECTOR)
def result(key: str, problem: str = "") -> str:
    spread = club().pack_checks.spread(key)
    return render_template("packs/spread.html", key=key, spread=spread, problem=problem)


@blueprint.get("/packs/<key>/picture.jpg")
@allow(Who.DIRECTOR)
def picture(key: str) -> ResponseReturnValue:
    return as_picture(club().pack_checks.marked_picture(key))


@blueprint.post("/packs/<key>")
@allow(Who.DIRECTOR)
def teach(key: str) -> ResponseReturnValue:
    spread = club().pack_checks.spread(key)
    try:
        pack = new_pack_name()
        new_key = club().pack_checks.teach(spread, pack, corrections_to(spread))
    except RefereeError as error:
        return result(key, explained(error)), 400
    return go_to(".result", key=new_key, pack=pack, was=len(spread.read_well))


@blueprint.post("/matches/<int:id_>/teach")
@allow(Who.DIRECTOR)
def teach_from_match(id_: int) -> ResponseReturnValue:
    club().pack_checks.teach_from_match(id_, new_pack_name())
    return go_to("camera.show", id_=id_)
