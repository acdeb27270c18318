"""A deal's plays, set beside the reports that they came from."""

from functools import cached_property
from math import inf

from referee.inference.observed_tricks import ObservedDeal, ObservedTrick
from referee.inference.tuning import Audit
from referee.observations import Observation, Seen, likeliest_report
from referee.rules.deal import Deal
from referee.rules.moments import Moment


class FilmedDeal:
    """One deal as it was written and as it was seen. A play that was tapped is never in doubt."""

    def __init__(self, deal: Deal, observed: ObservedDeal, tuning: Audit) -> None:
        self.deal = deal
        self.observed = observed
        self.tuning = tuning

    @cached_property
    def plays(self) -> list[Moment]:
        """Those that rest on the camera."""
        return [play for play in self.deal.plays if not self._is_tapped(play)]

    @cached_property
    def landings(self) -> dict[int, Observation]:
        """The report of each of those plays that has one, by the play's order."""
        landings = {}
        for play in self.plays:
            in_that_frame = self.trick_of(play).landed_at(play.event.at)
            if seen := likeliest_report(in_that_frame, play.card, play.seat):
                landings[play.order] = seen
        return landings

    def landing_of(self, play: Moment) -> Observation | None:
        return self.landings.get(play.order)

    def trick_of(self, play: Moment) -> ObservedTrick:
        return self.observed.tricks[play.trick - 1]

    @cached_property
    def holes(self) -> list[Moment]:
        """The plays that were missed, or were not the card that they looked."""
        return [play for play in self.plays if not self._is_as_it_looked(play)]

    @property
    def every_card_was_seen(self) -> bool:
        return self.deal.played_out and not self.holes

    @cached_property
    def went_on_to_throw_in(self) -> bool:
        """Whether the latest trick was whole and was swept, and only then were hands thrown in."""
        latest = self.observed.tricks[-1]
        is_whole = latest.cleared and latest.size == len(self.observed.game.seats)
        return is_whole and bool(self.observed.search.aftermath.thrown)

    @cached_property
    def sweeps(self) -> list[float]:
        """The times at which the table was cleared."""
        return [seen.at for seen in self.observed.reports if seen.kind is Seen.CLEARED]

    def was_swept_midway(self, trick: int) -> bool:
        times = self.observed.tricks[trick - 1].times
        return bool(times) and any(min(times) < at < max(times) for at in self.sweeps)

    @cached_property
    def runs_between_sweeps(self) -> list[set[int]]:
        """Tricks that no sweep divides, so that one card too many or too few shifts them all."""
        runs: list[set[int]] = []
        ended = inf
        for number, trick in enumerate(self.observed.tricks, 1):
            begins = min(trick.times, default=-inf)
            if ended > begins or any(ended <= at <= begins for at in self.sweeps):
                runs.append(set())
            runs[-1].add(number)
            ended = max(trick.times, default=inf)
        return runs

    def _is_tapped(self, play: Moment) -> bool:
        """By name, or as one of a whole trick that a person says went unrecorded."""
        trick = self.trick_of(play)
        tap = trick.taps.get(play.seat)
        return tap is not None and (tap.card is not None or not trick.landings)

    def _is_as_it_looked(self, play: Moment) -> bool:
        seen = self.landing_of(play)
        if seen is None or play.card is None or play.inferred:
            return False
        return seen.cards.get(play.card, 0) > self.observed.tuning.offered_card_chance
