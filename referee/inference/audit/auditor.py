"""Decides which findings of a filmed deal are in doubt, and which line of it says so."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.cards import Card
from referee.events import Event, Offence, Verb
from referee.inference.audit.filmed_deal import FilmedDeal
from referee.inference.audit.findings import findings_of, has_fewer_findings, is_a_lead
from referee.inference.audit.flaws import Flaws
from referee.inference.audit.order import OrderAudit
from referee.inference.audit.trump_card import TrumpAudit
from referee.inference.caution import MISSED_A_TRICK, MISSED_PART_OF_THE_DEAL
from referee.inference.draft import Draft
from referee.inference.plays import UNCLEAR_ORDER
from referee.inference.readings import lookalike
from referee.inference.trumps import UNCLEAR_PAIR
from referee.inference.tuning import Audit
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.rules.doubts import doubt_about
from referee.rules.judge import replay
from referee.rules.moments import Moment
from referee.rules.setup import Setup
from referee.rules.verdict import Finding

_DO_NOT_ADD_UP = Message("the cards that the camera saw in this deal do not add up")
_ON_ONE_PLAY = (Offence.REVOKE, Offence.FALSE_REQUEST, Offence.FAILED_TO_TRUMP, Offence.UNDERCUT)


class Doubt(NamedTuple):
    """Why a line of the record cannot bear a finding."""

    moment: Moment
    reason: str


def audited(setup: Setup, draft: Draft, events: Sequence[Event]) -> list[Event]:
    """A doubt about one proof may bring forward another, which is checked in its turn."""
    lines = list(events)
    tuning = draft.observed.tuning.audit
    if tuning is None or not draft.observed.is_filmed:
        return lines
    while doubt := Auditor(setup, lines, draft, tuning).first_doubt():
        place = doubt.moment.order
        lines[place] = replace(lines[place], doubt=doubt.reason)
    return lines


class Auditor:
    """One pass over a deal's findings, which weighs each against the deal's flaws."""

    def __init__(self, setup: Setup, lines: Sequence[Event], draft: Draft, tuning: Audit) -> None:
        self._lines = lines
        self._draft = draft
        self._tuning = tuning
        self._deal = replay(setup, lines)
        self._observed = draft.observed
        self._findings = findings_of(self._deal)
        self._filmed = FilmedDeal(self._deal, draft.observed, tuning)
        self._flaws = Flaws(self._filmed)
        self._order_audit = OrderAudit(self._filmed, self._findings)
        self._trump_audit = TrumpAudit(self._filmed, lines, self._findings)

    def first_doubt(self) -> Doubt | None:
        """The first that the lines do not have yet."""
        for finding in self._findings:
            if doubt_about(self._deal, finding):
                continue
            doubt = self._new_doubt_about(finding)
            if doubt and not doubt.moment.event.doubt:
                return doubt
        return None

    def _new_doubt_about(self, finding: Finding) -> Doubt | None:
        grounds = self._filmed_grounds(finding)
        bearer = self._bearer(finding)
        if grounds and (reason := self._doubt_about_the_deal(finding)):
            return Doubt(bearer, reason)
        for play in grounds:
            if reason := self._doubt_about_a_play(play):
                is_the_proof = play.order == finding.proof.order
                return Doubt(play if is_the_proof else bearer, reason)
        if self._draft.has_tapped(Verb.REVEAL):
            return None
        reason = self._trump_audit.doubt_about(finding)
        return Doubt(bearer, reason) if reason else None

    def _bearer(self, finding: Finding) -> Moment:
        """The line that takes the doubt. On a reveal it would raise a second question."""
        if finding.kind is Offence.FALSE_REQUEST:
            return self._deal.lead_to(finding.trick)
        return finding.offending

    def _filmed_grounds(self, finding: Finding) -> list[Moment]:
        """The camera's plays that the finding could not do without."""
        plays = self._filmed.plays
        if finding.kind is Offence.OUT_OF_TURN:
            # Whose lead it was rests on the trick before.
            first = finding.trick - 1 if is_a_lead(self._deal, finding) else finding.trick
            return [play for play in plays if first <= play.trick <= finding.trick]
        if finding.kind not in _ON_ONE_PLAY or finding.proof.eliminated:
            return plays
        lead = self._deal.lead_to(finding.trick)
        orders = (lead.order, finding.offending.order, finding.proof.order)
        return [play for play in plays if play.order in orders]

    # The deal as a whole.

    def _doubt_about_the_deal(self, finding: Finding) -> str:
        if self._has_too_many_faults() or self._has_too_many_offenders():
            return _DO_NOT_ADD_UP
        if self._rests_on_the_cameras_order(finding) and self._order_audit.is_unclear(finding):
            return UNCLEAR_ORDER
        if self._is_a_pair_seen_before_play(finding):
            return UNCLEAR_PAIR
        return "" if self._deal.played_out else self._doubt_about_an_unfinished_deal(finding)

    def _has_too_many_faults(self) -> bool:
        """Two faults can hide each other, and so can one if the pack was not played out."""
        allowed = self._tuning.faults_in_a_whole_deal if self._deal.played_out else 0
        return self._flaws.faults > allowed

    def _has_too_many_offenders(self) -> bool:
        """Tricks that are out of step make several players look guilty."""
        allowed = 1 if self._flaws.shaken_tricks else self._tuning.most_offenders
        return len({finding.seat for finding in self._findings}) > allowed

    def _rests_on_the_cameras_order(self, finding: Finding) -> bool:
        return finding.kind is Offence.OUT_OF_TURN and finding.trick not in self._draft.orders

    def _is_a_pair_seen_before_play(self, finding: Finding) -> bool:
        """Its two cards may only have shown as the hands were picked up."""
        shown = finding.offending.event
        if shown.verb is not Verb.PAIR:
            return False
        early = {seen.at for seen in self._observed.aside if seen.at < self._observed.began}
        return shown.at in early

    def _doubt_about_an_unfinished_deal(self, finding: Finding) -> str:
        flaws = self._flaws
        if any(flaws.was_seen_in_a_hand_later(play) for play in self._filmed.plays):
            return _DO_NOT_ADD_UP
        if flaws.counted_more_than_played:
            return _DO_NOT_ADD_UP
        # A trick that was pieced together may be the halves of two tricks.
        is_pieced = any(trick.pieced for trick in self._observed.tricks[: finding.trick])
        if is_pieced or flaws.may_be_a_second_hand:
            return MISSED_A_TRICK
        if self._observed.has_a_gap_before_play:
            return MISSED_PART_OF_THE_DEAL
        if finding.kind is Offence.OUT_OF_TURN and self._may_be_thrown_in(finding.trick):
            return Message("those cards may have been thrown in")
        return ""

    def _may_be_thrown_in(self, trick: int) -> bool:
        is_the_latest = trick == len(self._deal.tricks)
        is_late_enough = trick > self._tuning.tricks_before_giving_up
        return is_the_latest and is_late_enough and not self._filmed.went_on_to_throw_in

    # One play.

    def _doubt_about_a_play(self, play: Moment) -> str:
        flaws = self._flaws
        seen = self._filmed.landing_of(play)
        if seen is None or play.card is None or play.trick in flaws.shaken_tricks:
            return _DO_NOT_ADD_UP
        if flaws.was_seen_in_a_hand_later(play) or flaws.is_anothers_trump_card(play):
            return Message("{card} was read twice in this deal", card=play.sign)
        if flaws.was_reported_after_a_move(seen):
            return MISSED_PART_OF_THE_DEAL
        was_let_go = seen.kind is Seen.LANDED and not seen.held
        if not was_let_go and not self._filmed.every_card_was_seen:
            return Message("{card} was not seen to be let go", card=play.sign)
        if self._may_be_a_missing_card(play.card, seen) or self._may_be_swapped(play, play.card):
            return Message("{card} may have been misread", card=play.sign)
        return ""

    def _may_be_a_missing_card(self, read: Card, seen: Observation) -> bool:
        if seen.likeliest != read:
            return True
        least = self._tuning.rival_chance
        rivals = {card for card, chance in seen.cards.items() if chance >= least} - {read}
        if self._deal.played_out:
            rivals.add(lookalike(read))
        return not rivals.isdisjoint(self._flaws.unaccounted)

    def _may_be_swapped(self, play: Moment, read: Card) -> bool:
        """Two cards that are each read as the other leave the pack whole."""
        for other in self._filmed.plays:
            if other.card is None or other.card == read or not self._filmed.landing_of(other):
                continue
            both_misread = self._chance_of(other.card, play) * self._chance_of(read, other)
            if both_misread >= self._tuning.swap_chance and self._is_mended_by_swap(play, other):
                return True
        return False

    def _chance_of(self, card: Card, play: Moment) -> float:
        """That a play which the camera saw was really this card."""
        return self._filmed.landings[play.order].cards.get(card, self._tuning.unlisted_chance)

    def _is_mended_by_swap(self, one: Moment, other: Moment) -> bool:
        lines = list(self._lines)
        lines[one.order] = replace(lines[one.order], card=other.card)
        lines[other.order] = replace(lines[other.order], card=one.card)
        return has_fewer_findings(self._deal.setup, lines, than=len(self._findings))
