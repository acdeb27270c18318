"""Players find their table and their opponents by name, from one QR code."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.rules.setup import LONGEST_NAME, one_line
from referee_web.http.current import club
from referee_web.http.roles import Who, allow
from referee_web.http.versions import if_changed, version_of
from referee_web.views.links import printed_code, printing_context
from referee_web.views.places import all_places

blueprint = Blueprint("find", __name__, url_prefix="/find")


@blueprint.get("")
@allow(Who.ANYONE)
def show() -> ResponseReturnValue:
    search = one_line(request.args.get("name", ""))[: 2 * LONGEST_NAME]
    places = all_places(search)
    tables = club().tables.all()
    version = version_of(places, tables)

    def draw() -> str:
        return render_template(
            "find/show.html", search=search, places=places, tables=tables, version=version
        )

    return if_changed(version, draw)


@blueprint.get("/poster")
@allow(Who.ANYONE)
def poster() -> str:
    return render_template("find/poster.html", code=printed_code(".show"), **printing_context())
