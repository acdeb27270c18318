"""All that carries from one deal to the next (C5)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from referee.events import Verb
from referee.rules.games import Family
from referee.rules.options import BALLS, DEALS, ENDS, MATCH_POINTS, ROTATION, TWO_TO_CLEAR
from referee.rules.setup import Setup
from referee.rules.verdict import DealVerdict, Verdict


@dataclass(frozen=True)
class Standing:
    setup: Setup
    score: Mapping[str, int]
    dealer: str  # who deals next
    dealer_known: bool = False  # not before the first deal, nor after an unfinished one
    winner: str | None = None
    settled: bool = True
    khanuck_called: bool = False
    deals: int = 0  # that have ended, and were not void
    time_called: bool = False

    @classmethod
    def at_start(cls, setup: Setup) -> "Standing":
        return cls(setup, dict.fromkeys(setup.game.sides, 0), setup.game.seats[0])

    @property
    def goal(self) -> int:
        """T8 and H13."""
        if self.setup.game.family is Family.TWENTY_NINE:
            return int(self.setup.rule(MATCH_POINTS))
        balls = self.setup.rule(BALLS)
        return int(balls) if balls.isdecimal() else 12 + self.khanuck_called

    def after(self, deal: DealVerdict) -> "Standing":
        score = {side: points + deal.award[side] for side, points in self.score.items()}
        khanuck = deal.status != "void" and any(call.verb is Verb.KHANUCK for call in deal.calls)
        moved = replace(
            self,
            score=score,
            dealer=self._next_dealer(deal, score),
            dealer_known=deal.status != "unfinished",
            settled=self.settled and (bool(self.winner) or not deal.open),
            khanuck_called=self.khanuck_called or (khanuck and not self.winner),
            deals=self.deals + (deal.ended and deal.status != "void"),
            time_called=self.time_called or deal.time_called,
        )
        winner = self.winner or moved._leader_past_the_goal()
        return replace(moved, winner=winner or (moved._leader_at_the_end() if deal.ended else None))

    def verdict(self, deals: tuple[DealVerdict, ...]) -> Verdict:
        final = self.winner is not None and self.settled
        return Verdict(self.setup, deals, self.score, self.goal, self.winner, final)

    def _leader_at_the_end(self) -> str | None:
        played = self.setup.rule(ENDS) == "deals" and self.deals >= int(self.setup.rule(DEALS))
        if (played or self.time_called) and len({*self.score.values()}) > 1:
            return max(self.score, key=self.score.__getitem__)
        return None

    def _leader_past_the_goal(self) -> str | None:
        game = self.setup.game
        for side, points in self.score.items() if self.setup.rule(ENDS) == "target" else ():
            other = game.other_side(side)
            # A side one ball short keeps the match alive until it is two behind.
            close = self.setup.on(TWO_TO_CLEAR) and self.score[other] >= self.goal - 1
            if points >= self.goal and not (close and points - self.score[other] < 2):
                return side
            if points <= -self.goal:
                return other
        return None

    def _next_dealer(self, deal: DealVerdict, score: Mapping[str, int]) -> str:
        """T9 and H14."""
        game, rotation = self.setup.game, self.setup.rule(ROTATION)
        side = game.side_of(deal.dealer)
        passes = game.family is Family.TWENTY_NINE or rotation == "always"
        if deal.won_by == side:
            passes |= rotation == "on-win" or score[side] >= score[game.other_side(side)]
        return game.right_of(deal.dealer) if passes and deal.status != "void" else deal.dealer
