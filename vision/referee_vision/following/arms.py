"""Arms: whatever is not table and reaches in from the edge. They tell whose a card is."""

from collections import deque

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture
from referee_vision.following.grid import Grid, differs, grown
from referee_vision.following.layout import TOWARDS

_NOT_TABLE = 16  # grey levels
_FURNITURE = 2.5  # seconds after which a still thing is part of the table
_REMEMBERED = 3.0
_ANGLES = np.linspace(0, 2 * np.pi, 48, endpoint=False)
_WAYS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_ALONG = np.linspace(0, 1, 16)
# An arm may come up to 30 degrees askew of its seat at no cost.
_FITS = np.clip((np.array(list(TOWARDS.values())) @ _WAYS.T - 0.55) / 0.31, 0, 1)


class Arms:
    def __init__(self, grid: Grid, table: Picture) -> None:
        self._grid, self._table = grid, table.copy()
        self._other: Mask = np.zeros(grid.shape, np.uint8)
        self.cover = self._other
        self._past: deque[tuple[float, Mask, Mask]] = deque()  # what came, and what was there

    def relight(self, by: float) -> None:
        self._table = cv2.convertScaleAbs(self._table, alpha=by)

    def forget(self, tiny: Picture) -> None:
        self._table = tiny.copy()

    def update(self, tiny: Picture, now: float, still_for: Floats) -> None:
        before, self._other = self._other, differs(tiny, self._table, _NOT_TABLE)
        self.cover = np.zeros_like(before)
        if self._other.any():
            joined = cv2.copyMakeBorder(
                grown(self._other, 1), 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=255
            )
            cv2.floodFill(joined, None, (0, 0), 1)
            self.cover = cv2.inRange(joined[1:-1, 1:-1], np.ones(1), np.ones(1))
            self._past.append((now, grown(self._other & ~before, 1), self.cover))
        while self._past and now - self._past[0][0] > _REMEMBERED:
            self._past.popleft()
        settled = ((self.cover == 0) & (still_for > 0)) | (still_for > _FURNITURE)
        cv2.copyTo(tiny, settled.view(np.uint8), self._table)

    def touch(self, point: Floats, reach: float) -> bool:
        return bool(self.cover[self._grid.around(point, reach)].any())

    def came_from(self, point: Floats, rest: float, card_length: float) -> dict[str, float]:
        """For each side, from 0 to 1: how much of a line from there was crossed just in time.

        The next player's arm comes too late, and the last one's is going away.
        """
        start = point / self._grid.cell
        size = np.array(self._grid.size) - 1
        edge = (np.where(_WAYS > 0, size, 0) - start) / np.where(abs(_WAYS) < 1e-6, 1e-6, _WAYS)
        far, near = abs(edge).min(1, keepdims=True), 0.5 * card_length / self._grid.cell
        cells = start + _WAYS[:, None] * (near + (far - near) * _ALONG)[..., None]
        x, y = np.clip(cells.astype(int), 0, size).transpose(2, 0, 1)
        crossed = np.zeros(x.shape)
        for time, came, there in self._past:
            before = rest - time
            if -0.15 < before < 1.5:
                too_soon = np.maximum(before - 0.22 - 0.3 * _ALONG, 0)
                too_late = np.maximum(0.15 * _ALONG - 0.02 - before, 0)
                timely = np.exp(-too_soon / 0.25 - too_late / 0.08)
                crossed = np.maximum(crossed, (came[y, x] > 0) * timely)
            if abs(before) < 0.05:  # a player who pondered, card in hand
                crossed = np.maximum(crossed, (there[y, x] > 0) * 0.4)
        return dict(zip(TOWARDS, (_FITS * crossed.mean(1)).max(1).tolist(), strict=True))
