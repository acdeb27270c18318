"""Setting up a table: its camera, the check of its picture, and its seats."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.entries import Role
from referee.errors import RefereeError, about
from referee.messages import Message, recalled
from referee_vision.tracking.placing import Placing
from referee_vision.video.sources import describe
from referee_vision.video.webcams import plugged_in
from referee_web.forms.cameras import check_is_at_the_laptop, chosen_source, webcam_asked_for
from referee_web.forms.players import name_in
from referee_web.forms.settings import holders_name
from referee_web.http.addresses import go_to
from referee_web.http.current import club, table_or_404
from referee_web.http.downloads import as_picture
from referee_web.http.roles import Who, allow
from referee_web.http.versions import NO_CONTENT, is_unchanged, version_of
from referee_web.service.webcams import webcam_preview
from referee_web.views.links import printed_code, printing_context
from referee_web.views.tables import call_cards_context, camera_links, table_line

blueprint = Blueprint("tables", __name__)


@blueprint.get("/tables")
@allow(Who.DIRECTOR)
def show() -> ResponseReturnValue:
    lines = [table_line(table) for table in club().tables.in_use().values()]
    retired = [table for table in club().tables.all().values() if table.retired]
    version = version_of(lines, retired)
    if is_unchanged(version):
        return NO_CONTENT
    return render_template("tables/show.html", rows=lines, retired=retired, version=version)


@blueprint.post("/tables")
@allow(Who.DIRECTOR)
def add() -> ResponseReturnValue:
    name = name_in(request.form, "name") or club().tables.next_name()
    return go_to(".set_up", table=club().passes.for_table_named(name).holder)


@blueprint.get("/tables/codes")
@allow(Who.DIRECTOR)
def codes() -> str:
    passes = [club().passes.grant(Role.TABLE, table) for table in club().tables.in_use()]
    return render_template(
        "tables/codes.html",
        codes=[(pass_.name, printed_code("sign_in.join", key=pass_.key)) for pass_ in passes],
        **printing_context(),
    )


@blueprint.get("/tables/<int:table>")
@allow(Who.DIRECTOR)
def set_up(table: int) -> ResponseReturnValue:
    found = table_or_404(table)
    camera = club().cameras.check(table)
    status = camera.status if camera else None
    advice = camera.look().advice if camera else ()
    in_play = club().scorelines.in_play_at(table)
    version = version_of(found, status, advice, in_play.id if in_play else None)
    if is_unchanged(version):
        return NO_CONTENT
    return render_template(
        "tables/set_up.html",
        table=found,
        source=describe(found.camera or ""),
        status=status,
        advice=[recalled(words) for words in advice],  # a station sends it as JSON
        playing=in_play,
        webcams=plugged_in() if "webcams" in request.args else None,
        version=version,
        **camera_links(found),
    )


@blueprint.post("/tables/<int:table>")
@allow(Who.DIRECTOR)
def change(table: int) -> ResponseReturnValue:
    table_or_404(table)
    form = request.form
    if "placing" in form:
        club().cameras.place(table, Placing.read(form["placing"]) if form["placing"] else None)
    elif "renew" in form:
        club().passes.renew(club().passes.grant(Role.STATION, table))
    elif "name" in form:
        with about("name"):
            club().tables.rename(table, holders_name(Role.TABLE))
    else:
        with about("camera"):
            club().cameras.give(table, chosen_source())
    return go_to(".set_up", table=table)


@blueprint.post("/tables/<int:table>/retire")
@allow(Who.DIRECTOR)
def retire(table: int) -> ResponseReturnValue:
    table_or_404(table)
    is_retired = "back" not in request.form
    if is_retired:
        _check_is_not_needed(table)
        club().cameras.give(table, None)
    club().tables.change(table, retired=is_retired)
    return go_to(".show")


def _check_is_not_needed(table: int) -> None:
    if club().scorelines.in_play_at(table):
        raise RefereeError(Message("a match is being played there; end it or move it first"))
    if table in club().organiser.held_tables():
        raise RefereeError(Message("the tournament that is running uses this table"))


@blueprint.get("/tables/<int:table>/camera.jpg")
@allow(Who.DIRECTOR)
def picture(table: int) -> ResponseReturnValue:
    camera = club().cameras.at(table_or_404(table).id)
    return as_picture(camera.look().jpeg if camera else b"")


@blueprint.get("/webcams/<int:webcam>.jpg")
@allow(Who.DIRECTOR)
def webcam(webcam: int) -> ResponseReturnValue:
    check_is_at_the_laptop()
    return as_picture(webcam_preview(club().cameras, webcam_asked_for(webcam)))


@blueprint.get("/call-cards")
@allow(Who.ANYONE)
def call_cards() -> str:
    return render_template("tables/call_cards.html", **call_cards_context(request.args.get("game")))
