"""A match as its pages may show it. They never get more than a spectator may see (P7)."""

from dataclasses import dataclass

from referee.cards import Card
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.games.twenty_nine.auction import Auction
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.match.match import Match
from referee.messages import Message
from referee.rules.games import Family
from referee.rules.judge import begin, judge_deal
from referee.rules.setup import Setup
from referee.rules.verdict import DealVerdict, Verdict


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


@dataclass(frozen=True)
class MatchView:
    id: int
    setup: Setup
    verdict: Verdict
    number: int  # of the deal in hand: the one being played, or about to be, unless one is named
    deal: DealVerdict
    auction: Auction | None  # Thunee's bidding has no turns
    seats: tuple[str, ...]  # less any that sits out
    trick: int  # that the next card belongs to
    turn: str | None
    frozen: bool

    @classmethod
    def of(cls, match: Match, number: int | None = None) -> "MatchView":
        setup, verdict = match.setup, match.state.spectators_verdict()
        deals = verdict.deals
        in_hand = len(deals) + (not deals or deals[-1].ended)
        number = in_hand if number is None else number
        if not 1 <= number <= in_hand:
            raise RefereeError(Message("this match has no deal {number}", number=number))
        if number <= len(deals):
            state, deal = match.state.deals()[number - 1].deal, deals[number - 1]
        else:
            before = match.state.standing_before(number)
            state = begin(setup, Event(Verb.DEAL, before.dealer))
            deal = judge_deal(state, before, last=True)
        auction = state.auction if isinstance(state, TwentyNineDeal) else None
        trick, seats = min(state.trick_number, setup.game.tricks), state.game.seats
        turn, frozen = state.turn, match.state.frozen
        return cls(match.id, setup, verdict, number, deal, auction, seats, trick, turn, frozen)

    @property
    def thunee(self) -> bool:
        return self.setup.game.family is Family.THUNEE

    @property
    def time_called(self) -> bool:
        return any(deal.time_called for deal in self.verdict.deals)

    def points(self, side: str) -> str:
        """Balls only go up, so they need no sign."""
        points = self.verdict.score[side]
        return str(points) if self.thunee else signed(points)

    @property
    def ended_deals(self) -> list[tuple[int, DealVerdict]]:
        """The latest first."""
        return [(n, deal) for n, deal in enumerate(self.verdict.deals, 1) if deal.ended][::-1]

    @property
    def on_the_table(self) -> dict[str, Card | None]:
        """The latest trick, which stays in view until the next lead."""
        return _latest_trick(self.deal)

    @property
    def on_the_board(self) -> dict[str, Card | None]:
        """Or else the last deal's, or its last card would never be seen."""
        return self.on_the_table or (
            _latest_trick(self.ended_deals[0][1]) if self.ended_deals else {}
        )


def _latest_trick(deal: DealVerdict) -> dict[str, Card | None]:
    return {play.seat: play.card for trick in deal.tricks[-1:] for play in trick.plays}
