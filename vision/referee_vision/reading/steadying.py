"""Holds a handheld picture still, by following the table from a recent frame."""

import cv2
import numpy as np
from numpy.typing import NDArray

from referee_models.layout import Floats, Picture
from referee_vision.frames import Frame
from referee_vision.reading.motion import Motion

SHAKY = 0.003  # of the picture
_WIDTH = 480  # pixels along the long edge, at which the table is followed
_LARGEST = 1920  # pixels along the long edge, of a picture that is warped
_FEWEST = 8  # points that must agree on a turn and a zoom
_ENOUGH = 40  # points that must agree on perspective too
_AGREEING = 0.6  # the share of its points below which a key frame is replaced
_STALE = 2.0  # seconds, after which it is replaced anyway
_SHARP = 0.03  # of the sharpest corner
_UNMOVED = 0.08  # pixels
_FAR_APART = 0.3 * _WIDTH  # pixels
_MOST_AREA_CHANGE = 0.5  # of the picture, since the key frame
_STRAYED = 0.25  # of the picture, beyond which the camera has been pointed elsewhere
_FELT_EVERY = 1.2  # seconds
_FELT = 5  # times running; a knock is felt only once or twice


class ShakeDetector:
    """Notices a camera that is in someone's hand, or on a mount that sways."""

    def __init__(self) -> None:
        self._steadier = Steadier()
        self._checked_at = -np.inf
        self._times_running = 0

    def is_felt(self, frame: Frame, motion: Motion) -> bool:
        if abs(frame.at - self._checked_at) < _FELT_EVERY:
            return False
        if motion.camera_may_sway(since=frame.at - _FELT_EVERY):
            moved = self._steadier.follow(frame)
            self._steadier.begin_here()
            self._times_running = self._times_running + 1 if moved > SHAKY else 0
        else:
            self._steadier = Steadier()
            self._times_running = 0
        self._checked_at = frame.at
        return self._times_running >= _FELT


class Steadier:
    """Warps each frame back to where the first one was."""

    def __init__(self) -> None:
        self._key: Picture | None = None
        self._key_at = 0.0
        self._points: Floats = np.zeros((0, 1, 2))
        self._guess: Floats = self._points
        self._sharp = np.zeros(0, bool)
        self._key_to_first = self._to_first = np.eye(3)

    def steady(self, frame: Frame) -> Frame:
        self.follow(frame)
        scale = min(1.0, _LARGEST / max(frame.size))
        size = [round(extent * scale / 2) * 2 for extent in frame.size]
        picture = frame.picture if scale == 1 else frame.shrunk(*size)
        up = max(size) / _WIDTH
        grown = np.array([[up, 0, (up - 1) / 2], [0, up, (up - 1) / 2], [0, 0, 1]])
        warp = grown @ self._to_first @ np.linalg.inv(grown)
        return Frame(
            frame.at, cv2.warpPerspective(picture, warp, size, borderMode=cv2.BORDER_REPLICATE)
        )

    def begin_here(self) -> None:
        self._key_to_first = np.linalg.inv(self._to_first) @ self._key_to_first
        self._to_first = np.eye(3)

    def follow(self, frame: Frame) -> float:
        """Returns how far the picture has moved since the first, as a share of its size."""
        size = [max(2, round(extent * _WIDTH / max(frame.size))) for extent in frame.size]
        grey = cv2.cvtColor(frame.shrunk(*size), cv2.COLOR_BGR2GRAY)
        agreed = self._match(grey)
        corners = np.array([[(0.0, 0), (size[0], 0), (0, size[1]), size]])
        moved = float(
            abs(cv2.perspectiveTransform(corners, self._to_first) - corners).max() / _WIDTH
        )
        if moved > _STRAYED:
            self._to_first = np.eye(3)
            agreed = 0
        if agreed < _AGREEING or frame.at - self._key_at > _STALE:
            self._points, self._sharp = _corners_in(grey)
            self._guess = self._points
            self._key = grey
            self._key_at = frame.at
            self._key_to_first = self._to_first
        return moved

    def _match(self, grey: Picture) -> float:
        """Returns the share of the key frame's points that agree on how the picture has moved."""
        if self._key is None or self._key.shape != grey.shape or len(self._points) < _FEWEST:
            return 0
        now, found, _ = cv2.calcOpticalFlowPyrLK(
            self._key, grey, self._points, self._guess.copy(), flags=cv2.OPTFLOW_USE_INITIAL_FLOW
        )
        followed = found.ravel() > 0
        if _is_fixed(self._points[followed & self._sharp], now[followed & self._sharp]):
            self._to_first = self._key_to_first
            self._guess = self._points
            return 1
        now, then = now[followed], self._points[followed]
        if len(now) < _FEWEST:
            return 0
        warp: Floats | None
        warp, agree = cv2.findHomography(now, then, cv2.RANSAC, ransacReprojThreshold=0.6)
        if warp is None or agree.sum() < _ENOUGH:
            turn, agree = cv2.estimateAffinePartial2D(now, then, ransacReprojThreshold=1)
            warp = None if turn is None else np.vstack([turn, (0, 0, 1)])
        if (
            warp is None
            or agree.sum() < _FEWEST
            or abs(np.linalg.det(warp) - 1) > _MOST_AREA_CHANGE
        ):
            return 0
        self._to_first = self._key_to_first @ warp
        self._guess = cv2.perspectiveTransform(self._points, np.linalg.inv(warp))
        return float(agree.sum() / len(self._points))


def _corners_in(grey: Picture) -> tuple[Floats, NDArray[np.bool_]]:
    """Corners, and which are sharp. The cloth's grain counts, or cards would outvote it."""
    all_of_it = np.ones_like(grey)
    found, quality = cv2.goodFeaturesToTrackWithQuality(
        grey, maxCorners=250, qualityLevel=0.0005, minDistance=14, mask=all_of_it, blockSize=7
    )
    if found is None:
        return np.zeros((0, 1, 2)), np.zeros(0, bool)
    return found, quality.ravel() > _SHARP * quality.max()


def _is_fixed(then: Floats, now: Floats) -> bool:
    """On a plain cloth most corners are of swaying fans. A few that stay put outweigh them."""
    unmoved = then[np.linalg.norm(now - then, axis=2) < _UNMOVED]
    return len(unmoved) >= _FEWEST and bool(np.ptp(unmoved, axis=0).max() > _FAR_APART)
