"""Entries as they are typed, with names for their players, and how they are given ids."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.rules.game import Game
from referee.store.players import Players
from referee.tournament import steps
from referee.tournament.rounds import Entry


class TypedEntry(NamedTuple):
    """A team's name, its players' names, or both."""

    team: str
    players: Sequence[str]
    row: int = 0  # in the list that it was read from


class Duplicate(NamedTuple):
    """A name in a typed entry that has come before."""

    is_whole_entry: bool  # or else it is one of its players
    name: str


def folded(name: str) -> str:
    """The same for two names that differ only in case, or in how their letters are composed."""
    return unicodedata.normalize("NFKC", name).casefold()


def duplicates(typed: Sequence[TypedEntry], entered: Iterable[Entry]) -> dict[int, Duplicate]:
    """By row."""
    earlier: list[Entry | TypedEntry] = list(entered)
    found = {}
    for entry in typed:
        own = _player_names(entry)
        for other in earlier:
            theirs = _player_names(other)
            if _known_by(entry) == _known_by(other) or (own and own == theirs):
                found[entry.row] = Duplicate(True, other.team or " & ".join(other.players))
            for name in entry.players:
                if folded(name) in theirs:
                    found.setdefault(entry.row, Duplicate(False, name))
        if len(own) < len(entry.players):
            found.setdefault(entry.row, Duplicate(False, entry.players[0]))
        earlier.append(entry)
    return found


def not_yet_entered(typed: Sequence[TypedEntry], entered: Iterable[Entry]) -> list[TypedEntry]:
    """Of two that are the same, the later is kept."""
    known = {_known_by(entry) for entry in entered}
    new = {_known_by(entry): entry for entry in typed if _known_by(entry) not in known}
    return list(new.values())


def _player_names(entry: Entry | TypedEntry) -> frozenset[str]:
    return frozenset(map(folded, entry.players))


def _known_by(entry: Entry | TypedEntry) -> frozenset[str]:
    return frozenset([folded(entry.team)]) if entry.team else _player_names(entry)


def as_entered(typed: TypedEntry, game: Game, players: Players) -> steps.Entered:
    player_ids = [players.find_or_add(name) for name in typed.players]
    named_after = _namesake(typed, game, players)
    return steps.Entered("" if named_after else typed.team, player_ids, named_after)


def as_renamed(entry: Entry, typed: TypedEntry, game: Game, players: Players) -> steps.Renamed:
    """A name that was left as it is still means the same player."""
    unchanged = dict(zip(entry.players, entry.player_ids, strict=True))
    player_ids = [unchanged.get(name) or players.find_or_add(name) for name in typed.players]
    if entry.named_after and typed.team == entry.team:
        named_after: int | None = entry.named_after
    else:
        named_after = _namesake(typed, game, players)
    return steps.Renamed(entry.id, "" if named_after else typed.team, player_ids, named_after)


def _namesake(typed: TypedEntry, game: Game, players: Players) -> int | None:
    """The player whose name the team has. Deleting that name must delete it here too."""
    if not typed.team:
        return None
    if not (game.has_partners or typed.players):  # its only name is the one that will be seated
        return players.find_or_add(typed.team)
    return players.find(typed.team)
