"""A whole match, as events."""

from dataclasses import dataclass

from referee.events import Event
from referee.rules.judge import judge_deal, replay
from referee.rules.setup import Setup
from referee.rules.standing import Standing
from referee.rules.verdict import Verdict


@dataclass(frozen=True)
class Record:
    setup: Setup
    deals: tuple[tuple[Event, ...], ...]  # each begins with its deal line

    def judge(self) -> Verdict:
        standing, deals = Standing.at_start(self.setup), []
        for number, events in enumerate(self.deals, 1):
            deal = judge_deal(replay(self.setup, events), standing, number == len(self.deals))
            standing = standing.after(deal)
            deals.append(deal)
        return standing.verdict(tuple(deals))
