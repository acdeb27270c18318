"""The table without its players, and so what covers it. No skin colour is involved."""

from functools import cached_property

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture
from referee_vision.evidence import Point
from referee_vision.frames import Region
from referee_vision.reading.grid import (
    Grid,
    copy_where,
    count,
    differs,
    grown,
    where,
)
from referee_vision.reading.motion import Motion
from referee_vision.reading.paper import Paper

_LEAST_THRESHOLD, _MOST_THRESHOLD = 9, 16  # grey levels by which a cell differs from the table
_CONTRAST = 0.11  # of the table's brightness; it sets the threshold between those two
_BLACK = 6  # grey levels
_LIT = 0.3  # the share of a row or column that is not black, outside a black bar
_PAUSED = 0.45  # seconds for which something has been still
_RESTING = 4.0  # seconds still, after which an arm or what it touches counts as lying on the table
_FOR_GOOD = 60.0  # seconds still, after which anything is part of the table
_TIDY_EVERY = 0.25  # seconds
_RESTING_REACH = 4  # cells; the middle of a plain sleeve looks still while its edges move
_SMALL = 320  # cells, which is about a card and a half
_COMMON = 0.04  # the share of the table that a colour of the cloth has
_RARER = 0.2  # of a common colour's share
_BINS = [12] * 3  # of the histogram of colours
_RANGES = [0, 256] * 3


class Background:
    """Two pictures: the bare table, and the table with what now lies or rests on it.

    A card joins the second once it has been let go. When it is taken up again the first shows,
    so it leaves no mark that could pass for an arm.
    """

    def __init__(self, grid: Grid, thumbnail: Picture) -> None:
        self._grid = grid
        self._bare, self._with_cards = thumbnail.copy(), thumbnail.copy()
        self.view = _inside_bars(thumbnail)  # in cells
        self.cover: Mask = np.zeros(grid.shape, np.uint8)  # arms, and all that they touch
        self.paper_colour = Paper()
        self._thumbnail = thumbnail
        self._tidied_at = -np.inf
        self._threshold = _MOST_THRESHOLD

    def go_on_from(self, before: "Background", moved: Floats) -> None:
        """The camera has moved, by this matrix in cells. An arm is still known for one."""
        self.paper_colour = before.paper_colour
        size = self._grid.size
        cv2.warpAffine(before._bare, moved, size, self._bare, borderMode=cv2.BORDER_TRANSPARENT)
        copy_where(cv2.warpAffine(before.cover, moved, size), self._bare, self._with_cards)

    def update(self, motion: Motion, now: float) -> None:
        if (change := motion.light_change) != 1:
            self._bare = cv2.convertScaleAbs(self._bare, alpha=change)
            self._with_cards = cv2.convertScaleAbs(self._with_cards, alpha=change)
            self.paper_colour.relight(change)
        self._thumbnail = thumbnail = motion.thumbnail
        vars(self).pop("paper", None)  # it was cached for the frame before
        not_bare = differs(thumbnail, self._bare, self._threshold)
        self.cover = self._from_the_edge(
            not_bare & differs(thumbnail, self._with_cards, self._threshold)
        )
        settled = ~(self.cover | motion.moving)
        copy_where(settled, thumbnail, self._with_cards)
        if now - self._tidied_at > _TIDY_EVERY:
            self._tidied_at = now
            copy_where(settled & ~grown(not_bare, 1), thumbnail, self._bare)
            self._tidy(motion, not_bare, now)

    @cached_property
    def paper(self) -> Mask:
        """What may be a card's face in this frame."""
        return self.paper_colour.find_cards(
            self._thumbnail, self.paper_colour.find(self._thumbnail)
        )

    def learn_paper(self, centre: Point, reach: float) -> None:
        self.paper_colour.learn(self._thumbnail[self._grid.around(centre, reach)])

    def touches(self, point: Point, reach: float) -> bool:
        return bool(self.cover[self._grid.around(point, reach)].any())

    def _from_the_edge(self, other: Mask) -> Mask:
        cover = np.zeros_like(other)
        if count(other):
            left, top, right, bottom = self.view
            inside = grown(other[top:bottom, left:right], 1)
            joined = cv2.copyMakeBorder(inside, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=255)
            cv2.floodFill(joined, None, (0, 0), 1)
            cover[top:bottom, left:right] = where(joined[1:-1, 1:-1] == 1)
        return cover

    def _tidy(self, motion: Motion, not_bare: Mask, now: float) -> None:
        brightness = max(cv2.mean(self._bare))
        self._threshold = round(min(max(_CONTRAST * brightness, _LEAST_THRESHOLD), _MOST_THRESHOLD))
        paused = where(motion.changed_at < now - _PAUSED)
        if count(not_bare & paused):
            copy_where(self._uncovered(motion, not_bare & paused, now), self._thumbnail, self._bare)
        if count(self.cover):
            resting = ~grown(where(motion.changed_at > now - _RESTING), _RESTING_REACH)
            copy_where(resting | self._at_the_edge(paused), self._thumbnail, self._with_cards)

    def _uncovered(self, motion: Motion, unknown: Mask, now: float) -> Mask:
        """Cloth that shows where something was at the start, and what has lain for very long."""
        shares = cv2.calcHist([self._bare], [0, 1, 2], None, _BINS, _RANGES) / unknown.size
        cells = np.nonzero(unknown)

        def share_of_colour(picture: Picture) -> Floats:
            blue, green, red = (picture[cells].astype(int) * _BINS[0] // 256).T
            return np.asarray(shares[blue, green, red])

        is_now, was = share_of_colour(self._thumbnail), share_of_colour(self._bare)
        uncovered = where(motion.changed_at < now - _FOR_GOOD)
        uncovered[cells] |= where((is_now > _COMMON) & (was < _RARER * is_now))
        return uncovered

    def _at_the_edge(self, paused: Mask) -> Mask:
        """Small, still things that only happen to touch the edge of the picture."""
        number, parts, sizes, _ = cv2.connectedComponentsWithStats(self.cover)
        moving = np.bincount(parts[paused == 0], minlength=number) > 0
        return where((~moving & (sizes[:, cv2.CC_STAT_AREA] < _SMALL))[parts.astype(int)])


def _inside_bars(thumbnail: Picture) -> Region:
    """A video may have black bars at its edges, and then arms begin at those."""
    lit = thumbnail.max(2) > _BLACK
    columns, rows = (np.flatnonzero(lit.mean(axis) > _LIT) for axis in (0, 1))
    if min(len(columns), len(rows)) < min(lit.shape) / 3:
        return Region(0, 0, lit.shape[1], lit.shape[0])
    return Region(int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1)
