"""What the pages of a tournament are given."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.messages import Message
from referee.tournament import standings
from referee.tournament.plan import Format
from referee.tournament.rounds import NOBODY
from referee.tournament.tournament import Tournament
from referee_web.http.current import club
from referee_web.views import Context


class FormatWords(NamedTuple):
    """How a format is offered."""

    title: str
    about: str


FORMATS = {
    Format.SWISS: FormatWords(
        Message("Swiss"), Message("Everyone plays each round, against those on the same wins.")
    ),
    Format.ROUND_ROBIN: FormatWords(Message("Round robin"), Message("Everyone plays everyone.")),
    Format.KNOCKOUT: FormatWords(Message("Knockout"), Message("The loser is out.")),
    Format.GROUPS: FormatWords(
        Message("Groups, then knockout"), Message("The best of each group go on.")
    ),
}


def tournament_context(id_: int) -> Context:
    tournament = club().organiser.tournament(id_)
    return {
        "id": id_,
        "tournament": tournament,
        "format": FORMATS[tournament.plan.format].title,
        "tie_breaks": standings.IN_A_SWISS if tournament.is_swiss else standings.IN_A_LEAGUE,
        "tables": club().tables.all(),
    }


def with_fingerprint(id_: int) -> tuple[Tournament, object]:
    """The tournament, and a value that changes whenever a page of it would."""
    step_count = club().organiser.tournaments.step_count(id_)  # first, so that it is never ahead
    tournament = club().organiser.tournament(id_)
    results = [
        (pairing.winner, pairing.score, pairing.provisional)
        for pairing in tournament.pairings
        if pairing.match
    ]
    return tournament, (step_count, club().roster.name_changes, results)


def result_rows(tournament: Tournament) -> Iterator[Sequence[object]]:
    """For a spreadsheet."""
    names = {entry.id: entry.name for entry in tournament.entries.values()}
    yield ["round", "first", "second", "score 1", "score 2", "winner", "match"]
    for pairing in tournament.pairings:
        score = pairing.score or (None, None)
        winner = names.get(pairing.winner or NOBODY)
        yield [pairing.round, *map(names.get, pairing.entries), *score, winner, pairing.match]
