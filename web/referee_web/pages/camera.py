"""The live picture, and choosing a camera."""

from flask import Blueprint, Response, redirect, url_for
from flask.typing import ResponseReturnValue

from referee_vision.sources import describe
from referee_web.pages.common import chosen_source, club, live_page

blueprint = Blueprint("camera", __name__, url_prefix="/matches/<int:id_>")


@blueprint.get("/camera")
def show(id_: int) -> ResponseReturnValue:
    source = club().log.match(id_).camera
    return live_page("camera.html", id_, lambda _: {"source": source and describe(source)})


@blueprint.post("/camera")
def change(id_: int) -> ResponseReturnValue:
    club().change_camera(id_, chosen_source())
    return redirect(url_for(".show", id_=id_), 303)


@blueprint.get("/camera.jpg")
def picture(id_: int) -> ResponseReturnValue:
    camera = club().camera(id_)
    return (
        Response(camera.picture, mimetype="image/jpeg") if camera and camera.picture else ("", 204)
    )
