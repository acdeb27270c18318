"""Everything that has been entered about one deal."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeGuard

from referee.entries import Contents, Order, Settlement, Span, Tap
from referee.events import Event, Verb
from referee.inference.observed_tricks import ObservedDeal
from referee.inference.tapped_calls import fitting_calls
from referee.inference.tuning import Tuning
from referee.observations import Observation, Seen
from referee.rules.game import Game
from referee.rules.given_result import RESULT_VERBS
from referee.rules.setup import Setup
from referee.rules.variant import variant_of

DealEntry = Observation | Tap | Order
_STOP_PLAY = (Verb.REDEAL, Verb.CONCEDE, Verb.CLAIM, *RESULT_VERBS)
ENDINGS = (Verb.AWARD, *_STOP_PLAY)
_MAY_CHANGE_WHO_PLAYS = (Verb.SINGLE_HAND, Verb.CONTRACT)


class Draft:
    """One deal's lines, reports and taps, with how it was settled if it has been."""

    def __init__(
        self,
        setup: Setup,
        tuning: Tuning,
        entries: Iterable[DealEntry] = (),
        spread: Iterable[Observation] = (),
    ) -> None:
        self._setup = setup
        self._tuning = tuning
        self.lines: list[Event] = []  # of an imported record
        self.entries: list[DealEntry] = []
        self.spread = list(spread)  # the cards that were seen while it was frozen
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
        self.frozen = contents.frozen
        self.frozen_since = contents.frozen_since
        self.pauses = list(contents.pauses)

    @property
    def contents(self) -> Contents:
        members = (one.entry if isinstance(one, Observation) else one for one in self.entries)
        return Contents(
            lines=tuple(self.lines),
            members=tuple(members),
            spread=tuple(seen.entry for seen in self.spread),
            frozen=self.frozen,
            frozen_since=self.frozen_since,
            pauses=tuple(self.pauses),
        )

    def refilled(self, entries: Iterable[DealEntry], spread: Iterable[Observation] = ()) -> "Draft":
        """A new draft of this deal, which is inferred afresh."""
        draft = Draft(self._setup, self._tuning, entries, spread)
        draft.pauses = list(self.pauses)
        return draft

    def unsettled(self) -> "Draft":
        """A copy that is read by the inference."""
        draft = self.refilled((), self.spread)
        draft.lines = list(self.lines)
        draft.entries = list(self.entries)
        return draft

    @cached_property
    def observed(self) -> ObservedDeal:
        return self._observe_all(check_taps=False)

    @property
    def taps(self) -> list[Tap]:
        return [entry for entry in self.entries if isinstance(entry, Tap)]

    @property
    def reports(self) -> list[Observation]:
        return [entry for entry in self.entries if isinstance(entry, Observation)]

    @property
    def orders(self) -> dict[int, str]:
        """By trick, the seats in the order that a person gave."""
        return {entry.trick: entry.seats for entry in self.entries if isinstance(entry, Order)}

    def has_tapped(self, *verbs: Verb) -> bool:
        return any(tap.event.verb in verbs for tap in self.taps)

    @property
    def empty(self) -> bool:
        return not (self.lines or self.observed.tricks or self.taps)

    @property
    def between_hands(self) -> bool:
        """Whether this deal's second hand is about to be dealt (H16)."""
        variant = variant_of(self._setup)
        halfway = len(self.observed.tricks) == variant.hand < variant.tricks
        return halfway and not self.has_tapped(*variant.one_hand_calls)

    @property
    def ruled_on(self) -> bool:
        return self.has_tapped(Verb.UPHOLD, *ENDINGS)

    @property
    def is_over(self) -> bool:
        """Whether the next card to be led, after a pause for dealing, begins another deal."""
        if self.observed.played_out or self.outdated:
            return True
        if self._tuning.counting is None:
            return False
        given_up = self.observed.given_up_at is not None and not self.between_hands
        return given_up or self.has_tapped(*_STOP_PLAY)

    def freeze(self, at: float | None) -> None:
        if not self.frozen:
            self.frozen = True
            self.frozen_since = at

    def thaw(self, at: float | None = None) -> None:
        if self.frozen_since is not None and at is not None:
            self.pauses.append((self.frozen_since, at))
        self.frozen = False
        self.frozen_since = None

    def was_paused_at(self, at: float) -> bool:
        return any(start < at <= end for start, end in self.pauses)

    def see_while_frozen(self, seen: Observation) -> None:
        if is_evidence(seen):
            self.spread.append(seen)

    def add(self, entry: DealEntry) -> None:
        observed = self.observed  # first, or it might be built with this entry already in it
        self.entries.append(entry)
        if self.settlement and not isinstance(entry, Observation):
            self.amendments.append(entry)
        verb = entry.event.verb if isinstance(entry, Tap) else None
        if verb in ENDINGS:
            self.thaw()
        if verb in _MAY_CHANGE_WHO_PLAYS and self._must_observe_again():
            self.observed = self._observe_all(check_taps=True)
        else:
            self._observe(observed, entry, check_taps=True)

    def _must_observe_again(self) -> bool:
        """A single hand has tricks of three cards. Otherwise the search would only be repeated."""
        if self.settlement or self.observed.search.taps:
            return True
        return self._game_as_called() != self.observed.game

    def _game_as_called(self) -> Game:
        # Only the bidding depends on who dealt, so any dealer will do.
        opening = Event(Verb.DEAL, self._setup.game.seats[0])
        calls, _ = fitting_calls(self._setup, opening, self.taps)
        return variant_of(self._setup).as_called(calls)

    def _observe_all(self, check_taps: bool) -> ObservedDeal:
        observed = ObservedDeal(self._game_as_called(), self._tuning, self.settlement)
        for entry in self.entries:
            self._observe(observed, entry, check_taps)
        return observed

    def _observe(self, observed: ObservedDeal, entry: DealEntry, check_taps: bool) -> None:
        if isinstance(entry, Observation):
            observed.see(entry)
        elif is_tap(entry, Verb.PLAY) and not self.lines:
            if check_taps:
                observed.check_tap(entry.trick, entry.event)
            observed.tap(entry.trick, entry.event)


def is_tap(entry: object, *verbs: Verb) -> TypeGuard[Tap]:
    """Whether it is a tap with one of these verbs."""
    return isinstance(entry, Tap) and entry.event.verb in verbs


def is_a_landing(entry: object) -> TypeGuard[Observation]:
    return isinstance(entry, Observation) and entry.kind is Seen.LANDED


def is_a_move(entry: object) -> TypeGuard[Observation]:
    """Whether the camera was moved. That report bears on later deals, so it is never dropped."""
    return isinstance(entry, Observation) and entry.kind is Seen.MOVED


def is_evidence(seen: Observation) -> bool:
    """Whether a frozen deal keeps this report."""
    return bool(seen.cards) and seen.kind is not Seen.LIFTED
