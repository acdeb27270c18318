"""Makes one plain MP4 from part of a recording, with no picture decoded or encoded again."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

import av

from referee.store.busy_files import delete_when_free
from referee_vision.video.pyav import ANY_TAGS, stream_of
from referee_vision.video.recording.segment import TICK, start_of

_PARAMETER_SETS_AT = 5  # bytes into the header that an MP4 keeps for H.264
_SAME_MOMENT = 0.002  # seconds; a file's name gives its start only to the millisecond


class Segment(NamedTuple):
    """One file of a recording, and when it ends on the match's clock."""

    path: Path
    end: float = inf  # not known until it is closed

    @property
    def start(self) -> float:
        return start_of(self.path)


class Clip(NamedTuple):
    """The times of the pictures in an MP4 that was cut from a recording."""

    start: float  # on the match's clock
    frames: list[float]  # seconds from there

    @property
    def end(self) -> float:
        return self.start + self.frames[-1]

    def shows(self, at: float, within: float) -> bool:
        """Whether it has a picture from so near that moment."""
        return any(abs(self.start + frame - at) <= within for frame in self.frames)


class _Timed(NamedTuple):
    packet: "av.Packet[Any]"
    shown: float
    decoded: float

    @property
    def is_picture(self) -> bool:
        return bool(stream_of(self.packet).type == "video")


def cut(
    segments: Sequence[Segment], start: float, end: float, out: Path, sound: bool = True
) -> Clip | None:
    """None if nothing was recorded then. It holds no picture or sound from after `end`."""
    frames: list[float] = []
    segments = _covering(segments, start, end)
    headers_differ = (
        len(segments) > 1 and len({_header_of(segment) for segment in segments} - {b""}) > 1
    )
    options = {"movflags": "faststart"}
    with av.open(str(out.resolve()), "w", "mp4", container_options=options) as mp4:
        streams: dict[str, Any] = {}
        last_dts: dict[str, int] = {}
        for timed in _between(segments, start, end):
            packet, shown, decoded = timed
            kind = stream_of(packet).type
            is_picture = timed.is_picture
            if not streams:
                start = max(start, shown)
                for stream in stream_of(packet).container.streams:
                    if sound or stream.type == "video":
                        streams[stream.type] = mp4.add_stream_from_template(stream, opaque=True)
            if headers_differ and is_picture and packet.is_keyframe:
                packet = _with_its_header(packet)
            tick = TICK if is_picture else packet.time_base
            dts = round((decoded - start) / tick)
            if not is_picture and (kind not in streams or dts <= last_dts.get(kind, -1)):
                continue
            if kind in last_dts:
                dts = max(dts, last_dts[kind] + 1)
            # What comes before `start` is needed for decoding, and players do not show it.
            packet.dts = last_dts[kind] = dts
            packet.pts = max(round((shown - start) / tick), dts)
            packet.duration = round((packet.duration or 0) * packet.time_base / tick)
            packet.time_base = tick
            packet.stream = streams[kind]
            mp4.mux(packet)
            if is_picture and shown >= start:
                frames.append(round(shown - start, 4))
    if not frames:
        delete_when_free(out)
        return None
    return Clip(start, sorted(frames))


def _header_of(segment: Segment) -> bytes:
    first = next((timed for timed in _packets(segment) if timed.is_picture), None)
    if first is None:
        return b""
    return stream_of(first.packet).codec_context.extradata or b""


def _with_its_header(keyframe: "av.Packet[Any]") -> "av.Packet[Any]":
    """An MP4 states its pictures' size and coding once. Where they change, each keyframe must."""
    header = BytesIO(stream_of(keyframe).codec_context.extradata or b"")
    header.seek(_PARAMETER_SETS_AT)
    units = b""
    for count_bits in (0b11111, 0b11111111):  # of the sequence's sets, and then the picture's
        for _ in range(int.from_bytes(header.read(1)) & count_bits):
            unit = header.read(int.from_bytes(header.read(2)))
            units += len(unit).to_bytes(4) + unit
    whole: av.Packet[Any] = av.Packet(units + bytes(keyframe))
    whole.is_keyframe = True
    whole.duration = keyframe.duration
    whole.time_base = keyframe.time_base
    return whole


def _covering(segments: Sequence[Segment], start: float, end: float) -> list[Segment]:
    """A video file that was resumed is recorded twice over for a few seconds."""

    def earliest_then_longest(segment: Segment) -> tuple[float, float, float]:
        return max(segment.start, start), -segment.end, -segment.start

    chosen: list[Segment] = []
    for segment in sorted(segments, key=earliest_then_longest):
        within = segment.start < end and segment.end > start
        adds = not chosen or segment.end > chosen[-1].end or chosen[-1].end == inf
        if within and adds and (not chosen or segment.start > start):
            chosen.append(segment)
    return chosen


def _between(segments: Sequence[Segment], start: float, end: float) -> Iterator[_Timed]:
    """From the last keyframe that is not after `start`."""
    begun = False
    next_starts = [*(segment.start for segment in segments[1:]), inf]
    for segment, next_start in zip(segments, next_starts, strict=False):
        waiting: list[_Timed] = []
        for timed in _packets(segment):
            if timed.is_picture and timed.shown > min(end, next_start - _SAME_MOMENT):
                break
            if not begun and timed.is_picture and timed.packet.is_keyframe and timed.shown <= start:
                waiting.clear()
            if timed.is_picture or (start <= timed.shown < end and (begun or waiting)):
                waiting.append(timed)
            begun = begun or (timed.is_picture and timed.shown >= start)
            while begun and waiting:
                yield waiting.pop(0)


def _packets(segment: Segment) -> Iterator[_Timed]:
    """As far as they can be read: the file may be growing, or have been cut off."""
    try:
        yield from _packets_until_damage(segment)
    except (FileNotFoundError, PermissionError):
        raise  # a file that has just been closed, or is locked, must not pass for an empty one
    except av.FFmpegError:
        return


def _packets_until_damage(segment: Segment) -> Iterator[_Timed]:
    zero = None
    with av.open(str(segment.path.resolve()), "r", "mp4", **ANY_TAGS) as mp4:
        for packet in mp4.demux():
            if packet.pts is None or packet.dts is None or packet.is_corrupt:
                continue
            shown, decoded = (
                float(time * (packet.time_base or 0)) for time in (packet.pts, packet.dts)
            )
            if zero is None and stream_of(packet).type == "video":
                zero = segment.start - shown
            if zero is not None:
                yield _Timed(packet, zero + shown, zero + decoded)
