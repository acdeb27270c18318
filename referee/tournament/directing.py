"""What a director may do to a tournament, and the steps that each thing comes to."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from referee.errors import RefereeError, UnsureError
from referee.events import FinalScore
from referee.matching import NOBODY
from referee.messages import Message
from referee.rules.setup import LONGEST_NAME, Setup, folded
from referee.tournament import steps
from referee.tournament.plan import MOST_ENTRIES
from referee.tournament.rounds import Entry, Pairing
from referee.tournament.steps import Step
from referee.tournament.tournament import Changed, Tournament

_LONGEST_STAND_IN = LONGEST_NAME - 3  # characters of a team's name, which a number follows


def enter(tournament: Tournament, entries: Sequence[steps.Entered]) -> list[Step]:
    """One that is already there is passed over, so a list can be sent twice."""
    known = {_identity(entry) for entry in tournament.entries.values()}
    new = {_identity(entry): entry for entry in entries if _identity(entry) not in known}
    check_room_for(tournament, len(new))
    return list(new.values())


def _identity(entry: Entry | steps.Entered) -> Hashable:
    return entry.named_after or folded(entry.team), frozenset(entry.player_ids)


def check_room_for(tournament: Tournament, new_entries: int) -> None:
    if len(tournament.entries) + new_entries > MOST_ENTRIES:
        raise RefereeError(Message("a tournament may have {most} entries", most=MOST_ENTRIES))
    if new_entries and tournament.is_over:
        raise RefereeError(Message("this tournament is over, so it takes no more entries"))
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


def bring_back(tournament: Tournament, entry: int) -> list[Step]:
    """Each walkover that it gave is to be played after all, unless a later draw rests on it."""
    if not tournament.entries[entry].withdrawn:
        return []
    is_a_league = not (tournament.is_swiss or tournament.in_knockout)
    rounds = tournament.rounds if is_a_league else tournament.rounds[-1:]
    own = [pairing for round_ in rounds for pairing in round_.pairings if entry in pairing.entries]
    if tournament.in_knockout and not own:
        raise RefereeError(
            Message("the knockout has been drawn without them. Take that draw back first")
        )
    taken: list[Step] = [steps.Withdrew(entry, withdrawn=False)]
    for pairing in own:
        if pairing.is_walkover and pairing.winner != entry:
            has_no_opponent = tournament.entries[pairing.other(entry)].withdrawn
            taken.append(
                steps.Typed(pairing.round, pairing.board, entry if has_no_opponent else None)
            )
    return taken


def set_rounds(tournament: Tournament, count: int) -> list[Step]:
    least, most = max(1, len(tournament.rounds)), tournament.most_swiss_rounds
    if not least <= count <= max(least, most):
        raise RefereeError(
            Message(
                "this Swiss can have from {least} to {most} rounds",
                least=least,
                most=max(least, most),
            )
        )
    return [steps.Rounds(count)]


def draw(tournament: Tournament, number: int) -> list[Step]:
    if number <= len(tournament.rounds):
        return []
    if tournament.next_draw and tournament.is_swiss and not tournament.rounds:
        # The number is fixed now, so that a late entry does not change it.
        return [*_checked_rounds(tournament), tournament.next_draw]
    if tournament.next_draw:
        return [tournament.next_draw]
    if tournament.is_over:
        raise RefereeError(Message("this tournament is over"))
    if len(tournament.playing) < 2:
        raise RefereeError(Message("a draw needs two entries"))
    raise RefereeError(Message("every match needs a result first"))


def _checked_rounds(tournament: Tournament) -> list[Step]:
    if tournament.swiss_rounds > tournament.most_swiss_rounds:
        most = tournament.most_swiss_rounds
        question = Message(
            "{entries} entries can play only {most} rounds without meeting twice, and not {rounds}",
            entries=len(tournament.playing),
            most=most,
            rounds=tournament.swiss_rounds,
        )
        answer = Message("Play {most} rounds", most=most)
        raise UnsureError(question, [(answer, {"do": "rounds", "rounds": str(most)})])
    return [steps.Rounds(tournament.swiss_rounds)]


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


def new_draw(tournament: Tournament, changed: Changed) -> steps.Drawn | None:
    """The latest round as the results now stand, if it is a Swiss's or follows the groups."""
    was_a_knockout = tournament.rounds[changed.pairing.round - 1].knockout
    if changed.drawn is not tournament.rounds[-1] or was_a_knockout:
        return None
    drawn = tournament.after(steps.Undrawn()).next_draw
    present = [pairing.entries for pairing in changed.drawn.pairings]
    return drawn if drawn and list(map(list, drawn.pairs)) != present else None


