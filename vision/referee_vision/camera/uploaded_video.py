"""A first look at someone's own video: whether it is one, and whether its cards can be read."""

import time
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

import av
from av.container import InputContainer

from referee.messages import Message
from referee_vision.evidence import pooled
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.photos import find_cards
from referee_vision.reading.steadying import SHAKY, Steadier
from referee_vision.video.decoding import Decoder
from referee_vision.video.demuxing import SourceError, open_input, pictures
from referee_vision.video.sources import frames_of
from referee_vision.video.timeline import Timeline, may_step

LONGEST_VIDEO = 3 * 3600  # seconds
# Not playlists, which would have this computer open whatever files they name.
_CONTAINERS = "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg"
_STARTS = (b"\x1aE\xdf\xa3", b"RIFF", b"\0\0\1\xba", b"FLV", b"0&\xb2u", b"OggS")
_BOXES = (b"ftyp", b"moov", b"mdat", b"wide", b"free")
_PLACES = (0.5, 0.25, 0.75, 0.38, 0.62, 0.13, 0.87, 0.44, 0.56, 0.31, 0.69, 0.19, 0.81, 0.07)
_PATIENCE = 12.0  # seconds
_LOOKED_AT = 1400  # the longest side
_LEAST_SPAN, _DARK = 6.0, 40


class Look(NamedTuple):
    words: str
    handheld: bool
    seconds: float


def starts_like_a_video(head: bytes) -> bool:
    stream = any(head[first:600:step][:3] == b"GGG" for first, step in ((0, 188), (4, 192)))
    return head.startswith(_STARTS) or head[4:8] in _BOXES or stream


def length_of(path: Path, name: str) -> float:
    options = {"protocol_whitelist": "file", "format_whitelist": _CONTAINERS}
    try:
        with open_input(str(path.resolve()), options) as container:
            seconds = _length_if_it_moves(container, name) if container.streams.video else None
    except av.FFmpegError as error:
        raise SourceError(
            Message(
                "{name} is not a video that can be read ({cause})", name=name, cause=error.strerror
            )
        ) from error
    if seconds is None:
        raise SourceError(Message("{name} is not a video: it has no moving picture", name=name))
    if seconds > LONGEST_VIDEO:
        raise SourceError(
            Message(
                "{name} is longer than a video may be ({most} hours)",
                name=name,
                most=LONGEST_VIDEO // 3600,
            )
        )
    return seconds


def _length_if_it_moves(container: InputContainer, name: str) -> float | None:
    timeline = Timeline(container)
    packets = pictures(container, timeline)
    frames = Decoder(container.streams.video[0], timeline, name).frames(packets)
    if len([*islice(frames, 2)]) < 2:
        return None
    if not may_step(container):
        return (container.duration or 0) / av.time_base
    for _ in packets:  # its first and last stamps may be from different clocks
        pass
    return max(0, timeline.reached + timeline.step)


def look_over(path: Path, detector: CardDetector) -> Look:
    """From a few moments spread through it."""
    seconds, began = length_of(path, "that"), time.monotonic()
    sure: list[float] = []
    light: list[float] = []
    spans, shakes = [], []
    for place in _PLACES:
        if light and (time.monotonic() - began > _PATIENCE or len(sure) > 30):
            break
        with (
            suppress(SourceError),
            closing(frames_of(str(path), place * (seconds or 60))) as frames,
        ):
            steadier, moment = Steadier(), [*islice(frames, 0, 9, 4)]
            shakes += [steadier.follow(frame) for frame in moment][1:]
            for frame in moment[:1]:
                scale = min(1.0, _LOOKED_AT / max(frame.size))
                picture = frame.shrunk(*(max(2, round(side * scale)) for side in frame.size))
                light.append(float(picture.mean()))
                for corners in find_cards(detector, picture):
                    if sum(corner.score for corner in corners) > 0.5:
                        sure.append(float(pooled([c.chances for c in corners]).max()))
                        spans.append(corners[0].span / scale)
    handheld = bool(shakes) and median(shakes) > SHAKY
    return Look(_in_words(sure, spans, light, handheld), handheld, seconds)


def _in_words(sure: list[float], spans: list[float], light: list[float], handheld: bool) -> str:
    """Each verdict is one fixed text, so that it can be translated after it has been stored."""
    if len(sure) >= 2 and median(sure) > 0.9 and median(spans) >= _LEAST_SPAN:
        if handheld:
            return Message("This video is readable. It is handheld, so it is steadied.")
        return Message("This video is readable.")
    if light and median(light) < _DARK:
        return Message(
            "This video is not readable: it is too dark. The play can still be tapped in beside it."
        )
    if len(sure) < 2:
        return Message(
            "This video is not readable: no face-up cards can be made out. Film from above, with "
            "the table filling the picture. The play can still be tapped in beside it."
        )
    if median(spans) < _LEAST_SPAN:
        return Message(
            "This video is not readable: the cards are too small in it. Film from nearer, and "
            "send it at full size. The play can still be tapped in beside it."
        )
    return Message(
        "This video is not readable: the cards are blurred, or the pack is an unusual one. The "
        "play can still be tapped in beside it."
    )
