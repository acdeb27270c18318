"""One camera's process. It watches its source and reports down a pipe until that closes."""

import signal
import time
from contextlib import suppress
from ctypes import c_double
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import cv2

from referee.errors import RefereeError
from referee.observations import Observation, Seen
from referee.priority import give_way_to_the_cameras
from referee.store.settings import VideoPolicy
from referee_models.networks import Networks
from referee_vision.camera.pace import Pace
from referee_vision.camera.uploaded_video import Readability, check_readability
from referee_vision.frames import Frame
from referee_vision.packs import taught_packs
from referee_vision.pipeline import Pipeline
from referee_vision.reading.detector import CardDetector
from referee_vision.tracking.placing import Placing
from referee_vision.video.demuxing import Frames
from referee_vision.video.recording.recorder import SEGMENT_SECONDS, Recorder
from referee_vision.video.sources import frames_of, is_live, recorded
from referee_vision.video.spool import Spool

_PREVIEW_EVERY = 0.2  # seconds
_ADVICE_EVERY = 1.0  # seconds
_STILL_LOOKING = 4.0  # seconds after somebody asked for a preview, in which more are drawn
_RETRY_AFTER = 1.0  # seconds
_PREVIEW_QUALITY = 80  # of its JPEG
_GIGABYTE = 10**9


class Health(StrEnum):
    """Whether a camera is giving pictures."""

    STARTING = "starting"
    WATCHING = "watching"
    LOST = "lost"
    ENDED = "ended"


@dataclass(frozen=True)
class Status:
    """How a camera is doing, as the pages show it."""

    health: Health
    cause: str = ""  # why it is lost or has ended
    video: str = ""  # why none is being recorded
    sound: str = ""  # why the video has no sound, where that is wanted
    percent: int = 0  # of an upload that has been read
    behind: int = 0  # seconds
    overloaded: bool = False  # frames are being dropped
    battery: int | None = None  # a phone's, in percent
    charging: bool = False


class Preview(NamedTuple):
    """What a camera sees now, with advice on its picture."""

    jpeg: bytes = b""
    advice: tuple[str, ...] = ()


@dataclass(frozen=True)
class Assignment:
    """All that a camera's process is told when it starts. Times are in seconds."""

    source: str
    model: Path | None = None
    since: float = 0  # when the source was chosen, on the match's clock
    now: float = 0  # on that clock, when this was made
    reached: float = 0  # the time of the match's latest report
    pack: str | None = None
    placing: Placing | None = None
    folder: Path | None = None  # for the recording; none while a camera is only being checked
    video_policy: VideoPolicy = field(default_factory=VideoPolicy)
    segment_seconds: float = SEGMENT_SECONDS
    spool: Path | None = None  # for a phone
    upload: bool = False  # it is read as fast as the cameras allow
    already_reported: int = 0  # a file is read again from its start, and skips so many reports
    made: float = field(default_factory=time.time)


