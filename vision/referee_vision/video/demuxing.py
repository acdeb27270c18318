"""What video files and network streams share: packets, their limits and their errors."""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from typing import Any

import av
from av.container import InputContainer

from referee.errors import RefereeError
from referee_vision.video.frames import Frame
from referee_vision.video.recording.recorder import Recorder

_LARGEST_FRAME = 8192 * 4320
Frames = Generator[Frame, None, None]


class SourceError(RefereeError):
    pass


def pictures(
    container: InputContainer, clock: Callable[[float | None], float], recorder: Recorder | None
) -> Iterator["av.Packet[Any]"]:
    """Its packets of video, recorded on the way. `clock` takes its times to the source's."""
    heard = container.streams.audio[:1] if recorder and recorder.wants_sound else ()
    if recorder and heard:
        recorder.deaf = ""
    packets: Iterator[av.Packet[Any]] = container.demux(container.streams.video[0], *heard)
    for packet in packets:
        timed = None if packet.pts is None else float(packet.pts * (packet.time_base or 0))
        if packet.stream.type == "video":
            if recorder and timed is not None:
                recorder.take_packet(packet, clock(timed))
            yield packet
        elif recorder:
            with suppress(av.FFmpegError):
                for sound in packet.decode():
                    recorder.take_sound(sound, clock(timed))


def check_size(frame: av.VideoFrame | av.VideoCodecContext, name: str) -> None:
    if frame.width * frame.height > _LARGEST_FRAME:
        raise SourceError(f"{name} has frames of {frame.width}x{frame.height}; 8K is the limit")
