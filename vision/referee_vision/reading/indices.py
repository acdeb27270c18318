"""Follows each index from frame to frame, so that print which has not changed is not read again."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import inf
from typing import NamedTuple

from referee_vision.evidence import ALIKE, CERTAIN, INDEX_TO_CENTRE, PLAIN, SOLID, Point, SeenIndex
from referee_vision.reading.card_size import CardSize
from referee_vision.reading.patches import Patch
from referee_vision.reading.scene import Scene
from referee_vision.reading.sightings import Index
from referee_vision.reading.similarity import Similarity

_MISSES = 2  # looks that find nothing, after which an index has gone
_MOST_LOOKS = 6  # that are asked for on an index's own account
_FOLLOWED_BACK = 0.9  # a correlation
_BETTER = 0.1  # by which a score must beat the last for its reading to place the index anew
_WATCHED = 0.6  # seconds after it moves, in which it is looked for in every frame
_NEW = 1.0  # seconds for which it is read again if unsure
_CARRIED = 0.7  # seconds; one that still moves so long after it was found is in a hand
_RECHECKED = 0.5  # seconds between checks, as on a pale cloth a card can go with little movement
_UNREAD = 0.25  # the most seconds for which it is taken to have lain in view before it was read
_HIDDEN = 0.3  # the most seconds for which it is taken to have lain under an arm before that
_BLINK = 0.15  # seconds for which a finger may cross it
_LOST_IN_A_HAND = 1.0  # seconds
_TREMOR = 0.007  # card lengths; a card on the table moves less, and one in a hand soon moves more
_LEAST_TREMOR = 0.7  # pixels
_TOUCHING = 0.35  # card lengths from its centre
_PAPER = 0.3  # card lengths from its centre, within which the paper's colour is learnt
_ARTWORK = 0.6  # of the pack's own span; smaller print is part of a court card's picture


@dataclass(eq=False)
class _Followed:
    seen: SeenIndex
    patch: Patch | None  # none after the camera has moved
    still_at: Point
    found_at: float
    checked_at: float
    sure_at: float  # when it was last known to show
    looks: int = 1
    misses: int = 0
    interrupted: bool = False  # it has been hidden since it was read, so it may be another card
    doubted: bool = False  # what is there now is only much like it
    measured: bool = False
    was_free: bool = False

    def hide(self) -> None:
        self.seen = self.seen._replace(showing=False)
        self.interrupted = True


class _Arrival(NamedTuple):
    came: float
    still_since: float
    slid_at: float  # -inf if it was not seen to move


class IndexFollower:
    """The indices that are in view, or hidden and not known to have gone."""

    def __init__(self, size: CardSize) -> None:
        self._size, self._ids = size, count(1)
        self._followed: list[_Followed] = []
        self.slack = 1.0  # times the usual tremor, for a picture that is itself unsteady

    @property
    def seen(self) -> list[SeenIndex]:
        return [index.seen for index in self._followed]

    def forget(self) -> None:
        self._followed = []

    def move(self, by: Similarity) -> None:
        for index in self._followed:
            index.seen = by.seen_index(index.seen)._replace(showing=False)
            index.patch = None
            index.interrupted = True

    def follow(self, scene: Scene) -> None:
        now = scene.frame.at
        for index in self._followed:
            seen = index.seen
            changed = scene.motion.changes_at(seen.at)
            watched = seen.showing and now - seen.still_since < _WATCHED
            if changed or watched or now - index.checked_at > _RECHECKED:
                self._find_again(index, scene)
            elif index.sure_at >= index.checked_at:
                index.sure_at = now
            if not scene.motion.is_calm:
                self._check_for_a_hand(index, scene)

    def wanted(self, now: float) -> Iterator[Point]:
        """Those that need another look. One in a hand can wait."""
        for index in self._followed:
            seen = index.seen
            if seen.showing:
                is_new = index.looks < _MOST_LOOKS and now - index.found_at < _NEW
                unsure = is_new and seen.chances.max() < CERTAIN and seen.slid_at < index.found_at
                if unsure or index.doubted:
                    yield seen.at
            elif not self._is_in_a_hand(index):
                yield seen.at

    def shows_at(self, point: Point) -> bool:
        plain = (seen for seen in self.seen if seen.showing and seen.score >= SOLID)
        return any(abs(seen.at - point) < seen.span / 2 for seen in plain)

    def take(self, readings: list[Index], scene: Scene) -> None:
        now = scene.frame.at
        read = [self._add(reading, scene) for reading in readings if not self._is_artwork(reading)]
        for index in self._followed:
            if index not in read and scene.attention.looked_at(index.seen.at):
                index.looks += 2  # what is not found again is hardly worth more looks
                if not index.seen.showing:
                    index.misses += 1
                index.doubted = False
            elif (
                index.seen.showing and not index.measured and now - index.seen.still_since > _UNREAD
            ):
                self._measure(index, scene)
        self._followed = [index for index in self._followed if not self._has_gone(index, now)]

    def note(self, seen: SeenIndex) -> None:
        """More has been found out about an index."""
        for index in self._followed:
            if index.seen.id == seen.id:
                index.seen = seen

    def _is_artwork(self, reading: Index) -> bool:
        return self._size.is_measured and reading.span < _ARTWORK * self._size.span

    def _is_in_a_hand(self, index: _Followed) -> bool:
        return not index.was_free and index.checked_at - index.seen.slid_at < 2 * _LOST_IN_A_HAND

    def _has_gone(self, index: _Followed, now: float) -> bool:
        lost = not index.seen.showing and self._is_in_a_hand(index)
        return index.misses >= _MISSES or (lost and now - index.seen.slid_at > _LOST_IN_A_HAND)

    def _find_again(self, index: _Followed, scene: Scene) -> None:
        seen = index.seen
        now = index.checked_at = scene.frame.at
        found = index.patch.find(scene.frame, seen.at) if index.patch else None
        if found is None:
            index.hide()
            return
        if found.surely:
            index.sure_at = now
        elif index.was_free and scene.motion.changes_at(seen.at):
            index.doubted = True
        moved = abs(found.at - index.still_at) > self._tremor
        # Like print that appears just beside it may be another card's, so that must be read.
        if moved and (seen.score < SOLID or not seen.showing):
            index.hide()
        elif moved:
            self._slide(index, found.at, now)
        elif not seen.showing:
            index.seen = seen._replace(showing=True)
            index.misses = 0

    def _slide(self, index: _Followed, at: Point, now: float) -> None:
        centre = index.seen.card_centre + at - index.seen.at
        moved = index.seen._replace(at=at, card_centre=centre)
        index.seen = moved._replace(still_since=now, sliding=0, slid_at=now)
        index.still_at = at

    def _check_for_a_hand(self, index: _Followed, scene: Scene) -> None:
        seen, length = index.seen, self._size.length
        touched = scene.background.touches(seen.card_centre, _TOUCHING * length)
        # An arm that rests for long becomes part of the table. Only one that moves has let go.
        if touched != seen.touched and scene.motion.moves_near(seen.card_centre, 2 * length):
            index.seen = seen._replace(touched=touched)
        index.was_free |= seen.showing and not index.seen.touched
        sways = seen.slid_at == scene.frame.at and seen.touched and not index.was_free
        if sways and (
            seen.slid_at - index.found_at > _CARRIED or scene.attention.is_in_a_fan(seen.at)
        ):
            scene.attention.note_fan(seen.card_centre, length, scene.frame.at)

    @property
    def _tremor(self) -> float:
        return self.slack * max(_LEAST_TREMOR, _TREMOR * self._size.length)

    def _add(self, reading: Index, scene: Scene) -> _Followed:
        now = scene.frame.at
        new = reading.seen(now)
        index = next((index for index in self._followed if self._is_again(index, new)), None)
        if index is None:
            index = self._begin(new, scene)
            self._followed.append(index)
            return index
        old = index.seen
        weight = old.weight + new.weight
        chances = (old.chances * old.weight + new.chances * new.weight) / weight
        index.seen = old._replace(chances=chances, weight=weight, score=max(old.score, new.score))
        if not old.showing or index.doubted or new.score > old.score + _BETTER:
            # The finder places an index less exactly than its patch does.
            if index.patch and abs(new.at - old.at) > 3 * self._tremor:
                self._slide(index, new.at, now)
            index.seen = index.seen._replace(
                showing=True, at=new.at, down=new.down, card_centre=new.card_centre
            )
            index.patch = Patch(scene.frame, new.at, new.span)
            index.still_at = new.at
        index.looks += 1
        index.misses = 0
        index.interrupted = index.doubted = False
        return index

    def _is_again(self, index: _Followed, new: SeenIndex) -> bool:
        """Whether a reading is of this index. Another card's in its place hides it."""
        old = index.seen
        if not old.is_at(new):
            return False
        alike = float(old.chances @ new.chances) / (old.chances.sum() * new.chances.sum() + 1e-9)
        if alike > ALIKE:
            return True
        two_cards = min(old.chances.max(), new.chances.max()) > PLAIN
        unchanged = old.showing and not (index.interrupted or index.doubted)
        if two_cards or not (unchanged or old.is_exactly_at(new)):
            index.seen = old._replace(showing=False)
            index.patch = None
            index.doubted = False
            return False
        return True

    def _begin(self, seen: SeenIndex, scene: Scene) -> _Followed:
        now = scene.frame.at
        reach = _TOUCHING * self._size.length
        patch = Patch(scene.frame, seen.at, seen.span)
        came, still_since, slid_at = self._arrival(seen, patch, scene)
        settled = scene.motion.settled(seen.card_centre, reach)
        seen = seen._replace(
            id=next(self._ids),
            still_since=still_since,
            sliding=still_since - came,
            hidden_for=min(max(came - settled, 0), _HIDDEN),
            slid_at=slid_at,
            touched=scene.background.touches(seen.card_centre, reach),
        )
        return _Followed(seen, patch, still_at=seen.at, found_at=now, checked_at=now, sure_at=now)

    def _arrival(self, seen: SeenIndex, patch: Patch, scene: Scene) -> _Arrival:
        """Follows a new index back through the last few frames, to see when it came to rest."""
        came = still_since = now = scene.frame.at
        slid_at = -inf
        near = seen.at
        # The index of the card below can be much like it.
        below = (index.sure_at for index in self._followed if index.seen.is_at(seen))
        earliest = max([now - _UNREAD - _HIDDEN, *below])
        for frame in list(scene.frames)[-2::-1]:
            if frame.at <= earliest or came - frame.at > _BLINK:
                break
            found = patch.find(frame, near, _FOLLOWED_BACK)
            if found is None:
                continue
            if slid_at < 0 and abs(found.at - seen.at) > self._tremor:
                slid_at = still_since
            if slid_at <= 0:
                still_since = frame.at
            came = frame.at
            near = found.at
        if slid_at < 0:
            still_since = min(still_since, scene.motion.last_changed(seen.at, seen.span))
        return _Arrival(min(came, still_since), still_since, slid_at)

    def _measure(self, index: _Followed, scene: Scene) -> None:
        """A card in a hand is nearer the camera, and tilted, so it counts only as a first guess."""
        seen = index.seen
        if (seen.touched and self._size.is_measured) or seen.chances.max() < PLAIN:
            return
        index.measured = True
        first = not self._size.is_measured
        facing = next((other for other in self.seen if other.is_opposite(seen)), None)
        if facing and float(facing.chances @ seen.chances) > ALIKE:
            length = abs(facing.rank_at - seen.rank_at) / (2 * INDEX_TO_CENTRE)
            self._size.measure(length, seen.span, exact=not seen.touched)
        else:
            self._size.measure(seen.card_length, seen.span, exact=False)
        if not seen.touched:
            scene.attention.note_lying(seen.card_centre, self._size.length)
        if first or not seen.touched:
            scene.background.learn_paper(seen.card_centre, _PAPER * seen.card_length)
