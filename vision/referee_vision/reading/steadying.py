"""Holds a handheld picture still, by following the table from a recent frame."""

import cv2
import numpy as np
from numpy.typing import NDArray

from referee_models.layout import Floats, Picture
from referee_vision.reading.motion import Motion
from referee_vision.video.frames import Frame

_WIDTH, _LONGEST_SIDE = 480, 1920  # that the table is followed at, and the most that is warped
_FEWEST, _ENOUGH = 8, 40  # points that agree: for a turn and a zoom, and for perspective too
_SHARP = 0.03  # of the sharpest corner
_UNMOVED, _FAR_APART = 0.08, 0.3 * _WIDTH  # pixels
_STALE = 2.0  # seconds
_STRAYED = 0.25  # of the picture, beyond which the camera has been pointed elsewhere
SHAKY = 0.003  # of the picture
_FELT_EVERY, _FELT = 1.2, 5  # seconds, and times running; a knock is felt only once or twice


class Shaking:
    """Notices a camera that is in someone's hand, or on a mount that sways."""

    def __init__(self) -> None:
        self._steadier, self._at, self._running = Steadier(), -np.inf, 0

    def is_felt(self, frame: Frame, motion: Motion) -> bool:
        if abs(frame.at - self._at) < _FELT_EVERY:
            return False
        if motion.camera_may_sway(since=frame.at - _FELT_EVERY):
            moved = self._steadier.follow(frame)
            self._steadier.begin_here()
            self._running = (self._running + 1) * (moved > SHAKY)
        else:
            self._steadier, self._running = Steadier(), 0
        self._at = frame.at
        return self._running >= _FELT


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
        scale = min(1.0, _LONGEST_SIDE / max(frame.size))
        size = [round(side * scale / 2) * 2 for side in frame.size]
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
        size = [max(2, round(side * _WIDTH / max(frame.size))) for side in frame.size]
        grey = cv2.cvtColor(frame.shrunk(*size), cv2.COLOR_BGR2GRAY)
        agreed = self._match(grey)
        corners = np.array([[(0.0, 0), (size[0], 0), (0, size[1]), size]])
        moved = float(
            abs(cv2.perspectiveTransform(corners, self._to_first) - corners).max() / _WIDTH
        )
        if moved > _STRAYED:
            self._to_first, agreed = np.eye(3), 0
        if agreed < 0.6 or frame.at - self._key_at > _STALE:
            self._points, self._sharp = _corners_in(grey)
            self._guess = self._points
            self._key, self._key_at, self._key_to_first = grey, frame.at, self._to_first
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
            self._to_first, self._guess = self._key_to_first, self._points
            return 1
        now, then = now[followed], self._points[followed]
        if len(now) < _FEWEST:
            return 0
        warp: Floats | None
        warp, agree = cv2.findHomography(now, then, cv2.RANSAC, 0.6)
        if warp is None or agree.sum() < _ENOUGH:
            turn, agree = cv2.estimateAffinePartial2D(now, then, ransacReprojThreshold=1)
            warp = None if turn is None else np.vstack([turn, (0, 0, 1)])
        if warp is None or agree.sum() < _FEWEST or abs(np.linalg.det(warp) - 1) > 0.5:
            return 0
        self._to_first = self._key_to_first @ warp
        self._guess = cv2.perspectiveTransform(self._points, np.linalg.inv(warp))
        return float(agree.sum() / len(self._points))


def _corners_in(grey: Picture) -> tuple[Floats, NDArray[np.bool_]]:
    """And which are sharp. Faint grain in the cloth counts, or cards and arms would outvote it."""
    all_of_it = np.ones_like(grey)
    found, quality = cv2.goodFeaturesToTrackWithQuality(
        grey, 250, 0.0005, 14, all_of_it, blockSize=7
    )
    if found is None:
        return np.zeros((0, 1, 2)), np.zeros(0, bool)
    return found, quality.ravel() > _SHARP * quality.max()


def _is_fixed(then: Floats, now: Floats) -> bool:
    """On a plain cloth most corners are of swaying fans. A few that stay put outweigh them."""
    unmoved = then[np.linalg.norm(now - then, axis=2) < _UNMOVED]
    return len(unmoved) >= _FEWEST and bool(np.ptp(unmoved, axis=0).max() > _FAR_APART)
