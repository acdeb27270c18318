"""The whole path from frames to observations: reading, then tracking."""

from dataclasses import replace

from referee.observations import Observation
from referee_models.layout import Picture
from referee_vision.display.advice import advice_on
from referee_vision.display.preview import preview_of
from referee_vision.display.stills import StillTaker
from referee_vision.frames import Frame
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.evidence_reader import EvidenceReader
from referee_vision.tracking.placing import Placing
from referee_vision.tracking.tracker import Tracker


class Pipeline:
    """Follows one camera's table."""

    def __init__(
        self,
        detector: CardDetector,
        stills: bool = False,
        handheld: bool = False,
        placing: Placing | None = None,
    ) -> None:
        """With `stills`, each card comes with a picture. `handheld` steadies it from the start."""
        self._reader = EvidenceReader(detector, handheld)
        self._placing = placing
        self._stills = StillTaker() if stills else None
        self.tracker: Tracker | None = None

    def see(self, frame: Frame) -> list[Observation]:
        if (evidence := self._reader.read(frame)) is None:
            return []
        self.tracker = self.tracker or Tracker(evidence, self._placing)
        observations = self.tracker.update(evidence)
        if self._stills is None:
            return observations
        self._stills.update(self._reader.view, self.tracker)
        return [replace(seen, jpeg=self._stills.of(seen)) for seen in observations]

    def advice(self, frame: Frame) -> tuple[str, ...]:
        if self.tracker is None or frame.size != self._reader.view.frame.size:
            return ()
        return advice_on(frame, self.tracker, self._reader.view.to_picture)

    def preview(self, frame: Frame) -> Picture:
        if self.tracker is None:
            return preview_of(frame, None, None)
        view = self._reader.view
        return preview_of(view.frame, self.tracker, view.to_picture)
