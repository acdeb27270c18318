"""The live tables, as the hall's screen shows them."""

from math import ceil
from typing import NamedTuple

from referee.store.log import MatchRow
from referee.tournament.rounds import Pairing
from referee.tournament.tournament import Tournament
from referee_web.http.current import club
from referee_web.service.organiser import seconds_left
from referee_web.service.scoreline import Scoreline

_AN_EVENING = 12 * 3600  # seconds


class LiveSide(NamedTuple):
    """One side of a live table."""

    name: str
    score: str
    has_won: bool


class LiveTable(NamedTuple):
    """A table that has had a match this evening."""

    name: str
    match: int
    sides: list[LiveSide]
    deal: int  # 0 once the match is won
    trick: int
    minutes_left: int | None


def live_tables(tournament: Tournament | None) -> list[LiveTable]:
    newest = {row.at_table: row for row in club().log.newest_at_each_table()}
    live = []
    for table in club().tables.all().values():
        row = newest.get(table.id)
        scoreline = club().scorelines.of(row) if row and row.elapsed < _AN_EVENING else None
        if row and scoreline:
            live.append(_live_table(table.name, row, scoreline, tournament))
    return live


def _live_table(
    name: str, row: MatchRow, scoreline: Scoreline, tournament: Tournament | None
) -> LiveTable:
    sides = scoreline.setup.game.sides
    names = [scoreline.setup.side_name(side) for side in sides]
    minutes_left = None
    if tournament and (pairing := _pairing_of(row, tournament)):
        names = [tournament.entries[entry].name for entry in pairing.entries]
        seconds = seconds_left(tournament.plan, row)
        if seconds is not None and not scoreline.winner:
            minutes_left = max(0, ceil(seconds / 60))
    return LiveTable(
        name,
        row.id,
        sides=[
            LiveSide(its_name, scoreline.points[side], side == scoreline.winner)
            for side, its_name in zip(sides, names, strict=True)
        ],
        deal=0 if scoreline.winner else scoreline.deal,
        trick=scoreline.trick,
        minutes_left=minutes_left,
    )


def _pairing_of(row: MatchRow, tournament: Tournament) -> Pairing | None:
    return next((pairing for pairing in tournament.pairings if pairing.match == row.id), None)
