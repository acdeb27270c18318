"""Checks each finding against the whole deal, and puts a doubt on any that a flaw could explain.

Doubt only ever turns a finding into a question. It never changes what was read (P6).
"""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from referee.cards import Card
from referee.errors import ImpossibleError
from referee.events import Event, Offence, Verb
from referee.rules.doubts import doubt_about
from referee.rules.games import Family
from referee.rules.judge import AnyDeal, replay, suspicions
from referee.rules.moments import Moment
from referee.rules.setup import Setup
from referee.rules.verdict import Finding
from referee.table.draft import Draft
from referee.table.entries import Observation, Seen
from referee.table.flaws import Flaws
from referee.table.trumps import rival_reveals
from referee.table.tuning import Audit
from referee.words import Words

_DO_NOT_ADD_UP = Words("the cards that the camera saw in this deal do not add up")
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
        self._trumps_tapped = any(tap.event.verb is Verb.REVEAL for tap in draft.taps)
        self._findings = _findings_of(self._deal)
        self._flaws = Flaws(self._deal, draft.heaps, tuning)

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
        reason = self._about_trumps(finding)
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
            first = finding.trick - self._is_a_lead(finding)
            return [play for play in filmed if first <= play.trick <= finding.trick]
        if finding.kind not in _ON_ONE_PLAY or finding.proof.eliminated:
            return filmed
        lead = deal.tricks[finding.trick - 1][0]
        orders = (lead.order, finding.offending.order, finding.proof.order)
        return [play for play in filmed if play.order in orders]

    def _is_a_lead(self, finding: Finding) -> bool:
        return finding.offending.order == self._deal.tricks[finding.trick - 1][0].order

    def _about_the_deal(self, finding: Finding) -> str:
        """Two faults can hide each other, and so can one if the pack was not played out."""
        deal, flaws, heaps = self._deal, self._flaws, self._heaps
        faults = len(flaws.holes) + len({seen.card for seen in flaws.left_over})
        if faults > (self._tuning.faults_in_a_whole_deal if deal.played_out else 0):
            return _DO_NOT_ADD_UP
        offenders = {one.seat for one in self._findings}
        if flaws.shaken_tricks and len(offenders) > 1:  # as when the tricks are out of step
            return _DO_NOT_ADD_UP
        if deal.played_out:
            return ""
        if any(seen.kind is Seen.GAP and seen.at < heaps.heaps[0].began for seen in heaps.reports):
            return Words("the camera missed part of this deal")
        is_last = finding.trick == len(deal.tricks) > self._tuning.tricks_before_giving_up
        if finding.kind is Offence.OUT_OF_TURN and is_last:
            return Words("those cards may have been thrown in")
        return ""

    def _about_a_play(self, play: Moment) -> str:
        flaws, seen = self._flaws, self._flaws.landing(play)
        if seen is None or play.card is None or play.trick in flaws.shaken_tricks:
            return _DO_NOT_ADD_UP
        if flaws.seen_in_a_hand_later(play):
            return Words("{card} was read twice in this deal", card=play.sign)
        whole = self._deal.played_out and not flaws.holes
        if (seen.held or seen.kind is not Seen.LANDED) and not whole:
            return Words("{card} was not seen to be let go", card=play.sign)
        if self._may_be_another(play, play.card, seen):
            return Words("{card} may have been misread", card=play.sign)
        return ""

    def _may_be_another(self, play: Moment, read: Card, seen: Observation) -> bool:
        """It is like a card that is missing, or like one with which it may have changed places."""
        flaws, least = self._flaws, self._tuning.rival_chance
        rivals = {card for card, chance in seen.cards.items() if chance >= least} - {read}
        if rivals & flaws.unaccounted:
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
        try:
            changed = replay(self._deal.setup, lines)
        except ImpossibleError:
            return False
        return len(_findings_of(changed)) < len(self._findings)

    def _about_trumps(self, finding: Finding) -> str:
        deal, reveal = self._deal, self._deal.reveal
        if reveal is None or self._trumps_tapped or not self._needs_trumps(finding, reveal):
            return ""
        if not self._is_timely(reveal) or rival_reveals(self._heaps, deal.bidder, reveal.event):
            return Words("another card may have been the trump card")
        if not self._lay_face_down(reveal):
            return Words("the trump card was not seen face down")
        played = deal.played.get(reveal.card) if reveal.card else None
        if played and deal.bidder not in (None, played.seat):
            return Words("another player was seen to play the trump card")
        if finding.kind is Offence.FALSE_REQUEST or (played and not played.inferred):
            return ""
        for seen in (seen for seen in self._heaps.aside if seen.at == reveal.event.at):
            other_suits = sum(p for card, p in seen.cards.items() if card.suit != reveal.suit)
            if other_suits >= self._tuning.rival_chance:
                return Words("the trump card was hard to read")
        return ""

    def _lay_face_down(self, reveal: Moment) -> bool:
        """Any other card of the pack may only have been glimpsed in the bidder's hand."""
        then = [seen for seen in self._heaps.aside if seen.at == reveal.event.at]
        pack = self._deal.game.pack
        return any(seen.kind is Seen.TURNED_UP or seen.likeliest not in pack for seen in then)

    def _is_timely(self, reveal: Moment) -> bool:
        """No trump card is turned before the first lead, and Thunee's comes straight after (H5)."""
        if (reveal.event.at or inf) < self._heaps.heaps[0].began:
            return False
        return self._deal.game.family is not Family.THUNEE or reveal.trick == 1

    def _needs_trumps(self, finding: Finding, reveal: Moment) -> bool:
        if finding.kind is Offence.REVOKE:
            return finding.proof.order == reveal.order or finding.proof.eliminated
        return finding.kind is not Offence.OUT_OF_TURN or self._is_a_lead(finding)


def _findings_of(deal: AnyDeal) -> list[Finding]:
    found = (one for one in suspicions(deal) if isinstance(one, Finding))
    return [one for one in found if one.kind is not Offence.REPORTED]
