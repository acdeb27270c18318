"""Entries, pairings and results."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.messages import Message


@dataclass
class Entry:
    id: int
    team: str
    players: Sequence[str]
    withdrawn: bool = False

    @property
    def name(self) -> str:
        return self.team or " & ".join(self.players)


class Result(NamedTuple):
    """Of a match, so far."""

    score: tuple[int, int]
    winner: int | None  # the place of its side
    final: bool


@dataclass
class Pairing:
    round: int
    board: int
    entries: list[int]  # the first sits North; 0 is nobody
    table: int | None = None
    match: int | None = None
    winner: int | None = None  # None until it is decided, and 0 if nobody won
    score: Sequence[int] = ()
    typed: bool = False
    provisional: bool = False  # its match has a finding or a question open

    @property
    def name(self) -> str:
        return "-".join(map(str, (self.round, self.board, *self.entries)))

    @property
    def is_bye(self) -> bool:
        return not all(self.entries)

    @property
    def is_walkover(self) -> bool:
        return self.typed and not self.score

    @property
    def is_open(self) -> bool:
        return self.winner is None

    def other(self, entry: int) -> int:
        return self.entries[self.entries[0] == entry]


@dataclass
class Round:
    number: int
    knockout: bool
    pairings: list[Pairing] = field(default_factory=list)

    @property
    def title(self) -> str:
        named = (
            {1: Message("Final"), 2: Message("Semi-finals"), 4: Message("Quarter-finals")}
            if self.knockout
            else {}
        )
        return named.get(len(self.pairings), Message("Round {number}", number=self.number))

    @property
    def is_open(self) -> bool:
        return any(pairing.is_open for pairing in self.pairings)
