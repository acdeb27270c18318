"""Decides where the model need look: at what has changed, is still, and may be a card."""

from collections import deque
from collections.abc import Iterable

import cv2
import numpy as np

from referee_models.layout import Mask
from referee_vision.evidence import Point
from referee_vision.reading.background import Background
from referee_vision.reading.grid import (
    Grid,
    copy_where,
    count,
    differs,
    grown,
    where,
    without_specks,
)
from referee_vision.reading.motion import Motion
from referee_vision.reading.similarity import Similarity
from referee_vision.video.frames import Region

_CHANGED = 16  # grey levels
_PLACES, _FIRST_GUESS = 30, 5  # the picture's middle counts as so many of them
_BACK = 4  # cells from its border to its middle
# In card lengths.
_MARGIN = 0.5  # around a change, because the finder needs to see much of a card
_PLAY = 1.2  # around the places where cards have come
_FAN = 0.55  # around the middle of a held card
# In seconds.
_FAN_STAYS, _FANS_EVERY, _HANDS_EVERY = 2.5, 1.1, 0.39
_SHAKING, _ALERT = 0.15, 2.0
_PAUSED = 0.4  # for a back beside an arm, which only its border tells from the hand


class Attention:
    """Keeps count of the looks that each cell is owed.

    A fan never stops moving, so reading it at every change would take all the time there is.
    """

    def __init__(self, grid: Grid, motion: Motion, now: float) -> None:
        self._grid, tiny = grid, motion.tiny
        self._settled, self._alert_until = now, -np.inf
        self._last_read, self._last_free = tiny.copy(), tiny.copy()  # the second with no arm on it
        self._owed = grown(motion.textured, 2) & 2
        self._nowhere: Mask = np.zeros(grid.shape, np.uint8)
        self._looked = self._fans = self._nowhere
        self._fan_at = np.full(grid.shape, -np.inf)
        self._hands_read, self._fans_read, self._last_fan = now, now, -np.inf
        self._places = deque([complex(*grid.size) * grid.cell / 2] * _FIRST_GUESS, _PLACES)
        self._play = self._where_cards_lie(grid.cell * min(grid.size) / 7)

    def go_on_from(self, before: "Attention", moved: Similarity, now: float) -> None:
        """The camera has moved. It may shake for a moment, and then one look will do."""
        self._settled, self._owed = now + _SHAKING, np.minimum(self._owed, 1)
        self._places.extend(map(moved.point, before._places))

    def note_lying(self, centre: Point, card_length: float) -> None:
        self._places.append(centre)
        self._play = self._where_cards_lie(card_length)

    def _where_cards_lie(self, card_length: float) -> Mask:
        counts = np.zeros(self._grid.shape, np.uint8)
        for place in self._places:
            counts[self._grid.around(place, _PLAY * card_length)] += 1
        return where(counts >= _FIRST_GUESS)

    def note_taken_up(self, now: float) -> None:
        """A face-down card has gone, and may be shown for only a moment."""
        self._alert_until = now + _ALERT

    def note_fan(self, centre: Point, card_length: float, now: float) -> None:
        self._fan_at[self._grid.around(centre, _FAN * card_length)] = self._last_fan = now

    def is_in_a_fan(self, point: Point) -> bool:
        return bool(self._fans[self._grid.cell_of(point)])

    def regions(
        self,
        motion: Motion,
        background: Background,
        wanted: Iterable[Point],
        card_length: float,
        now: float,
    ) -> list[Region]:
        """Where to look in this frame. `wanted` are points that need another look."""
        if (by := motion.light_change) != 1:
            self._last_read = cv2.convertScaleAbs(self._last_read, alpha=by)
            self._last_free = cv2.convertScaleAbs(self._last_free, alpha=by)
        for point in wanted:
            cell = self._grid.cell_of(point)
            self._owed[cell] = max(1, self._owed[cell])
        self._looked, tiny, cover = self._nowhere, motion.tiny, background.cover
        unread = differs(tiny, self._last_read, _CHANGED)
        changed = (unread & cover) | (differs(tiny, self._last_free, _CHANGED) & ~cover)
        changed = without_specks(changed) | self._new_print(changed, background)
        # In the play, a finger that moves beside an index must not hold up its reading.
        moving = (
            (motion.moving & ~self._play) | motion.moved | grown(without_specks(motion.moved), 1)
        )
        still = ~(moving | self._put_off(cover, now))
        if now < self._settled or not count((changed | self._owed) & still):
            return []
        # A card is worth a look while a hand still holds it. A passing arm is not.
        paper = background.paper
        paused = grown(paper, _BACK) & where(motion.changed_at < now - _PAUSED)
        in_view: Mask = still & (~cover | grown(paper, 1) | paused)
        fresh: Mask = changed & in_view & (~cover | paper | paused)
        fresh = without_specks(fresh)
        twice = fresh & paper & unread & (~cover | self._play) & ~self._fans
        self._owed = np.maximum(self._owed, (fresh & 1) + (twice & 1))
        due = np.minimum(self._owed, 1) & in_view
        if not count(due):
            return []
        self._owed -= due
        self._looked = grown(due * 255, 2) & in_view
        copy_where(self._looked, tiny, self._last_read)
        copy_where(self._looked & ~cover, tiny, self._last_free)
        return self._grid.regions(grown(due, round(_MARGIN * card_length / self._grid.cell)))

    def looked_at(self, point: Point) -> bool:
        """Whether the lack of a reading here can be believed in this frame."""
        return bool(self._looked[self._grid.cell_of(point)])

    def _new_print(self, changed: Mask, background: Background) -> Mask:
        """On a cloth of its own shade, a card with few pips changes nothing but specks."""
        if not background.paper_colour.cloth_is_as_pale:
            return self._nowhere
        free: Mask = self._play & ~background.cover
        if not count(changed & free):
            return self._nowhere
        return grown(changed & free & background.paper, 1) & free

    def _put_off(self, cover: Mask, now: float) -> Mask:
        """What is in a hand away from the play is read now and then, and a fan more seldom."""
        if now - self._last_fan > _FAN_STAYS:
            self._fans = self._nowhere
        else:
            self._fans = cover & where(self._fan_at > now - _FAN_STAYS)
        if now - self._hands_read < _HANDS_EVERY and now > self._alert_until:
            return self._fans | (cover & ~self._play)
        self._hands_read = now
        if now - self._fans_read < _FANS_EVERY:
            return self._fans
        self._fans_read = now
        return self._nowhere
