"""Whether a play out of turn could come of the camera's having timed a card wrongly (P6, P8)."""

from itertools import pairwise
from statistics import median

from referee.events import Offence
from referee.inference.flaws import Flaws, findings_of
from referee.inference.tuning import Audit
from referee.rules.deal import Deal
from referee.rules.moments import Moment
from referee.rules.offences import AT_ONCE
from referee.rules.verdict import Finding


class OrderAudit:
    """Weighs the order in which the cards of a trick were seen."""

    def __init__(self, deal: Deal, flaws: Flaws, tuning: Audit) -> None:
        self._deal, self._flaws, self._tuning = deal, flaws, tuning

    def is_unclear(self, finding: Finding) -> bool:
        """One card that is timed wrongly can put several players out of turn."""
        out_of_turn = (one for one in findings_of(self._deal) if one.kind is Offence.OUT_OF_TURN)
        if sum(one.trick == finding.trick for one in out_of_turn) > 1:
            return True
        if self._is_out_of_step(finding.trick) or self._may_have_lain_unnoticed(finding):
            return True
        return self._was_found_with_another(finding.offending)

    def _is_out_of_step(self, trick: int) -> bool:
        """A card of this trick may belong to another, by the sweeps or by the trick before."""
        if self._flaws.was_swept_midway(trick):
            return True
        before = (play for play in self._flaws.filmed if play.trick == trick - 1)
        unseated = any(play.event.doubt for play in before)
        return unseated and bool(self._deal.opening.doubt)

    def _may_have_lain_unnoticed(self, finding: Finding) -> bool:
        """The card that was due was first seen as another landed, or as an arm went back."""
        trick = self._deal.tricks[finding.trick - 1]
        place = trick.index(finding.offending)
        seats = self._deal.game.round_from(trick[0].seat if place else self._leader(finding.trick))
        later = {play.seat: self._flaws.landing(play) for play in trick[place + 1 :]}
        due = later.pop(next((seat for seat in seats if seat in later), ""), None)
        if due is None:
            return False
        soon, at = self._tuning.same_look_seconds, finding.offending.event.at or 0
        if any(seen and abs(seen.at - due.at) < soon for seen in later.values()):
            return True
        if due.at - at < AT_ONCE + self._tuning.timing_error_seconds:
            return True
        uncovered = due.at - at < self._tuning.uncovered_seconds
        at_the_sweep = any(
            0 <= swept - due.at < self._tuning.covered_seconds for swept in self._flaws.sweeps
        )
        return (uncovered or at_the_sweep) and self._had_time_for_another_play(finding)

    def _had_time_for_another_play(self, finding: Finding) -> bool:
        """Judged by how quickly this table plays."""
        steps = (step for trick in self._deal.tricks for step in pairwise(trick))
        waits = {b.order: b.event.at - a.event.at for a, b in steps if a.event.at and b.event.at}
        if (wait := waits.get(finding.offending.order)) is None:
            return False
        return wait > self._tuning.long_wait_factor * median(waits.values())

    def _was_found_with_another(self, play: Moment) -> bool:
        """The look that found another player's card may have found this one still in its hand."""
        at, soon = play.event.at, self._tuning.same_look_seconds
        others = (other for other in self._flaws.filmed if other.seat != play.seat)
        return any(at and other.event.at and abs(other.event.at - at) < soon for other in others)

    def _leader(self, trick: int) -> str:
        return self._deal.leader(trick) or self._deal.tricks[trick - 1][0].seat
