"""The club's tables with their cameras, and the call cards to print."""

from typing import NamedTuple

from flask import url_for

from referee.entries import Role
from referee.games.registry import families
from referee.store.tables import ClubTable
from referee_vision.camera.process import Status
from referee_vision.reading.markers import cells_of
from referee_vision.video.sources import describe
from referee_web.http.current import club
from referee_web.views import Context
from referee_web.views.links import join_link, qr_code, station_link


class TableLine(NamedTuple):
    """One table in the list of them."""

    table: ClubTable
    source: str  # in words
    status: Status | None
    match: int | None  # that is in play there


def table_line(table: ClubTable) -> TableLine:
    camera = club().cameras.at(table.id)
    in_play = club().scorelines.in_play_at(table.id)
    return TableLine(
        table,
        source=describe(table.camera or ""),
        status=camera.status if camera else None,
        match=in_play.id if in_play else None,
    )


def camera_links(table: ClubTable) -> Context:
    """Those that make a phone or a station this table's camera."""
    phones_page = url_for("phone.show", table=table.id)
    for_a_phone = join_link(club().passes.grant(Role.TABLE, table.id), phones_page)
    return {
        "for_a_phone": for_a_phone,
        "drawn": qr_code(for_a_phone),
        "for_a_station": station_link(club().passes.grant(Role.STATION, table.id)),
    }


def call_cards_context(game_name: str | None) -> Context:
    games = [game for game in families() if game.call_cards]
    game = next((game for game in games if game.name == game_name), games[0])
    cards = [(card, cells_of(marker)) for marker, card in game.call_cards.items()]
    return {"game": game, "games": games, "cards": cards}
