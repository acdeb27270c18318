"""Sorts one deal's cards into heaps, one for each trick, before any seat is decided."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf

from referee.cards import Card
from referee.entries import Settlement
from referee.errors import ImpossibleError
from referee.events import Event
from referee.inference.beam_search import BeamSearch
from referee.inference.tuning import Tuning
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.rules.game import Game


@dataclass
class ObservedTrick:
    began: float
    landings: list[Observation] = field(default_factory=list)
    taps: dict[str, Event] = field(default_factory=dict)  # by seat
    tapped_at: dict[str, float] = field(default_factory=dict)
    cleared: bool = False
    pieced: bool = False  # from cards before and after a sweep, or only glimpsed

    @property
    def size(self) -> int:
        unseen = [
            tap
            for tap in self.taps.values()
            if not any(tap.card == s.likeliest or tap.seat == s.seat for s in self.landings)
        ]
        return len(self.landings) + len(unseen)

    def has_tapped(self, card: Card | None) -> bool:
        return any(tap.card == card for tap in self.taps.values())


class ObservedDeal:
    """One deal's tricks, as the sifter finds them or as they were settled."""

    def __init__(self, game: Game, tuning: Tuning, settlement: Settlement | None = None) -> None:
        self._settlement = settlement
        self.reports: list[Observation] = []
        self.game, self.tuning = game, tuning
        self.sifter = BeamSearch(game, tuning)
        self.gap: float | None = None
        self.joined = False
        self.twice: list[Card] = []  # each lay in two places at once
        self._now = 0.0

    @cached_property
    def heaps(self) -> list[ObservedTrick]:
        if self._settlement:
            return self._as_settled(self._settlement)
        story = self.sifter.story()
        heaps = self._with_taps(story.trick)
        for step in story.steps:
            heap = heaps[step.trick - 1]
            heap.began = min(heap.began, step.seen.at)
            heap.landings.append(step.seen)
            heap.pieced |= step.late or step.seen.kind is not Seen.LANDED
        if heaps:
            heaps[-1].cleared = story.swept is not None and bool(heaps[-1].landings)
        return heaps

    def _as_settled(self, settlement: Settlement) -> list[ObservedTrick]:
        tapped = (trick for _, trick, _ in self.sifter.taps)
        heaps = self._with_taps(max([len(settlement.landings), *tapped]))
        # The sifter's copy of a report has its latest reading.
        reports = {seen.entry: seen for seen in (*self.reports, *self.sifter.seen)}
        for heap, landings in zip(heaps, settlement.landings, strict=False):
            heap.landings = [replace(reports[id_], at=at) for id_, at in landings if id_ in reports]
            heap.began = min([heap.began, *(seen.at for seen in heap.landings)])
        return heaps

    def _with_taps(self, tricks: int) -> list[ObservedTrick]:
        heaps = [ObservedTrick(self._now, cleared=True) for _ in range(tricks)]
        for at, trick, play in self.sifter.taps:
            heap = heaps[trick - 1]
            heap.began, heap.taps[play.seat] = min(heap.began, at), play
            heap.tapped_at.setdefault(play.seat, at)
        return heaps

    @property
    def aside(self) -> list[Observation]:
        """Face up, but not played."""
        played = {(s.mark, s.likeliest, s.at) for heap in self.heaps for s in heap.landings}
        turned = {(seen.mark, seen.at) for seen in self.sifter.turned_up if seen.mark}
        shown = (
            replace(seen, kind=Seen.SHOWN)
            for seen in self.sifter.seen
            if seen.kind in (Seen.LANDED, Seen.SHOWN)
            and max(seen.cards.values()) > self.tuning.aside_chance
            and (seen.mark, seen.at) not in turned
        )
        aside = sorted([*self.sifter.turned_up, *shown], key=lambda seen: seen.at)
        aside = [seen for seen in aside if not self._is_in_a_count(seen)]
        return [seen for seen in aside if (seen.mark, seen.likeliest, seen.at) not in played]

    def _is_in_a_count(self, seen: Observation) -> bool:
        counting, counted = self.tuning.counting, self.sifter.aftermath.counted
        return bool(counting and any(abs(s.at - seen.at) < counting.start_seconds for s in counted))

    @property
    def given_up_at(self) -> float | None:
        """When, since the last play, hands were thrown in or more than one trick was counted."""
        counting, aftermath = self.tuning.counting, self.sifter.aftermath
        if not (counting and aftermath.keys and self.heaps):
            return None
        since = self.last_landing
        counted = [seen for seen in aftermath.counted if seen.at > since]
        thrown = [hand[0] for hand in aftermath.thrown if hand[0].at > since]
        earlier = {seen.card for seen in counted if seen.card} & self._before_the_last(self.heaps)
        if len(earlier) < counting.earlier_cards and len({seen.seat for seen in thrown}) < 2:
            return None
        return min(seen.at for seen in (*counted, *thrown))

    def is_still_counting(self, at: float) -> bool:
        """Whether a card that lands now comes too soon after a count to be a lead."""
        if (counting := self.tuning.counting) is None:
            return False
        aftermath = self.sifter.aftermath
        unplayed = [*aftermath.counted, *(hand[-1] for hand in aftermath.thrown)]
        stopped = max((seen.at for seen in unplayed), default=-inf)
        too_soon = max(
            stopped + counting.pause_seconds, self.last_landing + self.tuning.dealing_seconds
        )
        if at <= too_soon:
            return True
        # It takes two cards to know a count, and the first may have come just before.
        landed = (seen.at for seen in self.sifter.seen if seen.kind is Seen.LANDED)
        return any(at - counting.brisk_seconds <= first <= too_soon for first in landed)

    @property
    def last_landing(self) -> float:
        return max((seen.at for heap in self.heaps[-2:] for seen in heap.landings), default=0)

    @property
    def played_out(self) -> bool:
        return len(self.heaps) == self.game.tricks and not self._is_open(self.heaps[-1])

    @property
    def may_lack_a_trick(self) -> bool:
        """Whether enough of the pack was neither played nor thrown in to make a missed trick."""
        if len(self.heaps) >= self.game.tricks:
            return False
        thrown = {seen.card for hand in self.sifter.aftermath.thrown for seen in hand}
        if not thrown or self.given_up_at is None:
            return True
        played = {seen.card for heap in self.heaps for seen in heap.landings}
        return len(self.game.pack - played - thrown) >= len(self.game.seats)

    def is_shaky(self, number: int) -> bool:
        """A trick that was pieced together is sure only if the rest of the deal fits round it."""
        lacking = [max(0, len(self.game.seats) - heap.size) for heap in self.heaps]
        heap = self.heaps[number - 1]
        allowed = all(seen.kind is Seen.LANDED for seen in heap.landings)
        fits = sum(lacking) <= allowed and not any(lacking[number - 1 : number + 1])
        return heap.pieced and not (self.played_out and fits)

    def repeats_since(self, since: float) -> int:
        """How many cards have been laid again, one by one, which one deal cannot do.

        The trick that was last won does not count, as players may look at it.
        """
        sifter = self.sifter
        played = self._before_the_last([heap for heap in self.heaps if heap.began < since])
        landed = (s for s in sifter.seen if s.kind is Seen.LANDED and s.at >= since)
        again = (s for s in landed if s.card in played and not sifter.is_no_play(s))
        return len({s.card for s in again if not sifter.is_in_a_fan(s)})

    def _before_the_last(self, heaps: list[ObservedTrick]) -> set[Card]:
        """The cards that were played before the trick that was last won."""
        won = heaps and heaps[-1].cleared
        recent = 1 if won else 2
        return {seen.card for heap in heaps[:-recent] for seen in heap.landings if seen.card}

    def check(self, trick: int, play: Event) -> None:
        if not 1 <= trick <= min(len(self.heaps) + 1, self.game.tricks):
            raise ImpossibleError(Message("the deal has not reached trick {trick}", trick=trick))
        if play.seat not in self.game.seats:
            raise ImpossibleError(Message("{seat} is not playing in this deal", seat=play.seat))

    def tap(self, trick: int, play: Event) -> None:
        self.sifter.taps.append((self._now, trick, play))
        vars(self).pop("heaps", None)

    def see(self, seen: Observation) -> None:
        self.reports.append(seen)
        self._now = max(self._now, seen.at)
        if seen.kind in (Seen.GAP, Seen.MOVED):
            self.gap = seen.at if self.gap is None and self.heaps else self.gap
        elif seen.kind is Seen.JOINED:
            self.joined = True
        elif seen.kind is Seen.TWICE:
            self.twice += [seen.card] if seen.card and seen.card in self.game.pack else []
        else:
            self.sifter.add(seen)
            vars(self).pop("heaps", None)

    def _is_open(self, heap: ObservedTrick) -> bool:
        return not heap.cleared and heap.size < len(self.game.seats)
