"""Reads a video file, from its start or from any moment in it."""

from collections import deque
from pathlib import Path

import av
from av.container import InputContainer

from referee_vision.video.decoding import Decoder
from referee_vision.video.demuxing import (
    Frames,
    Packets,
    SourceError,
    check_size,
    offered,
    open_input,
    pictures,
)
from referee_vision.video.length import stated_length
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.timeline import Timeline, may_step

_UNFINISHED = "its index, which a phone writes last, is missing or damaged; copy it again"
_NOT_VIDEO = ("_pipe", "image2", "tty")  # how FFmpeg's names end for photographs and text
_MOST_SINCE_KEYFRAME = 2000  # packets
_WORTH_SEEKING = 1  # seconds
_SHORT_BY = 2.0  # seconds, before a file counts as cut short


class CutShortError(SourceError):
    """Some frames were read, and then no more could be."""


def frames_in(path: Path, start: float, recorder: Recorder | None) -> Frames:
    at = None
    try:
        # A playlist saved as a file must not make the product contact the addresses in it.
        with open_input(str(path.resolve()), {"protocol_whitelist": "file"}) as container:
            if not container.streams.video or container.format.name.endswith(_NOT_VIDEO):
                raise SourceError(f"{path} is not a video")
            stream = container.streams.video[0]
            timeline = Timeline(container)
            check_size(stream.codec_context.width, stream.codec_context.height, str(path))
            stream.codec_context.thread_type = "AUTO"
            packets = offered(
                _packets_from(container, timeline, start, recorder), timeline, recorder
            )
            for frame in Decoder(stream, timeline, str(path), recorder).frames(packets):
                at = frame.at
                if at >= start:
                    yield frame
            length = stated_length(container)
    except av.FFmpegError as error:
        if at is None:
            cause = _UNFINISHED if _begins_as_mp4(path) else error.strerror
            raise SourceError(f"{path} is not a video that can be read ({cause})") from error
        raise CutShortError(f"{path} cannot be read past {at:.0f} s ({error.strerror})") from error
    if at is None and not start:
        raise SourceError(f"{path} holds no frames that can be read")
    if at is not None and at < length - _SHORT_BY:
        raise CutShortError(f"{path} is cut short at {at:.0f} s of {length:.0f} s")


def _packets_from(
    container: InputContainer, timeline: Timeline, start: float, recorder: Recorder | None
) -> Packets:
    """From the last keyframe before `start`."""
    packets = pictures(container, timeline, recorder)
    if start > _WORTH_SEEKING and may_step(container):
        # One stamp can come twice in such a file, so it is read through, though not decoded.
        since_keyframe: deque[av.Packet[av.VideoStream]] = deque(maxlen=_MOST_SINCE_KEYFRAME)
        for packet in packets:
            if packet.is_keyframe and timeline.reached <= start:
                since_keyframe.clear()
            since_keyframe.append(packet)
            if timeline.reached >= start:
                break
        yield from since_keyframe
    elif start > _WORTH_SEEKING:
        container.seek(round((start - timeline.time_of(0)) * av.time_base))
    yield from packets


def _begins_as_mp4(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(8).endswith(b"ftyp")
