"""What moves, judged on a thumbnail of each frame that has one pixel for each cell."""

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture
from referee_vision.evidence import Point
from referee_vision.reading.grid import (
    Grid,
    copy_where,
    count,
    differs,
    grown,
    shrunk,
    where,
)

_MOVING = 16  # grey levels between frames
_TEXTURED = 24  # grey levels between neighbouring cells
_LIGHT_CHANGE = 0.02  # of the brightness; less is left to the background to learn
_LIGHT_SAMPLED = 6  # one cell in so many each way
_LANDMARK_AGE = 0.5  # seconds for which an edge must have stayed put
_FEWEST_LANDMARKS = 20  # cells
_INDEX = 2  # cells
_BLOCKS = (8, 5)  # into which the picture is cut, to see whether all of it has moved
_MARKED = 3  # the mean of a block's mask of landmarks, above which it has some
_MOST_BLOCKS = 0.6  # the share of them that a knock moves
_A_GOOD_PART = 0.25  # the share of the cells near a point


class Motion:
    """For each cell, when it last moved, and when it last changed however slowly."""

    def __init__(self, grid: Grid, thumbnail: Picture, now: float) -> None:
        self._grid, self.thumbnail = grid, thumbnail
        self._unchanged = thumbnail.copy()
        self._moved_at = np.full(grid.shape, now)
        self.changed_at = np.full(grid.shape, now)
        self.moved: Mask = np.zeros(grid.shape, np.uint8)
        self.moving: Mask = self.moved  # with a cell's margin
        self._changing = self.moved
        self.is_calm = False  # nothing has changed since the frame before
        self.light_change = 1.0  # since the frame before
        self.textured = self._landmarks = _textured(thumbnail)
        self._surveyed_at = now

    def update(self, thumbnail: Picture, now: float) -> None:
        if now - self._surveyed_at > _LANDMARK_AGE:
            self.textured = _textured(self.thumbnail)
            self._surveyed_at = now
            self._landmarks = self.textured & where(self.changed_at < now - _LANDMARK_AGE)
        before = self._relit(thumbnail)
        self.thumbnail = thumbnail
        self.moved = differs(thumbnail, before, _MOVING)
        self.moving = grown(self.moved, 1)
        np.putmask(self._moved_at, self.moving, now)
        changed = differs(thumbnail, self._unchanged, _MOVING)
        copy_where(changed, thumbnail, self._unchanged)
        np.putmask(self.changed_at, changed, now)
        self._changing = grown(changed, _INDEX)
        self.is_calm = not count(changed | self.moved)

    @property
    def camera_may_have_moved(self) -> bool:
        """Arms hide a few of the things that lie about. A knock moves nearly all of them."""
        landmarks = count(self._landmarks)
        shifted: Mask = self._landmarks & self.moving
        if landmarks < _FEWEST_LANDMARKS:
            return count(self.moved) > _MOST_BLOCKS * self.moved.size
        if count(shifted) < landmarks / 3:
            return False
        had, lost = (
            cv2.resize(mask, _BLOCKS, interpolation=cv2.INTER_AREA)
            for mask in (self._landmarks, shifted)
        )
        marked = had > _MARKED
        return bool((lost > had / 3)[marked].sum() > _MOST_BLOCKS * marked.sum())

    def camera_may_sway(self, since: float) -> bool:
        changed = count(self.textured & grown(where(self.changed_at > since), 1))
        return changed > _MOST_BLOCKS * count(self.textured)

    def is_still(self, point: Point) -> bool:
        return not self.moving[self._grid.cell_of(point)]

    def changes_at(self, point: Point) -> bool:
        """Within about an index's size, since the frame before."""
        return not self.is_calm and bool(self._changing[self._grid.cell_of(point)])

    def moves_near(self, point: Point, reach: float) -> bool:
        return bool(self.moved[self._grid.around(point, reach)].any())

    def last_changed(self, point: Point, reach: float, share: float = 1) -> float:
        """Since when this share of the cells near a point have been as they are."""
        times = self.changed_at[self._grid.around(point, reach)]
        return float(times.max() if share == 1 else _quantile(times, share))

    def settled(self, point: Point, reach: float) -> float:
        """Since when a good part of the table near a point has been still."""
        return _quantile(self._moved_at[self._grid.around(point, reach)], _A_GOOD_PART)

    def _relit(self, thumbnail: Picture) -> Picture:
        """The frame before, in the light of this one."""
        now, before = _brightness(thumbnail), _brightness(self.thumbnail)
        # The middle third leaves out the cells where something has come or gone.
        middle = np.argsort(now / before)[len(now) // 3 : -len(now) // 3]
        self.light_change = float(now[middle].sum() / before[middle].sum())
        if abs(self.light_change - 1) < _LIGHT_CHANGE:
            self.light_change = 1.0
            return self.thumbnail
        self._unchanged = cv2.convertScaleAbs(self._unchanged, alpha=self.light_change)
        return cv2.convertScaleAbs(self.thumbnail, alpha=self.light_change)


def _textured(thumbnail: Picture) -> Mask:
    return differs(grown(thumbnail, 1), shrunk(thumbnail, 1), _TEXTURED)


def _brightness(thumbnail: Picture) -> Floats:
    return np.asarray(thumbnail[::_LIGHT_SAMPLED, ::_LIGHT_SAMPLED].sum(2).ravel() + 1.0)


def _quantile(times: Picture, share: float) -> float:
    return float(np.sort(times, axis=None)[int(share * (times.size - 1))])
