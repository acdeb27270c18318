"""The live tables, as the hall's screen shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.events import Stop
from referee.match.agreeing import open_proposal
from referee.match.match import Match
from referee.players.club_night import Night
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
    is_disputed: bool  # the sides disagree about its result


def live_tables(tournament: Tournament | None, night: Night | None) -> list[LiveTable]:
    """A finished match goes once the next round is drawn, as it would pass for that round's."""
    earlier = _matches_of_earlier_rounds(tournament, night)
    newest = {row.at_table: row for row in club().log.newest_at_each_table()}
    live = []
    for table in club().tables.in_use().values():
        row = newest.get(table.id)
        scoreline = club().scorelines.of(row) if row and row.elapsed < AN_EVENING else None
        if row is None or scoreline is None or row.hidden:
            continue
        if not (scoreline.is_over and row.id in earlier):
            live.append(_live_table(table.name, row, scoreline, tournament))
    return live


def other_results(tournament: Tournament | None, live: Sequence[LiveTable]) -> list[Pairing]:
    """Those of the latest round that no table shows, such as a walkover before the start."""
    pairings = tournament.rounds[-1].pairings if tournament and tournament.rounds else []
    at_a_table = {table.match for table in live}
    decided = (pairing for pairing in pairings if not (pairing.is_open or pairing.is_bye))
    return [pairing for pairing in decided if pairing.match not in at_a_table]


def _matches_of_earlier_rounds(tournament: Tournament | None, night: Night | None) -> set[int]:
    tournaments = [*club().organiser.running().values(), *([tournament] if tournament else [])]
    rounds = (round_ for one in tournaments for round_ in one.rounds[:-1])
    matches = {pairing.match for round_ in rounds for pairing in round_.pairings if pairing.match}
    night_rounds = night.rounds[:-1] if night else []
    return matches | {board.match for round_ in night_rounds for board in round_.boards}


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
        is_disputed=club().matches.derived(row, _is_disputed),
    )


def _is_disputed(match: Match, _: MatchRow) -> bool:
    proposal = open_proposal(match)
    return proposal is not None and proposal.is_disputed


def _pairing_of(row: MatchRow, tournament: Tournament) -> Pairing | None:
    return next((pairing for pairing in tournament.pairings if pairing.match == row.id), None)
