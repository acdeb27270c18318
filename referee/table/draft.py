"""Everything that has been entered about one deal."""

from collections.abc import Iterable

from referee.events import Event, Verb
from referee.rules.setup import Setup
from referee.rules.thunee.deal import THUNEES
from referee.table.entries import Observation, Order, Seen, Tap
from referee.table.heaps import Heaps
from referee.table.spoken import opening_calls

InADeal = Observation | Tap | Order
_ENDINGS = (Verb.AWARD, Verb.REDEAL, Verb.CONCEDE, Verb.CLAIM)


class Draft:
    def __init__(
        self, setup: Setup, entries: Iterable[InADeal] = (), spread: Iterable[Observation] = ()
    ) -> None:
        self._game = setup.game
        self.lines: list[Event] = []
        self.entries: list[InADeal] = []
        self.heaps = Heaps(setup.game)
        self.frozen = False
        self.spread = list(spread)  # seen while it was frozen
        for entry in entries:
            self.add(entry)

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
        return halfway and not any(tap.event.verb in THUNEES for tap in self.taps)

    @property
    def ruled_on(self) -> bool:
        return any(tap.event.verb in (Verb.UPHOLD, *_ENDINGS) for tap in self.taps)

    def see_while_frozen(self, seen: Observation) -> None:
        if seen.cards and seen.kind is not Seen.LIFTED:
            self.spread.append(seen)

    def add(self, entry: InADeal) -> None:
        self.entries.append(entry)
        self.frozen &= not (isinstance(entry, Tap) and entry.event.verb in _ENDINGS)
        if isinstance(entry, Tap) and entry.event.verb in (Verb.SINGLE_HAND, Verb.CONTRACT):
            self._count_players()
        else:
            self._heap(entry)

    def _heap(self, entry: InADeal) -> None:
        if isinstance(entry, Observation):
            self.heaps.see(entry)
        elif isinstance(entry, Tap) and entry.event.verb is Verb.PLAY and not self.lines:
            self.heaps.tap(entry.trick, entry.event)

    def _count_players(self) -> None:
        """A single hand has tricks of three cards, so the heaps are sorted again."""
        calls = opening_calls(self._game, [tap.event for tap in self.taps])
        alone = next((call.seat for call in calls if call.verb is Verb.SINGLE_HAND), None)
        self.heaps = Heaps(self._game.played_alone_by(alone) if alone else self._game)
        for entry in self.entries:
            self._heap(entry)
