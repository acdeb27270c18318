"""Finds the table again after the picture has jumped, turned, flipped or changed its size."""

from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

import cv2
import numpy as np

from referee_models.layout import Floats, Picture
from referee_vision.evidence import dot, unit
from referee_vision.frames import Frame
from referee_vision.reading.similarity import Similarity, scaling

_MATCHED_SIZE, _COMPARED_SIZE = 400, 90  # pixels along the short edge
_FEWEST_POINTS = 8
_LEAST_ZOOM, _MOST_ZOOM = 0.3, 3.3
_LEAST_OVERLAP = 0.25  # of the new picture
# Mismatch is the share of the detail in two pictures that they do not have in common.
_GOOD, _FAIR = 0.3, 0.55
_MUCH_BETTER = 0.65  # times a rival's mismatch
_BLACK_LEVEL = 20  # grey levels that are added, so that noise in the dark is not taken for detail
_LITTLE_DETAIL = 0.025  # in the logarithm of brightness; less is noise
_BLANK = 0.005  # the share of a blank picture that has detail
_HIDDEN_BY_ARMS = 0.3  # of the picture
_SAME_WAY = 0.85  # a cosine


class Snapshot:
    """A frame, as it is compared with another."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame

    def _grey(self, extent: int) -> Picture:
        size = (max(2, round(length * extent / min(self.frame.size))) for length in self.frame.size)
        return cv2.cvtColor(self.frame.shrunk(*size), cv2.COLOR_BGR2GRAY)

    def scaled_to(self, extent: int) -> Similarity:
        return scaling(extent / min(self.frame.size))

    @cached_property
    def grey(self) -> Picture:
        return self._grey(_MATCHED_SIZE)

    @cached_property
    def detail(self) -> Floats:
        """The same in any light."""
        size = [round(extent * _COMPARED_SIZE / _MATCHED_SIZE) for extent in self.grey.shape[::-1]]
        small = cv2.resize(self.grey, size, interpolation=cv2.INTER_AREA)
        levels = np.log(small.astype(np.float32) + _BLACK_LEVEL)
        return np.asarray(cv2.GaussianBlur(levels, (0, 0), 1) - cv2.GaussianBlur(levels, (0, 0), 4))

    @property
    def is_blank(self) -> bool:
        """As when the lens is covered, or the lights are out."""
        return bool((abs(self.detail) > 2 * _LITTLE_DETAIL).mean() < _BLANK)


def find_table(before: Snapshot, after: Snapshot) -> Similarity | None:
    """From the old picture's points to the new one's, or None where that is not clear."""
    same_size = before.frame.size == after.frame.size
    unmoved = _mismatch(before, after, Similarity()) if same_size else 1.0
    if same_size and (nudge := _by_flow(before, after)):
        mismatch = _mismatch(before, after, nudge)
        if mismatch < min(_GOOD, _MUCH_BETTER * unmoved):
            return nudge
    if unmoved < _GOOD:
        return Similarity()
    guesses = [*_quarter_turns(before, after), *_by_features(before, after)]
    rated = [(_mismatch(before, after, guess), guess) for guess in guesses]
    rated.sort(key=itemgetter(0))
    mismatch, best = rated[0]
    if mismatch < min(_FAIR, _MUCH_BETTER * unmoved):
        # A table can look much the same from the opposite seat, and that would swap the players.
        rivals = (its_mismatch for its_mismatch, guess in rated if not _same_way_round(guess, best))
        return best if mismatch < _MUCH_BETTER * next(rivals, 1) else None
    if same_size and (unmoved < _FAIR or _share_changed(before, after) < _HIDDEN_BY_ARMS):
        return Similarity()
    return None


def _same_way_round(one: Similarity, other: Similarity) -> bool:
    return one.flipped == other.flipped and dot(unit(one.turn), unit(other.turn)) > _SAME_WAY


def _share_changed(before: Snapshot, after: Snapshot) -> float:
    return float((abs(before.detail - after.detail) > 2 * _LITTLE_DETAIL).mean())


def _mismatch(before: Snapshot, after: Snapshot, guess: Similarity) -> float:
    zoom = abs(guess.turn) * min(before.frame.size) / min(after.frame.size)
    if not _LEAST_ZOOM < zoom < _MOST_ZOOM:
        return 1
    small = before.scaled_to(_COMPARED_SIZE).inverse().then(guess)
    matrix = small.then(after.scaled_to(_COMPARED_SIZE)).matrix()
    old = cv2.warpAffine(before.detail, matrix, after.detail.shape[::-1], borderValue=np.nan)
    overlap = ~np.isnan(old)
    if overlap.mean() < _LEAST_OVERLAP:
        return 1
    # Capped, so that a few bright cards do not outvote the rest of the table.
    old, new = (np.tanh(one[overlap] / (2 * _LITTLE_DETAIL)) for one in (old, after.detail))
    return float(((old - new) ** 2).sum() / ((old**2 + new**2).sum() + 1e-6))


def _quarter_turns(before: Snapshot, after: Snapshot) -> Iterator[Similarity]:
    """As a phone turns or flips its picture: about the middle, and to fit or to fill the frame."""
    old, new = complex(*before.frame.size), complex(*after.frame.size)
    for turn in (1, 1j, -1, -1j):
        turned = turn * old
        fits = new.real / abs(turned.real), new.imag / abs(turned.imag)
        for scale in {1.0, *fits}:
            for flipped in (False, True):
                linear = Similarity(turn * scale, 0j, flipped)
                shift = (new - 1 - 1j) / 2 - linear.direction((old - 1 - 1j) / 2)
                yield linear._replace(shift=shift)


def _by_flow(before: Snapshot, after: Snapshot) -> Similarity | None:
    """Quick and exact, for a small movement."""
    points = cv2.goodFeaturesToTrack(
        before.grey, maxCorners=120, qualityLevel=0.002, minDistance=14, blockSize=7
    )
    if points is None:
        return None
    moved, found, _ = cv2.calcOpticalFlowPyrLK(before.grey, after.grey, points, points.copy())
    return _fitted(before, after, points[found.ravel() > 0], moved[found.ravel() > 0], False)


def _by_features(before: Snapshot, after: Snapshot) -> Iterator[Similarity]:
    finder = cv2.ORB.create(nfeatures=800, fastThreshold=8, edgeThreshold=15)
    new, new_descriptors = finder.detectAndCompute(after.grey, None)
    for flipped in (False, True):
        grey = cv2.flip(before.grey, 0) if flipped else before.grey
        old, old_descriptors = finder.detectAndCompute(grey, None)
        if min(len(old), len(new)) < _FEWEST_POINTS:
            continue
        pairs = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(
            old_descriptors, new_descriptors
        )
        points = np.array([old[pair.queryIdx].pt for pair in pairs]).reshape(-1, 2)
        if flipped:
            points[:, 1] -= grey.shape[0] - 1  # as if flipped about the top row
        moved = np.array([new[pair.trainIdx].pt for pair in pairs])
        if guess := _fitted(before, after, points, moved, flipped):
            yield guess


def _fitted(
    before: Snapshot, after: Snapshot, points: Floats, moved: Floats, flipped: bool
) -> Similarity | None:
    if len(points) < _FEWEST_POINTS:
        return None
    matrix, agree = cv2.estimateAffinePartial2D(points, moved, ransacReprojThreshold=2)
    if matrix is None or agree.sum() < _FEWEST_POINTS:
        return None
    small = Similarity(complex(*matrix[:, 0]), complex(*matrix[:, 2]), flipped)
    return (
        before.scaled_to(_MATCHED_SIZE).then(small).then(after.scaled_to(_MATCHED_SIZE).inverse())
    )
