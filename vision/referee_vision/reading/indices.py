"""Follows each index from frame to frame, so that print which has not changed is not read again."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import inf

from referee_vision.evidence import INDEX_TO_CENTRE, Point, SeenIndex
from referee_vision.reading.card_size import CardSize
from referee_vision.reading.patches import Patch
from referee_vision.reading.scene import Scene
from referee_vision.reading.sightings import Index
from referee_vision.reading.similarity import Similarity

_MISSES = 2  # looks that find nothing, after which an index has gone
_MOST_LOOKS = 6  # that are asked for on an index's own account
_PLAIN, _CERTAIN = 0.9, 0.99  # chances
_FOLLOWED_BACK = 0.9  # a correlation
_SOLID = 0.3  # the score of what is surely an index
_ALIKE = 0.3  # the chance that two readings are of one card
# In seconds.
_WATCHED = 0.6  # after it moves, in every frame
_NEW = 1.0  # for this long it is read again if unsure
_CARRIED = 0.7  # one that is still moving so long after it was found is in a hand
_RECHECKED = 0.5  # on a pale cloth a card can go with little movement
_UNREAD = 0.25  # the longest that it is taken to have lain in view before it was read
_HIDDEN = 0.3  # and under another arm
_BLINK = 0.15  # for which a finger may cross it
_LOST_IN_A_HAND = 1.0
# In card lengths.
_TREMOR = 0.007  # a card on the table moves less than this, and one in a hand soon moves more
_TOUCHING = 0.35  # from its centre
_LEAST_TREMOR = 0.7  # pixels
_ARTWORK = 0.6  # of the pack's own span; smaller print is part of a court card's picture


@dataclass(eq=False)
class _Followed:
    seen: SeenIndex
    patch: Patch | None  # none after the camera has moved
    still_at: Point
    found: float
    checked: float
    sure_at: float  # when it was last known to show
    looks: int = 1
    misses: int = 0
    interrupted: bool = False  # it has been hidden since it was read, so it may be another card
    doubted: bool = False  # what is there now is only much like it
    measured: bool = False
    was_free: bool = False


class IndexFollower:
    """The indices that are in view, or hidden and not known to have gone."""

    def __init__(self, size: CardSize) -> None:
        self._size, self._ids = size, count(1)
        self._followed: list[_Followed] = []
        self.slack = 1.0  # times the usual tremor, for a picture that is itself unsteady

    @property
    def seen(self) -> list[SeenIndex]:
        return [one.seen for one in self._followed]

    def forget(self) -> None:
        self._followed = []

    def move(self, by: Similarity) -> None:
        for one in self._followed:
            one.seen = by.seen_index(one.seen)._replace(showing=False)
            one.patch, one.interrupted = None, True

    def follow(self, scene: Scene) -> None:
        now = scene.frame.at
        for one in self._followed:
            seen = one.seen
            changed = scene.motion.changes_at(seen.at)
            watched = seen.showing and now - seen.still_since < _WATCHED
            if changed or watched or now - one.checked > _RECHECKED:
                self._find_again(one, scene)
            elif one.sure_at >= one.checked:
                one.sure_at = now
            if not scene.motion.is_calm:
                self._feel(one, scene)

    def wanted(self, now: float) -> Iterator[Point]:
        """Those that need another look. One in a hand can wait."""
        for one in self._followed:
            seen = one.seen
            if seen.showing:
                is_new = one.looks < _MOST_LOOKS and now - one.found < _NEW
                unsure = is_new and seen.chances.max() < _CERTAIN and seen.slid_at < one.found
                if unsure or one.doubted:
                    yield seen.at
            elif not self._is_in_a_hand(one):
                yield seen.at

    def shows_at(self, point: Point) -> bool:
        plain = (seen for seen in self.seen if seen.showing and seen.score >= _SOLID)
        return any(abs(seen.at - point) < seen.span / 2 for seen in plain)

    def take(self, readings: list[Index], scene: Scene) -> None:
        now = scene.frame.at
        read = [self._add(one, scene) for one in readings if not self._is_artwork(one)]
        for one in self._followed:
            if one not in read and scene.attention.looked_at(one.seen.at):
                one.looks += 2  # what is not found again is hardly worth more looks
                one.misses += not one.seen.showing
                one.doubted = False
            elif one.seen.showing and not one.measured and now - one.seen.still_since > _UNREAD:
                self._measure(one, scene)
        self._followed = [one for one in self._followed if not self._has_gone(one, now)]

    def note(self, seen: SeenIndex) -> None:
        """More has been found out about an index."""
        for one in self._followed:
            if one.seen.id == seen.id:
                one.seen = seen

    def _is_artwork(self, reading: Index) -> bool:
        return self._size.is_measured and reading.span < _ARTWORK * self._size.span

    def _is_in_a_hand(self, one: _Followed) -> bool:
        return not one.was_free and one.checked - one.seen.slid_at < 2 * _LOST_IN_A_HAND

    def _has_gone(self, one: _Followed, now: float) -> bool:
        lost = not one.seen.showing and self._is_in_a_hand(one)
        return one.misses >= _MISSES or (lost and now - one.seen.slid_at > _LOST_IN_A_HAND)

    def _find_again(self, one: _Followed, scene: Scene) -> None:
        seen, now = one.seen, scene.frame.at
        one.checked = now
        found = one.patch.find(scene.frame, seen.at) if one.patch else None
        at = found.at if found else None
        one.sure_at = now if found and found.surely else one.sure_at
        changed = scene.motion.changes_at(seen.at)
        one.doubted |= changed and found is not None and not found.surely and one.was_free
        moved = at is not None and abs(at - one.still_at) > self._tremor
        # Like print that appears just beside it may be another card's, so that must be read.
        if at is None or (moved and (seen.score < _SOLID or not seen.showing)):
            one.seen, one.interrupted = seen._replace(showing=False), True
        elif moved:
            self._slide(one, at, now)
        elif not seen.showing:
            one.seen, one.misses = seen._replace(showing=True), 0

    def _slide(self, one: _Followed, at: Point, now: float) -> None:
        centre = one.seen.card_centre + at - one.seen.at
        moved = one.seen._replace(at=at, card_centre=centre)
        one.seen = moved._replace(still_since=now, sliding=0, slid_at=now)
        one.still_at = at

    def _feel(self, one: _Followed, scene: Scene) -> None:
        seen, length = one.seen, self._size.length
        touched = scene.background.touches(seen.card_centre, _TOUCHING * length)
        # An arm that rests for long becomes part of the table. Only one that moves has let go.
        if touched != seen.touched and scene.motion.moves_near(seen.card_centre, 2 * length):
            one.seen = seen._replace(touched=touched)
        one.was_free |= seen.showing and not one.seen.touched
        sways = seen.slid_at == scene.frame.at and seen.touched and not one.was_free
        if sways and (seen.slid_at - one.found > _CARRIED or scene.attention.is_in_a_fan(seen.at)):
            scene.attention.note_fan(seen.card_centre, length, scene.frame.at)

    @property
    def _tremor(self) -> float:
        return self.slack * max(_LEAST_TREMOR, _TREMOR * self._size.length)

    def _add(self, reading: Index, scene: Scene) -> _Followed:
        new, now = reading.seen(scene.frame.at), scene.frame.at
        one = next((one for one in self._followed if self._is_again(one, new)), None)
        if one is None:
            self._followed.append(one := self._begin(new, scene))
            return one
        old, weight = one.seen, one.seen.weight + new.weight
        chances = (old.chances * old.weight + new.chances * new.weight) / weight
        one.seen = old._replace(chances=chances, weight=weight, score=max(old.score, new.score))
        if not old.showing or one.doubted or new.score > old.score + 0.1:
            # The finder places an index less exactly than its patch does.
            if one.patch and abs(new.at - old.at) > 3 * self._tremor:
                self._slide(one, new.at, now)
            place = {"at": new.at, "down": new.down, "card_centre": new.card_centre}
            one.seen = one.seen._replace(showing=True, **place)  # type: ignore[arg-type]
            one.patch, one.still_at = Patch(scene.frame, new.at, new.span), new.at
        one.looks, one.misses = one.looks + 1, 0
        one.interrupted = one.doubted = False
        return one

    def _is_again(self, one: _Followed, new: SeenIndex) -> bool:
        old = one.seen
        if not old.is_at(new):
            return False
        alike = float(old.chances @ new.chances) / (old.chances.sum() * new.chances.sum() + 1e-9)
        if alike > _ALIKE:
            return True
        two_cards = min(old.chances.max(), new.chances.max()) > _PLAIN
        unchanged = old.showing and not (one.interrupted or one.doubted)
        if two_cards or not (unchanged or old.is_exactly_at(new)):
            one.seen, one.patch, one.doubted = old._replace(showing=False), None, False
            return False
        return True

    def _begin(self, seen: SeenIndex, scene: Scene) -> _Followed:
        """Follows it back through the last few frames, to see when it came to rest."""
        now, length = scene.frame.at, self._size.length
        patch, rest, slid_at = Patch(scene.frame, seen.at, seen.span), now, -inf
        came, near = now, seen.at
        # The index of the card below can be much like it.
        below = (one.sure_at for one in self._followed if one.seen.is_at(seen))
        since = max([now - _UNREAD - _HIDDEN, *below])
        for frame in list(scene.frames)[-2::-1]:
            if frame.at <= since or came - frame.at > _BLINK:
                break
            if (found := patch.find(frame, near, _FOLLOWED_BACK)) is None:
                continue
            at = found.at
            if slid_at < 0 and abs(at - seen.at) > self._tremor:
                slid_at = rest
            came, near, rest = frame.at, at, rest if slid_at > 0 else frame.at
        if slid_at < 0:
            rest = min(rest, scene.motion.last_changed(seen.at, seen.span))
        came = min(came, rest)
        settled = scene.motion.settled(seen.card_centre, _TOUCHING * length)
        seen = seen._replace(
            id=next(self._ids),
            still_since=rest,
            sliding=rest - came,
            early=min(max(came - settled, 0), _HIDDEN),
            slid_at=slid_at,
            touched=scene.background.touches(seen.card_centre, _TOUCHING * length),
        )
        return _Followed(seen, patch, seen.at, now, now, now)

    def _measure(self, one: _Followed, scene: Scene) -> None:
        """A card in a hand is nearer the camera, and tilted, so it counts only as a first guess."""
        seen = one.seen
        if (seen.touched and self._size.is_measured) or seen.chances.max() < _PLAIN:
            return
        one.measured, first = True, not self._size.is_measured
        facing = next((other for other in self.seen if other.is_opposite(seen)), None)
        if facing and float(facing.chances @ seen.chances) > _ALIKE:
            length = abs(facing.rank_at - seen.rank_at) / (2 * INDEX_TO_CENTRE)
            self._size.measure(length, seen.span, exact=not seen.touched)
        else:
            self._size.measure(seen.card_length, seen.span, exact=False)
        if not seen.touched:
            scene.attention.note_lying(seen.card_centre, self._size.length)
        if first or not seen.touched:
            scene.background.learn_paper(seen.card_centre, 0.3 * seen.card_length)
