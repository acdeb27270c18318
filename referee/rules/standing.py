"""All that carries from one deal to the next (C5)."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.rules.setup import Setup
from referee.rules.verdict import DealVerdict, Verdict


@dataclass(frozen=True)
class Standing:
    """How a match stands between two deals."""

    setup: Setup
    score: Mapping[str, int]
    goal: int  # the score that wins
    dealer: str  # who deals next
    dealer_known: bool = False  # not before the first deal, nor after an unfinished one
    winner: str | None = None
    settled: bool = True  # no deal that counts has a finding or a question open
    deals: int = 0  # that have ended, and were not void
    time_called: bool = False

    def verdict(self, deals: tuple[DealVerdict, ...]) -> Verdict:
        final = self.winner is not None and self.settled
        return Verdict(self.setup, deals, self.score, self.goal, self.winner, final)
