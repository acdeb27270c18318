"""Twenty-Nine, as the rest of the referee sees it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Self

from referee.events import Event, Verb
from referee.games.twenty_nine import offences, options, pairs, panels, scoring
from referee.games.twenty_nine.auction import DOUBLED
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.games.twenty_nine.rule_book import RULES
from referee.messages import Message
from referee.rules.controls import Panel
from referee.rules.game import TrumpCard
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
    own_rules = RULES
    opening_calls = (
        *(Verb.BID, Verb.PASS, Verb.CONTRACT),
        *(Verb.DOUBLE, Verb.REDOUBLE, Verb.SEVENTH_CARD, Verb.SINGLE_HAND),
    )
    listed_calls = (Verb.SEVENTH_CARD, Verb.SINGLE_HAND)
    call_cards = dict(enumerate(_CALL_CARDS, start=1))
    has_pair = True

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
        if earliest is None:
            return AT_THE_END, call.event
        return max(earliest, deal.reveal.order if deal.reveal else 0), call.event

    def may_match_a_bid(self, setup: Setup) -> bool:
        return setup.on(options.HOLDING)

    def panels(self, deal: TwentyNineDeal, shown: DealVerdict) -> Sequence[Panel]:
        return panels.panels_for(deal, shown, self.stake_name(shown.stake))

    def without_findings(self, deal: TwentyNineDeal, verdict: DealVerdict) -> DealVerdict:
        """A pair is taken as shown, since a target that jumped back would announce a finding."""
        pair = deal.first_said(Verb.PAIR)
        holder = pair.seat if pair else None
        return replace(verdict, pair=holder, target=pairs.target_of(deal, holder))

    def stake_name(self, stake: int) -> str:
        if stake == scoring.SINGLE_HAND_STAKE:
            return Message("Single hand")
        return Message("Doubled") if stake == DOUBLED else Message("Redoubled")
