"""Who is ahead. Each format's tie-breaks are stated here, beside the code that applies them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from referee.messages import Message
from referee.tournament.rounds import Entry, Pairing

IN_A_LEAGUE = Message(
    "Wins; then wins among those tied, score difference, score, and order of entry."
)
IN_A_SWISS = Message(
    "Wins, with a bye as one; then opponents' wins, score difference, score, and order of entry."
)


@dataclass
class Line:
    entry: Entry
    won: int = 0
    lost: int = 0
    byes: int = 0
    scored: int = 0
    difference: int = 0
    tie_break: int = 0
    opponents: list[int] = field(default_factory=list)
    beaten: list[int] = field(default_factory=list)


def standings(entries: Iterable[Entry], pairings: Iterable[Pairing], swiss: bool) -> list[Line]:
    """A walkover is a win with no score. Those who withdrew keep their results, and come last."""
    lines = {entry.id: Line(entry) for entry in entries}
    for pairing in (pairing for pairing in pairings if not pairing.is_open):
        for place, id_ in enumerate(pairing.entries):
            if id_ in lines:
                _count(lines[id_], pairing, place, swiss)
    for line in lines.values():
        if swiss:
            line.tie_break = sum(lines[other].won for other in line.opponents)
        else:
            tied = (lines[other] for other in line.beaten if not lines[other].entry.withdrawn)
            line.tie_break = sum(other.won == line.won for other in tied)
    return sorted(lines.values(), key=_rank)


def _count(line: Line, pairing: Pairing, place: int, swiss: bool) -> None:
    if pairing.is_bye:
        line.byes += 1
        line.won += swiss  # in a league everyone sits out in turn
        return
    won, other = pairing.winner == line.entry.id, pairing.entries[1 - place]
    line.won, line.lost = line.won + won, line.lost + (not won)
    line.opponents.append(other)
    line.beaten += [other] * won
    if score := pairing.score:
        line.scored += score[place]
        line.difference += score[place] - score[1 - place]


def _rank(line: Line) -> tuple[int, ...]:
    better = line.won, line.tie_break, line.difference, line.scored
    return line.entry.withdrawn, *(-figure for figure in better), line.entry.id
