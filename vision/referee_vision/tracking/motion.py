"""Decides on a tiny copy of each frame where the model need look: what changed, and is still."""

from collections.abc import Iterable

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture
from referee_vision.tracking.arms import Arms
from referee_vision.tracking.grid import Grid, differs, grown
from referee_vision.video.frames import Region

_MOVING, _CHANGED = 16, 16  # grey levels
_CALM = 4  # cells; a hand with no movement this near has stopped, perhaps to show a card
_MARGIN = 0.5  # of a card's length around a change, because the finder needs to see much of it


class Motion:
    def __init__(self, grid: Grid, tiny: Picture, now: float) -> None:
        self._grid, self._before = grid, tiny
        self.arms = Arms(grid, tiny)
        self._last_read = tiny.copy()
        self._paper: Floats | None = None
        self._moved_at = np.full(grid.shape, now)
        self._owed = np.full(grid.shape, 2, np.uint8)  # looks
        self._moving: Mask = np.zeros(grid.shape, np.uint8)
        self._changed: Mask = self._moving
        self._looked: Mask = self._moving

    def update(self, tiny: Picture, now: float) -> None:
        self._follow_the_light(tiny)
        moved = differs(tiny, self._before, _MOVING)
        self._before, self._moving = tiny, grown(moved, 1)
        self._moved_at[self._moving > 0] = now
        # Arms move in a few parts of the picture. A knock moves nearly all.
        if (cv2.resize(moved, (5, 5), interpolation=cv2.INTER_AREA) > 3).mean() > 0.75:
            self.arms.forget(tiny)
        self.arms.update(tiny, now, now - self._moved_at)
        self._changed = differs(tiny, self._last_read, _CHANGED)

    def regions(self, wanted: Iterable[Floats], card_length: float) -> list[Region]:
        """Where to look in this frame. `wanted` are points that need another look."""
        for point in wanted:
            cell = self._grid.cell_of(point)
            self._owed[cell] = max(1, self._owed[cell])
        self._looked = np.zeros_like(self._moving)
        if not ((self._changed | self._owed) & ~self._moving).any():
            return []
        paper = self._like_paper() | (self.arms.cover & ~grown(self._moving, _CALM))
        in_view: Mask = ~self._moving & (~self.arms.cover | grown(paper, 1))
        fresh: Mask = self._changed & in_view & (~self.arms.cover | paper)
        fresh = fresh * (cv2.blur(fresh, (3, 3)) > 99)  # no specks
        self._owed = np.maximum(self._owed, (fresh & 1) + (fresh & paper & 1))
        due = np.minimum(self._owed, 1) & in_view
        if not due.any():
            return []
        self._looked = cv2.bitwise_and(grown(due * 255, 2), in_view)
        self._owed -= due
        cv2.copyTo(self._before, self._looked, self._last_read)
        return self._grid.regions(grown(due, round(_MARGIN * card_length / self._grid.cell)))

    def looked_at(self, point: Floats) -> bool:
        """Whether the lack of a reading here can be believed in this frame."""
        return bool(self._looked[self._grid.cell_of(point)])

    def is_still(self, point: Floats) -> bool:
        return not self._moving[self._grid.cell_of(point)]

    def last_moved(self, point: Floats) -> float:
        return float(self._moved_at[self._grid.cell_of(point)])

    def settled(self, point: Floats, reach: float) -> float:
        """Since when a good part of the table near a point has been still."""
        return float(np.quantile(self._moved_at[self._grid.around(point, reach)], 0.25))

    def learn_paper(self, centre: Floats, reach: float) -> None:
        cells = self._before[self._grid.around(centre, reach)].reshape(-1, 3)
        palest = cells[np.argsort(cells.min(1))[-max(1, len(cells) // 5) :]].mean(0) + 1
        self._paper = palest if self._paper is None else 0.7 * self._paper + 0.3 * palest

    def _like_paper(self) -> Mask:
        """A card is worth a look while a hand still holds it. A passing arm is not."""
        if self._paper is None:
            return np.full(self._grid.shape, 255, np.uint8)
        blue, green, red = cv2.split(cv2.transform(self._before, np.diag(200 / self._paper)))
        least, most = cv2.min(cv2.min(blue, green), red), cv2.max(cv2.max(blue, green), red)
        return np.asarray((least > 90) & (most - least < most // 6), np.uint8) * 255

    def _follow_the_light(self, tiny: Picture) -> None:
        now, before = (picture[::6, ::6].sum(2).ravel() + 1.0 for picture in (tiny, self._before))
        middle = np.argsort(now / before)[len(now) // 3 : -len(now) // 3]
        by = float(now[middle].sum() / before[middle].sum())
        if abs(by - 1) > 0.02:
            self._before = cv2.convertScaleAbs(self._before, alpha=by)
            self._last_read = cv2.convertScaleAbs(self._last_read, alpha=by)
            self._paper = None if self._paper is None else np.clip(self._paper * by, 1, 255)
            self.arms.relight(by)
