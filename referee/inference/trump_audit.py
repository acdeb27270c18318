"""Whether a finding could come of the camera's having mistaken the trump card (P6)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from math import inf

from referee.cards import SUITS, Card
from referee.events import Event, Offence
from referee.inference.flaws import findings_of, has_fewer_findings, is_a_lead
from referee.inference.observed_tricks import ObservedDeal
from referee.inference.trumps import rival_reveals
from referee.inference.tuning import Audit
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.rules.deal import Deal
from referee.rules.game import TrumpCard
from referee.rules.moments import Moment
from referee.rules.verdict import Finding

_ANOTHER_CARD = Message("another card may have been the trump card")


class TrumpAudit:
    """Weighs the reveal of a deal in which nobody tapped trumps."""

    def __init__(
        self, deal: Deal, lines: Sequence[Event], heaps: ObservedDeal, tuning: Audit
    ) -> None:
        self._deal, self._lines, self._heaps, self._tuning = deal, lines, heaps, tuning

    def doubt(self, finding: Finding) -> str:
        """The reason, if there is one, not to rest this finding on the reveal as it was seen."""
        reveal = self._deal.reveal
        if self._may_be_the_reveal(finding):
            return _ANOTHER_CARD
        if reveal and self._may_have_lain_face_down(finding, reveal):
            return Message("the trump card was hard to read")
        if reveal and self._is_proved_by_a_rival(finding, reveal):
            return _ANOTHER_CARD
        if reveal is None or not self._needs_trumps(finding, reveal):
            return ""
        if not self._is_timely(reveal):
            return _ANOTHER_CARD
        if rival_reveals(self._heaps, self._deal.bidder, reveal.event):
            return _ANOTHER_CARD
        return self._as_a_held_card(finding, reveal) or self._as_misread(finding, reveal)

    def _may_be_the_reveal(self, finding: Finding) -> bool:
        """A trump card that is turned up beside the trick looks like a play out of turn."""
        deal, play = self._deal, finding.offending
        if finding.kind is not Offence.OUT_OF_TURN or finding.seat != deal.bidder:
            return False
        was_turned = self._heaps.sifter.was_turned_up(play.event.at)
        if deal.reveal is None:
            return was_turned
        if was_turned and any(seen.held for seen in self._reports_of(deal.reveal)):
            return True
        return self._came_together(deal.reveal, play) or not self._is_timely(deal.reveal)

    def _came_together(self, reveal: Moment, play: Moment) -> bool:
        return abs((reveal.event.at or inf) - (play.event.at or 0)) < self._tuning.same_look_seconds

    def _may_have_lain_face_down(self, finding: Finding, reveal: Moment) -> bool:
        """The card that the bidder failed to play may be the trump card, which was not named."""
        if (
            finding.seat != self._deal.bidder
            or reveal.card
            or reveal.order < finding.offending.order
        ):
            return False
        return any(finding.proof.card in seen.cards for seen in self._reports_of(reveal))

    def _is_proved_by_a_rival(self, finding: Finding, reveal: Moment) -> bool:
        if finding.kind is not Offence.REVOKE or finding.seat != self._deal.bidder:
            return False
        rivals = rival_reveals(self._heaps, self._deal.bidder, reveal.event)
        return any(seen.card == finding.proof.card for seen in rivals)

    def _as_a_held_card(self, finding: Finding, reveal: Moment) -> str:
        """A spare has no other use, but a card of the pack may only have shown in a hand."""
        reports = self._reports_of(reveal)
        turned = [seen for seen in reports if seen.kind is Seen.TURNED_UP]
        too_soon = finding.kind is Offence.FALSE_REQUEST and finding.proof.trick == finding.trick
        spare = any(seen.likeliest not in self._deal.game.pack for seen in reports)
        if not turned and (too_soon or not spare):
            return Message("the trump card was not seen face down")
        if spare:
            return ""
        if any(self._came_together(reveal, play) for play in self._deal.plays):
            return _ANOTHER_CARD
        in_the_air = all(seen.held for seen in turned)
        if in_the_air and too_soon:  # the true reveal may have come later, and been missed
            return _ANOTHER_CARD
        if in_the_air and self._is_mended_by_another_suit(reveal):
            return _ANOTHER_CARD
        return _ANOTHER_CARD if self._is_mended_by_another_card(reveal) else ""

    def _is_mended_by_another_suit(self, reveal: Moment) -> bool:
        """The trump card may have been a spare that the camera missed."""
        suits = (suit for suit in SUITS if suit != reveal.suit)
        return any(self._is_mended_by(reveal, None, suit) for suit in suits)

    def _is_mended_by_another_card(self, reveal: Moment) -> bool:
        deal = self._deal
        later = (play for play in deal.plays if play.order > reveal.order)
        cards = (play.card for play in later if play.card and play.seat == deal.bidder)
        return any(self._is_mended_by(reveal, card, card.suit) for card in cards)

    def _is_mended_by(self, reveal: Moment, card: Card | None, suit: str) -> bool:
        """Whether the deal would have fewer findings, had this been the trump card."""
        lines = list(self._lines)
        lines[reveal.order] = replace(reveal.event, card=card, suit=suit)
        return has_fewer_findings(self._deal.setup, lines, self._finding_count)

    @cached_property
    def _finding_count(self) -> int:
        return len(findings_of(self._deal))

    def _as_misread(self, finding: Finding, reveal: Moment) -> str:
        deal = self._deal
        played = deal.played.get(reveal.card) if reveal.card else None
        if played and deal.bidder not in (None, played.seat):
            return Message("another player was seen to play the trump card")
        if finding.kind is Offence.FALSE_REQUEST or (played and not played.inferred):
            return ""
        for seen in self._reports_of(reveal):
            other_suits = sum(p for card, p in seen.cards.items() if card.suit != reveal.suit)
            if other_suits >= self._tuning.rival_chance:
                return Message("the trump card was hard to read")
        return ""

    def _reports_of(self, reveal: Moment) -> list[Observation]:
        return [seen for seen in self._heaps.aside if seen.at == reveal.event.at]

    def _is_timely(self, reveal: Moment) -> bool:
        """No trump card is turned before the first lead, and Thunee's comes straight after (H5)."""
        if (reveal.event.at or inf) < self._heaps.heaps[0].began:
            return False
        return self._deal.game.trump_card is not TrumpCard.AFTER_FIRST_LEAD or reveal.trick == 1

    def _needs_trumps(self, finding: Finding, reveal: Moment) -> bool:
        if finding.kind is Offence.REVOKE:
            return finding.proof.order == reveal.order or finding.proof.eliminated
        return finding.kind is not Offence.OUT_OF_TURN or is_a_lead(self._deal, finding)
