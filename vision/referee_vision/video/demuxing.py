"""What video files and network streams share: opening them, their packets and their limits."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any

import av
from av.container import InputContainer

from referee.errors import RefereeError
from referee_vision.frames import Frame
from referee_vision.video.pyav import ANY_TAGS, stream_of
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.timeline import Timeline

_LARGEST_FRAME = 8192 * 4320  # pixels
_SOUND_ADRIFT = 3.0  # seconds from the pictures, beyond which it is from across a clock's step
Frames = Generator[Frame, None, None]
Packets = Iterator["av.Packet[Any]"]


class SourceError(RefereeError):
    """A source gives no pictures, or no more."""


def open_input(
    address: str, options: dict[str, str], timeout: tuple[float, float] | None = None
) -> InputContainer:
    """Tags in any encoding are let pass, as none is used."""
    # FFmpeg would take a clock that restarts for one that wrapped, and add a day to it.
    options = {**options, "correct_ts_overflow": "0"}
    container: InputContainer = av.open(address, "r", options=options, timeout=timeout, **ANY_TAGS)
    return container


def pictures(
    container: InputContainer, timeline: Timeline, recorder: Recorder | None = None
) -> Packets:
    """Its packets of video, with their times mended. The recorder is given its sound."""
    sound_streams = container.streams.audio[:1] if recorder and recorder.wants_sound else ()
    if recorder and sound_streams:
        recorder.no_sound_cause = ""
    packets: Packets = container.demux(container.streams.video[0], *sound_streams)
    for packet in packets:
        if stream_of(packet).type == "video":
            timeline.mend(packet)
            yield packet
        elif recorder:
            at = timeline.time_of_sound(packet)
            in_step = abs(at - timeline.reached) < _SOUND_ADRIFT
            with suppress(av.FFmpegError):
                for sound in packet.decode():
                    if in_step and isinstance(sound, av.AudioFrame):
                        recorder.take_sound(sound, at)


def offered(packets: Packets, timeline: Timeline, recorder: Recorder | None) -> Packets:
    """Each is offered to the recorder on its way to be decoded."""
    for packet in packets:
        if recorder and packet.pts is not None:
            recorder.take_packet(packet, timeline.time_of(packet.pts))
        yield packet


def check_size(width: int, height: int, name: str) -> None:
    if width * height > _LARGEST_FRAME:
        raise SourceError(f"{name} has frames of {width}x{height}; 8K is the limit")
