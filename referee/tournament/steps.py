"""What is done in a tournament. It is stored as these steps, which are only ever added.

Their stored tags and keys are in `referee/tournament/step_shapes.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Tables:
    """That it may use, from now on."""

    tables: Sequence[int]


@dataclass(frozen=True)
class Entered:
    """Entries are numbered from 1 in this order, which is also their seeding."""

    team: str
    players: Sequence[str]


@dataclass(frozen=True)
class Renamed:
    entry: int
    team: str
    players: Sequence[str]


@dataclass(frozen=True)
class Withdrew:
    entry: int
    withdrawn: bool = True


@dataclass(frozen=True)
class Drawn:
    pairs: Sequence[Sequence[int]]  # two entries, and 0 for nobody
    knockout: bool = False
    groups: Sequence[Sequence[int]] = ()  # with the first round
    on: Sequence[Sequence[int]] = ()  # results that it rests on: round, board, winner, any score


@dataclass(frozen=True)
class Undrawn:
    """The latest round is taken back."""


@dataclass(frozen=True)
class LetStand:
    """A draw stands, though a result that it rested on is now this."""

    on: Sequence[int]


@dataclass(frozen=True)
class Swapped:
    """In the latest round."""

    out: int
    instead: int


@dataclass(frozen=True)
class Moved:
    round: int
    board: int
    table: int


@dataclass(frozen=True)
class Started:
    round: int
    board: int
    match: int


@dataclass(frozen=True)
class Typed:
    """A result in place of any match's. With no score it is a walkover."""

    round: int
    board: int
    winner: int | None  # 0 if neither came; None takes a typed result back
    score: Sequence[int] = ()


Step = (
    Tables
    | Entered
    | Renamed
    | Withdrew
    | Drawn
    | Undrawn
    | LetStand
    | Swapped
    | Moved
    | Started
    | Typed
)
