"""Thunee, as the rest of the referee sees it."""

from collections.abc import Iterator, Mapping, Sequence

from referee.events import Event, Verb
from referee.games.thunee import offences, options, panels, rule_book, score_form, scoring
from referee.games.thunee.bidding import BIDS
from referee.games.thunee.coaching import ThuneeCoaching
from referee.games.thunee.deal import CALLS, JODHIS, THUNEES, ThuneeDeal
from referee.games.thunee.tapped_jodhis import place_jodhi
from referee.messages import Message, cited
from referee.rules.controls import Control, Panel
from referee.rules.game import TrumpCard
from referee.rules.moments import Moment
from referee.rules.outcomes import Award, Outcome
from referee.rules.setup import Setup
from referee.rules.standing import Standing
from referee.rules.variant import AT_THE_END, CallCard, Needs, TappedCall, Variant, just_before
from referee.rules.verdict import DealVerdict, Finding

_USUAL_GOAL = 12  # balls
_CLEAR_LEAD = 2
# Clubs have printed these, with markers 19 to 36.
_CALL_CARDS = (
    *(CallCard(Verb.CONTRACT, bid) for bid in BIDS),
    *(CallCard(Verb.JODHI, value) for value in JODHIS),
    CallCard(Verb.THUNEE),
    CallCard(Verb.DOUBLE),
    CallCard(Verb.KHANUCK),
)


class Thunee(Variant[ThuneeDeal]):
    """Thunee, for four or for two (the H rules)."""

    family_title = Message("Thunee")
    rank_points = {"J": 30, "9": 20, "A": 11, "10": 10, "K": 3, "Q": 2}  # H1
    largest_hand = 6
    trump_card = TrumpCard.AFTER_FIRST_LEAD
    own_options = options.OPTIONS
    presets = options.PRESETS
    own_rules = rule_book.RULES
    opening_calls = (Verb.BID, Verb.PASS, Verb.CONTRACT, Verb.LAST_CARD, *THUNEES)
    listed_calls = CALLS
    early_calls = (Verb.LAST_CARD,)
    calls_in_play = (Verb.JODHI, Verb.DOUBLE, Verb.KHANUCK)
    one_hand_calls = THUNEES
    call_cards = dict(enumerate(_CALL_CARDS, start=19))
    coaching = ThuneeCoaching()
    has_late_calls = True
    contract_is_optional = True
    has_scorekeepers = True
    doubt_about_first_lead = Message("there may have been a bid, or a Thunee")
    scores_in_balls = True
    usual_awards = (1, 2, 3, 4, 6)
    bidder_title = Message("trump maker")
    target_title = Message("To count")

    def begin(self, setup: Setup, opening: Event) -> ThuneeDeal:
        return ThuneeDeal(setup, opening)

    def suspicions(self, deal: ThuneeDeal) -> Iterator[Finding]:
        return offences.suspicions(deal)

    def outcome(self, deal: ThuneeDeal, findings: Sequence[Finding], before: Standing) -> Outcome:
        return scoring.outcome_of(deal, findings, before)

    def after_forfeit(self, deal: ThuneeDeal, award: Award) -> Award:
        if not any(forfeit.event.side == award.side for forfeit in deal.said(Verb.FORFEIT)):
            return award
        reason = cited(
            Message(
                "{reason} The balls are forfeit, because the score cards were wrong.",
                reason=award.reason,
            ),
            "H15",
        )
        return Award(award.side, 0, reason)

    def place_call(self, deal: ThuneeDeal, call: TappedCall) -> tuple[int, Event]:
        """Each goes where it would be on time, unless a person placed it at a trick (P8)."""
        event = call.event
        if event.verb is Verb.JODHI:
            return place_jodhi(deal, call)
        if event.verb in (Verb.DOUBLE, Verb.KHANUCK):
            trick = call.trick if call.placed else self.tricks
            return just_before(deal, trick, event.seat), event
        return AT_THE_END, event

    def could_award(self, setup: Setup, points: int) -> bool:
        return 0 <= points <= max(*self.usual_awards, int(setup.rule(options.PARTNER_CATCH)))

    @property
    def largest_award(self) -> int:
        return max(*self.usual_awards, *map(int, options.PARTNER_CATCH.values))

    def call_in_place_of_points(self, deal: ThuneeDeal) -> Moment | None:
        return deal.thunee or deal.first_said(Verb.KHANUCK, Verb.DOUBLE)

    def points_needed(self, deal: ThuneeDeal, verdict: DealVerdict) -> Needs | None:
        return scoring.points_needed(deal, verdict)

    def goal(self, setup: Setup) -> int:
        balls = setup.rule(options.BALLS)
        return int(balls) if balls.isdecimal() else _USUAL_GOAL

    def goal_after(self, before: Standing, deal: DealVerdict) -> int:
        khanuck_called = any(call.verb is Verb.KHANUCK for call in deal.calls)
        if khanuck_called and before.setup.rule(options.BALLS) == "khanuck-13":
            return _USUAL_GOAL + 1
        return before.goal

    def _is_clear(self, standing: Standing, side: str) -> bool:
        """Once both sides have been one ball short, it takes a lead of two."""
        ours, theirs = standing.score[side], standing.score[self.other_side(side)]
        is_close = standing.stood_one_short_each
        if standing.setup.keeps_old_readings:
            is_close = theirs >= standing.goal - 1
        return (
            not (is_close and standing.setup.on(options.TWO_TO_CLEAR))
            or ours - theirs >= _CLEAR_LEAD
        )

    def deal_always_passes(self, setup: Setup) -> bool:
        return setup.rule(options.ROTATION) == "always"

    def deal_passes(self, setup: Setup, deal: DealVerdict, score: Mapping[str, int]) -> bool:
        """When the dealer's side wins (H14)."""
        if self.deal_always_passes(setup):
            return True
        side = self.side_of(deal.dealer)
        is_level_or_ahead = score[side] >= score[self.other_side(side)]
        may_pass = setup.rule(options.ROTATION) == "on-win" or is_level_or_ahead
        return deal.won_by == side and may_pass

    def panels(self, deal: ThuneeDeal, shown: DealVerdict) -> Sequence[Panel]:
        return panels.panels_for(deal, shown)

    def values_for(self, deal: ThuneeDeal, verb: Verb) -> Sequence[int]:
        return list(JODHIS) if verb is Verb.JODHI else super().values_for(deal, verb)

    def score_form(self, deal: ThuneeDeal) -> Sequence[Control]:
        return score_form.score_form_for(deal)

    def opening_lines(
        self,
        deal: ThuneeDeal,
        dealer: str,
        bidder: str | None,
        bid: int | None,
        calls: Sequence[Event],
    ) -> list[Event]:
        return score_form.opening_lines(deal.setup, dealer, bidder, bid, calls)

    def contract_line(self, deal: ThuneeDeal) -> Event | None:
        return Event(Verb.CONTRACT, deal.maker, number=deal.bidding.bid)

    def how_to_play(self, setup: Setup) -> Mapping[str, Sequence[str]]:
        return rule_book.how_to_play(setup)
