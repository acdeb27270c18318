"""From frames to evidence."""

from typing import NamedTuple

from referee_models.layout import Floats, Mask
from referee_vision.evidence import Evidence
from referee_vision.frames import Frame
from referee_vision.reading.backs import BackFollower
from referee_vision.reading.card_size import CardSize
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.flight import FlightMatcher
from referee_vision.reading.indices import IndexFollower
from referee_vision.reading.markers import MarkerFollower
from referee_vision.reading.region_reader import RegionReader
from referee_vision.reading.registration import Snapshot, find_table
from referee_vision.reading.scene import Scene
from referee_vision.reading.similarity import Similarity
from referee_vision.reading.steadying import ShakeDetector, Steadier

_EVERY = 0.06  # seconds between the frames that are looked at
_SEARCH_EVERY = 0.2  # seconds between searches for the table, after the camera has moved
_SEARCH_FOR = 2.5  # seconds
_BLINK = 0.6  # seconds; no card comes and goes in less
_UNSTEADY = 3.0  # times the usual tremor that is allowed in a steadied picture
_UNMOVED = 0.7  # pixels


class View(NamedTuple):
    """The picture that the latest evidence was read from."""

    frame: Frame
    to_picture: Similarity  # from the evidence's points
    cover: Mask  # arms and what they touch, in cells
    cell: float


class EvidenceReader:
    """Reads a video frame by frame. It knows pictures, and nothing about plays or players."""

    def __init__(self, detector: CardDetector, handheld: bool = False) -> None:
        self._detector = detector
        self._steadier = Steadier() if handheld else None
        self._shake_detector = ShakeDetector()
        self.scene: Scene | None = None
        self.to_first = Similarity()  # from the present picture's points to the evidence's
        self._last_at: float | None = None
        self._after_gap = False
        self._missing: Snapshot | None = None  # the table, while it is being searched for
        self._searched_at = 0.0

    @property
    def view(self) -> View:
        scene = self.scene
        assert scene
        return View(scene.frame, self.to_first.inverse(), scene.background.cover, scene.grid.cell)

    def read(self, frame: Frame) -> Evidence | None:
        """None for a frame that is passed over, or in which the table cannot be found."""
        self._after_gap |= frame.after_gap
        if self._last_at is not None and 0 <= frame.at - self._last_at < _EVERY:
            return None
        self._last_at = frame.at
        frame = self._steadied(frame)
        first = self.scene is None
        if self.scene is None:
            self._begin(frame)
        elif not self._keeps_the_table(self.scene, frame):
            if not self._gives_up(frame):
                return None
            self._begin(frame)
            return Evidence(frame.at, frame.size, self._size.length, table_lost=True)
        assert self.scene
        # Nothing is known to be still in the first frame, so nothing is read there.
        seen = (
            Evidence(frame.at, frame.size, self._size.length) if first else self._look(self.scene)
        )
        after_gap = self._after_gap
        self._after_gap = False
        return self.to_first.evidence(seen)._replace(size=self._first_size, after_gap=after_gap)

    def _begin(self, frame: Frame) -> None:
        self.scene = Scene(frame)
        self.to_first = Similarity()
        self._missing = None
        self._first_size = frame.size
        self._size = CardSize(frame.size)
        self._regions = RegionReader(self._detector, self._size)
        self._indices = IndexFollower(self._size)
        self._backs = BackFollower(self._size)
        self._markers = MarkerFollower()
        self._flights = FlightMatcher()

    def _steadied(self, frame: Frame) -> Frame:
        if (
            self.scene
            and not self._steadier
            and self._shake_detector.is_felt(frame, self.scene.motion)
        ):
            self._steadier = Steadier()
            self._after_gap = True  # what was seen so far is in doubt
        return self._steadier.steady(frame) if self._steadier else frame

    def _keeps_the_table(self, scene: Scene, frame: Frame) -> bool:
        if self._missing is None and frame.size == scene.frame.size:
            scene.motion.update(frame.shrunk(*scene.grid.size), frame.at)
            if not scene.motion.camera_may_have_moved:
                scene.advance(frame)
                return True
        if self._missing and frame.at - self._searched_at < _SEARCH_EVERY:
            return False
        searching = self._missing is not None
        self._searched_at = frame.at
        self._missing = self._missing or Snapshot(scene.frame)
        moved = find_table(self._missing, Snapshot(frame))
        if moved is None:
            return False
        self._missing = None
        self._after_gap |= searching and frame.at - scene.frame.at > _BLINK
        if searching or frame.size != scene.frame.size or _has_moved(moved, frame):
            self._move(scene, frame, moved)
        else:
            scene.advance(frame)
        return True

    def _gives_up(self, frame: Frame) -> bool:
        """Not while the lens is covered, as the table may well be there afterwards."""
        overdue = self._missing is not None and frame.at - self._missing.frame.at > _SEARCH_FOR
        return overdue and self._searched_at == frame.at and not Snapshot(frame).is_blank

    def _move(self, scene: Scene, frame: Frame, moved: Similarity) -> None:
        self.scene = Scene(frame)
        self.scene.go_on_from(scene, moved)
        self.to_first = moved.inverse().then(self.to_first)
        self._size.rescale(abs(moved.turn))
        self._indices.move(moved)
        self._backs.move(moved)
        if moved.flipped:
            self._regions.flip()

    def _look(self, scene: Scene) -> Evidence:
        frame = scene.frame
        length = self._size.length
        indices = self._indices
        indices.slack = _UNSTEADY if self._steadier else 1
        indices.follow(scene)
        wanted = [*indices.wanted(frame.at), *self._backs.wanted(scene)]
        regions = scene.attention.regions(scene.motion, scene.background, wanted, length, frame.at)

        def is_worth_reading(at: Floats) -> bool:
            point = complex(*at)
            unknown = scene.motion.is_still(point) and not indices.shows_at(point)
            return unknown or scene.attention.looked_at(point)

        was_mirrored = self._regions.mirrored
        found = self._regions.look(frame, regions, is_worth_reading)
        if self._regions.mirrored != was_mirrored:  # what lay about was read the wrong way round
            indices.forget()
        indices.take(found.indices, scene)
        self._backs.take(found.backs, indices.seen, scene)
        markers = self._markers.find(scene, regions, length, self._regions.mirrored)
        if not scene.motion.is_calm:
            scene.arms = scene.arm_finder.find(scene.background, length)
        for index in self._flights.match(scene, indices.seen, scene.arms, length):
            indices.note(index)
        return Evidence(
            at=frame.at,
            size=frame.size,
            card_length=self._size.length,  # which this frame may have changed
            indices=indices.seen,
            backs=self._backs.seen,
            markers=markers,
            arms=scene.arms,
        )


def _has_moved(moved: Similarity, frame: Frame) -> bool:
    corners = 0j, complex(*frame.size)
    return moved.flipped or any(abs(moved.point(at) - at) > _UNMOVED for at in corners)
