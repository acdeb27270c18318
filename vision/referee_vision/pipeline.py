"""The whole path from frames to observations."""

from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from referee.table.entries import Observation, Seen
from referee_models.layout import Picture
from referee_vision.camera.advice import advice_on
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.labels import label
from referee_vision.reading.steadying import Shaking, Steadier
from referee_vision.tracking.calls import Calls
from referee_vision.tracking.grid import Grid
from referee_vision.tracking.layout import Layout
from referee_vision.tracking.looking import RegionReader
from referee_vision.tracking.motion import Motion
from referee_vision.tracking.placing import Placing
from referee_vision.tracking.tracker import Tracker
from referee_vision.tracking.view import View
from referee_vision.video.frames import Frame, Region

_EVERY = 0.06  # seconds between the frames that are looked at
_PREVIEW_WIDTH, _STILL_WIDTH = 960, 520


class Pipeline:
    def __init__(
        self,
        detector: CardDetector,
        stills: bool = False,
        handheld: bool = False,
        placing: Placing | None = None,
    ) -> None:
        """With `stills`, each card comes with a picture. `handheld` steadies it from the start."""
        self._detector, self._stills, self._placing = detector, stills, placing
        self._steadier, self._shaking = Steadier() if handheld else None, Shaking()
        self._size = (0, 0)
        self._last: float | None = None
        self._glimpses: dict[int, Frame] = {}  # a glimpsed card has gone by the time it is told

    def see(self, frame: Frame) -> list[Observation]:
        if self._last is not None and 0 <= frame.at - self._last < _EVERY:
            return []
        self._last = frame.at
        if not self._steadier and self._shaking.is_felt(frame):
            self._steadier = Steadier()
            return [Observation(Seen.GAP, round(frame.at, 2))]  # what was seen so far is in doubt
        frame = self._steadier.steady(frame) if self._steadier else frame
        if frame.size != self._size:
            self._begin(frame)
            return []
        motion, tracker = self._motion, self._tracker
        motion.update(frame.shrunk(*self._grid.size), frame.at)
        tracker.glance(view := View(frame, motion))
        regions = motion.regions(tracker.wanted(frame.at), self._layout.card_length)
        was_mirrored = self._looker.mirrored
        sightings = self._looker.look(frame, regions, tracker.is_worth_reading)
        if self._looker.mirrored != was_mirrored:  # what lay about was read the wrong way round
            tracker.tracks = [track for track in tracker.tracks if track.told is Seen.LANDED]
        seen = [*self._calls.update(view, regions, self._looker.mirrored)]
        seen += tracker.update(sightings, view, partial(self._calls.lies_at, now=frame.at))
        if not self._stills:
            return seen
        pictured = [self._with_still(one, frame) for one in seen]
        self._glimpses = {
            track.mark: frame if track.showing else self._glimpses.get(track.mark, frame)
            for track in tracker.tracks
            if track.told is None and track.confidence > 0.5
        }
        return pictured

    def _begin(self, frame: Frame) -> None:
        self._size, self._grid = frame.size, Grid(*frame.size)
        self._layout = Layout(*frame.size, self._placing)
        self._calls = Calls(self._layout, frame.at)
        self._motion = Motion(self._grid, frame.shrunk(*self._grid.size), frame.at)
        self._looker = RegionReader(self._detector, self._layout)
        self._tracker = Tracker(self._layout, self._motion, frame.at)

    def _with_still(self, seen: Observation, frame: Frame) -> Observation:
        track = next((track for track in self._tracker.tracks if track.mark == seen.mark), None)
        glimpsed = seen.kind is Seen.GLIMPSED and seen.mark in self._glimpses
        if track is None or not (
            glimpsed or seen.kind in (Seen.LANDED, Seen.TURNED_UP, Seen.SHOWN)
        ):
            return seen
        frame = self._glimpses[seen.mark] if glimpsed else frame
        reach = (1.3 if glimpsed or seen.kind is Seen.LANDED else 0.65) * self._layout.card_length
        wanted = (track.centre + np.array([[-reach], [reach]])).astype(int) // 2 * 2
        inside = np.clip(wanted, 0, frame.size)
        if (inside[0] >= inside[1]).any():
            return seen
        (left, top), (right, bottom) = abs(wanted - inside).tolist()
        part = frame.part(Region(*inside.ravel().tolist()))
        part = cv2.copyMakeBorder(part, top, bottom, left, right, cv2.BORDER_CONSTANT)
        if part.shape[1] > _STILL_WIDTH:
            part = cv2.resize(part, (_STILL_WIDTH, _STILL_WIDTH), interpolation=cv2.INTER_AREA)
        jpeg = cv2.imencode(".jpg", part, [cv2.IMWRITE_JPEG_QUALITY, 85])[1]
        return replace(seen, jpeg=jpeg.tobytes())

    def advice(self, frame: Frame) -> tuple[str, ...]:
        known = frame.size == self._size
        return advice_on(frame, self._layout, self._tracker.tracks) if known else ()

    def preview(self, frame: Frame) -> Picture:
        """The frame, with the trick area and what has been read drawn on it."""
        scale = min(1.0, _PREVIEW_WIDTH / max(frame.size))
        picture = frame.shrunk(*(round(side * scale) for side in frame.size)).copy()
        if frame.size != self._size:
            return picture
        centre = (self._layout.centre * scale).astype(int).tolist()
        radius = round(self._layout.radius * scale)
        cv2.circle(picture, centre, radius, (230, 230, 230), 1, cv2.LINE_AA)
        for track in self._tracker.tracks:
            if track.showing and track.told and track.confidence > 0.5:
                label(picture, track.corners, str(track.card), track.confidence > 0.9, scale)
        return picture
