"""Records a source as files of about a minute. Whatever goes wrong here, the watching goes on."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import av
import numpy as np

from referee.messages import Message
from referee.store.folder import free_space
from referee_models.layout import Floats
from referee_vision.frames import Frame
from referee_vision.video.pyav import stream_of
from referee_vision.video.recording.copying import Copier
from referee_vision.video.recording.segment import SOUND_RATE, SegmentWriter

DISK_FULL = Message("the disk is full, so video has stopped; the score is still kept")
SEGMENT_SECONDS = 60.0
_BREAK = 1.5  # seconds with no picture, after which a new segment begins
_CLOSEST = 0.045  # seconds between encoded frames, which halves 30 a second
_CHECK_DISK_EVERY = 1.0  # seconds
_SOUND_LAG = 0.2  # seconds by which sound may come after its picture
_MOST_UNWRITTEN = 500  # pieces of sound


class Recorder:
    """A source's recording. H.264 is copied if a browser can show it, and the rest encoded."""

    def __init__(
        self,
        folder: Path,
        keep_free: int,
        sound: bool,
        shift: float = 0,
        segment_seconds: float = SEGMENT_SECONDS,
    ) -> None:
        """`keep_free` is in bytes. `shift` takes the source's times to the match's clock."""
        self.wants_sound = sound
        self.closed: deque[Path] = deque()
        self.no_video_cause = ""
        self.no_sound_cause = "this camera sends none" if sound else ""
        self._folder = folder
        self._keep_free = keep_free
        self._shift = shift
        self._segment_seconds = segment_seconds
        self._lock = threading.Lock()
        self._segment: SegmentWriter | None = None
        self._copier = Copier()
        self._copying = False
        self._size = (0, 0)
        self._last_at = self._disk_checked_at = -np.inf
        self._unwritten_sound: deque[tuple[float, Floats]] = deque(maxlen=_MOST_UNWRITTEN)
        self._resampler: av.AudioResampler | None = None

    def take_packet(self, packet: "av.Packet[av.VideoStream]", at: float) -> None:
        """Before it is decoded. It is written once `take_frame` has been given its picture."""
        self._copier.hold(packet, at)

    def take_damage(self) -> None:
        self._copier.note_damage()

    def take_frame(self, frame: Frame) -> None:
        packets = self._copier.release(frame)
        copying = packets is not None
        if copying != self._copying:  # one file cannot hold both kinds
            self._copying = copying
            self.close()
        if packets is None:
            self._encode(frame)
        else:
            for packet, shown in packets:
                self._copy(packet, shown + self._shift, frame.size)

    def take_sound(self, sound: av.AudioFrame, at: float) -> None:
        self._resampler = self._resampler or av.AudioResampler("fltp", "mono", SOUND_RATE)
        try:
            parts = self._resampler.resample(sound)
        except ValueError:  # its format has changed
            self._resampler = None
            return
        self._unwritten_sound.extend((at + self._shift, part.to_ndarray()[0]) for part in parts)

    def close(self) -> None:
        with self._lock:
            self._close()

    def _copy(self, packet: "av.Packet[av.VideoStream]", at: float, size: tuple[int, int]) -> None:
        stream = stream_of(packet)
        with self._writing(at):
            if segment := self._segment_for(at, stream, size, may_begin=packet.is_keyframe):
                segment.copy(packet, at)

    def _encode(self, frame: Frame) -> None:
        at = frame.at + self._shift
        if at - self._last_at < _CLOSEST:
            return
        with self._writing(at):
            if segment := self._segment_for(at, frame, frame.size, may_begin=True):
                segment.encode(frame, at)

    @contextmanager
    def _writing(self, at: float) -> Iterator[None]:
        with self._lock:
            try:
                yield
                if self._segment:
                    for _ in range(len(self._unwritten_sound)):
                        self._segment.add_sound(*self._unwritten_sound.popleft())
                    self._segment.add_sound(at - _SOUND_LAG, np.zeros(0))  # silence, if none came
            except (av.FFmpegError, OSError, ValueError) as error:
                cause = getattr(error, "strerror", None) or error
                self.no_video_cause = f"video cannot be written ({cause}); the score is still kept"
                self._close()
            self._last_at = max(self._last_at, at)

    def _segment_for(
        self, at: float, like: av.VideoStream | Frame, size: tuple[int, int], may_begin: bool
    ) -> SegmentWriter | None:
        if abs(at - self._disk_checked_at) > _CHECK_DISK_EVERY:
            self._disk_checked_at = at
            self._folder.mkdir(parents=True, exist_ok=True)
            self.no_video_cause = DISK_FULL if free_space(self._folder) < self._keep_free else ""
        full = self._segment and may_begin and at - self._segment.start >= self._segment_seconds
        if self.no_video_cause or full or size != self._size or abs(at - self._last_at) > _BREAK:
            self._close()
        if self._segment is None and may_begin and not self.no_video_cause:
            self._size = size
            self._last_at = at
            self._segment = SegmentWriter(
                self._folder, max(0, at), like, self.wants_sound and not self.no_sound_cause
            )
        return self._segment

    def _close(self) -> None:
        if segment := self._segment:
            self._segment = None
            with suppress(av.FFmpegError, OSError, ValueError):  # what it holds can still be read
                segment.close()
            self.closed.append(segment.path)
