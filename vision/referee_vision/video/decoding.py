"""Turns packets into frames as a player would show them, and leaves out what is damaged."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import av
from av.video.reformatter import VideoReformatter

from referee_vision.frames import Frame
from referee_vision.orientation import orientation_of
from referee_vision.video.demuxing import check_size
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.timeline import LONGEST_PAUSE, Timeline

_LONGEST_DAMAGE = 0.5  # seconds that are no gap; Wi-Fi spoils a single JPEG now and then
_WAIT_FOR_KEYFRAME = 2.0  # seconds; some cameras send one seldom, and mend the picture bit by bit
_LEAST_STEP = 0.001  # seconds between two frames
_NEARLY_SQUARE = 0.02  # the share by which a pixel's width and height may differ


class Decoder:
    """A stream's decoder. Each frame is later than the last, and says if any were lost."""

    def __init__(
        self,
        stream: av.VideoStream,
        timeline: Timeline,
        name: str,
        recorder: Recorder | None = None,
        arrival: Callable[[], float] | None = None,
    ) -> None:
        """With `arrival`, frames are timed by that clock and their own stamps are ignored."""
        self._codec = stream.codec_context
        self._timeline = timeline
        self._name = name
        self._recorder = recorder
        self._arrival = arrival
        # The container's word on the pixels' shape overrules the codec's, where they differ.
        stated = stream.sample_aspect_ratio
        self._stated_aspect = stated if stated != self._codec.sample_aspect_ratio else None
        self._aspect = stated
        self._scaler = VideoReformatter()
        self._decoded_at: float | None = None  # of the last picture that was decoded
        self._given_at: float | None = None  # and of the last that was passed on
        self._damaged = False
        self._skipping_from: float | None = None
        self._held_back = 0  # pictures from before the damage, which are still to come out

    def frames(self, packets: Iterable["av.Packet[Any]"]) -> Iterator[Frame]:
        for packet in packets:
            try:
                pictures = self._codec.decode(packet)
            except av.FFmpegError:
                self._note_damage(held_back=self._codec.reorder_depth)
                continue
            for picture in pictures:
                check_size(picture.width, picture.height, self._name)
                if frame := self._frame_of(picture):
                    yield frame

    def _frame_of(self, picture: av.VideoFrame) -> Frame | None:
        at = self._decoded_at = self._time_of(picture)
        if picture.is_corrupt:
            self._note_damage(held_back=0)
            return None
        longest = LONGEST_PAUSE
        if self._damaged:
            if self._is_smeared(picture, at):
                return None
            self._damaged = False
            self._skipping_from = None
            longest = _LONGEST_DAMAGE
        frame = Frame(at, self._squared(picture), orientation_of(picture), coded=picture)
        jumps = self._timeline.jumps
        jumped = bool(jumps) and at >= jumps[0]
        if jumped:
            del jumps[0]
        frame.after_gap = jumped or (self._given_at is not None and at - self._given_at > longest)
        self._given_at = at
        return frame

    def _time_of(self, picture: av.VideoFrame) -> float:
        if self._arrival:
            at = self._arrival()
        elif picture.pts is not None:
            at = self._timeline.time_of(picture.pts)
        else:
            at = (
                self._timeline.begins
                if self._decoded_at is None
                else self._decoded_at + self._timeline.step
            )
        return at if self._decoded_at is None else max(at, self._decoded_at + _LEAST_STEP)

    def _note_damage(self, held_back: int) -> None:
        self._damaged = True
        self._held_back = held_back
        if self._recorder:
            self._recorder.take_damage()

    def _is_smeared(self, picture: av.VideoFrame, at: float) -> bool:
        """Pictures are built on the damaged one until the next keyframe, with no sign of it."""
        if self._skipping_from is None:
            self._skipping_from = at
        self._held_back -= 1
        mended = picture.key_frame and self._held_back < 0
        return not mended and at - self._skipping_from < _WAIT_FOR_KEYFRAME

    def _squared(self, picture: av.VideoFrame) -> av.VideoFrame:
        """The picture is stretched and never squeezed, so that no detail is lost."""
        if picture.key_frame:
            self._aspect = self._stated_aspect or self._codec.sample_aspect_ratio
        aspect = float(self._aspect or 1)
        if abs(aspect - 1) < _NEARLY_SQUARE:
            return picture
        width = round(picture.width * max(aspect, 1) / 2) * 2
        height = round(picture.height / min(aspect, 1) / 2) * 2
        check_size(width, height, self._name)
        return self._scaler.reformat(picture, width, height)
