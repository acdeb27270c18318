"""The live picture, and choosing a camera."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from referee_vision.camera.process import Preview
from referee_vision.video.sources import describe
from referee_web.http.roles import Who, allow
from referee_web.pages.common import chosen_pack, chosen_source, live_page
from referee_web.pages.tables import as_picture
from referee_web.service.club import club

blueprint = Blueprint("camera", __name__, url_prefix="/matches/<int:id_>")


@blueprint.get("/camera")
@allow(Who.ANYONE)
def show(id_: int) -> ResponseReturnValue:
    stored = club().log.match(id_)
    chosen: dict[str, object] = {"source": describe(stored.camera or ""), "pack": stored.pack}
    return live_page("camera/show.html", id_, lambda _: chosen)


@blueprint.post("/camera")
@allow(Who.DIRECTOR)
def change(id_: int) -> ResponseReturnValue:
    club().cameras.change(id_, chosen_source(), chosen_pack())
    return redirect(url_for(".show", id_=id_), 303)


@blueprint.get("/camera.jpg")
@allow(Who.DIRECTOR)
def picture(id_: int) -> ResponseReturnValue:
    camera = club().cameras.of(id_)
    return as_picture(camera.look() if camera else Preview())
