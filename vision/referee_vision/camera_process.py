"""One camera's process. It watches its source and reports down a pipe until that closes."""

import signal
import time
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from multiprocessing.connection import Connection
from pathlib import Path

import cv2

from referee.errors import RefereeError
from referee.priority import give_way_to_the_cameras
from referee.store.settings import Keeping
from referee.table.entries import Observation, Seen
from referee_models.networks import Networks
from referee_vision.following.watcher import Watcher
from referee_vision.home_videos import Look, look_over
from referee_vision.packs import shelf
from referee_vision.reading.spotter import Spotter
from referee_vision.recording.recorder import Recorder
from referee_vision.sources import frames_of, in_real_time, is_live

_PREVIEW_EVERY = 0.2  # seconds
_RETRY_AFTER = 1.0
_LONGEST_BLINK = 1.5  # a card can come and go in more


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


@dataclass(frozen=True)
class Assignment:
    source: str
    model: Path | None
    since: float  # when the source was chosen, on the match's clock
    now: float  # for a file, how far that clock had got when it was last watched
    pack: str | None
    folder: Path  # for the recording
    keeping: Keeping
    upload: bool = False  # it is read as fast as the cameras allow
    made: float = field(default_factory=time.time)


def watch(job: Assignment, pipe: Connection) -> None:
    """Sends a Status, an Observation, a JPEG, a Look or the Path of a closed reel at a time."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    cv2.setNumThreads(1)
    began = time.monotonic() - job.now - max(0, time.time() - job.made)
    with suppress(OSError):  # the server has gone
        spotter = Spotter(networks := Networks(job.model))
        try:
            if job.pack:
                shelf.use(networks, job.pack)
        except RefereeError as error:
            pipe.send(Status(Health.ENDED, str(error)))
            return
        if job.upload:
            pipe.send(Status(Health.ENDED, _read_upload(job, spotter, pipe)))
            return
        while is_live(job.source):
            pipe.send(Status(Health.LOST, _follow(job, time.monotonic() - began, spotter, pipe)))
            time.sleep(_RETRY_AFTER)
        pipe.send(Status(Health.ENDED, _follow(job, job.now - job.since, spotter, pipe)))


def _read_upload(job: Assignment, spotter: Spotter, pipe: Connection) -> str:
    try:
        pipe.send(look := look_over(Path(job.source), spotter))
    except RefereeError as error:
        return str(error)
    give_way_to_the_cameras()
    if not job.now:
        pipe.send(Observation(Seen.JOINED, 0))
    return _follow(job, job.now, spotter, pipe, look)


def _follow(
    job: Assignment, start: float, spotter: Spotter, pipe: Connection, look: Look | None = None
) -> str:
    """Returns why the pictures stopped."""
    watcher, live = Watcher(spotter, True, bool(look and look.handheld)), is_live(job.source)
    keep_free, shift = job.keeping.free_gigabytes * 10**9, 0 if live else job.since
    recorder = Recorder(job.folder, keep_free, job.keeping.sound, shift)
    shown = last = status = None
    try:
        frames = frames_of(job.source, max(0, start), recorder)
        for frame in frames if live or look else in_real_time(frames):
            frame.at += shift
            percent = int(100 * frame.at / look.seconds) if look and look.seconds else 0
            troubles = recorder.trouble, recorder.deaf
            if status != (status := Status(Health.WATCHING, "", *troubles, percent)):
                pipe.send(status)
            while recorder.closed:
                pipe.send(recorder.closed.popleft())
            if live and (last is None or frame.at - last > _LONGEST_BLINK):
                pipe.send(Observation(Seen.GAP, round(frame.at, 2)))
            last = frame.at
            for observation in watcher.see(frame):
                pipe.send(observation)
            if not look and (shown is None or frame.at - shown >= _PREVIEW_EVERY):
                shown, quality = frame.at, [cv2.IMWRITE_JPEG_QUALITY, 80]
                pipe.send(cv2.imencode(".jpg", watcher.preview(frame), quality)[1].tobytes())
    except RefereeError as error:
        return str(error)
    finally:
        recorder.close()
        for reel in recorder.closed:
            pipe.send(reel)
    return ""