def redraw(tournament: Tournament, pairing: Pairing) -> list[Step]:
    """Two entries that still meet keep their table, their match and its result."""
    changes = (changed for changed in tournament.changed if changed.pairing is pairing)
    drawn = next((new_draw(tournament, changed) for changed in changes), None)
    if drawn is None:
        return []
    old = {frozenset(one.entries): one for one in tournament.rounds[-1].pairings if not one.is_bye}
    kept = {board: old.get(frozenset(pair)) for board, pair in enumerate(drawn.pairs, 1)}
    # A match has its sides in their seats already.
    pairs = [was.entries if (was := kept[n]) else pair for n, pair in enumerate(drawn.pairs, 1)]
    taken: list[Step] = [steps.Undrawn(), replace(drawn, pairs=pairs)]
    in_use = {was.table for was in kept.values() if was}
    free = (table for table in tournament.tables if table not in in_use)
    number = len(tournament.rounds)
    for board, was in kept.items():
        if NOBODY not in pairs[board - 1]:
            table = was.table if was else next(free, None)
            taken.append(steps.Moved(number, board, table or 0))
        if was and was.match:
            taken.append(steps.Started(number, board, was.match))
        if was and was.typed:
            taken.append(steps.Typed(number, board, was.winner, was.score))
    return taken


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
    """Each match that has a table to go to now, and both its entries free, with that table."""
    waiting = [pairing for pairing in tournament.pairings if pairing.is_open]
    in_play = [pairing for pairing in waiting if pairing.match]
    busy = {entry for pairing in in_play for entry in pairing.entries}
    in_use = {pairing.table for pairing in in_play}
    free = iter(free_tables(tournament))
    ready = []
    for pairing in waiting:
        if pairing.match or busy.intersection(pairing.entries):
            continue
        has_its_table = pairing.table in tournament.tables and pairing.table not in in_use
        if table := pairing.table if has_its_table else next(free, None):
            ready.append((pairing, table))
            busy.update(pairing.entries)
            in_use.add(table)
    return ready


def move(tournament: Tournament, pairing: Pairing, table: int) -> list[Step]:
    """Whoever has that table takes this pairing's in exchange."""
    if table not in tournament.tables or not pairing.is_open:
        raise RefereeError(
            Message("only a match that is not over can move, to one of its tournament's tables")
        )
    there = [one for one in tournament.pairings if one.table == table and one.is_open]
    if any(one.match for one in there) and not pairing.table:
        raise RefereeError(Message("a match is being played there, and would have no table"))
    moved = [steps.Moved(one.round, one.board, pairing.table or 0) for one in there]
    return [*moved, steps.Moved(pairing.round, pairing.board, table)]


def give_extra_time(tournament: Tournament, pairing: Pairing, minutes: int) -> list[Step]:
    """`minutes` is all of its extra time, so a second tap adds no more."""
    if not (tournament.plan.minutes and pairing.match and pairing.is_open):
        raise RefereeError(Message("only a match that is being played to a clock has extra time"))
    return [steps.ExtraTime(pairing.match, minutes)]


def type_final_score(pairing: Pairing, sides: Sequence[str], given: FinalScore | None) -> Step:
    """With none, a typed result is taken back."""
    if given is None:
        return steps.Typed(pairing.round, pairing.board, None)
    winner = dict(zip(sides, pairing.entries, strict=True)).get(given.winner, NOBODY)
    score = [given.score[side] for side in sides if given.score]
    return steps.Typed(pairing.round, pairing.board, winner, score)


def final_score_of(tournament: Tournament, pairing: Pairing) -> FinalScore | None:
    """What the director has typed for it, as its match is to show that."""
    if not pairing.typed:
        return None
    side_of = dict(zip(pairing.entries, tournament.plan.game.sides, strict=True))
    score = dict(zip(side_of.values(), pairing.score, strict=False))
    return FinalScore(side_of.get(pairing.winner or NOBODY, ""), score, pairing.is_walkover)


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
