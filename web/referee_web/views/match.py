"""A match as its pages may show it. They never get more than a spectator may see (P7)."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.cards import Card
from referee.errors import RefereeError
from referee.match.match import Match
from referee.messages import Message
from referee.rules.controls import Panel
from referee.rules.deal import Deal
from referee.rules.judge import judge_deal
from referee.rules.setup import Setup
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict, Verdict
from referee_web.service.scoreline import progress_of
from referee_web.service.wording import written_score


@dataclass(frozen=True)
class MatchView:
    """A match, and the deal in hand: the one being played or about to be, unless one is named."""

    id: int
    setup: Setup  # with the players of the deal in hand
    verdict: Verdict
    number: int
    deal: DealVerdict
    frozen: bool
    _unhidden: Deal  # private, as it holds what spectators may not see

    @classmethod
    def of(cls, match: Match, number: int | None = None) -> "MatchView":
        state = match.state
        verdict = state.spectators_verdict()
        in_hand = progress_of(verdict).deal
        if number is None:
            number = in_hand
        if not 1 <= number <= in_hand:
            raise RefereeError(Message("this match has no deal {number}", number=number))
        unhidden = state.deal_so_far(number)
        if number <= len(verdict.deals):
            shown = verdict.deals[number - 1]
        else:
            shown = judge_deal(unhidden, state.standing_before(number), last=True)
        return cls(match.id, unhidden.setup, verdict, number, shown, state.frozen, unhidden)

    @property
    def seats(self) -> tuple[str, ...]:
        """Less any that sits out."""
        return self._unhidden.game.seats

    @property
    def trick(self) -> int:
        """The one that the next card belongs to."""
        return self._unhidden.current_trick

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

    def setup_in(self, number: int) -> Setup:
        """With the players of that deal."""
        return self.verdict.setup.in_deal(number)

    def points(self, side: str) -> str:
        return written_score(self.verdict, side)

    @property
    def ended_deals(self) -> list[tuple[int, DealVerdict]]:
        """Each with its number, the latest first."""
        numbered = list(enumerate(self.verdict.deals, 1))
        return [(number, deal) for number, deal in reversed(numbered) if deal.ended]

    @property
    def deals_to_look_at(self) -> list[tuple[int, DealVerdict]]:
        """The ended deals with something to settle, and the latest to end. The latest is first."""
        ended = self.ended_deals
        return ended[:1] + [(number, deal) for number, deal in ended[1:] if deal.open]

    @property
    def on_the_table(self) -> dict[str, Card | None]:
        """The latest trick, which stays in view until the next lead."""
        return _latest_trick(self.deal)

    @property
    def on_the_board(self) -> dict[str, Card | None]:
        """Between deals it is the last trick of the one before, so that its last card is seen."""
        if self.deal.tricks or not self.ended_deals:
            return self.on_the_table
        _, previous = self.ended_deals[0]
        return _latest_trick(previous)


def _latest_trick(deal: DealVerdict) -> dict[str, Card | None]:
    return {play.seat: play.card for play in deal.tricks[-1].plays} if deal.tricks else {}
