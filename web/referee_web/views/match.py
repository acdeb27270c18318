"""A match as its pages may show it. They never get more than a spectator may see (P7)."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.cards import Card
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.match.match import Match
from referee.messages import Message
from referee.rules.controls import Panel
from referee.rules.deal import Deal
from referee.rules.judge import begin, judge_deal
from referee.rules.setup import Setup
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict, Verdict


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


@dataclass(frozen=True)
class MatchView:
    """A match, and the deal in hand: the one being played or about to be, unless one is named."""

    id: int
    setup: Setup
    verdict: Verdict
    number: int
    deal: DealVerdict
    frozen: bool
    _unhidden: Deal  # which only the game itself is given, to choose the phone's buttons

    @classmethod
    def of(cls, match: Match, number: int | None = None) -> "MatchView":
        state = match.state
        verdict = state.spectators_verdict()
        deals = verdict.deals
        in_hand = len(deals) if deals and not deals[-1].ended else len(deals) + 1
        if number is None:
            number = in_hand
        if not 1 <= number <= in_hand:
            raise RefereeError(Message("this match has no deal {number}", number=number))
        if number <= len(deals):
            deal, shown = state.deals()[number - 1].deal, deals[number - 1]
        else:
            before = state.standing_before(number)
            deal = begin(match.setup, Event(Verb.DEAL, before.dealer))
            shown = judge_deal(deal, before, last=True)
        return cls(match.id, match.setup, verdict, number, shown, state.frozen, deal)

    @property
    def seats(self) -> tuple[str, ...]:
        """Less any that sits out."""
        return self._unhidden.game.seats

    @property
    def trick(self) -> int:
        """The one that the next card belongs to."""
        return min(self._unhidden.trick_number, self.setup.game.tricks)

    @property
    def turn(self) -> str | None:
        return self._unhidden.turn

    @property
    def has_bids(self) -> bool:
        return bool(self._unhidden.bids)

    @property
    def panels(self) -> Sequence[Panel]:
        return variant_of(self.setup).panels(self._unhidden, self.deal)

    @property
    def time_called(self) -> bool:
        return any(deal.time_called for deal in self.verdict.deals)

    def points(self, side: str) -> str:
        """Balls only go up, so they need no sign."""
        points = self.verdict.score[side]
        return str(points) if variant_of(self.setup).scores_in_balls else signed(points)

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
