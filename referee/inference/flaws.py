"""What is amiss in the camera's account of a deal, when the pack is counted against it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from math import inf

from referee.cards import Card
from referee.errors import ImpossibleError
from referee.events import Event, Offence, Verb
from referee.inference.observed_tricks import ObservedDeal
from referee.inference.tuning import Audit
from referee.observations import Observation, Seen
from referee.rules.deal import Deal
from referee.rules.judge import replay, suspicions
from referee.rules.moments import Moment
from referee.rules.setup import Setup
from referee.rules.verdict import Finding


def findings_of(deal: Deal) -> list[Finding]:
    """Doubted or not."""
    found = (one for one in suspicions(deal) if isinstance(one, Finding))
    return [one for one in found if one.kind is not Offence.REPORTED]


def has_fewer_findings(setup: Setup, lines: Sequence[Event], than: int) -> bool:
    """Order in a last trick is left out, as the lines have it arranged to suit its leader (P8)."""
    try:
        found = findings_of(replay(setup, lines))
    except ImpossibleError:
        return False
    in_order = (one for one in found if one.kind is Offence.OUT_OF_TURN)
    forgiven = sum(one.trick % setup.game.hand == 0 for one in in_order)
    return len(found) - forgiven < than


def is_a_lead(deal: Deal, finding: Finding) -> bool:
    return finding.offending.order == deal.tricks[finding.trick - 1][0].order


class Flaws:
    """The flaws of one deal. A play that a person tapped has none."""

    def __init__(self, deal: Deal, heaps: ObservedDeal, tuning: Audit) -> None:
        self._deal, self._heaps, self._tuning = deal, heaps, tuning
        self.sweeps = [seen.at for seen in heaps.reports if seen.kind is Seen.CLEARED]
        self.filmed = [play for play in deal.plays if not self._is_tapped(play)]
        found = ((play, self._landing_of(play)) for play in self.filmed)
        self._landings = {play.order: seen for play, seen in found if seen}

    def landing(self, play: Moment) -> Observation | None:
        return self._landings.get(play.order)

    @cached_property
    def holes(self) -> list[Moment]:
        """Plays that were missed, or were not the card that they looked."""
        return [play for play in self.filmed if not self._is_as_it_looked(play)]

    @property
    def every_card_was_seen(self) -> bool:
        return self._deal.played_out and not self.holes

    @cached_property
    def unaccounted(self) -> set[Card]:
        """The cards that were seen neither to be played nor to be thrown in."""
        holes, heaps = {play.order for play in self.holes}, self._heaps
        played = {play.card for play in self._deal.plays if play.order not in holes}
        thrown = {seen.card for seen in heaps.sifter.seen if seen.at > heaps.last_landing}
        accounted = played if self._deal.played_out else played | thrown
        return {card for card in self._deal.game.pack if card not in accounted}

    @cached_property
    def left_over(self) -> list[Observation]:
        """Cards that lay on the table during play, and that nothing explains."""
        heaps = self._heaps
        until = heaps.last_landing + self._tuning.same_trick_seconds * (not self._deal.played_out)
        lying = (seen for seen in heaps.sifter.seen if seen.kind in (Seen.LANDED, Seen.SHOWN))
        plain = (seen for seen in lying if seen.at <= until and seen.card in heaps.game.pack)
        plays = {
            (seen.mark, seen.at, seen.likeliest) for heap in heaps.heaps for seen in heap.landings
        }
        aside = (seen for seen in plain if (seen.mark, seen.at, seen.likeliest) not in plays)
        return [seen for seen in aside if not self._is_explained(seen)]

    @cached_property
    def shaken_tricks(self) -> set[int]:
        """Those into which a card may have strayed, or from which one may have."""
        tricks = {hole.trick + step for hole in self.holes for step in (-1, 0, 1)}
        tricks |= {play.trick for play in self.filmed if self._was_taken_up(play)}
        tricks |= {play.trick for play in self.filmed if self._came_from_another_side(play)}
        tricks |= {play.trick for play in self.filmed if self._came_with_another_play(play)}
        for seen in self.left_over:
            tricks |= set(self._tricks_around(seen.at))
        for run in self._between_sweeps:
            begins_badly = 1 in run and self._began_with_a_card_turned_up
            shifted = len(run) > 1 and (begins_badly or any(map(self.was_swept_midway, run)))
            if tricks & run or shifted:
                tricks |= run
        return tricks

    @cached_property
    def went_on_to_throw_in(self) -> bool:
        """The latest trick was whole and was swept, and only then were hands thrown in."""
        heaps = self._heaps
        whole = heaps.heaps[-1].cleared and heaps.heaps[-1].size == len(heaps.game.seats)
        return whole and bool(heaps.sifter.aftermath.thrown)

    def was_swept_midway(self, trick: int) -> bool:
        times = [seen.at for seen in self._heaps.heaps[trick - 1].landings]
        return bool(times) and any(min(times) < at < max(times) for at in self.sweeps)

    def was_reported_after_a_move(self, seen: Observation) -> bool:
        """It may have landed while the table was being searched for, whatever its time says."""
        reports = self._heaps.reports
        before = takewhile(lambda one: (one.mark, one.at) != (seen.mark, seen.at), reports)
        return any(one.kind is Seen.MOVED and one.at >= seen.at for one in before)

    def is_anothers_trump_card(self, play: Moment) -> bool:
        reveal, bidder = self._deal.reveal, self._deal.bidder
        return reveal is not None and reveal.card == play.card and bidder not in (None, play.seat)

    @property
    def counted_more_than_played(self) -> bool:
        """The won cards hold some that were not seen to be played, so tricks were missed."""
        heaps = self._heaps
        counted = (seen for seen in heaps.sifter.aftermath.counted if seen.at > heaps.last_landing)
        return len({seen.card for seen in counted if seen.card} - set(self._deal.played)) > 1

    @property
    def may_be_a_second_hand(self) -> bool:
        """With a trick missed, the second six look like a deal whose trumps were not seen (H16)."""
        deal, game = self._deal, self._deal.game
        dealt_twice = game.hand < game.tricks
        return dealt_twice and deal.trump is None and len(deal.tricks) <= game.hand

    def seen_in_a_hand_later(self, play: Moment) -> bool:
        """A card that turns up when hands are thrown in was not played before."""
        heaps = self._heaps
        if self._deal.played_out or play.trick == len(self._deal.tricks):
            return False
        later = (seen for seen in heaps.sifter.seen if seen.at > heaps.last_landing)
        counted = heaps.sifter.aftermath.counted
        return any(seen.likeliest == play.card and seen not in counted for seen in later)

    @cached_property
    def _between_sweeps(self) -> list[set[int]]:
        """Tricks that no sweep divides, so that one card too many or too few shifts them all."""
        runs: list[set[int]] = []
        ended = inf
        for trick, heap in enumerate(self._heaps.heaps, 1):
            times = [seen.at for seen in heap.landings]
            begins = min(times, default=-inf)
            if ended > begins or any(ended <= at <= begins for at in self.sweeps):
                runs.append(set())
            runs[-1].add(trick)
            ended = max(times, default=inf)
        return runs

    @property
    def _began_with_a_card_turned_up(self) -> bool:
        """It may be the trump card, or have shown as its player picked up their hand."""
        return any(self._heaps.sifter.was_turned_up(play.event.at) for play in self._deal.tricks[0])

    def _is_tapped(self, play: Moment) -> bool:
        """By name, or as one of a whole trick that a person says went unrecorded."""
        heap = self._heaps.heaps[play.trick - 1]
        tap = heap.taps.get(play.seat)
        return tap is not None and (tap.card is not None or not heap.landings)

    def _landing_of(self, play: Moment) -> Observation | None:
        """Two cards can land in one frame."""
        then = (s for s in self._heaps.heaps[play.trick - 1].landings if s.at == play.event.at)
        return max(
            then, key=lambda s: (s.likeliest == play.card, s.seats.get(play.seat, 0)), default=None
        )

    def _is_as_it_looked(self, play: Moment) -> bool:
        seen = self.landing(play)
        if seen is None or play.card is None or play.inferred:
            return False
        return seen.cards.get(play.card, 0) > self._heaps.tuning.offered_card_chance

    def _came_from_another_side(self, play: Moment) -> bool:
        seen = self.landing(play)
        return seen is not None and seen.seat not in (None, play.seat)

    def _came_with_a_play(self, seen: Observation) -> bool:
        """As when the two corners of one card are read as two cards."""
        together = self._heaps.tuning.together_seconds
        then = (play for play in self._landings.values() if abs(play.at - seen.at) < together)
        return any(play.seat == seen.seat is not None and not play.held for play in then)

    def _came_with_another_play(self, play: Moment) -> bool:
        """Nobody plays to two tricks in one movement, so one of them was still in the hand."""
        at, soon = play.event.at or 0, self._tuning.one_movement_seconds
        own = (other for other in self.filmed if other.seat == play.seat and other is not play)
        return any(other.event.at and abs(other.event.at - at) < soon for other in own)

    def _was_taken_up(self, play: Moment) -> bool:
        """It left the table alone, before its trick was complete, as a card that is shown does."""
        if (seen := self.landing(play)) is None:
            return False
        lifted = self._heaps.sifter.lifted_at(seen)
        landings = self._heaps.heaps[play.trick - 1].landings
        last = max(other.at for other in landings)
        return lifted is not None and lifted < last - self._tuning.covered_seconds

    def _is_explained(self, seen: Observation) -> bool:
        deal, card = self._deal, seen.card
        play = deal.played.get(card) if card else None
        counted_before = (
            self._heaps.sifter.is_no_play(seen) and seen.at < self._heaps.heaps[0].began
        )
        if counted_before and deal.played_out:  # or else that may have been the first trick
            return True
        if self.went_on_to_throw_in and not self._heaps.may_lack_a_trick and self._is_thrown(seen):
            return True
        if play and (play.event.at or 0) <= seen.at:
            return True  # it was nudged, swept or looked at
        if self.every_card_was_seen and self._came_with_a_play(seen):
            return True
        if deal.reveal and card == deal.reveal.card:
            return True
        if deal.said(Verb.PAIR) and card in [Card(rank, str(deal.trump)) for rank in "KQ"]:
            return True
        if play is None:
            return False
        # One that is played later was only held out, or lay beside its player.
        return seen.kind is Seen.SHOWN or self._was_taken_back(seen) or self._is_beyond_doubt(play)

    def _is_thrown(self, seen: Observation) -> bool:
        return seen.at > self._heaps.last_landing and self._heaps.sifter.is_no_play(seen)

    def _is_beyond_doubt(self, play: Moment) -> bool:
        """It was let go, in a deal with every card in its place and every trick swept by itself."""
        seen = self.landing(play)
        let_go = seen is not None and seen.kind is Seen.LANDED and not seen.held
        each_swept = len(self._between_sweeps) == len(self._deal.tricks)
        return let_go and self.every_card_was_seen and each_swept

    def _was_taken_back(self, seen: Observation) -> bool:
        lifted = self._heaps.sifter.lifted_at(seen)
        return lifted is not None and lifted - seen.at < self._tuning.held_out_seconds

    def _tricks_around(self, at: float) -> Iterator[int]:
        """The trick that was on the table then, and the next if that one was complete."""
        heaps = self._heaps.heaps
        begun = sum(heap.began <= at for heap in heaps)
        yield begun
        if not begun or all(seen.at <= at for seen in heaps[begun - 1].landings):
            yield begun + 1
