"""A first look at someone's own video: whether it is one, and whether its cards can be read."""

import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

import av
from av.container import InputContainer

from referee.messages import Message
from referee_vision.evidence import PLAIN, pooled
from referee_vision.frames import Frame
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.photos import find_cards
from referee_vision.reading.steadying import SHAKY, Steadier
from referee_vision.video.decoding import Decoder
from referee_vision.video.demuxing import SourceError, open_input, pictures
from referee_vision.video.length import whole_length
from referee_vision.video.sources import frames_of
from referee_vision.video.timeline import Timeline

_HOUR = 3600  # seconds
LONGEST_VIDEO = 3 * _HOUR
# Not playlists, which would have this computer open whatever files they name.
_CONTAINERS = "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg"
_STARTS = (b"\x1aE\xdf\xa3", b"RIFF", b"\0\0\1\xba", b"FLV", b"0&\xb2u", b"OggS")
_BOXES = (b"ftyp", b"moov", b"mdat", b"wide", b"free")  # with which an MP4 can begin
# Each packet of a transport stream has a "G": at this byte, and then at every so many.
_TRANSPORT_PACKETS = ((0, 188), (4, 192))

# The moments that are looked at, as shares of the length. Any first few are well spread.
_PLACES = (0.5, 0.25, 0.75, 0.38, 0.62, 0.13, 0.87, 0.44, 0.56, 0.31, 0.69, 0.19, 0.81, 0.07)
_GUESSED_LENGTH = 60  # seconds, where a file does not say
_PATIENCE = 12.0  # seconds
_FRAMES_APART, _FRAMES_COMPARED = 4, 3  # at each moment, to see whether the camera shakes
_LONG_EDGE = 1400  # pixels
_FOUND = 0.5  # the finder's scores, summed over a card's corners
_FEWEST_CARDS, _ENOUGH_CARDS = 2, 30
_LEAST_SPAN = 6.0  # pixels
_DARK = 40  # grey levels


class Readability(NamedTuple):
    """What a first look at a video has found: a verdict in words, and the video's length."""

    words: str
    handheld: bool
    seconds: float


@dataclass
class _Samples:
    """What has been measured so far, at a few moments of a video."""

    brightnesses: list[float] = field(default_factory=list)
    shakes: list[float] = field(default_factory=list)  # shares of the picture
    confidences: list[float] = field(default_factory=list)  # one for each card
    spans: list[float] = field(default_factory=list)  # pixels, one for each card

    @property
    def handheld(self) -> bool:
        return bool(self.shakes) and median(self.shakes) > SHAKY

    def add(self, frames: list[Frame], detector: CardDetector) -> None:
        if not frames:
            return
        first, *later = frames
        steadier = Steadier()
        steadier.follow(first)
        self.shakes += [steadier.follow(frame) for frame in later]
        scale = min(1.0, _LONG_EDGE / max(first.size))
        picture = first.shrunk(*(max(2, round(extent * scale)) for extent in first.size))
        self.brightnesses.append(float(picture.mean()))
        for corners in find_cards(detector, picture):
            if sum(corner.score for corner in corners) > _FOUND:
                self.confidences.append(float(pooled([corner.chances for corner in corners]).max()))
                self.spans.append(corners[0].span / scale)


def starts_like_a_video(head: bytes) -> bool:
    is_transport = any(head[first::size][:3] == b"GGG" for first, size in _TRANSPORT_PACKETS)
    return head.startswith(_STARTS) or head[4:8] in _BOXES or is_transport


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
                most=LONGEST_VIDEO // _HOUR,
            )
        )
    return seconds


def _length_if_it_moves(container: InputContainer, name: str) -> float | None:
    timeline = Timeline(container)
    packets = pictures(container, timeline)
    frames = Decoder(container.streams.video[0], timeline, name).frames(packets)
    if len([*islice(frames, 2)]) < 2:
        return None
    return whole_length(container, timeline, packets)


def check_readability(path: Path, detector: CardDetector) -> Readability:
    """Judges a video from a few moments spread through it."""
    seconds = length_of(path, "that")
    deadline = time.monotonic() + _PATIENCE
    samples = _Samples()
    for place in _PLACES:
        done = time.monotonic() > deadline or len(samples.confidences) > _ENOUGH_CARDS
        if samples.brightnesses and done:
            break
        start = place * (seconds or _GUESSED_LENGTH)
        with suppress(SourceError), closing(frames_of(str(path), start)) as frames:
            spaced = islice(frames, 0, None, _FRAMES_APART)
            samples.add(list(islice(spaced, _FRAMES_COMPARED)), detector)
    return Readability(_in_words(samples), samples.handheld, seconds)


def _in_words(samples: _Samples) -> str:
    """Each verdict is one fixed text, so that it can be translated after it has been stored."""
    has_cards = len(samples.confidences) >= _FEWEST_CARDS
    large_enough = has_cards and median(samples.spans) >= _LEAST_SPAN
    if large_enough and median(samples.confidences) > PLAIN:
        if samples.handheld:
            return Message("This video is readable. It is handheld, so it is steadied.")
        return Message("This video is readable.")
    if samples.brightnesses and median(samples.brightnesses) < _DARK:
        return Message(
            "This video is not readable: it is too dark. The play can still be tapped in beside it."
        )
    if not has_cards:
        return Message(
            "This video is not readable: no face-up cards can be made out. Film from above, with "
            "the table filling the picture. The play can still be tapped in beside it."
        )
    if not large_enough:
        return Message(
            "This video is not readable: the cards are too small in it. Film from nearer, and "
            "send it at full size. The play can still be tapped in beside it."
        )
    return Message(
        "This video is not readable: the cards are blurred, or the pack is an unusual one. The "
        "play can still be tapped in beside it."
    )
