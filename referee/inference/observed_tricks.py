"""Sorts one deal's cards into tricks, before it is decided whose each card was."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf

from referee.cards import Card
from referee.entries import Settlement
from referee.errors import ImpossibleError
from referee.events import Event
from referee.inference.aftermath import key_of
from referee.inference.beam_search import BeamSearch, TappedPlay
from referee.inference.thrown_hands import FEWEST_THROWERS
from referee.inference.tuning import Tuning
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.rules.game import Game


@dataclass
class ObservedTrick:
    """The reports and taps that belong to one trick."""

    began: float
    landings: list[Observation] = field(default_factory=list)
    taps: dict[str, Event] = field(default_factory=dict)  # by seat
    tapped_at: dict[str, float] = field(default_factory=dict)  # by seat
    cleared: bool = False
    pieced: bool = False  # it has a card that came after its sweep, or was not seen to land

    @property
    def size(self) -> int:
        """How many plays it has. One that was both seen and tapped counts once."""
        only_tapped = [tap for tap in self.taps.values() if not self._was_seen(tap)]
        return len(self.landings) + len(only_tapped)

    @property
    def times(self) -> list[float]:
        return [seen.at for seen in self.landings]

    def landed_at(self, at: float | None) -> list[Observation]:
        return [seen for seen in self.landings if seen.at == at]

    def has_tapped(self, card: Card | None) -> bool:
        return any(tap.card == card for tap in self.taps.values())

    def _was_seen(self, tap: Event) -> bool:
        return any(tap.card == seen.likeliest or tap.seat == seen.seat for seen in self.landings)


class ObservedDeal:
    """One deal's tricks, as the search finds them or as they were settled."""

    def __init__(self, game: Game, tuning: Tuning, settlement: Settlement | None = None) -> None:
        self.game = game
        self.tuning = tuning
        self.search = BeamSearch(game, tuning)
        self.reports: list[Observation] = []  # of every kind, in the order that they arrived
        self.gap_at: float | None = None  # of the first gap since play began
        self.joined_midway = False  # a video began here, perhaps after the deal did
        self.seen_twice: list[Card] = []  # each lay in two places at once
        self._settlement = settlement
        self._now = 0.0

    # Taking reports and taps.

    def see(self, seen: Observation) -> None:
        self.reports.append(seen)
        self._now = max(self._now, seen.at)
        if seen.kind in (Seen.GAP, Seen.MOVED):
            if self.gap_at is None and self.tricks:
                self.gap_at = seen.at
        elif seen.kind is Seen.JOINED:
            self.joined_midway = True
        elif seen.kind is Seen.TWICE:
            if seen.card and seen.card in self.game.pack:
                self.seen_twice.append(seen.card)
        else:
            self.search.add(seen)
            self._forget_tricks()

    def check_tap(self, trick: int, play: Event) -> None:
        if not 1 <= trick <= min(len(self.tricks) + 1, self.game.tricks):
            raise ImpossibleError(Message("the deal has not reached trick {trick}", trick=trick))
        if play.seat not in self.game.seats:
            raise ImpossibleError(Message("{seat} is not playing in this deal", seat=play.seat))

    def tap(self, trick: int, play: Event) -> None:
        self.search.taps.append(TappedPlay(self._now, trick, play))
        self._forget_tricks()

    def _forget_tricks(self) -> None:
        vars(self).pop("tricks", None)  # which is where `cached_property` keeps them

    # The tricks.

    @cached_property
    def tricks(self) -> list[ObservedTrick]:
        if self._settlement:
            return self._tricks_as_settled(self._settlement)
        best = self.search.best()
        tricks = self._tricks_with_only_taps(best.trick)
        for step in best.steps:
            trick = tricks[step.trick - 1]
            trick.began = min(trick.began, step.seen.at)
            trick.landings.append(step.seen)
            trick.pieced |= step.late or step.seen.kind is not Seen.LANDED
        if tricks:
            tricks[-1].cleared = best.swept_at is not None and bool(tricks[-1].landings)
        return tricks

    def _tricks_as_settled(self, settlement: Settlement) -> list[ObservedTrick]:
        last_tapped = max((tap.trick for tap in self.search.taps), default=0)
        tricks = self._tricks_with_only_taps(max(len(settlement.landings), last_tapped))
        # The search's copy of a report has its latest reading.
        by_id = {seen.entry: seen for seen in (*self.reports, *self.search.timeline)}
        for trick, landings in zip(tricks, settlement.landings, strict=False):
            trick.landings = [replace(by_id[id_], at=at) for id_, at in landings if id_ in by_id]
            trick.began = min([trick.began, *trick.times])
        return tricks

    def _tricks_with_only_taps(self, count: int) -> list[ObservedTrick]:
        tricks = [ObservedTrick(self._now, cleared=True) for _ in range(count)]
        for at, number, play in self.search.taps:
            trick = tricks[number - 1]
            trick.began = min(trick.began, at)
            trick.taps[play.seat] = play
            trick.tapped_at.setdefault(play.seat, at)
        return tricks

    @property
    def landings(self) -> list[Observation]:
        """Every report that is taken for a play."""
        return [seen for trick in self.tricks for seen in trick.landings]

    @property
    def is_filmed(self) -> bool:
        return any(trick.landings for trick in self.tricks)

    @property
    def began(self) -> float:
        """The time of the first trick. There must be one."""
        return self.tricks[0].began

    @property
    def last_landing(self) -> float:
        """The time of the latest play that was seen. The last trick may only have been tapped."""
        return max((seen.at for trick in self.tricks[-2:] for seen in trick.landings), default=0)

    @property
    def played_out(self) -> bool:
        if len(self.tricks) != self.game.tricks:
            return False
        last = self.tricks[-1]
        return last.cleared or last.size >= len(self.game.seats)

    # What may have been missed.

    @property
    def has_a_gap_before_play(self) -> bool:
        """If so, the camera may have missed the first trick."""
        return any(seen.kind is Seen.GAP and seen.at < self.began for seen in self.reports)

    @property
    def may_lack_a_trick(self) -> bool:
        """Whether enough of the pack was neither played nor thrown in to make a missed trick."""
        if len(self.tricks) >= self.game.tricks:
            return False
        thrown = {seen.card for hand in self.search.aftermath.thrown for seen in hand}
        if not thrown or self.given_up_at is None:
            return True
        played = {seen.card for seen in self.landings}
        return len(self.game.pack - played - thrown) >= len(self.game.seats)

    def is_shaky(self, number: int) -> bool:
        """A trick that was pieced together is sure only if the rest of the deal fits round it."""
        trick = self.tricks[number - 1]
        if not trick.pieced:
            return False
        lacking = [max(0, len(self.game.seats) - other.size) for other in self.tricks]
        all_landed = all(seen.kind is Seen.LANDED for seen in trick.landings)
        most_lacking = 1 if all_landed else 0
        this_or_next_lacks = any(lacking[number - 1 : number + 1])
        return not self.played_out or sum(lacking) > most_lacking or this_or_next_lacks

    # Cards that are no plays.

    @property
    def aside(self) -> list[Observation]:
        """The cards that were face up and not played, in order of time."""
        played = set(map(key_of, self.landings))
        turned_up = {seen.sighting for seen in self.search.turned_up if seen.mark}
        shown = [
            replace(seen, kind=Seen.SHOWN)
            for seen in self.search.timeline
            if seen.kind in (Seen.LANDED, Seen.SHOWN)
            and key_of(seen) not in played
            and max(seen.cards.values()) > self.tuning.aside_chance
            and seen.sighting not in turned_up
        ]
        unplayed = [seen for seen in self.search.turned_up if key_of(seen) not in played]
        aside = [seen for seen in (*unplayed, *shown) if not self._is_in_a_count(seen)]
        return sorted(aside, key=lambda seen: seen.at)

    def _is_in_a_count(self, seen: Observation) -> bool:
        counting = self.tuning.counting
        if counting is None:
            return False
        counted = self.search.aftermath.counted
        return any(abs(other.at - seen.at) < counting.start_seconds for other in counted)

    # Signs that the deal is over.

    @property
    def given_up_at(self) -> float | None:
        """When, since the last play, hands were thrown in or more than one trick was counted."""
        counting = self.tuning.counting
        aftermath = self.search.aftermath
        if not (counting and aftermath.keys and self.tricks):
            return None
        since = self.last_landing
        counted = [seen for seen in aftermath.counted if seen.at > since]
        thrown = [hand[0] for hand in aftermath.thrown if hand[0].at > since]
        counted_from_piles = _put_away(self.tricks) & {seen.card for seen in counted}
        throwers = {seen.seat for seen in thrown}
        if len(counted_from_piles) < counting.earlier_cards and len(throwers) < FEWEST_THROWERS:
            return None
        return min(seen.at for seen in (*counted, *thrown))

    def is_still_counting(self, at: float) -> bool:
        """Whether a card that lands now comes too soon after a count to be a lead."""
        counting = self.tuning.counting
        if counting is None:
            return False
        aftermath = self.search.aftermath
        no_plays = [*aftermath.counted, *(hand[-1] for hand in aftermath.thrown)]
        stopped = max((seen.at for seen in no_plays), default=-inf)
        too_soon = max(
            stopped + counting.pause_seconds, self.last_landing + self.tuning.dealing_seconds
        )
        if at <= too_soon:
            return True
        # It takes two cards to know a count, and the first may have come just before.
        landed = (seen.at for seen in self.search.timeline if seen.kind is Seen.LANDED)
        return any(at - counting.brisk_seconds <= first <= too_soon for first in landed)

    def repeats_since(self, since: float) -> int:
        """How many cards have been laid again, one by one, which cannot happen within a deal."""
        search = self.search
        put_away = _put_away([trick for trick in self.tricks if trick.began < since])
        repeats = set()
        for seen in search.timeline:
            landed_again = seen.kind is Seen.LANDED and seen.at >= since and seen.card in put_away
            if landed_again and not search.is_no_play(seen) and not search.is_in_a_fan(seen):
                repeats.add(seen.card)
        return len(repeats)


def _put_away(tricks: Sequence[ObservedTrick]) -> set[Card]:
    """The cards from before the trick that was last won. Players may still look at that one."""
    last_is_won = bool(tricks) and tricks[-1].cleared
    earlier = tricks[:-1] if last_is_won else tricks[:-2]
    return {seen.card for trick in earlier for seen in trick.landings if seen.card}
