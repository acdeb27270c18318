"""Which way a card came, found by matching its face in the frames before it came to rest.

Two arms at once both fit either card. A moving card is too blurred to read, but not to recognise.
"""

from collections import deque
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture
from referee_vision.evidence import LIKELY, SOLID, Arm, Flight, Point, SeenIndex, dot, unit
from referee_vision.frames import Frame
from referee_vision.reading.scene import Scene

_AT_REST = 0.12  # seconds before a card is matched, so that a hand is off some of it
_TOO_LATE = 0.35  # seconds at rest, after which it is not matched
_IN_FLIGHT = 0.38  # seconds before it came
_JUST_AFTER = 0.1  # seconds after it came, in which an arm may still have brought it
_SAME_FRAME = 0.01  # seconds
_AS_NEW = 0.3  # seconds by which another card may be older, and yet lie on top
_ON_IT = 0.6  # card lengths from an arm's tip
_NEAR = 2.2  # card lengths from an arm's tip
_RESTING = 0.5  # card lengths by which the tip of a resting arm moves
_TO_CENTRE = 0.45  # card lengths from an index
_HALF_WIDTH = 0.34  # card lengths
_NEAREST, _FURTHEST = 0.4, 2.4  # card lengths from its place, at which a card is looked for
_SAME_DIRECTION = 0.6  # a cosine
_DIRECTIONS = np.exp(2j * np.pi * np.arange(12) / 12)
_TURNS = np.exp(2j * np.pi * np.arange(24) / 24)
_LENGTH = 27  # of a card, in the pixels that are compared
_MARGIN = _LENGTH * 3  # those pixels
_BLUR = 0.9  # those pixels
_LEAST_FACE = 0.08  # square card lengths that must show
_MOST_FACE = 300  # pixels, beyond which the face is sampled more coarsely
_UNCHANGED = 20  # grey levels, for the face since it landed
_MOVED = 14  # grey levels between two frames
_MOSTLY_MOVING = 0.3  # the share of the pixels about a place
_UNLIKE = 28  # grey levels; no pixel counts for more, as a hand may be over it
_ROUGHLY = 6  # one point of the face in so many is compared at first
_TRIED = 4  # places in each direction that are then compared in full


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
            again = any(other.id in self._done and other.is_opposite(index) for other in indices)
            self._done.add(index.id)
            in_time = now - index.still_since < _TOO_LATE
            if again or not in_time or index.chances.max() < LIKELY:
                continue
            if not self._one_arm_brought(index, length):
                yield index._replace(flights=_flights(scene, index, indices, length))

    def _one_arm_brought(self, index: SeenIndex, length: float) -> bool:
        """Whether a hand came right up to the card, and none from another direction came near."""
        first = [arm.tip for arm in self._arms[0][1]]
        came = [
            (abs(arm.tip - index.card_centre) / length, unit(arm.root - index.card_centre))
            for at, arms in self._arms
            if -_JUST_AFTER < index.came - at < _IN_FLIGHT + index.hidden_for
            for arm in arms
            if all(abs(arm.tip - tip) > _RESTING * length for tip in first)
        ]
        miss, direction = min(came, key=lambda pair: pair[0], default=(_NEAR, 0j))
        rivals = (far < _NEAR and dot(direction, other) < _SAME_DIRECTION for far, other in came)
        return miss < _ON_IT and not any(rivals)


def _flights(
    scene: Scene, index: SeenIndex, indices: Sequence[SeenIndex], length: float
) -> tuple[Flight, ...]:
    frames = [
        frame for frame in scene.frames if frame.at > index.came - index.hidden_for - _IN_FLIGHT
    ]
    landed = sum(frame.at < index.came - _SAME_FRAME for frame in frames)
    if not 1 < landed < len(frames):
        return ()
    scale = _LENGTH / length
    centre = _centre(index, indices, length) * scale
    before = [_around(frame, scale, centre) for frame in frames[: landed + 2]]
    now = _around(frames[-1], scale, centre)
    own = _own_part(index, indices, length) & (cv2.absdiff(now, before[-1]).max(2) < _UNCHANGED)
    if own.sum() < _LEAST_FACE * _LENGTH**2:
        return ()
    unlike = dict.fromkeys(_DIRECTIONS.tolist(), float(_UNLIKE))
    for number in range(1, landed):
        for direction, mismatch in _matches(before[number - 1 : number + 2], now, own):
            unlike[direction] = min(unlike[direction], mismatch)
    return tuple(Flight(direction, mismatch) for direction, mismatch in unlike.items())


