"""A match as its pages may show it. They never get more than a spectator may see (P7)."""

from dataclasses import dataclass

from referee.cards import Card
from referee.errors import RefereeError
from referee.rules.auction import Auction
from referee.rules.deal import Deal
from referee.rules.judge import judge_deal, next_dealer
from referee.rules.setup import Setup
from referee.rules.verdict import DealVerdict, Verdict
from referee.store.match import Match


@dataclass(frozen=True)
class MatchView:
    id: int
    setup: Setup
    verdict: Verdict
    number: int  # of the deal in hand: the one being played, or about to be, unless one is named
    deal: DealVerdict
    auction: Auction
    trick: int  # that the next card belongs to
    turn: str | None

    @classmethod
    def of(cls, match: Match, number: int | None = None) -> "MatchView":
        setup, verdict = match.setup, match.table.spectators_verdict()
        deals = verdict.deals
        in_hand = len(deals) + (not deals or deals[-1].ended)
        number = in_hand if number is None else number
        if not 1 <= number <= in_hand:
            raise RefereeError(f"this match has no deal {number}")
        if number <= len(deals):
            state, deal = match.table.deals()[number - 1].deal, deals[number - 1]
        else:
            state = Deal(setup, next_dealer(setup, deals[-1]) if deals else setup.game.seats[0])
            deal = judge_deal(state, last=True)
        trick = min(state.trick_number, setup.game.tricks)
        return cls(match.id, setup, verdict, number, deal, state.auction, trick, state.turn)

    @property
    def ended_deals(self) -> list[tuple[int, DealVerdict]]:
        """The latest first."""
        return [(n, deal) for n, deal in enumerate(self.verdict.deals, 1) if deal.ended][::-1]

    @property
    def on_the_table(self) -> dict[str, Card | None]:
        """The latest trick, which stays in view until the next lead."""
        plays = self.deal.tricks[-1].plays if self.deal.tricks else ()
        return {play.seat: play.card for play in plays}

    @property
    def next_dealer(self) -> str:
        return next_dealer(self.setup, self.deal)
