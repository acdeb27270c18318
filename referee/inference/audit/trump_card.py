"""Whether a finding could come of the camera's having mistaken the trump card (P6)."""

from collections.abc import Sequence
from dataclasses import replace

from referee.cards import SUITS, Card
from referee.events import Event, Offence
from referee.inference.audit.filmed_deal import FilmedDeal
from referee.inference.audit.findings import has_fewer_findings, is_a_lead
from referee.inference.trumps import (
    HARD_TO_READ,
    NOT_SEEN_FACE_DOWN,
    PLAYED_BY_ANOTHER,
    rival_reveals,
)
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.rules.game import TrumpCard
from referee.rules.moments import Moment
from referee.rules.verdict import Finding

_ANOTHER_CARD = Message("another card may have been the trump card")


class TrumpAudit:
    """A check of the reveal, for a deal in which nobody tapped trumps."""

    def __init__(
        self, filmed: FilmedDeal, lines: Sequence[Event], findings: Sequence[Finding]
    ) -> None:
        self._deal = filmed.deal
        self._observed = filmed.observed
        self._tuning = filmed.tuning
        self._lines = lines
        self._findings = findings

    def doubt_about(self, finding: Finding) -> str:
        """The reason, if there is one, not to rest this finding on the reveal as it was seen."""
        if self._offending_card_may_be_the_reveal(finding):
            return _ANOTHER_CARD
        reveal = self._deal.reveal
        if reveal is None:
            return ""
        if self._proof_may_have_lain_face_down(finding, reveal):
            return HARD_TO_READ
        if self._is_proved_by_a_rival(finding, reveal):
            return _ANOTHER_CARD
        if not self._rests_on_trumps(finding, reveal):
            return ""
        if not self._is_timely(reveal) or self._rivals_of(reveal):
            return _ANOTHER_CARD
        return self._doubt_if_held(finding, reveal) or self._doubt_if_misread(finding, reveal)

    def _offending_card_may_be_the_reveal(self, finding: Finding) -> bool:
        """A trump card that is turned up beside the trick looks like a play out of turn."""
        if finding.kind is not Offence.OUT_OF_TURN or finding.seat != self._deal.bidder:
            return False
        was_turned_up = self._observed.search.was_turned_up(finding.offending.event.at)
        reveal = self._deal.reveal
        if reveal is None:
            return was_turned_up
        if was_turned_up and any(seen.held for seen in self._reports_of(reveal)):
            return True
        return self._came_together(reveal, finding.offending) or not self._is_timely(reveal)

    def _proof_may_have_lain_face_down(self, finding: Finding, reveal: Moment) -> bool:
        """The card that the bidder failed to play may be the trump card, which was not named."""
        was_hidden_then = reveal.order >= finding.offending.order
        if finding.seat != self._deal.bidder or reveal.card or not was_hidden_then:
            return False
        return any(finding.proof.card in seen.cards for seen in self._reports_of(reveal))

    def _is_proved_by_a_rival(self, finding: Finding, reveal: Moment) -> bool:
        if finding.kind is not Offence.REVOKE or finding.seat != self._deal.bidder:
            return False
        return any(seen.card == finding.proof.card for seen in self._rivals_of(reveal))

    def _rests_on_trumps(self, finding: Finding, reveal: Moment) -> bool:
        if finding.kind is Offence.REVOKE:
            return finding.proof.order == reveal.order or finding.proof.eliminated
        return finding.kind is not Offence.OUT_OF_TURN or is_a_lead(self._deal, finding)

    def _is_timely(self, reveal: Moment) -> bool:
        """No trump card is turned before the first lead. Some games turn it straight after (H5)."""
        if reveal.event.at and reveal.event.at < self._observed.began:
            return False
        return self._deal.game.trump_card is not TrumpCard.AFTER_FIRST_LEAD or reveal.trick == 1

    def _doubt_if_held(self, finding: Finding, reveal: Moment) -> str:
        """A spare has no other use, but a card of the pack may only have shown in a hand."""
        reports = self._reports_of(reveal)
        turned_up = [seen for seen in reports if seen.kind is Seen.TURNED_UP]
        too_soon = finding.kind is Offence.FALSE_REQUEST and finding.proof.trick == finding.trick
        is_a_spare = any(seen.likeliest not in self._deal.game.pack for seen in reports)
        if not turned_up and (too_soon or not is_a_spare):
            return NOT_SEEN_FACE_DOWN
        if is_a_spare:
            return ""
        if any(self._came_together(reveal, play) for play in self._deal.plays):
            return _ANOTHER_CARD
        # If it was never let go, the true reveal may have come later, and been missed.
        in_the_air = all(seen.held for seen in turned_up)
        if in_the_air and (too_soon or self._is_mended_by_another_suit(reveal)):
            return _ANOTHER_CARD
        return _ANOTHER_CARD if self._is_mended_by_another_card(reveal) else ""

    def _doubt_if_misread(self, finding: Finding, reveal: Moment) -> str:
        played = self._deal.played.get(reveal.card) if reveal.card else None
        if played and self._deal.bidder not in (None, played.seat):
            return PLAYED_BY_ANOTHER
        if finding.kind is Offence.FALSE_REQUEST or (played and not played.inferred):
            return ""
        for seen in self._reports_of(reveal):
            other_suits = (
                chance for card, chance in seen.cards.items() if card.suit != reveal.suit
            )
            if sum(other_suits) >= self._tuning.rival_chance:
                return HARD_TO_READ
        return ""

    def _is_mended_by_another_suit(self, reveal: Moment) -> bool:
        """The trump card may have been a spare that the camera missed."""
        suits = (suit for suit in SUITS if suit != reveal.suit)
        return any(self._is_mended_by(reveal, None, suit) for suit in suits)

    def _is_mended_by_another_card(self, reveal: Moment) -> bool:
        """It may have been any card that the bidder played afterwards."""
        later = (play for play in self._deal.plays if play.order > reveal.order)
        cards = (play.card for play in later if play.card and play.seat == self._deal.bidder)
        return any(self._is_mended_by(reveal, card, card.suit) for card in cards)

    def _is_mended_by(self, reveal: Moment, card: Card | None, suit: str) -> bool:
        """Whether the deal would have fewer findings, had this been the trump card."""
        lines = list(self._lines)
        lines[reveal.order] = replace(reveal.event, card=card, suit=suit)
        return has_fewer_findings(self._deal.setup, lines, than=len(self._findings))

    def _came_together(self, reveal: Moment, play: Moment) -> bool:
        """A play with no time counts as made when the match's clock started."""
        if not reveal.event.at:
            return False
        return self._tuning.in_one_look(reveal.event.at, play.event.at or 0)

    def _reports_of(self, reveal: Moment) -> list[Observation]:
        return [seen for seen in self._observed.aside if seen.at == reveal.event.at]

    def _rivals_of(self, reveal: Moment) -> list[Observation]:
        return rival_reveals(self._observed, self._deal.bidder, reveal.event)
