"""What the pages of a tournament are given."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.matching import NOBODY
from referee.messages import Message
from referee.tournament import standings
from referee.tournament.plan import Format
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
_IN_A_LEAGUE = Message(
    "A late entry joins the smallest group, and plays everyone in it. "
    "If an entry withdraws with matches still to play, none of its matches counts."
)
_ON_CHANGES = {
    Format.SWISS: Message(
        "A late entry joins the next round with no wins. "
        "An entry that withdraws keeps its results, and loses its open match by a walkover."
    ),
    Format.ROUND_ROBIN: _IN_A_LEAGUE,
    Format.GROUPS: _IN_A_LEAGUE,
    Format.KNOCKOUT: Message(
        "A late entry takes a bye in the first round, if there is one. "
        "An entry that withdraws loses its next match by a walkover."
    ),
}


def tournament_context(id_: int) -> Context:
    tournament = club().organiser.tournament(id_)
    return {
        "id": id_,
        "tournament": tournament,
        "format": FORMATS[tournament.plan.format].title,
        "tie_breaks": standings.IN_A_SWISS if tournament.is_swiss else standings.IN_A_LEAGUE,
        "late_rule": _ON_CHANGES[tournament.plan.format],
        "on_withdrawing": _rule_for_withdrawing(tournament),
        "tables": club().tables.all(),
        "round_clock": club().timekeeper.of_round(tournament),
    }


def _rule_for_withdrawing(tournament: Tournament) -> str:
    """It is said where it has changed the standings."""
    has_leavers = len(tournament.playing) < len(tournament.entries)
    applies = tournament.plan.has_new_rules and not tournament.is_swiss
    return standings.ON_WITHDRAWING if has_leavers and applies else ""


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
