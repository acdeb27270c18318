"""Where frames come from: a video file, a webcam, an RTSP or MJPEG address, or a record."""

import re
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import av

from referee.record.reading import read_record
from referee.words import Words
from referee_models.layout import Picture
from referee_vision.reading.photos import load_photo
from referee_vision.simulator.film import film
from referee_vision.simulator.habits import TIDY
from referee_vision.video import live
from referee_vision.video.demuxing import Frames, SourceError, check_size, pictures
from referee_vision.video.frames import Frame
from referee_vision.video.recording.recorder import Recorder

PHONE, STATION = "phone", "station"  # a table's own, which send to the server
_UNFINISHED = "its index, which a phone writes last, is missing or damaged; copy it again"
_ADDRESS = re.compile(r"(rtsps?|https?)://", re.IGNORECASE)


class CutShortError(SourceError):
    """Some frames were read, and then no more could be."""


def is_live(source: str) -> bool:
    return _is_webcam(source) or source in (PHONE, STATION) or bool(_ADDRESS.match(source))


def _is_webcam(source: str) -> bool:
    return source.isascii() and source.isdecimal() and len(source) < 3


def describe(source: str) -> str:
    """The source for anyone to read: no folder, and no password that an address may hold."""
    if _is_webcam(source):
        return Words("webcam {number}", number=source)
    if source in (PHONE, STATION):
        return Words("a phone") if source == PHONE else Words("a station")
    if is_live(source):
        return re.sub(r"//.*@", "//", source).partition("?")[0]
    return Words("the simulated table") if source.endswith(".record") else Path(source).name


def frames_of(source: str, start: float = 0, recorder: Recorder | None = None) -> Frames:
    """A file gives every frame from `start`. A live source gives its newest, timed from `start`.

    The recorder is given all of them, however slow the reader is.
    """
    zero = time.monotonic() - start
    if _is_webcam(source):
        return live.newest(recorded(live.webcam(int(source), zero, recorder), recorder))
    if _ADDRESS.match(source):
        return live.newest(
            recorded(live.stream(source, describe(source), zero, recorder), recorder)
        )
    if not (path := Path(source).expanduser()).is_file():
        raise SourceError(f"there is no video file, webcam or address {source!r}")
    if path.suffix == ".record":
        return recorded(film(read_record(path), 0, start, replace(TIDY, call_cards=True)), recorder)
    return recorded(_file(path, start, recorder), recorder)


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
        return load_photo(Path(source).expanduser())
    with closing(frames_of(source)) as frames:
        began = next(frames).at
        return next(frame for frame in frames if frame.at > began + 1).picture


def _file(path: Path, start: float, recorder: Recorder | None) -> Frames:
    at = None
    try:
        # A playlist saved as a file must not make the product contact the addresses in it.
        with av.open(str(path.resolve()), options={"protocol_whitelist": "file"}) as container:
            if not container.streams.video or container.format.name.endswith(
                ("_pipe", "image2", "tty")
            ):
                raise SourceError(f"{path} is not a video")
            stream = container.streams.video[0]
            check_size(stream.codec_context, str(path))
            stream.thread_type = "AUTO"
            zero = float((stream.start_time or 0) * (stream.time_base or 0))
            if start > 1:
                container.seek(round((zero + start) * av.time_base))
            packets = pictures(container, lambda timed: (timed or 0) - zero, recorder)
            for number, frame in enumerate(f for packet in packets for f in packet.decode()):
                check_size(frame, str(path))
                timed = frame.pts is not None
                at = frame.time - zero if timed else number / float(stream.guessed_rate or 25)
                if at >= start:
                    yield Frame(at, frame)
            length = float((stream.duration or 0) * (stream.time_base or 0))
    except av.FFmpegError as error:
        if at is None:
            cause = _UNFINISHED if _begins_as_mp4(path) else error.strerror
            raise SourceError(f"{path} is not a video that can be read ({cause})") from error
        raise CutShortError(f"{path} cannot be read past {at:.0f} s ({error.strerror})") from error
    if at is None and not start:
        raise SourceError(f"{path} holds no frames that can be read")
    if at is not None and at < length - 2:
        raise CutShortError(f"{path} is cut short at {at:.0f} s of {length:.0f} s")


def _begins_as_mp4(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(8).endswith(b"ftyp")
