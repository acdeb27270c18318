"""Twenty-Nine, as the rest of the referee sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Self

from referee.events import Event, Verb
from referee.games.twenty_nine import (
    offences,
    options,
    pairs,
    panels,
    rule_book,
    score_form,
    scoring,
)
from referee.games.twenty_nine.auction import DOUBLED, REDOUBLED
from referee.games.twenty_nine.coaching import TwentyNineCoaching
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.messages import Message
from referee.rules.controls import Control, Panel
from referee.rules.game import TrumpCard
from referee.rules.moments import Moment
from referee.rules.outcomes import Outcome
from referee.rules.setup import Setup
from referee.rules.standing import Standing
from referee.rules.variant import AT_THE_END, CallCard, TappedCall, Variant
from referee.rules.verdict import DealVerdict, Finding, Question

# Clubs have printed these, with markers 1 to 18.
_CALL_CARDS = (
    *(CallCard(Verb.CONTRACT, bid) for bid in range(14, 30)),
    CallCard(Verb.DOUBLE),
    CallCard(Verb.REDOUBLE),
)


class TwentyNine(Variant[TwentyNineDeal]):
    """Twenty-Nine, for four or for two (the T rules)."""

    family_title = Message("Twenty-Nine")
    rank_points = {"J": 3, "9": 2, "A": 1, "10": 1, "K": 0, "Q": 0, "8": 0, "7": 0}  # T1
    trump_card = TrumpCard.ON_REQUEST
    own_options = options.OPTIONS
    presets = options.PRESETS
    own_rules = rule_book.RULES
    opening_calls = (
        *(Verb.BID, Verb.PASS, Verb.CONTRACT),
        *(Verb.DOUBLE, Verb.REDOUBLE, Verb.SEVENTH_CARD, Verb.SINGLE_HAND),
    )
    listed_calls = (Verb.SEVENTH_CARD, Verb.SINGLE_HAND)
    early_calls = (Verb.SEVENTH_CARD,)
    stake_calls = (Verb.DOUBLE, Verb.REDOUBLE)
    calls_in_play = (Verb.PAIR,)
    call_cards = dict(enumerate(_CALL_CARDS, start=1))
    has_pair = True
    coaching = TwentyNineCoaching()

    def begin(self, setup: Setup, opening: Event) -> TwentyNineDeal:
        return TwentyNineDeal(setup, opening)

    def suspicions(self, deal: TwentyNineDeal) -> Iterator[Finding | Question]:
        return offences.suspicions(deal)

    def outcome(
        self, deal: TwentyNineDeal, findings: Sequence[Finding], before: Standing
    ) -> Outcome:
        return scoring.outcome_of(deal, findings)

    def goal(self, setup: Setup) -> int:
        return int(setup.rule(options.MATCH_POINTS))

    def as_called(self, events: Iterable[Event]) -> Self:
        alone = next((event.seat for event in events if event.verb is Verb.SINGLE_HAND), None)
        return self.played_alone_by(alone) if alone else self

    def place_call(self, deal: TwentyNineDeal, call: TappedCall) -> tuple[int, Event]:
        """A pair goes at the first moment that it would have been allowed (P8)."""
        is_pair = call.event.verb is Verb.PAIR
        earliest = pairs.earliest_pair(deal, call.event.seat) if is_pair else None
        if is_pair and deal.trumps_from is None and not deal.setup.keeps_old_readings:
            doubt = Message("nobody has entered the request for trumps")
            return AT_THE_END, replace(call.event, doubt=call.event.doubt or doubt)
        if earliest is None:
            return AT_THE_END, call.event
        return max(earliest, deal.reveal.order if deal.reveal else 0), call.event

    def could_award(self, setup: Setup, points: int) -> bool:
        return abs(points) <= self.largest_award

    @property
    def largest_award(self) -> int:
        return REDOUBLED

    def call_in_place_of_points(self, deal: TwentyNineDeal) -> Moment | None:
        return deal.first_said(Verb.SINGLE_HAND)

    def may_match_a_bid(self, setup: Setup) -> bool:
        return setup.on(options.HOLDING)

    def panels(self, deal: TwentyNineDeal, shown: DealVerdict) -> Sequence[Panel]:
        return panels.panels_for(deal, shown, self.stake_name(shown.stake))

    def score_form(self, deal: TwentyNineDeal) -> Sequence[Control]:
        return score_form.score_form_for(deal)

    def opening_lines(
        self,
        deal: TwentyNineDeal,
        dealer: str,
        bidder: str | None,
        bid: int | None,
        calls: Sequence[Event],
    ) -> list[Event]:
        if bid is None and any(call.verb is Verb.SINGLE_HAND for call in calls):
            return [Event(Verb.DEAL, dealer)]
        return super().opening_lines(deal, dealer, bidder, bid, calls)

    def contract_line(self, deal: TwentyNineDeal) -> Event | None:
        contract = deal.auction.contract
        return Event(Verb.CONTRACT, contract.seat, number=contract.bid) if contract else None

    def how_to_play(self, setup: Setup) -> Mapping[str, Sequence[str]]:
        return rule_book.how_to_play(setup)

    def without_findings(self, deal: TwentyNineDeal, verdict: DealVerdict) -> DealVerdict:
        """A pair is taken as shown, since a target that jumped back would announce a finding."""
        pair = deal.first_said(Verb.PAIR)
        holder = pair.seat if pair else None
        return replace(verdict, pair=holder, target=pairs.target_of(deal, holder))

    def stake_name(self, stake: int) -> str:
        if stake == scoring.SINGLE_HAND_STAKE:
            return Message("Single hand")
        return Message("Doubled") if stake == DOUBLED else Message("Redoubled")
