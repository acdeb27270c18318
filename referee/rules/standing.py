"""All that carries from one deal to the next (C5)."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.events import FinalScore, Stop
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
    stood_one_short_each: bool = False  # of the goal, after this deal or an earlier one

    @property
    def leaders(self) -> str | None:
        """The side that is ahead."""
        is_level = len(set(self.score.values())) == 1
        return None if is_level else max(self.score, key=lambda side: self.score[side])

    def verdict(
        self,
        deals: tuple[DealVerdict, ...],
        stop: Stop | None = None,
        given: FinalScore | None = None,
    ) -> Verdict:
        if given:
            score = {side: given.score.get(side, 0) for side in self.score}
            stop = None if given.winner else Stop.ABANDONED
            is_won = bool(given.winner)
            return Verdict(
                self.setup, deals, score, self.goal, given.winner or None, is_won, stop, given
            )
        winner = self.winner
        if stop is Stop.ABANDONED:
            winner = None
        elif stop is Stop.ENDED:
            winner = winner or self.leaders
        final = winner is not None and self.settled
        return Verdict(self.setup, deals, self.score, self.goal, winner, final, stop)
