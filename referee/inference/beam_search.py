"""Sifts the plays from all that lay face up in a deal. Later cards may change its mind."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import inf

from referee.events import Event
from referee.inference.aftermath import Aftermath, aftermath_of, key_of
from referee.inference.hypotheses import Hypothesis, Report, Step
from referee.inference.tuning import Odds, Tuning
from referee.observations import Observation, Seen
from referee.rules.game import Game

_FACE_UP = (Seen.LANDED, Seen.GLIMPSED, Seen.SHOWN)
_ACROSS = {"W": "E", "E": "W"}


class BeamSearch:
    """A beam search over one deal's reports, for the cheapest story."""

    def __init__(self, game: Game, tuning: Tuning) -> None:
        self._game, self._tuning = game, tuning
        self.seen: list[Observation] = []  # in the order that it happened
        self.turned_up: list[Observation] = []
        self.taps: list[tuple[float, int, Event]] = []  # when, and to which trick
        self.clockwise = False
        self._lifted: dict[tuple[int, float], float] = {}  # by mark and landing, when
        self._beams: list[list[Hypothesis]] = [
            [Hypothesis()]
        ]  # before each of `seen`, as far as known
        self._aftermath, self._is_stale = Aftermath(), False

    @property
    def aftermath(self) -> Aftermath:
        """A later card can show that earlier ones were counted, so their search is run again."""
        if self._is_stale:
            found = aftermath_of(self._game, self._tuning.counting, self.seen, self._lifted)
            if changed := found.keys ^ self._aftermath.keys:
                cards = {card for _, _, card in changed}
                lifted = (s for s in self.seen if (s.mark, s.at) in self._lifted)
                borne_on = (seen.at for seen in lifted if seen.likeliest in cards)
                self._rethink(min([*(at for at, _, _ in changed), *borne_on]))
            self._aftermath, self._is_stale = found, False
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
        return self._lifted.get((seen.mark, seen.at))

    def add(self, seen: Observation) -> None:
        self._is_stale = True
        if seen.kind is Seen.REREAD:
            self._reread(seen)
        elif seen.kind is Seen.LIFTED:
            self._lift(seen)
        elif seen.kind is Seen.TURNED_UP:
            self.turned_up.append(self._as_seated(seen))
        elif seen.kind is Seen.CLEARED or self._shows_a_card(seen):
            self.seen = [old for old in self.seen if not _one_card(old, seen)]
            self.seen.insert(self._place_of(seen.at), self._as_seated(seen))
            self._rethink(min([seen.at, *self._lifted_like(seen)]))
            if not self.clockwise and seen.kind is Seen.LANDED and self._goes_clockwise():
                self.clockwise = True
                self.seen = [self._as_seated(old) for old in self.seen]
                self.turned_up = [self._as_seated(old) for old in self.turned_up]
                self._is_stale = True
                self.rest()

    def story(self) -> Hypothesis:
        no_plays = self.aftermath.keys
        for place in range(len(self._beams) - 1, len(self.seen)):
            seen, stories = self.seen[place], self._before(place)
            if key_of(seen) not in no_plays:
                stories = self._extended(stories, self._report(seen))
            self._beams.append(stories)
        stories = self._before(len(self.seen))
        best = min(stories, key=lambda story: story.cost_if_over(self._game, self._tuning))
        return best._replace(steps=tuple(self._in_first_place(step, best) for step in best.steps))

    def rest(self) -> None:
        """Frees the search, which is run again if a finished deal is corrected."""
        del self._beams[1:]

    def _shows_a_card(self, seen: Observation) -> bool:
        return seen.kind in _FACE_UP and sum(seen.cards.values()) > self._tuning.faint_chance

    def _before(self, place: int) -> list[Hypothesis]:
        since = self.seen[place - 1].at if place else -inf
        until = self.seen[place].at if place < len(self.seen) else inf
        stories = self._beams[place]
        for at, trick, play in self.taps:
            if since <= at < until:
                stories = [story.after_tap(trick, play) for story in stories]
        return stories

    def is_in_a_fan(self, seen: Observation) -> bool:
        """Laid with others by one hand, as a pair, a claim or a hand thrown in are (C7)."""
        for one in (seen, *self._laid_with(seen)):
            others = self._laid_with(one)
            if len(others) >= self._tuning.fan_cards:
                return True
            if any(_same_hand(other, one, self._tuning) for other in others):
                return True
        return False

    def _laid_with(self, seen: Observation) -> list[Observation]:
        together = self._tuning.together_seconds
        first, last = self._place_of(seen.at - together), self._place_of(seen.at + together)
        return [
            other
            for other in self.seen[first:last]
            if other.kind is not Seen.GLIMPSED
            and other.card in self._game.pack
            and other.card != seen.likeliest
        ]

    def _place_of(self, at: float) -> int:
        return bisect_right(self.seen, at, key=lambda seen: seen.at)

    def _report(self, seen: Observation) -> Report:
        if seen.kind is Seen.CLEARED:
            return Report(seen, Odds(0, 0))
        tuning = self._tuning
        by_kind = {Seen.LANDED: tuning.landed, Seen.GLIMPSED: tuning.glimpsed}
        odds = by_kind.get(seen.kind, tuning.shown)
        if seen.kind is Seen.LANDED and (seen.mark, seen.at) in self._lifted:
            # A card that was taken back has still to be played.
            later = [s for s in self.seen[self._place_of(seen.at) :] if not self.is_no_play(s)]
            again = any(s.kind is Seen.LANDED and s.likeliest == seen.likeliest for s in later)
            lifted = self._lifted[seen.mark, seen.at]
            alone = any(s.kind is Seen.CLEARED and s.at == lifted for s in later)
            odds = tuning.swept_alone if alone and not again else tuning.taken_back
        return Report(seen, odds, self.is_in_a_fan(seen))

    def _extended(self, stories: list[Hypothesis], report: Report) -> list[Hypothesis]:
        game, tuning = self._game, self._tuning
        longer = [next_ for story in stories for next_ in story.after(report, game, tuning)]
        longer.sort(key=lambda story: story.cost)
        kept: dict[object, Hypothesis] = {}
        for story in longer:
            hopeless = story.cost > longer[0].cost + tuning.hopeless_cost
            if hopeless or len(kept) == tuning.stories_kept:
                break
            kept.setdefault(story.future, story)
        return list(kept.values())

    def _lifted_like(self, seen: Observation) -> Iterator[float]:
        """When the lifted cards landed that this report bears on."""
        for old in self.seen if self._lifted else ():
            lifted = self._lifted.get((old.mark, old.at))
            if lifted and (lifted == seen.at or old.likeliest == seen.likeliest):
                yield old.at

    def _rethink(self, since: float) -> None:
        del self._beams[1 + self._place_of(since - 2 * self._tuning.together_seconds) :]

    def _reread(self, seen: Observation) -> None:
        for reports in (self.seen, self.turned_up):
            reports[:] = [
                replace(old, cards=seen.cards) if _one_card(old, seen) else old for old in reports
            ]
        self._rethink(seen.at)

    def _lift(self, seen: Observation) -> None:
        for old in reversed(self.seen):
            if old.kind is Seen.LANDED and (old.mark, old.likeliest) == (seen.mark, seen.likeliest):
                self._lifted[old.mark, old.at] = seen.at
                self._rethink(old.at)
                return

    def _in_first_place(self, step: Step, story: Hypothesis) -> Step:
        """P5: a card that replaces another keeps that one's place, if that was in turn."""
        trick = [other for other in story.steps if self._lifted and other.trick == step.trick]
        if not trick or self._in_turn(trick):
            return step
        since = max((s.seen.at for s in story.steps if s.trick < step.trick), default=0)
        for old in self.seen:
            taken_back = (old.mark, old.at) in self._lifted and old.seat == step.seat
            if taken_back and since < old.at < step.seen.at:
                moved = step._replace(seen=replace(step.seen, at=old.at))
                if self._in_turn([moved if other is step else other for other in trick]):
                    return moved
        return step

    def _in_turn(self, trick: list[Step]) -> bool:
        seats = [step.seat for step in sorted(trick, key=lambda step: step.seen.at)]
        return seats == [seat for seat in self._game.round_from(seats[0]) if seat in seats]

    def _goes_clockwise(self) -> bool:
        told = [seen for seen in self.seen if seen.kind in (Seen.LANDED, Seen.CLEARED)]
        if not self._steps_clockwise(told):  # which is nearly always, and quick to see
            return False
        return self._steps_clockwise([seen for seen in told if not self.is_no_play(seen)])

    def _steps_clockwise(self, told: list[Observation]) -> bool:
        """One card out of turn makes at most two steps the wrong way round."""
        tuning, game = self._tuning, self._game
        onwards = {(seat, game.seat_after(seat)) for seat in game.seats}
        steps = pairwise(seen.seat for seen in told)
        backwards = sum((b, a) in onwards and (a, b) not in onwards for a, b in steps)
        if backwards < tuning.clockwise_steps:
            return False
        # Of two cards that land at once, either may be timed first.
        sides = [None if self._laid_with(seen) else seen.seat for seen in told]
        right = sum((a, b) in onwards for a, b in pairwise(sides))
        wrong = sum((b, a) in onwards for a, b in pairwise(sides))
        return wrong >= tuning.clockwise_steps + tuning.clockwise_steps_per_right_step * right

    def _as_seated(self, seen: Observation) -> Observation:
        """A table that goes clockwise is an ordinary one with W and E changed over."""
        if not self.clockwise:
            return seen
        return replace(seen, seats={_ACROSS.get(side, side): p for side, p in seen.seats.items()})


def _one_card(a: Observation, b: Observation) -> bool:
    return bool(a.mark) and (a.mark, a.at) == (b.mark, b.at)


def _same_hand(a: Observation, b: Observation, tuning: Tuning) -> bool:
    """Two arms at once can look like one, so only a pair is taken on less than plain evidence."""
    cards = sorted(card for card in (a.card, b.card) if card)
    pair = [card.rank for card in cards] == ["K", "Q"] and cards[0].suit == cards[1].suit
    needed = tuning.same_hand_chance_for_a_pair if pair else tuning.same_hand_chance
    return sum(p * b.seats.get(side, 0) for side, p in a.seats.items()) > needed
