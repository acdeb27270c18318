"""Sources that do not wait for their reader: webcams and network streams."""

import threading
import time
from contextlib import ExitStack, suppress

import av
import cv2
from av.container import InputContainer

from referee.messages import Message
from referee_vision.frames import Frame
from referee_vision.video import webcams
from referee_vision.video.addresses import spellings
from referee_vision.video.decoding import Decoder
from referee_vision.video.demuxing import Frames, SourceError, offered, open_input, pictures
from referee_vision.video.recording.microphone import listening
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.timeline import LONGEST_PAUSE, Timeline

_OPENING, _SILENCE = 4.0, 3.0  # seconds before a stream counts as lost
_STUCK = 3 * _OPENING  # seconds, for a camera whose driver neither gives a picture nor fails
_PROBED = "500000"  # microseconds of a stream that are read to learn its format
_WEBCAM_WIDTH, _WEBCAM_HEIGHT = 1920, 1080
_STREAM_OPTIONS = {
    "rtsp_transport": "tcp",
    "analyzeduration": _PROBED,
    "tls_verify": "0",  # a camera signs its own certificate, so nobody can vouch for it
}


def stream(address: str, name: str, zero: float, recorder: Recorder | None) -> Frames:
    def now() -> float:
        return time.monotonic() - zero

    try:
        with _connect(address) as container:
            if not container.streams.video:
                raise SourceError(f"{name} sends no video")
            video = container.streams.video[0]
            timeline = Timeline(container, now)
            # With more, H.264's decoder misses some kinds of damage.
            video.codec_context.thread_count = 1
            # H.264 is timed by its own stamps, so that what is seen and what is copied agree.
            arrival = None if video.codec_context.name == "h264" else now
            packets = offered(pictures(container, timeline, recorder), timeline, recorder)
            yield from Decoder(video, timeline, name, recorder, arrival).frames(packets)
    except av.FFmpegError as error:
        cause = "it went silent" if isinstance(error, av.ExitError) else error.strerror
        raise SourceError(f"no picture from {name} ({cause})") from None  # it holds the password
    raise SourceError(f"no picture from {name} (the stream ended)")


def _connect(address: str) -> InputContainer:
    *earlier, last = spellings(address)
    for spelling in earlier:
        with suppress(av.HTTPUnauthorizedError, av.HTTPForbiddenError):
            return open_input(spelling, _STREAM_OPTIONS, (_OPENING, _SILENCE))
    return open_input(last, _STREAM_OPTIONS, (_OPENING, _SILENCE))


def webcam(source: str, zero: float, recorder: Recorder | None) -> Frames:
    # Left to choose, OpenCV might fall back on a backend that gives the number to another camera.
    backend = cv2.CAP_ANY if webcams.is_number(source) else webcams.BACKEND
    camera = cv2.VideoCapture(webcams.number_of(source), backend)
    with ExitStack() as stack:
        stack.callback(camera.release)
        if recorder and recorder.wants_sound and camera.isOpened():
            stack.enter_context(listening(recorder, zero))
        # Most webcams reach 1080p at a useful rate only when they compress.
        camera.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        camera.set(cv2.CAP_PROP_FRAME_WIDTH, _WEBCAM_WIDTH)
        camera.set(cv2.CAP_PROP_FRAME_HEIGHT, _WEBCAM_HEIGHT)
        while True:
            worked, picture = camera.read()
            if not worked:
                break
            yield Frame(time.monotonic() - zero, picture)
    raise SourceError(
        Message(
            "no picture from {webcam}; check that it is plugged in and not in use",
            webcam=webcams.label_of(source),
        )
    )


def newest(frames: Frames) -> Frames:
    """Drops frames that a slow reader has no time for, so lag and memory stay bounded."""
    arrived = threading.Condition()
    stop = threading.Event()
    waiting: list[Frame | Exception] = []  # one at most

    def offer(latest: Frame | Exception) -> None:
        with arrived:
            if waiting and isinstance(latest, Frame) and isinstance(waiting[0], Frame):
                latest.dropped = waiting[0].dropped + 1
                latest.after_gap |= waiting[0].after_gap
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

    thread = threading.Thread(target=capture, daemon=True)
    thread.start()
    given_at: float | None = None
    try:
        while True:
            with arrived:
                if not arrived.wait_for(lambda: waiting, timeout=_STUCK):
                    raise SourceError("the camera has stopped sending pictures")
                latest = waiting.pop()
            if isinstance(latest, Exception):
                raise latest
            latest.after_gap |= given_at is not None and latest.at - given_at > LONGEST_PAUSE
            given_at = latest.at
            yield latest
    finally:
        stop.set()
        thread.join(_OPENING)  # a webcam must be free before anyone opens it again
