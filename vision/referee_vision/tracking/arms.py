"""Arms: whatever is not table and reaches in from the edge. They tell whose a card is."""

from collections import deque

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture
from referee_vision.tracking.grid import Grid, differs, grown
from referee_vision.tracking.layout import Layout

_NOT_TABLE = 16  # grey levels
_FURNITURE = 2.5  # seconds after which a still thing is part of the table
_REMEMBERED = 3.0
_ANGLES = np.linspace(0, 2 * np.pi, 48, endpoint=False)
_WAYS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_ALONG = np.linspace(0, 1, 16)
_REACHES = np.array([0.3, 0.45, 0.65, 1.0])[:, None, None]  # seconds from the edge to the trick
_LIKELY = np.array([1, 1, 1, 0.7])[:, None, None]
_PASSED = _REACHES * (0.22 + 0.55 * _ALONG)  # how long before it lands a card passes each point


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

    def came_from(
        self, point: Floats, rest: float, early: float, layout: Layout
    ) -> dict[str, float]:
        """For each side, from 0 to 1: how much of a line from there was crossed just in time.

        The next player's arm comes too late, and the last one's is going away. The card may
        have landed up to `early` seconds before `rest`, while another arm hid its index.
        """
        start = point / self._grid.cell
        size = np.array(self._grid.size) - 1
        edge = (np.where(_WAYS > 0, size, 0) - start) / np.where(abs(_WAYS) < 1e-6, 1e-6, _WAYS)
        far, near = abs(edge).min(1, keepdims=True), 0.5 * layout.card_length / self._grid.cell
        cells = start + _WAYS[:, None] * (near + (far - near) * _ALONG)[..., None]
        x, y = np.clip(cells.astype(int), 0, size).transpose(2, 0, 1)
        crossed = np.zeros((len(_REACHES), *x.shape))
        for time, came, there in self._past:
            if -0.15 < (before := rest - time) < 1.2 + early:
                off = before - _PASSED
                off -= np.clip(off, 0, early)
                timely = np.exp(-0.5 * (off / (0.04 + 0.1 * _REACHES)) ** 2)
                crossed = np.maximum(crossed, (came[y, x] > 0) * timely * _LIKELY)
            if abs(before) < 0.05:  # a player who pondered, card in hand
                crossed = np.maximum(crossed, (there[y, x] > 0) * 0.35)
        lines = np.average(crossed, axis=2, weights=3 - 2 * _ALONG).max(0)
        # An arm may come up to 30 degrees askew of its seat at no cost.
        fits = np.clip((np.array([*layout.towards.values()]) @ _WAYS.T - 0.55) / 0.31, 0, 1)
        return dict(zip(layout.towards, (fits * lines).max(1).tolist(), strict=True))
