"""The camera's picture, with the trick area and the cards that lie on the table drawn on it."""

import cv2

from referee_models.layout import Picture
from referee_vision.evidence import LIKELY, PLAIN
from referee_vision.frames import Frame
from referee_vision.reading.labels import label
from referee_vision.reading.similarity import Similarity, scaling
from referee_vision.tracking.tracker import Tracker

_LONG_EDGE = 960  # pixels
_RING_COLOUR = (230, 230, 230)


def preview_of(frame: Frame, tracker: Tracker | None, to_picture: Similarity | None) -> Picture:
    scale = min(1.0, _LONG_EDGE / max(frame.size))
    picture = frame.shrunk(*(round(extent * scale) for extent in frame.size)).copy()
    if tracker is None or to_picture is None:
        return picture
    placed = to_picture.then(scaling(scale))
    centre = placed.point(tracker.layout.centre)
    radius = round(tracker.layout.radius * abs(placed.turn))
    cv2.circle(
        picture, (round(centre.real), round(centre.imag)), radius, _RING_COLOUR, 1, cv2.LINE_AA
    )
    for track in tracker.tracks:
        if track.showing and track.lies and track.confidence > LIKELY:
            corners = [placed.seen_index(corner) for corner in track.corners]
            label(picture, corners, str(track.card), track.confidence > PLAIN)
    return picture
