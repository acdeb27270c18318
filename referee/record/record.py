"""A whole match, as events."""

from dataclasses import dataclass

from referee.events import Event
from referee.rules.judge import judge_deal, judge_match, replay
from referee.rules.setup import Setup
from referee.rules.verdict import Verdict


@dataclass(frozen=True)
class Record:
    setup: Setup
    deals: tuple[tuple[Event, ...], ...]  # each begins with its deal line

    def judge(self) -> Verdict:
        deals = (
            judge_deal(replay(self.setup, events), last=number == len(self.deals))
            for number, events in enumerate(self.deals, 1)
        )
        return judge_match(self.setup, deals)
