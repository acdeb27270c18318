"""A picture of each card that is reported. No card that is still in a hand shows in it (P7)."""

from typing import NamedTuple

import cv2
import numpy as np

from referee.observations import Observation, Seen
from referee_models.layout import Mask, Picture
from referee_vision.evidence import LIKELY, SOLID, Point, unit
from referee_vision.frames import Frame, Region
from referee_vision.reading.evidence_reader import View
from referee_vision.reading.similarity import Similarity, scaling
from referee_vision.tracking.tracker import Tracker
from referee_vision.tracking.tracks import Track

_WIDEST = 520  # pixels
_JPEG_QUALITY = 85
_BLANK = (128, 128, 128)
# Card lengths from the card's centre to the edges of its still, for each report that has one.
_AROUND = {Seen.LANDED: 1.3, Seen.GLIMPSED: 1.3, Seen.TURNED_UP: 0.65, Seen.SHOWN: 0.65}
_HELD_CARD_RADIUS = 0.75  # card lengths
_INDEX_RADIUS = 0.14  # card lengths
_CARD_OUTLINE = np.array([0.5 + 0.36j, 0.5 - 0.36j, -0.5 - 0.36j, -0.5 + 0.36j])  # card lengths


class _Moment(NamedTuple):
    view: View
    in_hands: list[tuple[Track, Point]]


class StillTaker:
    """Cuts out the stills. A glimpsed card has gone when it is reported, so its frame is kept."""

    def __init__(self) -> None:
        self._moments: dict[int, _Moment] = {}  # by mark

    def update(self, view: View, tracker: Tracker) -> None:
        self._tracker = tracker
        unplayed = [
            track
            for track in tracker.tracks
            if track.corners and not track.lies and track.score >= SOLID
        ]
        in_hands = [(track, track.centre) for track in {*unplayed, *tracker.hands.held}]
        self._now = _Moment(view, in_hands)
        self._moments = {
            track.mark: self._now if track.showing else self._moments.get(track.mark, self._now)
            for track in tracker.tracks
            if not (track.lies or track.fanned) and track.confidence > LIKELY
        }

    def of(self, seen: Observation) -> bytes:
        """A JPEG with the card in its middle, or nothing for a report that needs none."""
        track = next((track for track in self._tracker.tracks if track.mark == seen.mark), None)
        if track is None or track.fanned or seen.kind not in _AROUND:
            return b""
        moment = self._now if track.lies else self._moments.get(seen.mark)
        if moment is None:
            return b""
        to_picture = moment.view.to_picture
        length = self._tracker.layout.card_length * abs(to_picture.turn)
        square = _square(to_picture.point(track.centre), _AROUND[seen.kind] * length)
        part = _padded_part(moment.view.frame, square)
        if part is None:
            return b""
        to_part = Similarity(shift=-complex(square.left, square.top))
        part[self._private_parts(part, moment, track, to_part, length) > 0] = _BLANK
        if part.shape[1] > _WIDEST:
            part = cv2.resize(part, (_WIDEST, _WIDEST), interpolation=cv2.INTER_AREA)
        return cv2.imencode(".jpg", part, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])[1].tobytes()

    def _private_parts(
        self, part: Picture, moment: _Moment, own: Track, to_part: Similarity, length: float
    ) -> Mask:
        """Arms and all that they carry, as a held card need not have been read."""
        view = moment.view
        placed = view.to_picture.then(to_part)
        from_cells = scaling(view.cell).then(to_part).matrix()
        private = cv2.warpAffine(view.cover, from_cells, part.shape[1::-1])
        for track in self._tracker.tracks:
            if (track is own or (track.lies and track.showing)) and _is_on_top(track):
                upright = unit(placed.direction(track.best_index.down))
                outline = placed.point(track.centre) + _CARD_OUTLINE * upright * length
                cv2.fillConvexPoly(private, np.array([_pixel(at) for at in outline]), 0)
        for track, centre in moment.in_hands:
            if track is not own and not track.lies:
                cv2.circle(
                    private, _pixel(placed.point(centre)), int(_HELD_CARD_RADIUS * length), 255, -1
                )
        for corner in own.corners:
            if corner.showing:
                cv2.circle(
                    private, _pixel(placed.point(corner.at)), int(_INDEX_RADIUS * length), 0, -1
                )
        return private


def _square(centre: Point, reach: float) -> Region:
    edges = centre.real - reach, centre.imag - reach, centre.real + reach, centre.imag + reach
    return Region(*(int(edge) // 2 * 2 for edge in edges))  # even, as the colour planes are


def _padded_part(frame: Frame, wanted: Region) -> Picture | None:
    """Black where it is beyond the frame, and None if all of it is."""
    width, height = frame.size
    left, top = max(wanted.left, 0), max(wanted.top, 0)
    right, bottom = min(wanted.right, width), min(wanted.bottom, height)
    if left >= right or top >= bottom:
        return None
    return cv2.copyMakeBorder(
        frame.part(Region(left, top, right, bottom)),
        top=top - wanted.top,
        bottom=wanted.bottom - bottom,
        left=left - wanted.left,
        right=wanted.right - right,
        borderType=cv2.BORDER_CONSTANT,
    )


def _is_on_top(track: Track) -> bool:
    """If not, it may be one of a fan that was taken for a play, with the rest within its edges."""
    return track.shows_both_ends or (track.was_free and not track.touched)


def _pixel(point: Point) -> tuple[int, int]:
    return round(point.real), round(point.imag)
