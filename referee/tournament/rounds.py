"""Entries, pairings and results."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.matching import NOBODY
from referee.messages import Message

_KNOCKOUT_TITLES = {  # by the number of pairings
    1: Message("Final"),
    2: Message("Semi-finals"),
    4: Message("Quarter-finals"),
}


@dataclass
class Entry:
    """A team or a single player in a tournament. Its names are as its players are known now."""

    id: int
    team: str
    players: Sequence[str]
    player_ids: Sequence[int]
    named_after: int | None  # the player whose name `team` is
    withdrawn: bool = False

    @property
    def name(self) -> str:
        return self.team or " & ".join(self.players)


class Result(NamedTuple):
    """How a pairing's match stands."""

    score: Sequence[int]
    winner: int | None  # the place of its side: 0 for the first, and 1 for the second
    final: bool


@dataclass
class Pairing:
    """Two entries that meet in a round, with their result."""

    round: int
    board: int
    entries: list[int]  # the first sits North
    table: int | None = None
    match: int | None = None
    winner: int | None = None  # None until it is decided
    score: Sequence[int] = ()
    typed: bool = False
    provisional: bool = False  # its match has a finding or a question open

    @property
    def name(self) -> str:
        return "-".join(map(str, (self.round, self.board, *self.entries)))

    @property
    def is_bye(self) -> bool:
        return NOBODY in self.entries

    @property
    def is_walkover(self) -> bool:
        return self.typed and not self.score

    @property
    def is_open(self) -> bool:
        return self.winner is None

    def other(self, entry: int) -> int:
        first, second = self.entries
        return second if entry == first else first

    def take_result(self, result: Result) -> None:
        self.score = result.score
        self.winner = None if result.winner is None else self.entries[result.winner]
        self.provisional = result.winner is not None and not result.final

    def swap(self, out: int, instead: int) -> None:
        """Whatever the entry that is out had played here no longer counts."""
        self.entries[self.entries.index(out)] = instead
        self.match = None
        self.winner = None
        self.score = ()
        self.typed = False


@dataclass
class Round:
    """The pairings of one draw."""

    number: int
    knockout: bool
    pairings: list[Pairing] = field(default_factory=list)

    @property
    def title(self) -> str:
        if self.knockout and len(self.pairings) in _KNOCKOUT_TITLES:
            return _KNOCKOUT_TITLES[len(self.pairings)]
        return Message("Round {number}", number=self.number)

    @property
    def is_open(self) -> bool:
        return any(pairing.is_open for pairing in self.pairings)
