"""What a director may do to a tournament, and the steps that each thing comes to."""

from collections.abc import Sequence

from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.setup import Setup
from referee.tournament import steps
from referee.tournament.entry_lists import sameness
from referee.tournament.plan import MOST_ENTRIES
from referee.tournament.rounds import Entry, Pairing
from referee.tournament.steps import Step
from referee.tournament.tournament import Changed, Tournament


def enter(tournament: Tournament, entries: Sequence[steps.Entered]) -> list[Step]:
    """One that is already there is passed over, so a list can be sent twice."""
    known = {sameness(entry.team, entry.players) for entry in tournament.entries.values()}
    new = {key: e for e in entries if (key := sameness(e.team, e.players)) not in known}
    if len(tournament.entries) + len(new) > MOST_ENTRIES:
        raise RefereeError(Message("a tournament may have {most} entries", most=MOST_ENTRIES))
    if new and tournament.in_knockout:
        byes = sum(pairing.is_bye for pairing in tournament.rounds[0].pairings)
        if not tournament.bye_for_a_late_entry or len(new) > byes:
            raise RefereeError(
                Message("a late entry to a knockout needs a bye to take, in its first round")
            )
    return [*new.values()]


def withdraw(tournament: Tournament, entry: int) -> list[Step]:
    """A match that they have still to finish is a walkover."""
    left = (p for p in tournament.pairings if entry in p.entries and p.is_open)
    return [steps.Withdrew(entry), *(steps.Typed(p.round, p.board, p.other(entry)) for p in left)]


def draw(tournament: Tournament, number: int) -> list[Step]:
    if number <= len(tournament.rounds):
        return []
    if tournament.next_draw is None:
        few = len(tournament.playing) < 2
        raise RefereeError(
            Message("a draw needs two entries")
            if few
            else Message("every match needs a result first")
        )
    return [tournament.next_draw]


def undraw(tournament: Tournament, number: int) -> list[Step]:
    if number != len(tournament.rounds) or not number:
        return []
    if any(not (p.is_open or p.is_bye or p.is_walkover) for p in tournament.rounds[-1].pairings):
        raise RefereeError(Message("this round has results, so its draw cannot be taken back"))
    return [steps.Undrawn()]


def may_swap(tournament: Tournament, changed: Changed) -> bool:
    """Whether the right winner can just take the other's place in the knockout."""
    pairing, latest = changed.pairing, tournament.rounds[-1]
    placed = any(changed.was in other.entries for other in latest.pairings)
    knockout = tournament.rounds[pairing.round - 1].knockout and changed.drawn is latest
    return bool(knockout and changed.was and pairing.winner and placed)


def settle(tournament: Tournament, pairing: Pairing, swap: bool) -> list[Step]:
    taken: list[Step] = []
    for changed in (one for one in tournament.changed if one.pairing is pairing):
        if swap and may_swap(tournament, changed):
            taken.append(steps.Swapped(changed.was, pairing.winner or 0))
        taken.append(steps.LetStand(tournament.outcome(pairing)))
    return taken


def type_result(pairing: Pairing, score: Sequence[int]) -> list[Step]:
    if score[0] == score[1]:
        raise RefereeError(Message("a match cannot end level: play another deal"))
    winner = pairing.entries[score[1] > score[0]]
    return [steps.Typed(pairing.round, pairing.board, winner, score)]


def free_tables(tournament: Tournament) -> list[int]:
    """Nobody is playing at them, or is about to."""
    busy = {pairing.table for pairing in tournament.pairings if pairing.is_open}
    return [table for table in tournament.tables if table not in busy]


def to_start(tournament: Tournament) -> list[tuple[Pairing, int]]:
    """Each match that has a table to go to now, with that table."""
    waiting = [p for p in tournament.pairings if p.is_open and not p.match]
    free = iter(free_tables(tournament))
    return [(p, table) for p in waiting if (table := p.table or next(free, None))]


def move(tournament: Tournament, pairing: Pairing, table: int) -> list[Step]:
    if pairing.match or table not in (pairing.table, *free_tables(tournament)):
        raise RefereeError(Message("a match can be moved to a free table, before it starts"))
    return [steps.Moved(pairing.round, pairing.board, table)]


def setup_of(tournament: Tournament, pairing: Pairing) -> Setup:
    game, names = tournament.plan.game, dict[str, str]()
    for side, id_ in zip(game.sides, pairing.entries, strict=True):
        names |= dict(zip(side, _seated(tournament.entries[id_], len(side)), strict=False))
    return Setup(game, tournament.plan.options, names)


def _seated(entry: Entry, seats: int) -> Sequence[str]:
    """Where a team's players are not named, the scoreboard still says whose side it is."""
    stand_ins = [f"{entry.name[:57]} {n + 1}" for n in range(seats)] if seats > 1 else [entry.name]
    return [*entry.players, *stand_ins[len(entry.players) :]]
