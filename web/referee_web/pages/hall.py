"""The screen for the hall: every live table, and the tournament."""

from math import ceil
from typing import NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.store.log import MatchRow
from referee.tournament.tournament import Tournament
from referee_web.http.roles import Who, allow
from referee_web.pages.common import if_changed, version_of
from referee_web.pages.tournaments import shown, state_of
from referee_web.service.club import club
from referee_web.service.organiser import seconds_left
from referee_web.service.scoreline import Scoreline

blueprint = Blueprint("hall", __name__)
_AN_EVENING = 12 * 3600  # seconds


class LiveTable(NamedTuple):
    name: str
    match: int
    sides: list[tuple[str, str, bool]]  # a name, a score, and whether it has won
    deal: int
    trick: int
    minutes_left: int | None


@blueprint.get("/hall")
@allow(Who.ANYONE)
def show() -> ResponseReturnValue:
    id_ = request.args.get("tournament", type=int) or _todays()
    tournament, state = state_of(id_) if id_ else (None, None)
    newest, live = {stored.at_table: stored for stored in club().log.at_tables()}, []
    for table in club().tables.all().values():
        stored = newest.get(table.id)
        if stored and stored.elapsed < _AN_EVENING and (line := club().scoreline(stored)):
            live.append(_live(table.name, stored, line, tournament))
    version = version_of(live, id_, state)

    def draw() -> str:
        return render_template(
            "hall/show.html", live=live, version=version, **shown(id_) if id_ else {}
        )

    return if_changed(version, draw)


def _todays() -> int | None:
    """The latest tournament, until it is over and other matches have been played."""
    for id_, _, plan in club().organiser.stored.latest(1):
        moved_on = any(match.event != plan.name for match in club().log.latest(1))
        return None if moved_on and club().organiser.tournament(id_).is_over else id_
    return None


def _live(name: str, stored: MatchRow, line: Scoreline, tournament: Tournament | None) -> LiveTable:
    sides, left, winner = line.setup.game.sides, None, line.winner
    names = [line.setup.side_name(side) for side in sides]
    for pairing in tournament.pairings if tournament else ():
        if tournament and pairing.match == stored.id:
            names = [tournament.entries[entry].name for entry in pairing.entries]
            left = seconds_left(tournament.plan, stored)
    return LiveTable(
        name,
        stored.id,
        [(own, line.points[side], side == winner) for own, side in zip(names, sides, strict=True)],
        0 if winner else line.deal,
        line.trick,
        None if left is None or winner else max(0, ceil(left / 60)),
    )
