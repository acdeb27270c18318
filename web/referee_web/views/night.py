"""A club night in names: its rounds, and how everybody has done."""

from collections import Counter
from typing import NamedTuple

from referee.players.club_night import Night
from referee_web.http.current import club
from referee_web.service.scoreline import Scoreline


class BoardView(NamedTuple):
    """One table of a round."""

    table: str
    match: int
    scoreline: Scoreline | None


class RoundView(NamedTuple):
    """One draw."""

    number: int
    boards: list[BoardView]
    sitting_out: list[str]


class Tally(NamedTuple):
    """One player's evening."""

    name: str
    won: int
    played: int
    sat_out: int


class NightView(NamedTuple):
    """All that a page shows of a club night."""

    night: Night
    rounds: list[RoundView]
    tallies: list[Tally]  # the most wins first


def night_view(night: Night) -> NightView:
    sat_out = Counter(player for round_ in night.rounds for player in round_.sitting_out)
    seated = {player for board in night.boards for player in board.players}
    names = club().players.names({*night.present, *seated, *sat_out})
    rows = club().log.among([board.match for board in night.boards])
    scorelines = {row.id: club().scorelines.of(row) for row in rows}
    tables = club().tables.all()
    rounds = [
        RoundView(
            number,
            [
                BoardView(tables[one.table].name, one.match, scorelines.get(one.match))
                for one in round_.boards
            ],
            [names[player] for player in round_.sitting_out],
        )
        for number, round_ in enumerate(night.rounds, 1)
    ]
    played: Counter[int] = Counter()
    won: Counter[int] = Counter()
    for line in scorelines.values():
        if line and line.winner:
            ids = line.setup.player_ids
            played.update(ids.values())
            won.update(ids[seat] for seat in line.winner if seat in ids)
    names |= club().players.names(played)  # one may have taken another's seat
    tallies = [Tally(name, won[id_], played[id_], sat_out[id_]) for id_, name in names.items()]
    tallies.sort(key=lambda tally: (-tally.won, tally.played, tally.name))
    return NightView(night, rounds, tallies)
