"""What is done in a tournament. It is stored as these steps, which are only ever added.

Their stored tags and keys are in `referee/tournament/step_shapes.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Tables:
    """The tournament may use these tables, from now on."""

    tables: Sequence[int]


@dataclass(frozen=True)
class Entered:
    """A new entry. Entries are numbered from 1 in this order, which is also their seeding."""

    team: str
    player_ids: Sequence[int]
    named_after: int | None = None  # the player whose name the team goes by, in place of `team`


@dataclass(frozen=True)
class Renamed:
    """An entry has another name or other players, given as in `Entered`."""

    entry: int
    team: str
    player_ids: Sequence[int]
    named_after: int | None = None


@dataclass(frozen=True)
class Withdrew:
    """An entry leaves the tournament, or comes back to it."""

    entry: int
    withdrawn: bool = True


@dataclass(frozen=True)
class Drawn:
    """A new round."""

    pairs: Sequence[Sequence[int]]  # each is two entries, either of which may be nobody
    knockout: bool = False
    groups: Sequence[Sequence[int]] = ()  # with the first round
    rests_on: Sequence[Sequence[int]] = ()  # earlier results, as `Tournament.outcome` gives them
    reserve: Sequence[Sequence[Sequence[int]]] = ()  # in a Swiss, one way to play the later rounds


@dataclass(frozen=True)
class Undrawn:
    """The latest round is taken back."""


@dataclass(frozen=True)
class Rounds:
    """A Swiss has so many."""

    count: int


@dataclass(frozen=True)
class Paused:
    """Every clock is stopped, or started again."""

    at: float  # in seconds since 1970
    paused: bool = True


@dataclass(frozen=True)
class ExtraTime:
    """One match has so many minutes more than the others, in all."""

    match: int
    minutes: int


@dataclass(frozen=True)
class LetStand:
    """A draw stands, though a result that it rested on is now this."""

    outcome: Sequence[int]


@dataclass(frozen=True)
class Swapped:
    """One entry takes another's place in the latest round."""

    out: int
    instead: int


@dataclass(frozen=True)
class Moved:
    """A pairing is given a table. With 0 it waits for one."""

    round: int
    board: int
    table: int


@dataclass(frozen=True)
class Started:
    """A pairing's match has been started."""

    round: int
    board: int
    match: int


@dataclass(frozen=True)
class Typed:
    """A result in place of any match's. With no score it is a walkover."""

    round: int
    board: int
    winner: int | None  # nobody, if neither came; None takes a typed result back
    score: Sequence[int] = ()


Step = (
    Tables
    | Entered
    | Renamed
    | Withdrew
    | Drawn
    | Undrawn
    | Rounds
    | Paused
    | ExtraTime
    | LetStand
    | Swapped
    | Moved
    | Started
    | Typed
)


def player_ids_in(steps: Sequence[Step]) -> set[int]:
    found: set[int] = set()
    for step in steps:
        if isinstance(step, Entered | Renamed):
            found.update(step.player_ids)
            if step.named_after:
                found.add(step.named_after)
    return found
