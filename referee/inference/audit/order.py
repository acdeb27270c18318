"""Whether a play out of turn could come of the camera's having timed a card wrongly (P6, P8)."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from referee.events import Offence
from referee.inference.audit.filmed_deal import FilmedDeal
from referee.rules.moments import Moment
from referee.rules.offences import AT_ONCE
from referee.rules.verdict import Finding


class OrderAudit:
    """A check of the order in which the cards of a trick were seen."""

    def __init__(self, filmed: FilmedDeal, findings: Sequence[Finding]) -> None:
        self._filmed = filmed
        self._deal = filmed.deal
        self._tuning = filmed.tuning
        self._findings = findings

    def is_unclear(self, finding: Finding) -> bool:
        return (
            self._has_several_out_of_turn(finding.trick)
            or self._is_out_of_step(finding.trick)
            or self._due_card_may_have_lain_unnoticed(finding.offending)
            or self._was_found_with_another(finding.offending)
        )

    def _has_several_out_of_turn(self, trick: int) -> bool:
        """One card that is timed wrongly can put several players out of turn."""
        kinds = [finding.kind for finding in self._findings if finding.trick == trick]
        return kinds.count(Offence.OUT_OF_TURN) > 1

    def _is_out_of_step(self, trick: int) -> bool:
        """A card of this trick may belong to another, by the sweeps or by the trick before."""
        if self._filmed.was_swept_midway(trick):
            return True
        trick_before = (play for play in self._filmed.plays if play.trick == trick - 1)
        may_lack_a_trick = bool(self._deal.opening.doubt)
        return may_lack_a_trick and any(play.event.doubt for play in trick_before)

    def _due_card_may_have_lain_unnoticed(self, offending: Moment) -> bool:
        """The card that was due was first seen as another landed, or as an arm went back."""
        tuning = self._tuning
        later = [self._filmed.landing_of(play) for play in self._played_after(offending)]
        if not later or later[0] is None:
            return False
        due_at = later[0].at
        if any(seen and tuning.in_one_look(seen.at, due_at) for seen in later[1:]):
            return True
        delay = due_at - (offending.event.at or 0)
        if delay < AT_ONCE + tuning.timing_error_seconds:
            return True
        was_uncovered = delay < tuning.uncovered_seconds
        at_the_sweep = any(0 <= at - due_at < tuning.covered_seconds for at in self._filmed.sweeps)
        return (was_uncovered or at_the_sweep) and self._had_time_for_another_play(offending)

    def _played_after(self, offending: Moment) -> list[Moment]:
        """The rest of its trick, in the order of their turns. The first is the one that was due."""
        trick = self._deal.tricks[offending.trick - 1]
        place = trick.index(offending)
        leader = trick[0].seat
        if place == 0:
            leader = self._deal.leader(offending.trick) or leader
        later = {play.seat: play for play in trick[place + 1 :]}
        return [later[seat] for seat in self._deal.game.round_from(leader) if seat in later]

    def _had_time_for_another_play(self, play: Moment) -> bool:
        """This is judged by how quickly this table plays."""
        waits: dict[int, float] = {}  # before each play, by its order
        for trick in self._deal.tricks:
            for first, second in pairwise(trick):
                if first.event.at and second.event.at:
                    waits[second.order] = second.event.at - first.event.at
        if play.order not in waits:
            return False
        return waits[play.order] > self._tuning.long_wait_factor * median(waits.values())

    def _was_found_with_another(self, play: Moment) -> bool:
        """The look that found another player's card may have found this one still in its hand."""
        if not play.event.at:
            return False
        times = (other.event.at for other in self._filmed.plays if other.seat != play.seat)
        return any(at and self._tuning.in_one_look(at, play.event.at) for at in times)
