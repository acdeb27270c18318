"""What a director may do to a tournament, and the steps that each thing comes to."""

from collections.abc import Hashable, Sequence

from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.setup import LONGEST_NAME, Setup
from referee.tournament import steps
from referee.tournament.plan import MOST_ENTRIES
from referee.tournament.rounds import NOBODY, Entry, Pairing
from referee.tournament.steps import Step
from referee.tournament.tournament import Changed, Tournament
from referee.tournament.typed_entries import folded

_LONGEST_STAND_IN = LONGEST_NAME - 3  # characters of a team's name, which a number follows


def enter(tournament: Tournament, entries: Sequence[steps.Entered]) -> list[Step]:
    """One that is already there is passed over, so a list can be sent twice."""
    known = {_identity(entry) for entry in tournament.entries.values()}
    new = {_identity(entry): entry for entry in entries if _identity(entry) not in known}
    check_room_for(tournament, len(new))
    return list(new.values())


def _identity(entry: Entry | steps.Entered) -> Hashable:
    """An entry is known by its team, or else by who its players are."""
    return entry.named_after or folded(entry.team) or frozenset(entry.player_ids)


def check_room_for(tournament: Tournament, new_entries: int) -> None:
    if len(tournament.entries) + new_entries > MOST_ENTRIES:
        raise RefereeError(Message("a tournament may have {most} entries", most=MOST_ENTRIES))
    if new_entries and tournament.in_knockout:
        byes = [pairing for pairing in tournament.rounds[0].pairings if pairing.is_bye]
        if not tournament.bye_for_a_late_entry or new_entries > len(byes):
            raise RefereeError(
                Message("a late entry to a knockout needs a bye to take, in its first round")
            )


def withdraw(tournament: Tournament, entry: int) -> list[Step]:
    """A match that they have still to finish is a walkover."""
    walkovers = [
        steps.Typed(pairing.round, pairing.board, winner=pairing.other(entry))
        for pairing in tournament.pairings
        if entry in pairing.entries and pairing.is_open
    ]
    return [steps.Withdrew(entry), *walkovers]


def draw(tournament: Tournament, number: int) -> list[Step]:
    if number <= len(tournament.rounds):
        return []
    if tournament.next_draw:
        return [tournament.next_draw]
    if len(tournament.playing) < 2:
        raise RefereeError(Message("a draw needs two entries"))
    raise RefereeError(Message("every match needs a result first"))


def undraw(tournament: Tournament, number: int) -> list[Step]:
    if number != len(tournament.rounds) or not number:
        return []
    if any(_was_played(pairing) for pairing in tournament.rounds[-1].pairings):
        raise RefereeError(Message("this round has results, so its draw cannot be taken back"))
    return [steps.Undrawn()]


def _was_played(pairing: Pairing) -> bool:
    return not (pairing.is_open or pairing.is_bye or pairing.is_walkover)


def may_swap(tournament: Tournament, changed: Changed) -> bool:
    """Whether the right winner can just take the other's place in the knockout."""
    latest = tournament.rounds[-1]
    if changed.drawn is not latest or not tournament.rounds[changed.pairing.round - 1].knockout:
        return False
    if changed.was == NOBODY or not changed.pairing.winner:
        return False
    return any(changed.was in pairing.entries for pairing in latest.pairings)


def settle(tournament: Tournament, pairing: Pairing, swap: bool) -> list[Step]:
    """Accepts a result that has changed since a round was drawn on it."""
    taken: list[Step] = []
    for changed in tournament.changed:
        if changed.pairing is pairing:
            if swap and may_swap(tournament, changed):
                taken.append(steps.Swapped(changed.was, pairing.winner or NOBODY))
            taken.append(steps.LetStand(tournament.outcome(pairing)))
    return taken


def type_result(pairing: Pairing, score: Sequence[int]) -> list[Step]:
    first_score, second_score = score
    if first_score == second_score:
        raise RefereeError(Message("a match cannot end level: play another deal"))
    first, second = pairing.entries
    winner = first if first_score > second_score else second
    return [steps.Typed(pairing.round, pairing.board, winner, score)]


def free_tables(tournament: Tournament) -> list[int]:
    """Nobody is playing at them, or is about to."""
    busy = {pairing.table for pairing in tournament.pairings if pairing.is_open}
    return [table for table in tournament.tables if table not in busy]


def to_start(tournament: Tournament) -> list[tuple[Pairing, int]]:
    """Each match that has a table to go to now, with that table."""
    free = iter(free_tables(tournament))
    ready = []
    for pairing in tournament.pairings:
        if pairing.is_open and not pairing.match:
            table = pairing.table or next(free, None)
            if table:
                ready.append((pairing, table))
    return ready


def move(tournament: Tournament, pairing: Pairing, table: int) -> list[Step]:
    if pairing.match or table not in (pairing.table, *free_tables(tournament)):
        raise RefereeError(Message("a match can be moved to a free table, before it starts"))
    return [steps.Moved(pairing.round, pairing.board, table)]


def setup_of(tournament: Tournament, pairing: Pairing) -> Setup:
    """Where a team's players are not named, the scoreboard still says whose side it is."""
    game = tournament.plan.game
    names: dict[str, str] = {}
    player_ids: dict[str, int] = {}
    for side, id_ in zip(game.sides, pairing.entries, strict=True):
        entry = tournament.entries[id_]
        for place, seat in enumerate(side):
            if place < len(entry.player_ids):
                names[seat] = entry.players[place]
                player_ids[seat] = entry.player_ids[place]
            elif game.has_partners:
                names[seat] = f"{entry.name[:_LONGEST_STAND_IN]} {place + 1}"
            else:
                names[seat] = entry.name
                if entry.named_after:
                    player_ids[seat] = entry.named_after
    return Setup(game, tournament.plan.options, names, player_ids=player_ids)