def _around(frame: Frame, scale: float, centre: Point) -> Picture:
    small = frame.shrunk(*(max(2, round(extent * scale)) for extent in frame.size))
    patch = cv2.getRectSubPix(small, (2 * _MARGIN + 1,) * 2, (centre.real, centre.imag))
    return cv2.GaussianBlur(patch, (0, 0), _BLUR)


def _centre(index: SeenIndex, indices: Sequence[SeenIndex], length: float) -> Point:
    if facing := next((other for other in indices if other.is_opposite(index)), None):
        return (index.rank_at + facing.rank_at) / 2
    return index.at + unit(index.card_centre - index.at) * _TO_CENTRE * length


def _covers(index: SeenIndex, centre: Point, points: Floats, length: float) -> Mask:
    upright = (points - centre) / unit(index.down)
    return np.asarray(
        (abs(upright.real) < 0.5 * length) & (abs(upright.imag) < _HALF_WIDTH * length)
    )


def _own_part(index: SeenIndex, indices: Sequence[SeenIndex], length: float) -> Mask:
    """Its face, less what may lie under a card as new. An index that shows is on top."""
    cells = np.arange(-_MARGIN, _MARGIN + 1)
    centre = _centre(index, indices, length)
    points = centre + (cells + 1j * cells[:, None]) * length / _LENGTH
    own = _covers(index, centre, points, 0.9 * length)
    for other in indices:
        if other is index or other.score < SOLID or other.still_since < index.still_since - _AS_NEW:
            continue
        middle = _centre(other, indices, length)
        if not _covers(other, middle, np.array(index.at), 0.95 * length):
            own &= ~_covers(other, middle, points, 1.05 * length)
    return own


def _matches(frames: Sequence[Picture], now: Picture, own: Mask) -> Iterator[tuple[Point, float]]:
    """For each direction, the least mismatch with anything moving there in the middle frame."""
    before, during, after = frames
    moved = [cv2.absdiff(during, other).max(2) > _MOVED for other in (before, after)]
    moving = (
        cv2.blur((moved[0] & moved[1]).astype(np.float32), (_LENGTH * 3 // 5,) * 2) > _MOSTLY_MOVING
    )
    face = _chequered(own)[:: 1 + own.sum() // _MOST_FACE]
    places = _chequered(moving)
    places = places[(abs(places) > _NEAREST * _LENGTH) & (abs(places) < _FURTHEST * _LENGTH)]
    # Each pixel is packed into one word, so that a single lookup fetches its three colours.
    pixels, wanted = (
        cv2.cvtColor(picture, cv2.COLOR_BGR2BGRA).view(np.uint32) for picture in (during, now)
    )
    middle = _flat_offset(np.array(_MARGIN * (1 + 1j)))
    colours = wanted.take(middle + _flat_offset(face)).view(np.uint8).astype(np.int16)
    starts = middle + _flat_offset(places)
    turned = _flat_offset(_TURNS[:, None] * face)

    def mismatches(starts: Floats, every: int) -> Floats:
        found = pixels.take(starts[:, None, None] + turned[:, ::every]).view(np.uint8)
        apart = abs(found - colours.reshape(-1, 4)[::every].ravel())
        unlike = np.minimum(apart[..., ::4] + apart[..., 1::4] + apart[..., 2::4], 3 * _UNLIKE)
        return np.asarray(unlike.mean(2).min(1) / 3)

    if not len(places):
        return
    # A few points of the face rule out most places.
    rough = mismatches(starts, _ROUGHLY)
    directions = (np.angle(places) / (2 * np.pi) * len(_DIRECTIONS)).round().astype(int) % len(
        _DIRECTIONS
    )
    for direction in set(directions.tolist()):
        that_direction = np.flatnonzero(directions == direction)
        best = that_direction[rough[that_direction].argsort()[:_TRIED]]
        yield complex(_DIRECTIONS[direction]), float(mismatches(starts[best], 1).min())


def _chequered(mask: Mask) -> Floats:
    """Every other point of a mask, as x + iy from the middle of the patch."""
    rows, columns = np.nonzero(mask)
    return np.asarray((columns + 1j * rows - _MARGIN * (1 + 1j))[(rows + columns) % 2 == 0])


def _flat_offset(points: Floats) -> Floats:
    """How far each point is along the patch's pixels, taken row by row."""
    return np.asarray(points.imag.round() * (2 * _MARGIN + 1) + points.real.round(), np.int32)
