"""How long a video file is, in seconds."""

import av
from av.container import InputContainer

from referee_vision.video.demuxing import Packets
from referee_vision.video.timeline import Timeline, may_step


def stated_length(container: InputContainer) -> float:
    """By the file's own word, or 0 if it gives none that can be believed."""
    if may_step(container):
        return 0  # its first and last stamps may be from different clocks
    stream = container.streams.video[0]
    if stream.duration is None:  # as in Matroska and WebM
        return max(0, (container.duration or 0) - (container.start_time or 0)) / av.time_base
    return float(stream.duration * (stream.time_base or 0))


def whole_length(container: InputContainer, timeline: Timeline, unread: Packets) -> float:
    """The same, but a file whose clock may step is read through to its end and measured."""
    if not may_step(container):
        return stated_length(container)
    for _ in unread:
        pass
    return max(0, timeline.reached + timeline.step)
