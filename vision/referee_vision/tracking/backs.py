"""Face-down cards: when a trump card might have been turned up, and when a deal is under way."""

from collections.abc import Iterable, Sequence

from referee_vision.evidence import Point, SeenBack, along
from referee_vision.tracking.layout import Layout

# In seconds.
_REMEMBERED = 3.0  # for a hand to turn a card and leave
_DEALING, _ALL_ROUND = 3.0, 4.5
_LAIN, _LAIN_LONG = 0.5, 1.5
_THERE_BEFORE = 1.0
_UNDER, _HERE, _SAME_PLACE = 0.35, 0.7, 0.6  # card lengths


class Backs:
    """The backs that lie on the table, and those that have just gone."""

    def __init__(self, layout: Layout, now: float) -> None:
        self._layout = layout
        self._lying: dict[int, SeenBack] = {}
        self._gone: dict[SeenBack, float] = {}
        self._dealt = now - 2 * _THERE_BEFORE
        self._started = now
        self._noted: set[int] = set()
        self._counted_until = now + _THERE_BEFORE

    def update(self, seen: Sequence[SeenBack], now: float) -> None:
        before, self._lying = self._lying, {}
        for back in seen:
            known = before.pop(back.id, None) or self._as_before(back)
            self._lying[back.id] = known if known.free == back.free else known._replace(free=True)
        self._gone |= dict.fromkeys(before.values(), now)
        if self._gone:
            self._gone = {back: at for back, at in self._gone.items() if now - at < _REMEMBERED}

    def just_gone(self, point: Point, before: float, lies: bool) -> bool:
        """Whether a card that lay face down has been turned over here, or taken up and shown."""
        if lies and self._any_lay_at(self._lying.values(), point, before):
            return True  # it takes a moment to be sure that a back has gone
        for back in self._gone:
            lain = before - back.since
            here = abs(back.at - point) < _HERE * self._layout.card_length and lain > _LAIN
            here = here and (lies or back.free)
            dealt = back.since < self._dealt + _LAIN_LONG  # a hand is picked up, and not shown
            taken = back.free and lain > _LAIN_LONG and not dealt and not self._was_shifted(back)
            if here or taken:
                if not self._layout.in_trick_area(point):  # where it may be only the next play
                    del self._gone[back]
                return True
        return False

    def lay_at(self, point: Point, before: float) -> bool:
        """Whether a card lay face down just here, a moment ago."""
        return self._any_lay_at([*self._lying.values(), *self._gone], point, before)

    def _any_lay_at(self, backs: Iterable[SeenBack], point: Point, before: float) -> bool:
        reach = _UNDER * self._layout.card_length
        return any(abs(back.at - point) < reach and before - back.since > _LAIN for back in backs)

    def came_and_went_since(self, at: float) -> bool:
        return any(back.free and back.since > at for back in self._gone)

    def dealing(self, now: float, since: float, players: int) -> bool:
        """New piles on opposite sides at once. Winning a trick makes only one."""
        start = max(since, now - _ALL_ROUND, self._counted_until)
        piles = (back for back in self._lying.values() if back.free and back.since > start)
        new = [self._layout.offset(back.at) for back in piles]
        apart = len(new) >= min(players, 3) and any(along(a, b) < -1 for a in new for b in new)
        if apart:
            self._dealt, self._counted_until = now, now + _DEALING
        return apart

    def dealt_piles(self, now: float) -> list[Point]:
        """Each pile of the latest dealing, once."""
        if now - self._dealt > _DEALING or self._dealt < self._started:
            return []
        piles = [b for b in self._lying.values() if b.free and b.since > self._dealt - _DEALING]
        new = [back.at for back in piles if back.id not in self._noted]
        self._noted = {back.id for back in piles}
        return [at for at in new if not self._layout.in_trick_area(at)]

    def _as_before(self, back: SeenBack) -> SeenBack:
        """One that was missed for a moment is not new."""
        for old in self._gone:
            if abs(old.at - back.at) < _SAME_PLACE * self._layout.card_length:
                del self._gone[old]
                return old
        return back

    def _was_shifted(self, back: SeenBack) -> bool:
        """As a pile is when a trick is added to it."""
        return any(abs(o.at - back.at) < self._layout.card_length for o in self._lying.values())
