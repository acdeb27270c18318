"""Seasons and leagues, which anyone may read and the director runs."""

from datetime import date

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError, about
from referee.messages import Message
from referee.players.seasons import ORDER_OF_THE_TABLE
from referee_web.forms.acts import form_id
from referee_web.forms.dates import day_in
from referee_web.forms.numbers import whole_number
from referee_web.forms.season import chosen_season
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.downloads import as_download
from referee_web.http.roles import Who, allow, visitor
from referee_web.http.versions import if_changed, version_of
from referee_web.views.new_match import game_choices
from referee_web.views.season import SeasonView
from referee_web.views.season_exports import as_site, as_workbook

blueprint = Blueprint("seasons", __name__, url_prefix="/seasons")

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _view(season: int) -> SeasonView:
    return SeasonView(club().seasons.so_far(season))


@blueprint.get("")
@allow(Who.ANYONE)
def show() -> str:
    return render_template("seasons/list.html", seasons=club().seasons.all(), **game_choices())


@blueprint.post("")
@allow(Who.DIRECTOR)
def create() -> ResponseReturnValue:
    return go_to(".page", season=club().seasons.add(chosen_season()))


@blueprint.get("/<int:season>")
@allow(Who.ANYONE)
def page(season: int) -> ResponseReturnValue:
    shown = club().seasons.season(season), club().ladder.current().version, date.today()
    version = version_of(shown, club().roster.name_changes, bool(visitor().director))

    def draw() -> str:
        return render_template(
            "seasons/show.html", view=_view(season), order=ORDER_OF_THE_TABLE, version=version
        )

    return if_changed(version, draw)


@blueprint.post("/<int:season>")
@allow(Who.DIRECTOR)
def change(season: int) -> ResponseReturnValue:
    seasons = club().seasons
    old = seasons.season(season)
    match request.form.get("do"):
        case "save":
            with about("last_day"):
                seasons.change(season, chosen_season(old))
        case "remove" | "restore" as do:
            seasons.set_removed(season, is_removed=do == "remove")
        case "move":
            number = whole_number("fixture", 1, len(old.fixtures))
            with about("day"):
                seasons.move_fixture(season, number, day_in(request.form, "day"))
        case "start":
            number = whole_number("fixture", 1, len(old.fixtures))
            table = club().passes.for_table_named(club().free_table_name()).holder
            return go_to(
                "scoreboard.show", id_=seasons.start_fixture(season, number, table, form_id())
            )
        case _:
            raise RefereeError(Message("nothing was chosen"))
    return go_to(".page", season=season)


@blueprint.get("/<int:season>/season.xlsx")
@allow(Who.ANYONE)
def workbook(season: int) -> Response:
    saved = as_workbook(_view(season), club().ladder.current())
    return as_download(Response(saved, mimetype=_WORKBOOK), f"season-{season}.xlsx")


@blueprint.get("/<int:season>/site.zip")
@allow(Who.DIRECTOR)
def site(season: int) -> Response:
    saved = as_site(_view(season), club().ladder.current())
    return as_download(Response(saved, mimetype="application/zip"), f"season-{season}.zip")
