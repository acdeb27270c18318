"""Which way a card came, found by matching its face in the frames before it came to rest.

Two arms at once both fit either card. A moving card is too blurred to read, but not to recognise.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture
from referee_vision.reading.sightings import distance
from referee_vision.tracking.tracks import Track
from referee_vision.video.frames import Frame

_KEPT, _IN_FLIGHT = 0.9, 0.3  # seconds
_IN_DOUBT, _POSSIBLE = 0.002, 0.0005  # chances of a side
_LENGTH = 27  # of a card, in the pixels that are compared
_MARGIN = _LENGTH * 3
_UNLIKE = 28  # grey levels; no pixel counts for more, as a hand may be over it
_PER_RATIO, _MOST = 12.0, 4.5  # log odds, for the log of a ratio of mismatches and in all
_TURNS = np.exp(2j * np.pi * np.arange(24) / 24)


class Flights:
    def __init__(self, towards: Mapping[str, Floats]) -> None:
        self._towards = towards
        self._frames: deque[Frame] = deque()

    def keep(self, frame: Frame) -> None:
        self._frames.append(frame)
        while frame.at - self._frames[0].at > _KEPT:
            self._frames.popleft()

    def weigh(self, track: Track, others: Sequence[Track], card_length: float) -> dict[str, float]:
        """The track's chances for each side, where its arm and its place leave them in doubt."""
        frames = [f for f in self._frames if f.at > track.rest - track.early - _IN_FLIGHT - 0.08]
        landed = sum(frame.at < track.rest - 0.01 for frame in frames)
        if sorted(track.sides.values())[-2] < _IN_DOUBT or not 1 < landed < len(frames):
            return track.sides
        scale = _LENGTH / card_length
        centre = _centre(track, card_length) * scale
        before = [_around(frame, scale, centre) for frame in frames[: landed + 2]]
        now = _around(frames[-1], scale, centre)
        own = _own_part(track, others, card_length) & (cv2.absdiff(now, before[-1]).max(2) < 20)
        if own.sum() < 0.08 * _LENGTH**2:
            return track.sides
        rivals = {side: way for side, way in self._towards.items() if track.sides[side] > _POSSIBLE}
        unlike = dict.fromkeys(track.sides, float(_UNLIKE))
        for n in range(1, landed):
            for side, mismatch in _matches(before[n - 1 : n + 2], now, own, rivals):
                unlike[side] = min(unlike[side], mismatch)
        return _weighed(track.sides, unlike)


def _weighed(sides: Mapping[str, float], unlike: Mapping[str, float]) -> dict[str, float]:
    best = min(unlike.values()) + 0.1
    weights = {
        side: chance * np.exp(-min(_MOST, _PER_RATIO * np.log((unlike[side] + 0.1) / best)))
        for side, chance in sides.items()
    }
    return {side: round(float(w / sum(weights.values())), 5) for side, w in weights.items()}


def _around(frame: Frame, scale: float, centre: Floats) -> Picture:
    small = frame.shrunk(*(max(2, round(side * scale)) for side in frame.size))
    patch = cv2.getRectSubPix(small, (2 * _MARGIN + 1,) * 2, centre.tolist())
    return cv2.GaussianBlur(patch, (0, 0), 0.9)


def _centre(track: Track, card_length: float) -> Floats:
    if track.measured_length:
        return track.centre
    index = track.best_index
    inward = (index.card_centre - index.at) / max(distance(index.card_centre, index.at), 1)
    return np.asarray(index.at + inward * 0.45 * card_length)


def _covers(track: Track, points: Floats, card_length: float, size: float = 1) -> Mask:
    offsets, (x, y) = points - _centre(track, card_length), track.best_index.down
    reach = size * card_length
    return np.asarray(
        (abs(offsets @ (x, y)) < 0.5 * reach) & (abs(offsets @ (y, -x)) < 0.34 * reach)
    )


def _own_part(track: Track, others: Sequence[Track], card_length: float) -> Mask:
    """Less what lies under any card as new as itself, unless its index shows that it is on top."""
    cells = np.dstack(np.meshgrid(*[np.arange(-_MARGIN, _MARGIN + 1)] * 2))
    points = _centre(track, card_length) + cells * card_length / _LENGTH
    own = _covers(track, points, card_length, 0.9)
    indices = np.array([index.at for index in track.corners or [track.best_index]])
    for other in others:
        if other.rest > track.rest - 0.3 and not _covers(other, indices, card_length, 0.95).any():
            own &= ~_covers(other, points, card_length, 1.05)
    return own


def _matches(
    frames: Sequence[Picture], now: Picture, own: Mask, sides: Mapping[str, Floats]
) -> Iterator[tuple[str, float]]:
    """For each side, the least mismatch with anything moving that way in the middle frame."""
    before, during, after = frames
    moved = [cv2.absdiff(during, other).max(2) > 14 for other in (before, after)]
    moving = cv2.blur((moved[0] & moved[1]).astype(np.float32), (_LENGTH * 3 // 5,) * 2) > 0.3
    places, face = _chequered(moving), _chequered(own)[:: 1 + own.sum() // 300]
    places = places[(abs(places) > 0.4 * _LENGTH) & (abs(places) < 2.4 * _LENGTH)]
    pixels, wanted = (cv2.cvtColor(p, cv2.COLOR_BGR2BGRA).view(np.uint32) for p in (during, now))
    middle = _cell(np.array(_MARGIN * (1 + 1j)))
    colours = wanted.take(middle + _cell(face)).view(np.uint8).astype(np.int16)
    for side, way in sides.items():
        that_way = places[(places / complex(*way)).real > 0.72 * abs(places)]
        cells = middle + _cell(that_way)[:, None, None] + _cell(_TURNS[:, None] * face)
        if cells.size:
            apart = abs(pixels.take(cells).view(np.uint8) - colours)
            unlike = np.minimum(apart[..., ::4] + apart[..., 1::4] + apart[..., 2::4], 3 * _UNLIKE)
            yield side, float(unlike.mean(2).min() / 3)


def _chequered(mask: Mask) -> Floats:
    """Every other point of a mask, as x + iy from the middle of the patch."""
    rows, columns = np.nonzero(mask)
    return np.asarray((columns + 1j * rows - _MARGIN * (1 + 1j))[(rows + columns) % 2 == 0])


def _cell(points: Floats) -> Floats:
    return np.asarray(points.imag.round() * (2 * _MARGIN + 1) + points.real.round(), np.int32)
