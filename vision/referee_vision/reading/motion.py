"""What moves, judged on a tiny copy of each frame."""

import cv2
import numpy as np

from referee_models.layout import Mask, Picture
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

_MOVING, _TEXTURED = 16, 24  # grey levels
_LIGHT_CHANGE = 0.02  # of the brightness; less is left to the background to learn
_LANDMARK_AGE = 0.5  # seconds for which an edge must have stayed put
_FEWEST_LANDMARKS, _INDEX = 20, 2  # cells
_BLOCKS = (8, 5)  # into which the picture is cut, to see whether all of it has moved
_MOST_BLOCKS = 0.6


class Motion:
    """For each cell, when it last moved, and when it last changed however slowly."""

    def __init__(self, grid: Grid, tiny: Picture, now: float) -> None:
        self._grid, self.tiny = grid, tiny
        self._unchanged = tiny.copy()
        self._moved_at = np.full(grid.shape, now)
        self.changed_at = np.full(grid.shape, now)
        self.moved: Mask = np.zeros(grid.shape, np.uint8)
        self.moving: Mask = self.moved  # with a cell's margin
        self._changing = self.moved
        self.is_calm = False  # nothing has changed since the frame before
        self.light_change = 1.0  # since the frame before
        self.textured = self._landmarks = _textured(tiny)
        self._surveyed = now

    def update(self, tiny: Picture, now: float) -> None:
        if now - self._surveyed > _LANDMARK_AGE:
            self.textured, self._surveyed = _textured(self.tiny), now
            self._landmarks = self.textured & where(self.changed_at < now - _LANDMARK_AGE)
        before = self._relit(tiny)
        self.tiny, self.moved = tiny, differs(tiny, before, _MOVING)
        self.moving = grown(self.moved, 1)
        np.putmask(self._moved_at, self.moving, now)
        changed = differs(tiny, self._unchanged, _MOVING)
        copy_where(changed, tiny, self._unchanged)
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
        marked = had > 3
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
        return _quantile(self._moved_at[self._grid.around(point, reach)], 0.25)

    def _relit(self, tiny: Picture) -> Picture:
        """The frame before, in the light of this one."""
        now, before = (picture[::6, ::6].sum(2).ravel() + 1.0 for picture in (tiny, self.tiny))
        middle = np.argsort(now / before)[len(now) // 3 : -len(now) // 3]
        self.light_change = float(now[middle].sum() / before[middle].sum())
        if abs(self.light_change - 1) < _LIGHT_CHANGE:
            self.light_change = 1.0
            return self.tiny
        self._unchanged = cv2.convertScaleAbs(self._unchanged, alpha=self.light_change)
        return cv2.convertScaleAbs(self.tiny, alpha=self.light_change)


def _textured(tiny: Picture) -> Mask:
    return differs(grown(tiny, 1), shrunk(tiny, 1), _TEXTURED)


def _quantile(times: Picture, share: float) -> float:
    return float(np.sort(times, axis=None)[int(share * (times.size - 1))])
