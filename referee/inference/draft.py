"""Everything that has been entered about one deal."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from referee.entries import Contents, Order, Settlement, Span, Tap
from referee.events import Event, Verb
from referee.inference.observed_tricks import ObservedDeal
from referee.inference.tapped_calls import opening_calls
from referee.inference.tuning import Tuning
from referee.observations import Observation, Seen
from referee.rules.game import Game
from referee.rules.setup import Setup
from referee.rules.variant import variant_of

InADeal = Observation | Tap | Order
_STOP_PLAY = (Verb.REDEAL, Verb.CONCEDE, Verb.CLAIM)
ENDINGS = (Verb.AWARD, *_STOP_PLAY)


class Draft:
    """One deal's lines, reports and taps, with how it was settled if it has been."""

    def __init__(
        self,
        setup: Setup,
        tuning: Tuning,
        entries: Iterable[InADeal] = (),
        spread: Iterable[Observation] = (),
    ) -> None:
        self._setup, self._game, self._tuning = setup, setup.game, tuning
        self.lines: list[Event] = []
        self.entries: list[InADeal] = []
        self.spread = list(spread)  # seen while it was frozen
        self.frozen = False
        self.frozen_since: float | None = None  # on the match's clock, if that is known
        self.pauses: list[Span] = []  # the earlier times for which it was frozen
        self.settlement: Settlement | None = None  # it reads this way, and is not inferred
        self.outdated = False  # the inference would no longer give that settlement
        self.amendments: list[Tap | Order] = []  # made since that settlement
        for entry in entries:
            self.add(entry)

    def restore(self, contents: Contents, reports: Mapping[str, Observation]) -> None:
        """Fills a new draft without checking or inferring anything.

        A report that a damaged log has lost is left out.
        """
        self.lines = list(contents.lines)
        members = (reports.get(one) if isinstance(one, str) else one for one in contents.members)
        self.entries = [member for member in members if member]
        self.spread = [reports[id_] for id_ in contents.spread if id_ in reports]
        self.frozen, self.frozen_since = contents.frozen, contents.frozen_since
        self.pauses = list(contents.pauses)

    @property
    def contents(self) -> Contents:
        return Contents(
            tuple(self.lines),
            tuple(one.entry if isinstance(one, Observation) else one for one in self.entries),
            tuple(seen.entry for seen in self.spread),
            self.frozen,
            self.frozen_since,
            tuple(self.pauses),
        )

    def refilled(self, entries: Iterable[InADeal], spread: Iterable[Observation] = ()) -> "Draft":
        """A new draft of this deal, which is inferred afresh."""
        draft = Draft(self._setup, self._tuning, entries, spread)
        draft.pauses = list(self.pauses)
        return draft

    def unsettled(self) -> "Draft":
        """A copy that is read by the inference."""
        draft = self.refilled((), self.spread)
        draft.lines, draft.entries = list(self.lines), list(self.entries)
        return draft

    @cached_property
    def heaps(self) -> ObservedDeal:
        return self._sorted(checked=False)

    @property
    def taps(self) -> list[Tap]:
        return [entry for entry in self.entries if isinstance(entry, Tap)]

    @property
    def orders(self) -> dict[int, str]:
        return {entry.trick: entry.seats for entry in self.entries if isinstance(entry, Order)}

    @property
    def empty(self) -> bool:
        return not (self.lines or self.heaps.heaps or self.taps)

    @property
    def between_hands(self) -> bool:
        """H16: the second six are about to be dealt."""
        halfway = len(self.heaps.heaps) == self._game.hand < self._game.tricks
        one_hand_calls = variant_of(self._setup).one_hand_calls
        return halfway and not any(tap.event.verb in one_hand_calls for tap in self.taps)

    @property
    def ruled_on(self) -> bool:
        return any(tap.event.verb in (Verb.UPHOLD, *ENDINGS) for tap in self.taps)

    @property
    def is_over(self) -> bool:
        """Whether the next card to be led, after a pause for dealing, begins another deal."""
        if self.heaps.played_out or self.outdated:
            return True
        if self._tuning.counting is None:
            return False
        given_up = self.heaps.given_up_at is not None and not self.between_hands
        return given_up or any(tap.event.verb in _STOP_PLAY for tap in self.taps)

    def freeze(self, at: float | None) -> None:
        if not self.frozen:
            self.frozen, self.frozen_since = True, at

    def thaw(self, at: float | None = None) -> None:
        if self.frozen_since is not None and at is not None:
            self.pauses.append((self.frozen_since, at))
        self.frozen, self.frozen_since = False, None

    def was_paused_at(self, at: float) -> bool:
        return any(start < at <= end for start, end in self.pauses)

    def see_while_frozen(self, seen: Observation) -> None:
        if is_evidence(seen):
            self.spread.append(seen)

    def add(self, entry: InADeal) -> None:
        heaps = self.heaps  # sorted without this entry, if it has not been yet
        self.entries.append(entry)
        if self.settlement and not isinstance(entry, Observation):
            self.amendments.append(entry)
        verb = entry.event.verb if isinstance(entry, Tap) else None
        if verb in ENDINGS:
            self.thaw()
        if verb in (Verb.SINGLE_HAND, Verb.CONTRACT) and self._must_sort_again(heaps):
            self.heaps = self._sorted(checked=True)
        else:
            self._heap(heaps, entry, checked=True)

    def _must_sort_again(self, heaps: ObservedDeal) -> bool:
        """A single hand has tricks of three cards. Otherwise the search would only be repeated."""
        return bool(self.settlement or heaps.sifter.taps) or self._as_called() != heaps.game

    def _as_called(self) -> Game:
        calls = opening_calls(self._setup, [tap.event for tap in self.taps])
        return variant_of(self._setup).as_called(calls)

    def _sorted(self, checked: bool) -> ObservedDeal:
        heaps = ObservedDeal(self._as_called(), self._tuning, self.settlement)
        for entry in self.entries:
            self._heap(heaps, entry, checked)
        return heaps

    def _heap(self, heaps: ObservedDeal, entry: InADeal, checked: bool) -> None:
        if isinstance(entry, Observation):
            heaps.see(entry)
        elif isinstance(entry, Tap) and entry.event.verb is Verb.PLAY and not self.lines:
            if checked:
                heaps.check(entry.trick, entry.event)
            heaps.tap(entry.trick, entry.event)


def is_a_move(entry: InADeal) -> bool:
    """No other report bears on later deals, so this one is never dropped."""
    return isinstance(entry, Observation) and entry.kind is Seen.MOVED


def is_evidence(seen: Observation) -> bool:
    """Whether a frozen deal keeps this report."""
    return bool(seen.cards) and seen.kind is not Seen.LIFTED
