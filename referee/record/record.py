"""A whole match, as events."""

from dataclasses import dataclass

from referee.events import Event, FinalScore, Stop
from referee.rules.judge import judge_deal, replay
from referee.rules.scorekeeping import first_standing, standing_after
from referee.rules.setup import Setup
from referee.rules.verdict import Verdict


@dataclass(frozen=True)
class Record:
    """A match as it was played, with nothing yet concluded from it."""

    setup: Setup
    deals: tuple[tuple[Event, ...], ...]  # each begins with its deal line
    stop: Stop | None = None
    final_score: FinalScore | None = None

    def judge(self) -> Verdict:
        standing = first_standing(self.setup)
        deals = []
        for number, events in enumerate(self.deals, 1):
            played = replay(self.setup.in_deal(number), events)
            deal = judge_deal(played, standing, last=number == len(self.deals))
            standing = standing_after(standing, deal)
            deals.append(deal)
        return standing.verdict(tuple(deals), self.stop, self.final_score)
