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
from referee_vision.camera.uploaded_video import Look, look_over
from referee_vision.packs import taught_packs
from referee_vision.pipeline import Pipeline
from referee_vision.reading.detector import CardDetector
from referee_vision.tracking.placing import Placing
from referee_vision.video.demuxing import Frames
from referee_vision.video.frames import Frame
from referee_vision.video.recording.recorder import REEL, Recorder
from referee_vision.video.sources import frames_of, is_live, recorded
from referee_vision.video.spool import Spool

# In seconds.
_PREVIEW_EVERY, _ADVICE_EVERY, _STILL_LOOKING = 0.2, 1.0, 4.0
_RETRY_AFTER = 1.0


class Health(StrEnum):
    STARTING = "starting"
    WATCHING = "watching"
    LOST = "lost"
    ENDED = "ended"


@dataclass(frozen=True)
class Status:
    health: Health
    cause: str = ""
    video: str = ""  # why none is being recorded
    sound: str = ""  # or why it has no sound, where that is wanted
    percent: int = 0  # of an upload that has been read
    behind: int = 0  # seconds
    overloaded: bool = False  # frames are being dropped
    battery: int | None = None  # a phone's, in percent
    charging: bool = False


class Preview(NamedTuple):
    jpeg: bytes = b""
    advice: tuple[str, ...] = ()


@dataclass(frozen=True)
class Assignment:
    source: str
    model: Path | None = None
    since: float = 0  # when the source was chosen, on the match's clock
    now: float = 0  # on that clock
    reached: float = 0  # its latest report
    pack: str | None = None
    placing: Placing | None = None
    folder: Path | None = None  # for the recording; none while a camera is only being checked
    keeping: VideoPolicy = field(default_factory=VideoPolicy)
    reel: float = REEL
    spool: Path | None = None  # for a phone
    upload: bool = False  # it is read as fast as the cameras allow
    told: int = 0  # a file is read again from its start, and so many reports are not repeated
    made: float = field(default_factory=time.time)


def watch(job: Assignment, pipe: Connection, looked_at: c_double) -> None:
    """Sends a Status, an Observation, a Preview, a Look or the Path of a closed reel at a time."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    cv2.setNumThreads(1)
    with suppress(OSError):  # the server has gone
        try:
            _Watch(job, pipe, looked_at).run()
        except RefereeError as error:
            pipe.send(Status(Health.ENDED, str(error)))


class _Watch:
    def __init__(self, job: Assignment, pipe: Connection, looked_at: c_double) -> None:
        self._job, self._pipe, self._looked_at = job, pipe, looked_at
        self._zero = time.monotonic() - job.now - max(0, time.time() - job.made)
        self._live, self._status = is_live(job.source), Status(Health.STARTING)
        self._preview, self._shown, self._advised = Preview(), -inf, -inf
        self._look: Look | None = None
        self._reached = 0.0  # the latest frame's time, which a camera's fast clock can put ahead
        self._detector = CardDetector(networks := Networks(job.model))
        if job.pack:
            taught_packs.use(networks, job.pack)

    def run(self) -> None:
        if self._job.upload:
            self._look = look_over(Path(self._job.source), self._detector)
            self._pipe.send(self._look)
            give_way_to_the_cameras()
            if not self._job.reached:
                self._pipe.send(Observation(Seen.JOINED, 0))
        while self._live:
            self._say(Status(Health.LOST, self._follow()))
            time.sleep(_RETRY_AFTER)
        self._say(Status(Health.ENDED, self._follow()))

    def _say(self, status: Status) -> None:
        if status != self._status:
            self._status = status
            self._pipe.send(status)

    def _frames(self, recorder: Recorder | None) -> Frames:
        job, now = self._job, max(self._reached, time.monotonic() - self._zero)
        if job.spool:
            return recorded(Spool(job.spool).frames(now, job.reached), recorder)
        resumed = 0 if job.told else max(0, job.reached - job.since)
        return frames_of(job.source, now if self._live else resumed, recorder)

    def _follow(self) -> str:
        """Returns why the pictures stopped."""
        job, look, told = self._job, self._look, self._job.told
        pipeline = Pipeline(self._detector, True, bool(look and look.handheld), job.placing)
        pace, shift = Pace(self._zero if self._live else None), 0 if self._live else job.since
        keep_free, recorder = job.keeping.free_gigabytes * 10**9, None
        if job.folder:
            recorder = Recorder(job.folder, keep_free, job.keeping.sound, shift, job.reel)
        try:
            for frame in self._frames(recorder):
                frame.at += shift
                self._reached = frame.at
                if not (look or told):
                    pace.take(frame)
                self._report_on(frame, pace, recorder)
                for observation in pipeline.see(frame):
                    if not told:
                        self._pipe.send(observation)
                    told = max(0, told - 1)
                self._show(frame, pipeline)
        except RefereeError as error:
            return error.words
        finally:
            if recorder:
                recorder.close()
                for reel in recorder.closed:
                    self._pipe.send(reel)
        return ""

    def _report_on(self, frame: Frame, pace: Pace, recorder: Recorder | None) -> None:
        percent = int(100 * frame.at / look.seconds) if (look := self._look) and look.seconds else 0
        video, sound = (recorder.trouble, recorder.deaf) if recorder else ("", "")
        self._say(
            Status(Health.WATCHING, "", video, sound, percent, int(pace.behind), pace.overloaded)
        )
        while recorder and recorder.closed:
            self._pipe.send(recorder.closed.popleft())
        if pace.was_blind:
            self._pipe.send(Observation(Seen.GAP, round(frame.at, 2)))

    def _show(self, frame: Frame, pipeline: Pipeline) -> None:
        now = time.time()
        if now - self._looked_at.value > _STILL_LOOKING or now - self._shown < _PREVIEW_EVERY:
            return
        self._shown, advice = now, self._preview.advice
        if now - self._advised > _ADVICE_EVERY:
            self._advised, advice = now, pipeline.advice(frame)
        jpeg = cv2.imencode(".jpg", pipeline.preview(frame), [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
        self._preview = Preview(jpeg.tobytes(), advice)
        self._pipe.send(self._preview)
