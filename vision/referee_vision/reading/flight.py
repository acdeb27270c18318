"""Which way a card came, found by matching its face in the frames before it came to rest.

Two arms at once both fit either card. A moving card is too blurred to read, but not to recognise.
"""

from collections import deque
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture
from referee_vision.evidence import Arm, Flight, Point, SeenIndex, along, unit
from referee_vision.reading.scene import Scene
from referee_vision.video.frames import Frame

# In seconds.
_AT_REST = 0.12  # for so long before it is matched, so that a hand is off some of it
_IN_FLIGHT, _TOO_LATE = 0.38, 0.35
_ON_IT, _NEAR, _RESTING = 0.6, 2.2, 0.5  # card lengths from an arm's tip
_SAME_WAY = 0.6  # a cosine
_WAYS = np.exp(2j * np.pi * np.arange(12) / 12)
_LENGTH = 27  # of a card, in the pixels that are compared
_MARGIN = _LENGTH * 3
_UNLIKE = 28  # grey levels; no pixel counts for more, as a hand may be over it
_ROUGHLY, _TRIED = 6, 4  # one point in so many, and then so many places each way
_TURNS = np.exp(2j * np.pi * np.arange(24) / 24)


class FlightMatcher:
    """Matches each new card once, and only if it is not plain which arm brought it."""

    def __init__(self) -> None:
        self._arms: deque[tuple[float, Sequence[Arm]]] = deque()
        self._done: set[int] = set()

    def match(
        self, scene: Scene, indices: Sequence[SeenIndex], arms: Sequence[Arm], length: float
    ) -> Iterator[SeenIndex]:
        now = scene.frame.at
        self._arms.append((now, arms))
        while self._arms[0][0] < scene.frames[0].at:
            self._arms.popleft()
        self._done &= {index.id for index in indices}
        for index in indices:
            if index.id in self._done or now - index.still_since < _AT_REST:
                continue
            again = any(o.id in self._done and o.is_opposite(index) for o in indices)
            self._done.add(index.id)
            in_time = now - index.still_since < _TOO_LATE
            if again or not in_time or index.chances.max() < 0.5:
                continue
            if not self._one_arm_brought(index, length):
                yield index._replace(flights=_flights(scene, index, indices, length))

    def _one_arm_brought(self, index: SeenIndex, length: float) -> bool:
        """Whether a hand came right up to the card, and none from another side came near."""
        first = [arm.tip for arm in self._arms[0][1]]
        came = [
            (abs(arm.tip - index.card_centre) / length, unit(arm.root - index.card_centre))
            for at, arms in self._arms
            if -0.1 < index.came - at < _IN_FLIGHT + index.early
            for arm in arms
            if all(abs(arm.tip - tip) > _RESTING * length for tip in first)
        ]
        miss, way = min(came, key=lambda pair: pair[0], default=(_NEAR, 0j))
        rivals = (far < _NEAR and along(way, other) < _SAME_WAY for far, other in came)
        return miss < _ON_IT and not any(rivals)


def _flights(
    scene: Scene, index: SeenIndex, indices: Sequence[SeenIndex], length: float
) -> tuple[Flight, ...]:
    frames = [f for f in scene.frames if f.at > index.came - index.early - _IN_FLIGHT]
    landed = sum(frame.at < index.came - 0.01 for frame in frames)
    if not 1 < landed < len(frames):
        return ()
    scale = _LENGTH / length
    centre = _centre(index, indices, length) * scale
    before = [_around(frame, scale, centre) for frame in frames[: landed + 2]]
    now = _around(frames[-1], scale, centre)
    own = _own_part(index, indices, length) & (cv2.absdiff(now, before[-1]).max(2) < 20)
    if own.sum() < 0.08 * _LENGTH**2:
        return ()
    unlike = dict.fromkeys(_WAYS.tolist(), float(_UNLIKE))
    for number in range(1, landed):
        for way, mismatch in _matches(before[number - 1 : number + 2], now, own):
            unlike[way] = min(unlike[way], mismatch)
    return tuple(Flight(way, mismatch) for way, mismatch in unlike.items())


