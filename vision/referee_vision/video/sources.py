"""Where frames come from: a video file, a webcam, an RTSP or MJPEG address, or a record."""

import re
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from referee.messages import Message
from referee.record.reading import read_record
from referee_models.layout import Picture
from referee_vision.reading.photo_files import load_photo
from referee_vision.simulator.film import film
from referee_vision.simulator.habits import CALM
from referee_vision.video import live
from referee_vision.video.addresses import hide_passwords, shown
from referee_vision.video.demuxing import Frames, SourceError
from referee_vision.video.files import frames_in
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.webcams import is_webcam, label_of

PHONE, STATION = "phone", "station"  # a table's own, which send to the server
_ADDRESS = re.compile(r"(rtsps?|https?)://", re.IGNORECASE)
_EXPOSURE_SETTLES = 1  # seconds


def is_live(source: str) -> bool:
    return is_webcam(source) or source in (PHONE, STATION) or bool(_ADDRESS.match(source))


def describe(source: str) -> str:
    """The source for anyone to read: no folder, and no password that an address may hold."""
    if is_webcam(source):
        return label_of(source)
    if source in (PHONE, STATION):
        return Message("a phone") if source == PHONE else Message("a station")
    if is_live(source):
        return shown(source)
    return Message("the simulated table") if source.endswith(".record") else Path(source).name


def frames_of(source: str, start: float = 0, recorder: Recorder | None = None) -> Frames:
    """A file gives every frame from `start`. A live source gives its newest, timed from `start`.

    The recorder is given all of them, however slow the reader is.
    """
    zero = time.monotonic() - start
    if is_webcam(source):
        return live.newest(recorded(live.webcam(source, zero, recorder), recorder))
    if _ADDRESS.match(source):
        return live.newest(
            recorded(live.stream(source, describe(source), zero, recorder), recorder)
        )
    path = Path(source).expanduser()
    if not path.is_file():
        raise SourceError(f"there is no video file, webcam or address {hide_passwords(source)!r}")
    if path.suffix == ".record":
        habits = replace(CALM, call_cards=True)
        return recorded(film(read_record(path), start=start, habits=habits), recorder)
    return recorded(frames_in(path, start, recorder), recorder)


def recorded(frames: Frames, recorder: Recorder | None) -> Frames:
    with closing(frames):
        for frame in frames:
            if recorder:
                recorder.take_frame(frame)
            yield frame


def check_source(source: str) -> None:
    frames = frames_of(source)
    next(frames, None)
    frames.close()


def picture_from(source: str) -> Picture:
    """A photograph, or what a camera sees once it has had a second to set its exposure."""
    if not is_live(source):
        path = Path(source).expanduser()
        if not path.is_file():
            raise SourceError(
                Message(
                    "there is no photograph, webcam or address {source!r}",
                    source=hide_passwords(source),
                )
            )
        return load_photo(path)
    with closing(frames_of(source)) as frames:
        began = next(frames).at
        return next(frame for frame in frames if frame.at > began + _EXPOSURE_SETTLES).picture
