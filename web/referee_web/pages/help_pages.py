"""The manual, which needs no internet."""

from flask import Blueprint, abort, render_template, send_from_directory
from flask.typing import ResponseReturnValue

from referee_web.http.roles import Who, allow
from referee_web.views.manual import CONTENTS, MANUAL, manual_page, page_names

blueprint = Blueprint("help", __name__, url_prefix="/help")
_PICTURES = (".png", ".jpg", ".svg")


@blueprint.get("/")
@blueprint.get("/<path:name>")
@allow(Who.ANYONE)
def show(name: str = CONTENTS) -> ResponseReturnValue:
    if name.endswith(_PICTURES):
        return send_from_directory(MANUAL, name)
    if name not in page_names():
        abort(404)
    return render_template("help/show.html", page=manual_page(name), is_contents=name == CONTENTS)