def watch(job: Assignment, pipe: Connection, looked_at: c_double) -> None:
    """Each message is a Status, Observation, Preview or Readability, or a closed segment's Path."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    cv2.setNumThreads(1)
    with suppress(OSError):  # the server has gone
        try:
            _Watch(job, pipe, looked_at).run()
        except RefereeError as error:
            pipe.send(Status(Health.ENDED, str(error)))


class _Watch:
    def __init__(self, job: Assignment, pipe: Connection, looked_at: c_double) -> None:
        self._job = job
        self._pipe = pipe
        self._looked_at = looked_at
        starting_took = max(0, time.time() - job.made)
        self._zero = time.monotonic() - job.now - starting_took  # when the match's clock read 0
        self._live = is_live(job.source)
        self._shift = 0 if self._live else job.since  # from the source's clock to the match's
        self._status = Status(Health.STARTING)
        self._preview = Preview()
        self._previewed_at = self._advised_at = -inf
        self._look: Readability | None = None
        self._reached = 0.0  # the latest frame's time, which a camera's fast clock can put ahead
        networks = Networks(job.model)
        if job.pack:
            taught_packs.use(networks, job.pack)
        self._detector = CardDetector(networks)

    def run(self) -> None:
        if self._job.upload:
            self._look = check_readability(Path(self._job.source), self._detector)
            self._pipe.send(self._look)
            give_way_to_the_cameras()
            if not self._job.reached:
                self._pipe.send(Observation(Seen.JOINED, 0))
        while self._live:
            self._send_status(Status(Health.LOST, self._follow()))
            time.sleep(_RETRY_AFTER)
        self._send_status(Status(Health.ENDED, self._follow()))

    def _follow(self) -> str:
        """Returns why the pictures stopped."""
        handheld = self._look is not None and self._look.handheld
        pipeline = Pipeline(
            self._detector, stills=True, handheld=handheld, placing=self._job.placing
        )
        pace = Pace(self._zero if self._live else None)
        recorder = self._recorder()
        to_skip = self._job.already_reported
        try:
            for frame in self._frames(recorder):
                frame.at += self._shift
                self._reached = frame.at
                if not (self._job.upload or to_skip):
                    pace.take(frame)
                self._report_on(frame, pace, recorder)
                for observation in pipeline.see(frame):
                    if to_skip:
                        to_skip -= 1
                    else:
                        self._pipe.send(observation)
                self._send_preview(frame, pipeline)
        except RefereeError as error:
            return error.words
        finally:
            if recorder:
                recorder.close()
                self._send_closed_segments(recorder)
        return ""

    def _recorder(self) -> Recorder | None:
        job = self._job
        if job.folder is None:
            return None
        keep_free = job.video_policy.free_gigabytes * _GIGABYTE
        return Recorder(
            job.folder, keep_free, job.video_policy.sound, self._shift, job.segment_seconds
        )

    def _frames(self, recorder: Recorder | None) -> Frames:
        job = self._job
        now = max(self._reached, time.monotonic() - self._zero)
        if job.spool:
            return recorded(Spool(job.spool).frames(now, job.reached), recorder)
        if self._live:
            return frames_of(job.source, now, recorder)
        resumed_at = 0 if job.already_reported else max(0, job.reached - job.since)
        return frames_of(job.source, resumed_at, recorder)

    def _report_on(self, frame: Frame, pace: Pace, recorder: Recorder | None) -> None:
        length = self._look.seconds if self._look else 0
        status = Status(
            Health.WATCHING,
            video=recorder.no_video_cause if recorder else "",
            sound=recorder.no_sound_cause if recorder else "",
            percent=int(100 * frame.at / length) if length else 0,
            behind=int(pace.behind),
            overloaded=pace.overloaded,
        )
        self._send_status(status)
        if recorder:
            self._send_closed_segments(recorder)
        if pace.was_blind:
            self._pipe.send(Observation(Seen.GAP, round(frame.at, 2)))

    def _send_status(self, status: Status) -> None:
        if status != self._status:
            self._status = status
            self._pipe.send(status)

    def _send_closed_segments(self, recorder: Recorder) -> None:
        while recorder.closed:
            self._pipe.send(recorder.closed.popleft())

    def _send_preview(self, frame: Frame, pipeline: Pipeline) -> None:
        now = time.time()
        nobody_looks = now - self._looked_at.value > _STILL_LOOKING
        if nobody_looks or now - self._previewed_at < _PREVIEW_EVERY:
            return
        self._previewed_at = now
        advice = self._preview.advice
        if now - self._advised_at > _ADVICE_EVERY:
            self._advised_at = now
            advice = pipeline.advice(frame)
        quality = [cv2.IMWRITE_JPEG_QUALITY, _PREVIEW_QUALITY]
        jpeg = cv2.imencode(".jpg", pipeline.preview(frame), quality)[1]
        self._preview = Preview(jpeg.tobytes(), advice)
        self._pipe.send(self._preview)
