"""Sorts one deal's cards into heaps, one for each trick, before any seat is decided."""

from dataclasses import dataclass, field, replace

from referee.cards import Card
from referee.errors import ImpossibleError
from referee.events import Event
from referee.rules.games import Game
from referee.table.entries import Observation, Seen

_TOGETHER = 0.3  # seconds; separate plays from one hand are never this close


@dataclass
class Heap:
    began: float
    landings: list[Observation] = field(default_factory=list)
    taps: dict[str, Event] = field(default_factory=dict)  # by seat
    tapped_at: dict[str, float] = field(default_factory=dict)
    lifted: set[Card | None] = field(default_factory=set)
    cleared: bool = False

    @property
    def size(self) -> int:
        unseen = [
            tap
            for tap in self.taps.values()
            if not any(tap.card == s.likeliest or tap.seat == s.side for s in self.landings)
        ]
        return len(self.landings) + len(unseen)

    def has_landed(self, card: Card | None) -> bool:
        return any(landing.likeliest == card for landing in self.landings)

    def holds(self, seen: Observation) -> bool:
        """Whether this is one of the trick's own cards, seen again."""
        other = sum(chance for card, chance in seen.cards.items() if not self.has_landed(card))
        return self.has_landed(seen.likeliest) and (other < 0.3 or not self.cleared)

    def has_tapped(self, card: Card | None) -> bool:
        return any(tap.card == card for tap in self.taps.values())


class Heaps:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.heaps: list[Heap] = []
        self.aside: list[Observation] = []  # face up, but not played
        self.gap: float | None = None
        self.last_landing = 0.0
        self._now = 0.0
        self._thrown_in = False

    @property
    def played_out(self) -> bool:
        return len(self.heaps) == self.game.tricks and not self._is_open(self.heaps[-1])

    @property
    def repeats(self) -> int:
        """How many cards have landed twice, which one deal cannot do."""
        cards = [seen.card for heap in self.heaps for seen in heap.landings if seen.card]
        return len(cards) - len(set(cards))

    def tap(self, trick: int, play: Event) -> None:
        if not 1 <= trick <= min(len(self.heaps) + 1, self.game.tricks):
            raise ImpossibleError(f"the deal has not reached trick {trick}")
        if play.seat not in self.game.seats:
            raise ImpossibleError(f"{play.seat} is not playing in this deal")
        if trick > len(self.heaps):
            self.heaps.append(Heap(self._now))
        self.heaps[trick - 1].taps[play.seat] = play
        self.heaps[trick - 1].tapped_at.setdefault(play.seat, self._now)

    def see(self, seen: Observation) -> None:
        self._now = max(self._now, seen.at)
        last = self.heaps[-1] if self.heaps else None
        if seen.kind in (Seen.TURNED_UP, Seen.SHOWN):
            self.aside.append(seen)
        elif seen.kind is Seen.LANDED:
            self._land(seen, last)
        elif seen.kind is Seen.LIFTED and last:
            last.lifted.add(seen.likeliest)
        elif seen.kind is Seen.GAP and last and self.gap is None:
            self.gap = seen.at
        elif seen.kind is Seen.CLEARED:
            self._thrown_in = False
            if last and last.landings:
                self._clear(last)

    def _is_open(self, heap: Heap) -> bool:
        return not heap.cleared and heap.size < len(self.game.seats)

    def _clear(self, heap: Heap) -> None:
        heap.cleared = True
        if heap.size == 1 and not heap.taps and len(self.game.seats) > 2:
            self.heaps.pop()  # a lead that was taken back

    def _land(self, seen: Observation, last: Heap | None) -> None:
        if last and last.holds(seen):  # nudged, uncovered, or turned back for a look
            return
        if self._thrown_in or (seen.card and seen.card not in self.game.pack):  # C7, C4
            self._set_aside(seen)
            return
        self.last_landing = max(self.last_landing, seen.at)
        tapped = next((heap for heap in self.heaps[-2:] if heap.has_tapped(seen.likeliest)), None)
        if tapped and not tapped.has_landed(seen.likeliest) and not tapped.cleared:
            tapped.landings += [seen] if len(tapped.landings) < len(self.game.seats) else []
        elif last and (self._laid_together(seen, last) or self._replaces(seen, last)):
            return
        elif last and self._is_open(last):
            last.landings.append(seen)
        elif len(self.heaps) < self.game.tricks:
            self.heaps.append(Heap(seen.at, [seen]))

    def _set_aside(self, seen: Observation) -> None:
        self.aside.append(replace(seen, kind=Seen.SHOWN))

    def _laid_together(self, seen: Observation, heap: Heap) -> bool:
        """A pair, a claim or a hand thrown in (C7). The last trick may be tossed in (P8)."""
        others = [other for other in heap.landings if abs(other.at - seen.at) < _TOGETHER]
        one_hand = seen.side is not None and any(other.side == seen.side for other in others)
        if len(self.heaps) % self.game.hand == 0 or not (one_hand or len(others) > 1):
            return False
        heap.landings = [other for other in heap.landings if other not in others]
        if heap.size == 0:
            self.heaps.pop()
        for shown in (*others, seen):
            self._set_aside(shown)
        ranks = sorted(shown.card.rank for shown in (*others, seen) if shown.card)
        self._thrown_in = ranks != ["K", "Q"]
        return True

    def _replaces(self, seen: Observation, heap: Heap) -> bool:
        """P5: the latest card has left the trick, and its player lays another."""
        gone = [landing for landing in heap.landings if landing.likeliest in heap.lifted]
        if heap.cleared or not gone or gone != heap.landings[-1:]:
            return False
        if seen.side is None or gone[0].side != seen.side:
            return False
        heap.landings[-1] = replace(seen, at=gone[0].at)
        return True
