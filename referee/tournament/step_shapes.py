"""The stored form of a tournament's plan and steps. docs/storage.md describes it."""

from collections.abc import Sequence

from referee.store.shapes import Shape, Shapes
from referee.tournament import plan, steps


class _Plan(Shape, tag="plan"):
    name: str
    game_name: str
    format: plan.Format
    options: dict[str, str]
    minutes: int
    rounds: int
    group_size: int
    qualifiers: int
    new_rules: bool = False


class _Tables(Shape, tag="tables"):
    tables: Sequence[int]


class _Entered(Shape, tag="entered"):
    version = 2  # with ids for `players`; the migration to format 5 leaves no row of version 1

    team: str
    players: Sequence[int]
    named_after: int | None


class _Renamed(Shape, tag="renamed"):
    version = 2  # as for "entered"

    entry: int
    team: str
    players: Sequence[int]
    named_after: int | None


class _Withdrew(Shape, tag="withdrew"):
    entry: int
    withdrawn: bool


class _Drawn(Shape, tag="drawn"):
    pairs: Sequence[Sequence[int]]
    knockout: bool
    groups: Sequence[Sequence[int]]
    on: Sequence[Sequence[int]]
    reserve: Sequence[Sequence[Sequence[int]]] = ()


class _Undrawn(Shape, tag="undrawn"):
    pass


class _Rounds(Shape, tag="rounds"):
    count: int


class _Paused(Shape, tag="paused"):
    at: float
    paused: bool


class _ExtraTime(Shape, tag="extra-time"):
    match: int
    minutes: int


class _LetStand(Shape, tag="letstand"):
    on: Sequence[int]


class _Swapped(Shape, tag="swapped"):
    out: int
    instead: int


class _Moved(Shape, tag="moved"):
    round: int
    board: int
    table: int


class _Started(Shape, tag="started"):
    round: int
    board: int
    match: int


class _Typed(Shape, tag="typed"):
    round: int
    board: int
    winner: int | None
    score: Sequence[int]


PLANS = Shapes({plan.Plan: _Plan})
STEPS: Shapes[steps.Step] = Shapes(
    {
        steps.Tables: _Tables,
        steps.Entered: _Entered,
        steps.Renamed: _Renamed,
        steps.Withdrew: _Withdrew,
        steps.Drawn: _Drawn,
        steps.Undrawn: _Undrawn,
        steps.Rounds: _Rounds,
        steps.Paused: _Paused,
        steps.ExtraTime: _ExtraTime,
        steps.LetStand: _LetStand,
        steps.Swapped: _Swapped,
        steps.Moved: _Moved,
        steps.Started: _Started,
        steps.Typed: _Typed,
    }
)
