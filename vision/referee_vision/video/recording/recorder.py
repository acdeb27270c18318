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
from referee_vision.video.frames import Frame
from referee_vision.video.recording.copying import Copier
from referee_vision.video.recording.reel import SOUND_RATE, Reel

DISK_FULL = Message("the disk is full, so video has stopped; the score is still kept")
# In seconds.
REEL, _BREAK = 60.0, 1.5
_CLOSEST = 0.045  # between encoded frames, which halves 30 a second
_LOOK_AT_DISK = 1.0


class Recorder:
    """Copies H.264 as it comes, where a browser can show it, and encodes anything else."""

    def __init__(
        self, folder: Path, keep_free: int, sound: bool, shift: float = 0, reel: float = REEL
    ) -> None:
        """`shift` takes the source's times to the match's clock."""
        self.wants_sound = sound
        self.closed: deque[Path] = deque()
        self.trouble = ""
        self.deaf = "this camera sends none" if sound else ""
        self._folder, self._keep_free, self._shift = folder, keep_free, shift
        self._longest, self._lock = reel, threading.Lock()
        self._reel: Reel | None = None
        self._copier, self._copying = Copier(), False
        self._size, self._last, self._looked = (0, 0), -np.inf, -np.inf
        self._heard: deque[tuple[float, Floats]] = deque(maxlen=500)
        self._resampler: av.AudioResampler | None = None

    def take_packet(self, packet: "av.Packet[av.VideoStream]", at: float) -> None:
        """Before it is decoded. It is written once `take_frame` has been given its picture."""
        self._copier.hold(packet, at)

    def take_damage(self) -> None:
        self._copier.note_damage()

    def take_frame(self, frame: Frame) -> None:
        packets = self._copier.release(frame)
        if self._copying != (packets is not None):
            self._copying = packets is not None
            self.close()
        for packet, shown in packets or ():
            with self._writing(at := shown + self._shift):
                if reel := self._reel_for(at, packet.stream, frame.size, packet.is_keyframe):
                    reel.copy(packet, at)
        if packets is None and (at := frame.at + self._shift) - self._last >= _CLOSEST:
            with self._writing(at):
                if reel := self._reel_for(at, frame, frame.size, True):
                    reel.encode(frame, at)

    def take_sound(self, sound: av.AudioFrame, at: float) -> None:
        self._resampler = self._resampler or av.AudioResampler("fltp", "mono", SOUND_RATE)
        try:
            parts = self._resampler.resample(sound)
        except ValueError:  # its format has changed
            self._resampler, parts = None, []
        self._heard.extend((at + self._shift, part.to_ndarray()[0]) for part in parts)

    def close(self) -> None:
        with self._lock:
            self._close()

    @contextmanager
    def _writing(self, at: float) -> Iterator[None]:
        with self._lock:
            try:
                yield
                if self._reel:
                    for _ in range(len(self._heard)):
                        self._reel.hear(*self._heard.popleft())
                    self._reel.hear(at - 0.2, np.zeros(0))
            except (av.FFmpegError, OSError, ValueError) as error:
                cause = getattr(error, "strerror", None) or error
                self.trouble = f"video cannot be written ({cause}); the score is still kept"
                self._close()
            self._last = max(self._last, at)

    def _reel_for(
        self, at: float, like: av.VideoStream | Frame, size: tuple[int, int], may_begin: bool
    ) -> Reel | None:
        if abs(at - self._looked) > _LOOK_AT_DISK:
            self._looked = at
            self._folder.mkdir(parents=True, exist_ok=True)
            self.trouble = DISK_FULL if free_space(self._folder) < self._keep_free else ""
        full = self._reel and may_begin and at - self._reel.start >= self._longest
        if self.trouble or full or size != self._size or abs(at - self._last) > _BREAK:
            self._close()
        if self._reel is None and may_begin and not self.trouble:
            self._size, self._last = size, at
            self._reel = Reel(self._folder, max(0, at), like, self.wants_sound and not self.deaf)
        return self._reel

    def _close(self) -> None:
        if reel := self._reel:
            self._reel = None
            with suppress(av.FFmpegError, OSError, ValueError):  # what it holds can still be read
                reel.close()
            self.closed.append(reel.path)
