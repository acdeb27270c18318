"""Checks each finding against the whole deal, and puts a doubt on any that a flaw could explain.

Doubt only ever turns a finding into a question. It never changes what was read (P6).
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.cards import Card
from referee.events import Event, Offence, Verb
from referee.inference.caution import MISSED_A_TRICK
from referee.inference.draft import Draft
from referee.inference.flaws import Flaws, findings_of, has_fewer_findings, is_a_lead
from referee.inference.order_audit import OrderAudit
from referee.inference.trump_audit import TrumpAudit
from referee.inference.tuning import Audit
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.rules.doubts import doubt_about
from referee.rules.judge import replay
from referee.rules.moments import Moment
from referee.rules.setup import Setup
from referee.rules.verdict import Finding

_DO_NOT_ADD_UP = Message("the cards that the camera saw in this deal do not add up")
_SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}  # the commonest misreading
_ON_ONE_PLAY = (Offence.REVOKE, Offence.FALSE_REQUEST, Offence.FAILED_TO_TRUMP, Offence.UNDERCUT)


class Doubt(NamedTuple):
    """Why a line of the record cannot bear a finding."""

    moment: Moment
    reason: str


def audited(setup: Setup, draft: Draft, events: Sequence[Event]) -> list[Event]:
    """A doubt about one proof may bring forward another, which is checked in its turn."""
    lines, tuning = list(events), draft.heaps.tuning.audit
    if tuning is None or not any(heap.landings for heap in draft.heaps.heaps):
        return lines
    while doubt := Auditor(setup, lines, draft, tuning).first_doubt():
        lines[doubt.moment.order] = replace(lines[doubt.moment.order], doubt=doubt.reason)
    return lines


class Auditor:
    """Weighs one deal's findings against its flaws."""

    def __init__(self, setup: Setup, lines: Sequence[Event], draft: Draft, tuning: Audit) -> None:
        self._lines, self._deal = lines, replay(setup, lines)
        self._heaps, self._tuning = draft.heaps, tuning
        self._findings = findings_of(self._deal)
        tapped = any(tap.event.verb is Verb.REVEAL for tap in draft.taps)
        self._trumps = None if tapped else TrumpAudit(self._deal, lines, draft.heaps, tuning)
        self._flaws = Flaws(self._deal, draft.heaps, tuning)
        self._ordered_by_a_person = draft.orders
        self._order = OrderAudit(self._deal, self._flaws, tuning)

    def first_doubt(self) -> Doubt | None:
        standing = (one for one in self._findings if not doubt_about(self._deal, one))
        doubts = filter(None, map(self._doubt, standing))
        return next((doubt for doubt in doubts if not doubt.moment.event.doubt), None)

    def _doubt(self, finding: Finding) -> Doubt | None:
        grounds, bearer = self._filmed_grounds(finding), self._bearer(finding)
        if grounds and (reason := self._about_the_deal(finding)):
            return Doubt(bearer, reason)
        for play in grounds:
            if reason := self._about_a_play(play):
                is_proof = play.order == finding.proof.order
                return Doubt(play if is_proof else bearer, reason)
        reason = self._trumps.doubt(finding) if self._trumps else ""
        return Doubt(bearer, reason) if reason else None

    def _bearer(self, finding: Finding) -> Moment:
        """The line that takes the doubt. On a reveal it would raise a second question."""
        if finding.kind is Offence.FALSE_REQUEST:
            return self._deal.tricks[finding.trick - 1][0]
        return finding.offending

    def _filmed_grounds(self, finding: Finding) -> list[Moment]:
        """The camera's plays that the finding could not do without."""
        deal, filmed = self._deal, self._flaws.filmed
        if finding.kind is Offence.OUT_OF_TURN:
            first = finding.trick - is_a_lead(deal, finding)
            return [play for play in filmed if first <= play.trick <= finding.trick]
        if finding.kind not in _ON_ONE_PLAY or finding.proof.eliminated:
            return filmed
        lead = deal.tricks[finding.trick - 1][0]
        orders = (lead.order, finding.offending.order, finding.proof.order)
        return [play for play in filmed if play.order in orders]

    def _about_the_deal(self, finding: Finding) -> str:
        """Two faults can hide each other, and so can one if the pack was not played out."""
        deal, flaws, heaps = self._deal, self._flaws, self._heaps
        faults = len(flaws.holes) + len({seen.card for seen in flaws.left_over})
        if faults > (self._tuning.faults_in_a_whole_deal if deal.played_out else 0):
            return _DO_NOT_ADD_UP
        offenders = {one.seat for one in self._findings}
        if len(offenders) > (1 if flaws.shaken_tricks else self._tuning.most_offenders):
            return _DO_NOT_ADD_UP  # as when the tricks are out of step
        by_the_camera = finding.trick not in self._ordered_by_a_person
        if (
            finding.kind is Offence.OUT_OF_TURN
            and by_the_camera
            and self._order.is_unclear(finding)
        ):
            return Message("the order of that trick was not clear")
        if self._is_a_pair_seen_before_play(finding):
            return Message("it was not clear who showed the pair")
        if deal.played_out:
            return ""
        if any(map(flaws.seen_in_a_hand_later, flaws.filmed)) or flaws.counted_more_than_played:
            return _DO_NOT_ADD_UP
        # A trick that was pieced together may be the halves of two tricks.
        pieced = any(heap.pieced for heap in heaps.heaps[: finding.trick])
        if pieced or flaws.may_be_a_second_hand:
            return MISSED_A_TRICK
        if any(seen.kind is Seen.GAP and seen.at < heaps.heaps[0].began for seen in heaps.reports):
            return Message("the camera missed part of this deal")
        is_last = finding.trick == len(deal.tricks) > self._tuning.tricks_before_giving_up
        if finding.kind is Offence.OUT_OF_TURN and is_last and not flaws.went_on_to_throw_in:
            return Message("those cards may have been thrown in")
        return ""

    def _is_a_pair_seen_before_play(self, finding: Finding) -> bool:
        """Its two cards may only have shown as the hands were picked up."""
        shown = finding.offending.event
        if shown.verb is not Verb.PAIR:
            return False
        early = {seen.at for seen in self._heaps.aside if seen.at < self._heaps.heaps[0].began}
        return shown.at in early

    def _about_a_play(self, play: Moment) -> str:
        flaws, seen = self._flaws, self._flaws.landing(play)
        if seen is None or play.card is None or play.trick in flaws.shaken_tricks:
            return _DO_NOT_ADD_UP
        if flaws.seen_in_a_hand_later(play) or flaws.is_anothers_trump_card(play):
            return Message("{card} was read twice in this deal", card=play.sign)
        if flaws.was_reported_after_a_move(seen):
            return Message("the camera missed part of this deal")
        if (seen.held or seen.kind is not Seen.LANDED) and not flaws.every_card_was_seen:
            return Message("{card} was not seen to be let go", card=play.sign)
        if self._may_be_another(play, play.card, seen):
            return Message("{card} may have been misread", card=play.sign)
        return ""

    def _may_be_another(self, play: Moment, read: Card, seen: Observation) -> bool:
        """It is like a card that is missing, or like one with which it may have changed places."""
        flaws, least = self._flaws, self._tuning.rival_chance
        rivals = {card for card, chance in seen.cards.items() if chance >= least} - {read}
        if rivals & flaws.unaccounted or seen.likeliest != read:
            return True
        if (
            self._deal.played_out
            and read._replace(suit=_SAME_COLOUR[read.suit]) in flaws.unaccounted
        ):
            return True
        for other in flaws.filmed:
            if other.card and other.card != read and (its := flaws.landing(other)):
                both = self._chance(seen, other.card) * self._chance(its, read)
                if both >= self._tuning.swap_chance and self._is_mended_by_changing(play, other):
                    return True
        return False

    def _chance(self, seen: Observation, card: Card) -> float:
        return seen.cards.get(card, self._tuning.unlisted_chance)

    def _is_mended_by_changing(self, one: Moment, other: Moment) -> bool:
        """Two cards that are each read as the other leave the pack whole."""
        lines = list(self._lines)
        lines[one.order] = replace(lines[one.order], card=other.card)
        lines[other.order] = replace(lines[other.order], card=one.card)
        return has_fewer_findings(self._deal.setup, lines, len(self._findings))
