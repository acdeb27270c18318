"""Picks out the plays from all that lay face up in a deal. A later card may change the answer."""

from bisect import bisect_right
from dataclasses import replace
from math import inf
from operator import attrgetter
from typing import NamedTuple

from referee.events import Event
from referee.inference.aftermath import Aftermath, ReportKey, aftermath_of, key_of
from referee.inference.clockwise import (
    mirrored,
    steps_backwards,
    steps_only_backwards,
    steps_onwards,
)
from referee.inference.hypotheses import CostedReport, Hypothesis, Step
from referee.inference.seating import in_turn
from referee.inference.tuning import Odds, Tuning
from referee.observations import Observation, Seen, Sighting
from referee.rules.game import Game

_FACE_UP = (Seen.LANDED, Seen.GLIMPSED, Seen.SHOWN)
_FREE = Odds(0, 0)


class TappedPlay(NamedTuple):
    """A play that a person entered."""

    at: float  # the time of the camera's latest report before it
    trick: int
    play: Event


class BeamSearch:
    """A beam search over one deal's reports, for the cheapest hypothesis."""

    def __init__(self, game: Game, tuning: Tuning) -> None:
        self._game = game
        self._tuning = tuning
        self.timeline: list[Observation] = []  # face-up cards and sweeps, in order of time
        self.turned_up: list[Observation] = []
        self.taps: list[TappedPlay] = []
        self.clockwise = False
        self._lifted_at: dict[Sighting, float] = {}
        # The hypotheses that stood before each report of the timeline, as far as it was searched.
        self._beams: list[list[Hypothesis]] = [[Hypothesis()]]
        self._aftermath = Aftermath()
        self._aftermath_is_stale = False

    # Taking reports.

    def add(self, seen: Observation) -> None:
        self._aftermath_is_stale = True
        if seen.kind is Seen.REREAD:
            self._reread(seen)
        elif seen.kind is Seen.LIFTED:
            self._lift(seen)
        elif seen.kind is Seen.TURNED_UP:
            self.turned_up.append(self._as_seated(seen))
        elif seen.kind is Seen.CLEARED or self._shows_a_card(seen):
            self._insert(seen)
            if not self.clockwise and seen.kind is Seen.LANDED and self._goes_clockwise():
                self._turn_clockwise()

    def forget_beams(self) -> None:
        """Frees their memory. The search is run again if a finished deal is corrected."""
        del self._beams[1:]

    def _shows_a_card(self, seen: Observation) -> bool:
        return seen.kind in _FACE_UP and sum(seen.cards.values()) > self._tuning.faint_chance

    def _insert(self, seen: Observation) -> None:
        self.timeline = [old for old in self.timeline if not _is_same_card(old, seen)]
        self.timeline.insert(self._place_after(seen.at), self._as_seated(seen))
        since = seen.at
        for old in self._lifted_cards():
            lifted = self.lifted_at(old)
            if lifted and (lifted == seen.at or old.likeliest == seen.likeliest):
                since = min(since, old.at)  # this report changes what that lifting meant
        self._search_again_from(since)

    def _reread(self, seen: Observation) -> None:
        for reports in (self.timeline, self.turned_up):
            for place, old in enumerate(reports):
                if _is_same_card(old, seen):
                    reports[place] = replace(old, cards=seen.cards)
        self._search_again_from(seen.at)

    def _lift(self, seen: Observation) -> None:
        for old in reversed(self.timeline):
            if old.kind is Seen.LANDED and (old.mark, old.likeliest) == (seen.mark, seen.likeliest):
                self._lifted_at[old.sighting] = seen.at
                self._search_again_from(old.at)
                return

    def _search_again_from(self, at: float) -> None:
        # A card can make a fan of those just before it, and of those just before them.
        reach = 2 * self._tuning.together_seconds
        del self._beams[1 + self._place_after(at - reach) :]

    def _place_after(self, at: float) -> int:
        return bisect_right(self.timeline, at, key=attrgetter("at"))

    # What is known of a report, whichever hypothesis wins.

    @property
    def aftermath(self) -> Aftermath:
        """A later card can show that earlier ones were counted, so their search is run again."""
        if self._aftermath_is_stale:
            found = aftermath_of(self._game, self._tuning.counting, self.timeline, self._lifted_at)
            if changed := found.keys ^ self._aftermath.keys:
                self._search_again_from(self._earliest_affected_by(changed))
            self._aftermath = found
            self._aftermath_is_stale = False
        return self._aftermath

    def is_no_play(self, seen: Observation) -> bool:
        """Whether it was counted or thrown in."""
        keys = self.aftermath.keys
        return bool(keys) and key_of(seen) in keys

    def was_turned_up(self, at: float | None) -> bool:
        """Whether the card that was seen then had been lying face down."""
        return any(seen.at == at for seen in self.turned_up)

    def lifted_at(self, seen: Observation) -> float | None:
        """When a landed card left the table by itself."""
        return self._lifted_at.get(seen.sighting)

    def is_in_a_fan(self, seen: Observation) -> bool:
        """Whether one hand laid it with others, as a pair, a claim or a hand thrown in (C7)."""
        companions = self._laid_with(seen)
        if self._make_a_fan(seen, companions):
            return True
        return any(self._make_a_fan(other, self._laid_with(other)) for other in companions)

    def _make_a_fan(self, seen: Observation, companions: list[Observation]) -> bool:
        if len(companions) >= self._tuning.fan_cards:
            return True
        return any(_are_from_one_hand(other, seen, self._tuning) for other in companions)

    def _laid_with(self, seen: Observation) -> list[Observation]:
        first = self._place_after(seen.at - self._tuning.together_seconds)
        end = self._place_after(seen.at + self._tuning.together_seconds)
        return [
            other
            for other in self.timeline[first:end]
            if other.kind is not Seen.GLIMPSED
            and other.card in self._game.pack
            and other.card != seen.likeliest
        ]

    def _lifted_cards(self) -> list[Observation]:
        if not self._lifted_at:
            return []
        return [seen for seen in self.timeline if seen.sighting in self._lifted_at]

    def _earliest_affected_by(self, changed: frozenset[ReportKey]) -> float:
        """What a lifted card costs depends on whether that card lands again as a play."""
        cards = {card for _, _, card in changed}
        times = [at for at, _, _ in changed]
        times += [seen.at for seen in self._lifted_cards() if seen.likeliest in cards]
        return min(times)

    # The search.

    def best(self) -> Hypothesis:
        no_plays = self.aftermath.keys
        for place in range(len(self._beams) - 1, len(self.timeline)):
            seen = self.timeline[place]
            beam = self._beam_before(place)
            if key_of(seen) not in no_plays:
                beam = self._extended(beam, self._costed(seen))
            self._beams.append(beam)
        beam = self._beam_before(len(self.timeline))
        best = min(beam, key=lambda hypothesis: hypothesis.cost_if_over(self._game, self._tuning))
        if not self._lifted_at:
            return best
        return best._replace(steps=tuple(self._backdated(step, best) for step in best.steps))

    def _beam_before(self, place: int) -> list[Hypothesis]:
        """With the plays that were tapped since the report before."""
        since = self.timeline[place - 1].at if place else -inf
        until = self.timeline[place].at if place < len(self.timeline) else inf
        beam = self._beams[place]
        for tap in self.taps:
            if since <= tap.at < until:
                beam = [hypothesis.after_tap(tap.trick, tap.play) for hypothesis in beam]
        return beam

    def _costed(self, seen: Observation) -> CostedReport:
        if seen.kind is Seen.CLEARED:
            return CostedReport(seen, _FREE)
        return CostedReport(seen, self._odds_of(seen), self.is_in_a_fan(seen))

    def _odds_of(self, seen: Observation) -> Odds:
        tuning = self._tuning
        if seen.kind is Seen.GLIMPSED:
            return tuning.glimpsed
        if seen.kind is not Seen.LANDED:
            return tuning.shown
        lifted = self.lifted_at(seen)
        if lifted is None:
            return tuning.landed
        following = self.timeline[self._place_after(seen.at) :]
        later = [other for other in following if not self.is_no_play(other)]
        landed_later = {other.likeliest for other in later if other.kind is Seen.LANDED}
        was_swept = any(other.kind is Seen.CLEARED and other.at == lifted for other in later)
        # A card that was taken back has still to be played, so it may land again.
        if was_swept and seen.likeliest not in landed_later:
            return tuning.swept_alone
        return tuning.taken_back

    def _extended(self, beam: list[Hypothesis], report: CostedReport) -> list[Hypothesis]:
        game, tuning = self._game, self._tuning
        successors: list[Hypothesis] = []
        for hypothesis in beam:
            successors.extend(hypothesis.after(report, game, tuning))
        successors.sort(key=attrgetter("cost"))
        dearest = successors[0].cost + tuning.hopeless_cost
        kept: dict[object, Hypothesis] = {}
        for hypothesis in successors:
            if hypothesis.cost > dearest or len(kept) == tuning.hypotheses_kept:
                break
            kept.setdefault(hypothesis.future, hypothesis)
        return list(kept.values())

    def _backdated(self, step: Step, hypothesis: Hypothesis) -> Step:
        """A card that replaces another takes that one's time, if that puts it in turn (P5)."""
        trick = [other for other in hypothesis.steps if other.trick == step.trick]
        if self._is_in_turn(trick):
            return step
        earlier_tricks = [other for other in hypothesis.steps if other.trick < step.trick]
        since = max((other.seen.at for other in earlier_tricks), default=0)
        for taken_back in self._lifted_cards():
            if taken_back.seat == step.seat and since < taken_back.at < step.seen.at:
                moved = step._replace(seen=replace(step.seen, at=taken_back.at))
                if self._is_in_turn([moved if other is step else other for other in trick]):
                    return moved
        return step

    def _is_in_turn(self, trick: list[Step]) -> bool:
        seats = [step.seat for step in sorted(trick, key=lambda step: step.seen.at)]
        return in_turn(self._game, seats, seats[0], gaps=True)

    # A table that plays the wrong way round.

    def _goes_clockwise(self) -> bool:
        reports = [seen for seen in self.timeline if seen.kind in (Seen.LANDED, Seen.CLEARED)]
        # This first test nearly always settles it, and saves working out the aftermath.
        if not self._look_clockwise(reports):
            return False
        return self._look_clockwise([seen for seen in reports if not self.is_no_play(seen)])

    def _look_clockwise(self, reports: list[Observation]) -> bool:
        """One card out of turn makes at most two steps the wrong way round."""
        game, tuning = self._game, self._tuning
        if steps_only_backwards(game, [seen.seat for seen in reports]) < tuning.clockwise_steps:
            return False
        # Of two cards that land at once, either may be timed first.
        seats = [None if self._laid_with(seen) else seen.seat for seen in reports]
        extra_steps = tuning.clockwise_steps_per_right_step * steps_onwards(game, seats)
        return steps_backwards(game, seats) >= tuning.clockwise_steps + extra_steps

    def _turn_clockwise(self) -> None:
        self.clockwise = True
        self.timeline = [mirrored(seen) for seen in self.timeline]
        self.turned_up = [mirrored(seen) for seen in self.turned_up]
        self._aftermath_is_stale = True
        self.forget_beams()

    def _as_seated(self, seen: Observation) -> Observation:
        return mirrored(seen) if self.clockwise else seen


def _is_same_card(one: Observation, other: Observation) -> bool:
    return one.at == other.at and one.mark == other.mark and bool(one.mark)


def _are_from_one_hand(one: Observation, other: Observation, tuning: Tuning) -> bool:
    """Two arms at once can look like one, so only a pair is taken on less than plain evidence."""
    cards = sorted(card for card in (one.card, other.card) if card)
    is_a_pair = [card.rank for card in cards] == ["K", "Q"] and cards[0].suit == cards[1].suit
    needed = tuning.same_hand_chance_for_a_pair if is_a_pair else tuning.same_hand_chance
    return one.chance_of_same_seat(other) > needed
