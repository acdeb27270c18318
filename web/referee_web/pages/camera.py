"""The live picture, and choosing a camera."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from referee.errors import about
from referee_vision.video.sources import describe
from referee_web.forms.cameras import chosen_pack, chosen_source, typed_source
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.downloads import as_picture
from referee_web.http.roles import Who, allow
from referee_web.views.match_pages import live_page

blueprint = Blueprint("camera", __name__, url_prefix="/matches/<int:id_>")
blueprint.add_app_template_global(typed_source)


@blueprint.get("/camera")
@allow(Who.ANYONE)
def show(id_: int) -> ResponseReturnValue:
    row = club().log.match(id_)
    source = describe(row.camera or "")
    return live_page("camera/show.html", id_, lambda _: {"source": source, "pack": row.pack})


@blueprint.post("/camera")
@allow(Who.DIRECTOR)
def change(id_: int) -> ResponseReturnValue:
    with about("camera"):
        club().cameras.change(id_, chosen_source(), chosen_pack())
    return go_to(".show", id_=id_)


@blueprint.get("/camera.jpg")
@allow(Who.DIRECTOR)
def picture(id_: int) -> ResponseReturnValue:
    camera = club().cameras.of(id_)
    return as_picture(camera.look().jpeg if camera else b"")
