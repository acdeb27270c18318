"""Entries as they are typed, with names for their players, and how they are given ids."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from referee.errors import UnsureError
from referee.lists.entry_lists import TypedEntry
from referee.messages import Message
from referee.rules.game import Game
from referee.rules.setup import LONGEST_NAME, folded
from referee.tournament import steps
from referee.tournament.rounds import Entry

_ROOM_FOR_A_NUMBER = 4  # characters


class Repeated(Enum):
    """What it is that has come before."""

    ENTRY = auto()
    PLAYER = auto()
    TEAM_NAME = auto()


class Repeat(NamedTuple):
    """Something in a typed entry that has come before."""

    kind: Repeated
    words: str


class Roll(NamedTuple):
    """The two ways in which a name becomes a player's id."""

    find: Callable[[str], int | None]
    find_or_add: Callable[[str], int]


def _typed(entry: Entry | TypedEntry) -> TypedEntry:
    return TypedEntry(entry.team, entry.players)


def repeats(typed: Sequence[TypedEntry], entered: Iterable[Entry]) -> dict[int, Repeat]:
    """By row. A player whose entry has withdrawn is free to play in another."""
    entered = list(entered)
    earlier = list(map(_typed, entered))
    playing = {folded(name) for one in entered if not one.withdrawn for name in one.players}
    found = {}
    for entry in typed:
        repeat = _repeat_in(entry, earlier, playing)
        if repeat:
            found[entry.row] = repeat
        if not repeat or repeat.kind is Repeated.TEAM_NAME:
            earlier.append(entry)
            playing.update(map(folded, entry.players))
    return found


def _repeat_in(
    entry: TypedEntry, earlier: Sequence[TypedEntry], playing: set[str]
) -> Repeat | None:
    team, players = entry.identity
    for other in earlier:
        if _is_the_same(entry, other):
            name = other.team or " & ".join(other.players)
            return Repeat(Repeated.ENTRY, Message("it is the same as {name}", name=name))
    twice = [name for name in entry.players if folded(name) in playing]
    if twice or len(players) < len(entry.players):
        words = Message("{name} is entered twice", name=(twice or entry.players)[0])
        return Repeat(Repeated.PLAYER, words)
    if team and any(team == folded(other.team) for other in earlier):
        words = Message("another entry is called {name}, and has other players", name=entry.team)
        return Repeat(Repeated.TEAM_NAME, words)
    return None


def _is_the_same(entry: TypedEntry, other: TypedEntry) -> bool:
    (team, players), (other_team, other_players) = entry.identity, other.identity
    if len(players) > 1 and players == other_players:
        return True
    return team == other_team and (players == other_players or bool(team and not players))


def not_yet_entered(
    typed: Sequence[TypedEntry], entered: Iterable[Entry], is_sure: bool
) -> list[TypedEntry]:
    """Two entries with one name are asked about. If both are meant, the later gets a number."""
    earlier = list(map(_typed, entered))
    new = []
    for entry in typed:
        if any(_is_the_same(entry, other) for other in earlier):
            continue
        teams = {folded(other.team) for other in earlier if other.team}
        if folded(entry.team) in teams:
            if not is_sure:
                raise _which_is_meant(entry.team)
            stem = entry.team[: LONGEST_NAME - _ROOM_FOR_A_NUMBER]
            numbered = (f"{stem} {number}" for number in count(2))
            entry = entry._replace(team=next(one for one in numbered if folded(one) not in teams))
        earlier.append(entry)
        new.append(entry)
    return new


def _which_is_meant(team: str) -> UnsureError:
    question = Message(
        "two entries are called {name}, with different players. Rename or untick one", name=team
    )
    return UnsureError(question, [(Message("Enter both, and number the second"), {"sure": "yes"})])


def as_entered(typed: TypedEntry, game: Game, roll: Roll) -> steps.Entered:
    player_ids = [roll.find_or_add(name) for name in typed.players]
    named_after = _namesake(typed, game, roll)
    return steps.Entered("" if named_after else typed.team, player_ids, named_after)


def as_renamed(entry: Entry, typed: TypedEntry, game: Game, roll: Roll) -> steps.Renamed:
    """A name that was left as it is still means the same player."""
    unchanged = dict(zip(entry.players, entry.player_ids, strict=True))
    player_ids = [unchanged.get(name) or roll.find_or_add(name) for name in typed.players]
    if entry.named_after and typed.team == entry.team:
        named_after: int | None = entry.named_after
    else:
        named_after = _namesake(typed, game, roll)
    return steps.Renamed(entry.id, "" if named_after else typed.team, player_ids, named_after)


def _namesake(typed: TypedEntry, game: Game, roll: Roll) -> int | None:
    """The player whose name the team has. Deleting that name must delete it here too."""
    if not typed.team:
        return None
    if not (game.has_partners or typed.players):  # its only name is the one that will be seated
        return roll.find_or_add(typed.team)
    return roll.find(typed.team)
