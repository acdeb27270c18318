"""The whole path from frames to observations."""

import cv2

from referee.table.entries import Observation
from referee_models.layout import Picture
from referee_vision.following.layout import TRICK_RADIUS
from referee_vision.following.motion import Motion
from referee_vision.following.tracker import Tracker
from referee_vision.frames import Frame
from referee_vision.reading.labels import label
from referee_vision.reading.sightings import Sightings
from referee_vision.reading.spotter import Spotter

_EVERY = 0.12  # seconds between the frames that are looked at
_SEARCH_SIDE = 680  # the short side; the finder then suits cards a ninth to a third as long
_PREVIEW_WIDTH = 960


class Watcher:
    def __init__(self, spotter: Spotter) -> None:
        self._spotter = spotter
        self._size = (0, 0)
        self._last: float | None = None

    def see(self, frame: Frame) -> list[Observation]:
        if self._last is not None and 0 <= frame.at - self._last < _EVERY:
            return []
        self._last = frame.at
        if frame.size != self._size:
            self._size = frame.size
            self._motion, self._tracker = Motion(*frame.size), Tracker(*frame.size)
        motion = self._motion
        seen = Sightings([], [])
        for region in motion.regions(frame.shrunk(*motion.tiny_size), self._tracker.wanted()):
            found = self._spotter.spot(frame.picture, _SEARCH_SIDE / min(frame.size), region)
            seen.indices.extend(index for index in found.indices if motion.looked_at(index.at))
            seen.backs.extend(back for back in found.backs if motion.is_still(back.at))
        return self._tracker.update(seen, frame.at, motion.looked_at)

    def preview(self, frame: Frame) -> Picture:
        """The frame, with the trick area and what has been read drawn on it."""
        scale = min(1.0, _PREVIEW_WIDTH / max(frame.size))
        picture = frame.shrunk(*(round(side * scale) for side in frame.size)).copy()
        if frame.size != self._size:
            return picture
        layout = self._tracker.layout
        centre = (layout.centre * scale).astype(int).tolist()
        radius = round(TRICK_RADIUS * layout.card_length * scale)
        cv2.circle(picture, centre, radius, (230, 230, 230), 1, cv2.LINE_AA)
        for track in self._tracker.tracks:
            if track.corners and track.announced and track.confidence > 0.5:
                label(picture, track.corners, str(track.card), track.confidence > 0.9, scale)
        return picture