def _around(frame: Frame, scale: float, centre: Point) -> Picture:
    small = frame.shrunk(*(max(2, round(side * scale)) for side in frame.size))
    patch = cv2.getRectSubPix(small, (2 * _MARGIN + 1,) * 2, (centre.real, centre.imag))
    return cv2.GaussianBlur(patch, (0, 0), 0.9)


def _centre(index: SeenIndex, indices: Sequence[SeenIndex], length: float) -> Point:
    if facing := next((other for other in indices if other.is_opposite(index)), None):
        return (index.rank_at + facing.rank_at) / 2
    return index.at + unit(index.card_centre - index.at) * 0.45 * length


def _covers(index: SeenIndex, centre: Point, points: Floats, length: float) -> Mask:
    upright = (points - centre) / unit(index.down)
    return np.asarray((abs(upright.real) < 0.5 * length) & (abs(upright.imag) < 0.34 * length))


def _own_part(index: SeenIndex, indices: Sequence[SeenIndex], length: float) -> Mask:
    """Less what lies under any card as new as itself, unless its index shows that it is on top."""
    cells = np.arange(-_MARGIN, _MARGIN + 1)
    centre = _centre(index, indices, length)
    points = centre + (cells + 1j * cells[:, None]) * length / _LENGTH
    own = _covers(index, centre, points, 0.9 * length)
    for other in indices:
        if other is index or other.score < 0.3 or other.still_since < index.still_since - 0.3:
            continue
        middle = _centre(other, indices, length)
        if not _covers(other, middle, np.array(index.at), 0.95 * length):
            own &= ~_covers(other, middle, points, 1.05 * length)
    return own


def _matches(frames: Sequence[Picture], now: Picture, own: Mask) -> Iterator[tuple[Point, float]]:
    """For each way, the least mismatch with anything moving there in the middle frame."""
    before, during, after = frames
    moved = [cv2.absdiff(during, other).max(2) > 14 for other in (before, after)]
    moving = cv2.blur((moved[0] & moved[1]).astype(np.float32), (_LENGTH * 3 // 5,) * 2) > 0.3
    places, face = _chequered(moving), _chequered(own)[:: 1 + own.sum() // 300]
    places = places[(abs(places) > 0.4 * _LENGTH) & (abs(places) < 2.4 * _LENGTH)]
    pixels, wanted = (cv2.cvtColor(p, cv2.COLOR_BGR2BGRA).view(np.uint32) for p in (during, now))
    middle = _cell(np.array(_MARGIN * (1 + 1j)))
    colours = wanted.take(middle + _cell(face)).view(np.uint8).astype(np.int16)
    starts, turned = middle + _cell(places), _cell(_TURNS[:, None] * face)

    def mismatches(starts: Floats, every: int) -> Floats:
        found = pixels.take(starts[:, None, None] + turned[:, ::every]).view(np.uint8)
        apart = abs(found - colours.reshape(-1, 4)[::every].ravel())
        unlike = np.minimum(apart[..., ::4] + apart[..., 1::4] + apart[..., 2::4], 3 * _UNLIKE)
        return np.asarray(unlike.mean(2).min(1) / 3)

    if not len(places):
        return
    # A few points of the face rule out most places.
    rough = mismatches(starts, _ROUGHLY)
    ways = (np.angle(places) / (2 * np.pi) * len(_WAYS)).round().astype(int) % len(_WAYS)
    for way in set(ways.tolist()):
        that_way = np.flatnonzero(ways == way)
        best = that_way[rough[that_way].argsort()[:_TRIED]]
        yield complex(_WAYS[way]), float(mismatches(starts[best], 1).min())


def _chequered(mask: Mask) -> Floats:
    """Every other point of a mask, as x + iy from the middle of the patch."""
    rows, columns = np.nonzero(mask)
    return np.asarray((columns + 1j * rows - _MARGIN * (1 + 1j))[(rows + columns) % 2 == 0])


def _cell(points: Floats) -> Floats:
    return np.asarray(points.imag.round() * (2 * _MARGIN + 1) + points.real.round(), np.int32)
