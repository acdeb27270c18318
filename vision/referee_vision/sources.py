"""Where frames come from: a video file, a webcam, an RTSP or MJPEG address, or a record."""

import re
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path

import av
import cv2

from referee.errors import RefereeError
from referee.record.reading import read_record
from referee_models.layout import Picture
from referee_vision.frames import Frame
from referee_vision.reading.photos import load_photo
from referee_vision.simulator.film import film

_SILENCE = 4.0  # seconds before a stream counts as lost
_LARGEST_FRAME = 8192 * 4320
_ADDRESS = re.compile(r"(rtsps?|https?)://", re.IGNORECASE)
Frames = Generator[Frame, None, None]


class SourceError(RefereeError):
    pass


class CutShortError(SourceError):
    """Some frames were read, and then no more could be."""


def is_live(source: str) -> bool:
    return _is_webcam(source) or bool(_ADDRESS.match(source))


def _is_webcam(source: str) -> bool:
    return source.isascii() and source.isdecimal() and len(source) < 3


def describe(source: str) -> str:
    """The source for anyone to read: no folder, and no password that an address may hold."""
    if _is_webcam(source):
        return f"webcam {source}"
    if is_live(source):
        return re.sub(r"//.*@", "//", source).partition("?")[0]
    return "the simulated table" if source.endswith(".record") else Path(source).name


def frames_of(source: str, start: float = 0) -> Frames:
    """A file gives every frame from `start`. A live source gives its newest, timed from `start`."""
    if _is_webcam(source):
        return _newest(_webcam(int(source)), start)
    if is_live(source):
        return _newest(_stream(source), start)
    path = Path(source).expanduser()
    if not path.is_file():
        raise SourceError(f"there is no video file, webcam or address {source!r}")
    return film(read_record(path), start=start) if path.suffix == ".record" else _file(path, start)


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


def in_real_time(frames: Iterator[Frame]) -> Iterator[Frame]:
    """Plays a file no faster than it was filmed. It is never skipped through."""
    began = None
    for frame in frames:
        began = time.monotonic() - frame.at if began is None else began
        time.sleep(max(0, began + frame.at - time.monotonic()))
        yield frame


def _file(path: Path, start: float) -> Frames:
    at = None
    try:
        # A playlist saved as a file must not make the product contact the addresses in it.
        with av.open(str(path.resolve()), options={"protocol_whitelist": "file"}) as container:
            if not container.streams.video or container.format.name.endswith(
                ("_pipe", "image2", "tty")
            ):
                raise SourceError(f"{path} is not a video")
            stream = container.streams.video[0]
            stream.thread_type = "AUTO"
            zero = float((stream.start_time or 0) * (stream.time_base or 0))
            if start > 1:
                container.seek(round((zero + start) * av.time_base))
            for number, frame in enumerate(container.decode(stream)):
                _check_size(frame, str(path))
                timed = frame.pts is not None
                at = frame.time - zero if timed else number / float(stream.guessed_rate or 25)
                if at >= start:
                    yield Frame(at, frame)
            length = float((stream.duration or 0) * (stream.time_base or 0))
    except av.FFmpegError as error:
        if at is None:
            raise SourceError(
                f"{path} is not a video that can be read ({error.strerror})"
            ) from error
        raise CutShortError(f"{path} cannot be read past {at:.0f} s ({error.strerror})") from error
    if at is None and not start:
        raise SourceError(f"{path} holds no frames that can be read")
    if at is not None and at < length - 2:
        raise CutShortError(f"{path} is cut short at {at:.0f} s of {length:.0f} s")


def _check_size(frame: av.VideoFrame, name: str) -> None:
    if frame.width * frame.height > _LARGEST_FRAME:
        raise SourceError(f"{name} has frames of {frame.width}x{frame.height}; 8K is the limit")


def _stream(address: str) -> Frames:
    name = describe(address)
    options = {"rtsp_transport": "tcp", "analyzeduration": "500000"}
    try:
        with av.open(address, options=options, timeout=_SILENCE) as container:
            if not container.streams.video:
                raise SourceError(f"{name} sends no video")
            for packet in container.demux(video=0):
                try:
                    frames = packet.decode()
                except av.InvalidDataError:
                    continue  # Wi-Fi damages a frame now and then
                for frame in frames:
                    if isinstance(frame, av.VideoFrame):
                        _check_size(frame, name)
                        yield Frame(time.monotonic(), frame)
    except av.FFmpegError as error:
        cause = "it went silent" if isinstance(error, av.ExitError) else error.strerror
        raise SourceError(f"no picture from {name} ({cause})") from error
    raise SourceError(f"no picture from {name} (the stream ended)")


def _webcam(number: int) -> Frames:
    camera = cv2.VideoCapture(number)
    try:
        # Most webcams reach 1080p at a useful rate only when they compress.
        camera.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        camera.set(cv2.CAP_PROP_FRAME_WIDTH, 1920)
        camera.set(cv2.CAP_PROP_FRAME_HEIGHT, 1080)
        while (taken := camera.read())[0]:
            yield Frame(time.monotonic(), taken[1])
    finally:
        camera.release()
    raise SourceError(
        f"no picture from webcam {number}; check that it is plugged in and not in use"
    )


def _newest(frames: Frames, start: float) -> Frames:
    """Drops frames that a slow reader has no time for, so lag and memory stay bounded."""
    arrived, stop = threading.Condition(), threading.Event()
    waiting: list[Frame | Exception] = []

    def offer(latest: Frame | Exception) -> None:
        with arrived:
            waiting[:] = [latest]
            arrived.notify()

    def capture() -> None:
        try:
            for frame in frames:
                offer(frame)
                if stop.is_set():
                    frames.close()
        except Exception as error:  # raised again in the reader's thread
            offer(error)

    began = time.monotonic()
    thread = threading.Thread(target=capture, daemon=True)
    thread.start()
    try:
        while True:
            with arrived:
                if not arrived.wait_for(lambda: waiting, timeout=3 * _SILENCE):
                    raise SourceError("the camera has stopped sending pictures")
                latest = waiting.pop()
            if isinstance(latest, Exception):
                raise latest
            latest.at += start - began
            yield latest
    finally:
        stop.set()
        thread.join(_SILENCE)  # a webcam must be free before anyone opens it again
