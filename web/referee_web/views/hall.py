"""The live tables, as the hall's screen shows them."""

from typing import NamedTuple

from referee.events import Stop
from referee.store.log import MatchRow
from referee.tournament.clock import Reading
from referee.tournament.rounds import Pairing
from referee.tournament.tournament import Tournament
from referee_web.http.current import club
from referee_web.service.scoreline import AN_EVENING, Scoreline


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
    deal: int  # 0 once the match is over
    trick: int
    time_left: Reading | None
    stop: Stop | None
    is_walkover: bool


def live_tables(tournament: Tournament | None) -> list[LiveTable]:
    newest = {row.at_table: row for row in club().log.newest_at_each_table()}
    live = []
    for table in club().tables.in_use().values():
        row = newest.get(table.id)
        scoreline = club().scorelines.of(row) if row and row.elapsed < AN_EVENING else None
        if row and scoreline and not row.hidden:
            live.append(_live_table(table.name, row, scoreline, tournament))
    return live


def _live_table(
    name: str, row: MatchRow, scoreline: Scoreline, tournament: Tournament | None
) -> LiveTable:
    sides = scoreline.setup.game.sides
    names = [scoreline.setup.side_name(side) for side in sides]
    if tournament and (pairing := _pairing_of(row, tournament)):
        names = [tournament.entries[entry].name for entry in pairing.entries]
    name_of = dict(zip(sides, names, strict=True))
    return LiveTable(
        name,
        row.id,
        sides=[
            LiveSide(name_of[side], scoreline.points[side], side == scoreline.winner)
            for side in scoreline.sides
        ],
        deal=0 if scoreline.is_over else scoreline.deal,
        trick=scoreline.trick,
        time_left=None if scoreline.is_over else club().timekeeper.of_match(row),
        stop=scoreline.stop,
        is_walkover=bool(scoreline.final_score and scoreline.final_score.is_walkover),
    )


def _pairing_of(row: MatchRow, tournament: Tournament) -> Pairing | None:
    return next((pairing for pairing in tournament.pairings if pairing.match == row.id), None)
