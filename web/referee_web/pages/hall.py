"""The screen for the hall: every live table, and the tournament."""

from contextlib import suppress
from math import ceil
from typing import NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.store.log import Stored
from referee.tournament.tournament import Tournament
from referee_web.club import club
from referee_web.pages.common import version_of
from referee_web.pages.tournaments import shown, state_of
from referee_web.roles import Who, allow
from referee_web.view import MatchView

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
    tournament, live = club().organiser.tournament(id_) if id_ else None, []
    for table in club().tables.all().values():
        if (stored := club().log.at_table(table.id)) and stored.elapsed < _AN_EVENING:
            with suppress(RefereeError):  # one damaged match must not blank the screen
                live.append(_live(table.name, stored, tournament))
    version = version_of(live, id_, id_ and state_of(id_))
    if request.args.get("since") == version:
        return "", 204
    return render_template("hall.html", live=live, version=version, **shown(id_) if id_ else {})


def _todays() -> int | None:
    """The latest tournament, until it is over and other matches have been played."""
    for id_, _, plan in club().organiser.stored.latest(1):
        moved_on = any(match.event != plan.name for match in club().log.latest(1))
        return None if moved_on and club().organiser.tournament(id_).is_over else id_
    return None


def _live(name: str, stored: Stored, tournament: Tournament | None) -> LiveTable:
    with club().match(stored.id) as match:
        view = MatchView.of(match)
    sides, left = view.setup.game.sides, None
    names, winner = [view.setup.side_name(side) for side in sides], view.verdict.winner
    for pairing in tournament.pairings if tournament else ():
        if tournament and pairing.match == stored.id:
            names = [tournament.entries[entry].name for entry in pairing.entries]
            left = club().organiser.seconds_left(tournament.plan, stored.id)
    return LiveTable(
        name,
        stored.id,
        [(own, view.points(side), side == winner) for own, side in zip(names, sides, strict=True)],
        0 if winner else view.number,
        len(view.deal.tricks),
        None if left is None or winner else max(0, ceil(left / 60)),
    )
