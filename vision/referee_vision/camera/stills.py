"""A picture of each card that is reported. No card that is still in a hand shows in it (P7)."""

from typing import NamedTuple

import cv2
import numpy as np

from referee.observations import Observation, Seen
from referee_models.layout import Mask, Picture
from referee_vision.evidence import Point, unit
from referee_vision.reading.evidence_reader import View
from referee_vision.reading.similarity import Similarity, scaling
from referee_vision.tracking.tracker import Tracker
from referee_vision.tracking.tracks import SOLID, Track
from referee_vision.video.frames import Region

_WIDEST, _QUALITY = 520, 85
_BLANK = (128, 128, 128)
# In card lengths.
_AROUND = {Seen.LANDED: 1.3, Seen.GLIMPSED: 1.3, Seen.TURNED_UP: 0.65, Seen.SHOWN: 0.65}
_HELD_CARD, _INDEX = 0.75, 0.14  # radii
_CARD = np.array([0.5 + 0.36j, 0.5 - 0.36j, -0.5 - 0.36j, -0.5 + 0.36j])


class _Moment(NamedTuple):
    view: View
    in_hands: list[tuple[Track, Point]]


class Stills:
    """Takes the pictures. A glimpsed card has gone by the time it is told, so its frame is kept."""

    def __init__(self) -> None:
        self._moments: dict[int, _Moment] = {}  # by mark

    def update(self, view: View, tracker: Tracker) -> None:
        self._tracker = tracker
        unplayed = (t for t in tracker.tracks if t.corners and not t.lies and t.score >= SOLID)
        in_hands = [(track, track.centre) for track in {*unplayed, *tracker.hands.held}]
        now, before = _Moment(view, in_hands), self._moments
        self._moments = {
            track.mark: now if track.showing else before.get(track.mark, now)
            for track in tracker.tracks
            if not (track.lies or track.fanned) and track.confidence > 0.5
        }
        self._now = now

    def of(self, seen: Observation) -> bytes:
        """A JPEG with the card in its middle, or nothing for a report that needs none."""
        track = next((track for track in self._tracker.tracks if track.mark == seen.mark), None)
        moment = self._now if track and track.lies else self._moments.get(seen.mark)
        if track is None or moment is None or seen.kind not in _AROUND or track.fanned:
            return b""
        frame, placed = moment.view.frame, moment.view.to_picture
        length = self._tracker.layout.card_length * abs(placed.turn)
        centre, reach = placed.point(track.centre), _AROUND[seen.kind] * length
        wanted = np.add([centre.real, centre.imag], [[-reach], [reach]]).astype(int) // 2 * 2
        inside = np.clip(wanted, 0, frame.size)
        if (inside[0] >= inside[1]).any():
            return b""
        (left, top), (right, bottom) = abs(wanted - inside).tolist()
        part = frame.part(Region(*inside.ravel().tolist()))
        part = cv2.copyMakeBorder(part, top, bottom, left, right, cv2.BORDER_CONSTANT)
        to_part = Similarity(shift=-complex(*wanted[0]))
        part[self._private(part, moment, track, to_part, length) > 0] = _BLANK
        if part.shape[1] > _WIDEST:
            part = cv2.resize(part, (_WIDEST, _WIDEST), interpolation=cv2.INTER_AREA)
        return cv2.imencode(".jpg", part, [cv2.IMWRITE_JPEG_QUALITY, _QUALITY])[1].tobytes()

    def _private(
        self, part: Picture, moment: _Moment, own: Track, to_part: Similarity, length: float
    ) -> Mask:
        """Arms and all that they carry, as a held card need not have been read."""
        view, placed = moment.view, moment.view.to_picture.then(to_part)
        from_cells = scaling(view.cell).then(to_part).matrix()
        private = cv2.warpAffine(view.cover, from_cells, part.shape[1::-1])
        for track in self._tracker.tracks:
            if (track is own or (track.lies and track.showing)) and _is_on_top(track):
                upright = unit(placed.way(track.best_index.down))
                outline = placed.point(track.centre) + _CARD * upright * length
                cv2.fillConvexPoly(private, np.array([_pixel(at) for at in outline]), 0)
        for track, centre in moment.in_hands:
            if track is not own and not track.lies:
                cv2.circle(private, _pixel(placed.point(centre)), int(_HELD_CARD * length), 255, -1)
        for corner in (corner for corner in own.corners if corner.showing):
            cv2.circle(private, _pixel(placed.point(corner.at)), int(_INDEX * length), 0, -1)
        return private


def _is_on_top(track: Track) -> bool:
    """Or else it may be one of a fan that was taken for a play, with the rest within its edges."""
    return track.shows_both_ends or (track.was_free and not track.touched)


def _pixel(point: Point) -> tuple[int, int]:
    return round(point.real), round(point.imag)
