"""Films a script, and saves the film."""

from collections.abc import Generator, Iterable
from fractions import Fraction
from itertools import groupby
from pathlib import Path
from typing import Any

import av
import cv2

from referee.errors import RefereeError
from referee.record.record import Record
from referee_models.layout import Picture
from referee_vision.frames import Frame
from referee_vision.simulator.habits import TIDY, Habits
from referee_vision.simulator.renderer import Renderer
from referee_vision.simulator.room import Room, tidy_room
from referee_vision.simulator.script import Script

RATE = 15  # frames a second
# A fixed quantiser spares the encoder from weighing each frame first.
_ENCODING = {"preset": "ultrafast", "qp": "26", "threads": "1"}


def shoot(
    script: Script, room: Room, start: float = 0, rate: int = RATE
) -> Generator[Frame, None, None]:
    renderer = Renderer(script, room)
    for number in range(round(start * rate), round(script.length * rate)):
        yield Frame(number / rate, renderer.take(number / rate))


def film(
    record: Record, seed: int = 0, start: float = 0, habits: Habits = TIDY, room: Room | None = None
) -> Generator[Frame, None, None]:
    """The seed chooses the pack, the arms and how the cards fall."""
    room = room or tidy_room(seed)
    yield from shoot(Script(record, seed, habits, room.edges), room, start)


def save_video(frames: Iterable[Frame], path: Path) -> None:
    """Frames may change size on the way, as in a recording of a phone that is turned."""
    try:
        with av.open(str(path.resolve()), "w") as container:
            stream = container.add_stream("libx264", RATE, dict(_ENCODING))
            assert isinstance(stream, av.VideoStream)
            for number, (size, stretch) in enumerate(groupby(frames, lambda frame: frame.size)):
                encoder = _another_encoder() if number else stream.codec_context
                encoder.pix_fmt = "yuv420p"
                encoder.width, encoder.height = size
                encoder.time_base = Fraction(1, RATE)
                container.start_encoding()
                for packet in _packets(encoder, stretch):
                    packet.stream = stream
                    container.mux(packet)
    except (av.FFmpegError, ValueError) as error:
        raise RefereeError(f"cannot write {path} as an .mp4 video ({error})") from error


def _another_encoder() -> av.VideoCodecContext:
    """It gives its picture's size in the stream itself, since the file's header has the first."""
    encoder = av.CodecContext.create("libx264", "w")
    assert isinstance(encoder, av.VideoCodecContext)
    encoder.options, encoder.framerate = dict(_ENCODING), Fraction(RATE)
    return encoder


def _packets(encoder: av.VideoCodecContext, frames: Iterable[Frame]) -> Iterable["av.Packet[Any]"]:
    for frame in frames:
        planes: Picture = cv2.cvtColor(frame.picture, cv2.COLOR_BGR2YUV_I420)
        picture = av.VideoFrame.from_numpy_buffer(planes, "yuv420p")
        picture.pts, picture.time_base = round(frame.at * RATE), Fraction(1, RATE)
        yield from encoder.encode(picture)
    yield from encoder.encode(None)
