"""Sources that do not wait for their reader: webcams and network streams."""

import threading
import time
from contextlib import ExitStack
from math import inf

import av
import cv2

from referee.words import Words
from referee_vision.video.demuxing import Frames, SourceError, check_size, pictures
from referee_vision.video.frames import Frame
from referee_vision.video.recording.microphone import listening
from referee_vision.video.recording.recorder import Recorder

_OPENING, _SILENCE = 4.0, 3.0  # seconds before a stream counts as lost
_ADRIFT = 2.0  # by which a stream's own clock may fall behind


class _Clock:
    """H.264 is timed by its own stamps, so that what is seen and what is copied agree exactly."""

    def __init__(self, zero: float, stamped: bool) -> None:
        self._zero, self._stamped, self._ahead = zero, stamped, -inf

    def __call__(self, stamp: float | None) -> float:
        now = time.monotonic() - self._zero
        if stamp is None or not self._stamped:
            return now
        if now - (stamp + self._ahead) > _ADRIFT:
            self._ahead = now - stamp
        return stamp + self._ahead


def stream(address: str, name: str, zero: float, recorder: Recorder | None) -> Frames:
    options = {"rtsp_transport": "tcp", "analyzeduration": "500000"}
    try:
        with av.open(address, options=options, timeout=(_OPENING, _SILENCE)) as container:
            if not container.streams.video:
                raise SourceError(f"{name} sends no video")
            clock = _Clock(zero, container.streams.video[0].codec_context.name == "h264")
            for packet in pictures(container, clock, recorder):
                try:
                    frames = packet.decode()
                except av.InvalidDataError:
                    continue  # Wi-Fi damages a frame now and then
                for frame in frames:
                    check_size(frame, name)
                    yield Frame(clock(None if frame.pts is None else frame.time), frame)
    except av.FFmpegError as error:
        cause = "it went silent" if isinstance(error, av.ExitError) else error.strerror
        raise SourceError(f"no picture from {name} ({cause})") from error
    raise SourceError(f"no picture from {name} (the stream ended)")


def webcam(number: int, zero: float, recorder: Recorder | None) -> Frames:
    camera = cv2.VideoCapture(number)
    with ExitStack() as stack:
        stack.callback(camera.release)
        if recorder and recorder.wants_sound and camera.isOpened():
            stack.enter_context(listening(recorder, zero))
        # Most webcams reach 1080p at a useful rate only when they compress.
        camera.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        camera.set(cv2.CAP_PROP_FRAME_WIDTH, 1920)
        camera.set(cv2.CAP_PROP_FRAME_HEIGHT, 1080)
        while (taken := camera.read())[0]:
            yield Frame(time.monotonic() - zero, taken[1])
    raise SourceError(
        Words(
            "no picture from webcam {number}; check that it is plugged in and not in use",
            number=number,
        )
    )


def newest(frames: Frames) -> Frames:
    """Drops frames that a slow reader has no time for, so lag and memory stay bounded."""
    arrived, stop = threading.Condition(), threading.Event()
    waiting: list[Frame | Exception] = []

    def offer(latest: Frame | Exception) -> None:
        with arrived:
            if waiting and isinstance(latest, Frame) and isinstance(waiting[0], Frame):
                latest.dropped = waiting[0].dropped + 1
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
    try:
        while True:
            with arrived:
                if not arrived.wait_for(lambda: waiting, timeout=3 * _OPENING):
                    raise SourceError("the camera has stopped sending pictures")
                latest = waiting.pop()
            if isinstance(latest, Exception):
                raise latest
            yield latest
    finally:
        stop.set()
        thread.join(_OPENING)  # a webcam must be free before anyone opens it again
