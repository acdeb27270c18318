"""Chooses which of a source's own packets go into the recording as they are."""

from collections import deque
from typing import NamedTuple

import av

from referee_vision.frames import Frame
from referee_vision.video.pyav import stream_of

_PLAYABLE = ("yuv420p", "yuvj420p")  # in a browser
_MOST_HELD = 2000  # packets
_SAME_MOMENT = 0.0005  # seconds


class HeldPacket(NamedTuple):
    """A packet whose picture has not yet been decoded."""

    packet: "av.Packet[av.VideoStream]"
    at: float


class Copier:
    """The packets that wait until their pictures prove sound, as a browser stops at damage."""

    def __init__(self) -> None:
        self._held: deque[HeldPacket] = deque(maxlen=_MOST_HELD)
        self._size: tuple[int, int] | None = None  # in the stream's header, which a copy is given
        self._unbroken = True  # every packet since a keyframe has been copied
        self._recoded = False  # the header has been replaced

    def hold(self, packet: "av.Packet[av.VideoStream]", at: float) -> None:
        codec = stream_of(packet).codec_context
        if codec.name == "h264" and packet.size:
            self._size = self._size or (codec.width, codec.height)
            self._recoded |= packet.has_sidedata("new_extradata")
            self._held.append(HeldPacket(packet, at))

    def note_damage(self) -> None:
        self._unbroken = False

    def release(self, frame: Frame) -> list[HeldPacket] | None:
        """The packets that are now known to be sound, or None if this frame must be encoded."""
        suits = self._suits(frame)
        due: list[HeldPacket] = []
        if suits and not self._unbroken and frame.coded and frame.coded.key_frame:
            while self._held and abs(self._held[0].at - frame.at) > _SAME_MOMENT:
                self._held.popleft()
            self._unbroken = bool(self._held)
        while self._held and self._held[0].at < frame.at + _SAME_MOMENT:
            due.append(self._held.popleft())
        self._unbroken &= suits
        return due if self._unbroken else None

    def _suits(self, frame: Frame) -> bool:
        """Browsers agree on turning a picture, but not on flipping or stretching one."""
        coded = frame.coded
        if coded is None or self._recoded or frame.orientation.flipped or frame.is_stretched:
            return False
        return coded.format.name in _PLAYABLE and (coded.width, coded.height) == self._size
