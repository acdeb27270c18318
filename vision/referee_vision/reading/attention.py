"""Decides where the model need look: at what has changed, is still, and may be a card."""

from collections import deque
from collections.abc import Iterable

import cv2
import numpy as np

from referee_models.layout import Mask
from referee_vision.evidence import Point
from referee_vision.frames import Region
from referee_vision.reading.background import Background
from referee_vision.reading.card_size import LENGTHS_IN_VIEW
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

_CHANGED = 16  # grey levels
_PLACES = 30  # where cards have come, that are remembered
_FIRST_GUESS = 5  # places that the picture's middle counts as
_FIRST_LOOKS = 2  # at whatever lies on the table from the start
_BACK = 4  # cells from its border to its middle
_MARGIN = 0.5  # card lengths around a change, because the finder needs to see much of a card
_PLAY = 1.2  # card lengths around the places where cards have come
_FAN = 0.55  # card lengths around the middle of a held card
_FAN_STAYS = 2.5  # seconds
_FANS_EVERY = 1.1  # seconds between looks at a fan
_HANDS_EVERY = 0.39  # seconds between looks at anything else in a hand
_SHAKING = 0.15  # seconds after the camera has moved
_ALERT = 2.0  # seconds after a back has gone, in which hands are read in every frame
_PAUSED = 0.4  # seconds, for a back beside an arm, which only its border tells from the hand


class Attention:
    """Keeps count of the looks that each cell is owed.

    A fan never stops moving, so reading it at every change would take all the time there is.
    """

    def __init__(self, grid: Grid, motion: Motion, now: float) -> None:
        self._grid = grid
        self._nowhere: Mask = np.zeros(grid.shape, np.uint8)
        self._settled_at = now
        self._alert_until = -np.inf
        self._last_read = motion.thumbnail.copy()  # each cell as it was when it was last read
        self._last_free = motion.thumbnail.copy()  # and when it was last read with no arm on it
        self._owed = grown(motion.textured, 2) & _FIRST_LOOKS
        self._looked = self._fans = self._nowhere
        self._fan_at = np.full(grid.shape, -np.inf)
        self._last_fan_at = -np.inf
        self._hands_read_at = self._fans_read_at = now
        self._places = deque([complex(*grid.size) * grid.cell / 2] * _FIRST_GUESS, _PLACES)
        self._play = self._where_cards_lie(grid.cell * min(grid.size) / LENGTHS_IN_VIEW)

    def go_on_from(self, before: "Attention", moved: Similarity, now: float) -> None:
        """The camera has moved. It may shake for a moment, and then one look will do."""
        self._settled_at = now + _SHAKING
        self._owed = np.minimum(self._owed, 1)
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
        self._fan_at[self._grid.around(centre, _FAN * card_length)] = self._last_fan_at = now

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
        if (change := motion.light_change) != 1:
            self._last_read = cv2.convertScaleAbs(self._last_read, alpha=change)
            self._last_free = cv2.convertScaleAbs(self._last_free, alpha=change)
        for point in wanted:
            cell = self._grid.cell_of(point)
            self._owed[cell] = max(1, self._owed[cell])
        self._looked = self._nowhere
        thumbnail, cover = motion.thumbnail, background.cover
        unread = differs(thumbnail, self._last_read, _CHANGED)
        changed = (unread & cover) | (differs(thumbnail, self._last_free, _CHANGED) & ~cover)
        changed = without_specks(changed) | self._new_print(changed, background)
        # In the play, a finger that moves beside an index must not hold up its reading.
        moving = (
            (motion.moving & ~self._play) | motion.moved | grown(without_specks(motion.moved), 1)
        )
        still = ~(moving | self._put_off(cover, now))
        if now < self._settled_at or not count((changed | self._owed) & still):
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
        copy_where(self._looked, thumbnail, self._last_read)
        copy_where(self._looked & ~cover, thumbnail, self._last_free)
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
        if now - self._last_fan_at > _FAN_STAYS:
            self._fans = self._nowhere
        else:
            self._fans = cover & where(self._fan_at > now - _FAN_STAYS)
        if now - self._hands_read_at < _HANDS_EVERY and now > self._alert_until:
            return self._fans | (cover & ~self._play)
        self._hands_read_at = now
        if now - self._fans_read_at < _FANS_EVERY:
            return self._fans
        self._fans_read_at = now
        return self._nowhere
