"""Who is ahead. Each format's tie-breaks are stated here, beside the code that applies them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from referee.messages import Message
from referee.tournament.rounds import Entry, Pairing

IN_A_LEAGUE = Message(
    "Wins; then wins among those tied, score difference, score, and order of entry."
)
ON_WITHDRAWING = Message(
    "If an entry withdraws with matches still to play, none of its matches counts."
)
IN_A_SWISS = Message(
    "Wins, with a bye as one; then opponents' wins, score difference, score, and order of entry."
)


@dataclass
class Line:
    """One entry's line in the standings."""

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
    for pairing in pairings:
        for entry in pairing.entries:
            if entry in lines and not pairing.is_open:
                _count(lines[entry], pairing, swiss)
    tie_break = _opponents_wins if swiss else _wins_among_those_tied
    for line in lines.values():
        line.tie_break = tie_break(line, lines)
    return sorted(lines.values(), key=_rank)


def without_leavers(group: Sequence[Entry], pairings: Sequence[Pairing]) -> list[Pairing]:
    """Everyone in a group has the same from an entry that leaves it early, which is nothing."""
    kept = list(pairings)
    staying = {entry.id for entry in group if not entry.withdrawn}
    for leaver in (entry.id for entry in group if entry.withdrawn):
        own = [pairing for pairing in pairings if leaver in pairing.entries]
        forfeited = [one for one in own if one.is_walkover and one.winner != leaver]
        played = {one.other(leaver) for one in own if not one.is_open and one not in forfeited}
        if not staying <= played:
            kept = [pairing for pairing in kept if leaver not in pairing.entries]
    return kept


def _count(line: Line, pairing: Pairing, swiss: bool) -> None:
    if pairing.is_bye:
        line.byes += 1
        if swiss:  # in a league everyone sits out in turn
            line.won += 1
        return
    opponent = pairing.other(line.entry.id)
    line.opponents.append(opponent)
    if pairing.winner == line.entry.id:
        line.won += 1
        line.beaten.append(opponent)
    else:
        line.lost += 1
    if pairing.score:
        points = dict(zip(pairing.entries, pairing.score, strict=True))
        line.scored += points[line.entry.id]
        line.difference += points[line.entry.id] - points[opponent]


def _opponents_wins(line: Line, lines: Mapping[int, Line]) -> int:
    return sum(lines[opponent].won for opponent in line.opponents)


def _wins_among_those_tied(line: Line, lines: Mapping[int, Line]) -> int:
    beaten = [lines[opponent] for opponent in line.beaten]
    return len([other for other in beaten if other.won == line.won and not other.entry.withdrawn])


def _rank(line: Line) -> tuple[int, ...]:
    more_is_better = line.won, line.tie_break, line.difference, line.scored
    return line.entry.withdrawn, *(-figure for figure in more_is_better), line.entry.id
