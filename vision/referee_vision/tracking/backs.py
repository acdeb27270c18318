"""Face-down cards: when a trump card might have been turned up, and when a deal is under way."""

from collections.abc import Iterable, Sequence
from itertools import product

from referee_vision.evidence import Point, SeenBack, dot
from referee_vision.tracking.layout import Layout

_REMEMBERED = 3.0  # seconds after a back has gone, for a hand to turn the card and leave
_DEALING_LASTS = 3.0  # seconds
_DEALT_WITHIN = 4.5  # seconds in which piles must appear to be of one dealing
_LAIN = 0.5  # seconds for which a back must lie before it can be turned over
_LAIN_LONG = 1.5  # seconds for which it must lie before it can be taken up and shown elsewhere
_THERE_BEFORE = 1.0  # seconds from the start, in which a back is not new
_UNDER = 0.35  # card lengths between a back and a face that has taken its place exactly
_TURNED_WITHIN = 0.7  # card lengths by which a card may move as it is turned over
_SAME_PLACE = 0.6  # card lengths between two sightings of one back
_ENOUGH_PILES = 3  # to show a dealing, however many play
_OPPOSITE = -1  # the dot product of two piles' offsets, in square card lengths


class Backs:
    """The backs that lie on the table, and those that have just gone."""

    def __init__(self, layout: Layout, now: float) -> None:
        self._layout = layout
        self._started = now
        self._lying: dict[int, SeenBack] = {}  # by id
        self._gone_at: dict[SeenBack, float] = {}
        self._dealt_at = now - 2 * _THERE_BEFORE
        self._counted_until = now + _THERE_BEFORE
        self._noted_piles: set[int] = set()

    def update(self, seen: Sequence[SeenBack], now: float) -> None:
        before = self._lying
        self._lying = {}
        for back in seen:
            known = before.pop(back.id, None) or self._as_before(back)
            self._lying[back.id] = known if known.free == back.free else known._replace(free=True)
        self._gone_at |= dict.fromkeys(before.values(), now)
        if self._gone_at:
            self._gone_at = {
                back: at for back, at in self._gone_at.items() if now - at < _REMEMBERED
            }

    def just_gone(self, point: Point, before: float, lies: bool) -> bool:
        """Whether a card that lay face down has been turned over here, or taken up and shown."""
        if lies and self._any_lay_at(self._lying.values(), point, before):
            return True  # it takes a moment to be sure that a back has gone
        for back in self._gone_at:
            if self._was_turned_at(back, point, before, lies) or self._was_taken_up(back, before):
                # A face in the trick area may be only the next play, so there the back is kept.
                if not self._layout.in_trick_area(point):
                    del self._gone_at[back]
                return True
        return False

    def lay_at(self, point: Point, before: float) -> bool:
        """Whether a card lay face down just here, a moment ago."""
        return self._any_lay_at([*self._lying.values(), *self._gone_at], point, before)

    def came_and_went_since(self, at: float) -> bool:
        return any(back.free and back.since > at for back in self._gone_at)

    def dealing(self, now: float, since: float, players: int) -> bool:
        """Whether new piles lie across the table from each other. A won trick makes only one."""
        start = max(since, now - _DEALT_WITHIN, self._counted_until)
        offsets = [self._layout.offset(pile.at) for pile in self._piles_since(start)]
        if len(offsets) < min(players, _ENOUGH_PILES):
            return False
        if not any(dot(one, other) < _OPPOSITE for one, other in product(offsets, offsets)):
            return False
        self._dealt_at = now
        self._counted_until = now + _DEALING_LASTS
        return True

    def dealt_piles(self, now: float) -> list[Point]:
        """Each pile of the latest dealing, once."""
        if now - self._dealt_at > _DEALING_LASTS or self._dealt_at < self._started:
            return []
        piles = self._piles_since(self._dealt_at - _DEALING_LASTS)
        new = [pile.at for pile in piles if pile.id not in self._noted_piles]
        self._noted_piles = {pile.id for pile in piles}
        return [at for at in new if not self._layout.in_trick_area(at)]

    def _piles_since(self, start: float) -> list[SeenBack]:
        return [back for back in self._lying.values() if back.free and back.since > start]

    def _was_turned_at(self, back: SeenBack, point: Point, before: float, lies: bool) -> bool:
        near = abs(back.at - point) < _TURNED_WITHIN * self._layout.card_length
        return near and before - back.since > _LAIN and (lies or back.free)

    def _was_taken_up(self, back: SeenBack, before: float) -> bool:
        if back.since < self._dealt_at + _LAIN_LONG:
            return False  # a dealt hand is picked up, and not shown
        return back.free and before - back.since > _LAIN_LONG and not self._was_shifted(back)

    def _any_lay_at(self, backs: Iterable[SeenBack], point: Point, before: float) -> bool:
        reach = _UNDER * self._layout.card_length
        return any(abs(back.at - point) < reach and before - back.since > _LAIN for back in backs)

    def _as_before(self, back: SeenBack) -> SeenBack:
        """A back that was missed for a moment is not new."""
        for old in self._gone_at:
            if abs(old.at - back.at) < _SAME_PLACE * self._layout.card_length:
                del self._gone_at[old]
                return old
        return back

    def _was_shifted(self, back: SeenBack) -> bool:
        """Whether it has only moved a little, as a pile does when a trick is added to it."""
        reach = self._layout.card_length
        return any(abs(other.at - back.at) < reach for other in self._lying.values())
