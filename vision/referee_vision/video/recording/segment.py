"""One file, or segment, of a recording. It can be read or cut off while it is being written."""

from fractions import Fraction
from pathlib import Path
from secrets import token_hex

import av
import numpy as np
from av.video.frame import PictureType
from av.video.reformatter import VideoReformatter

from referee_models.layout import Floats
from referee_vision.frames import Frame
from referee_vision.video.pyav import stream_of

OPEN_SUFFIX = ".part"  # a segment's suffix, until it is closed and in the log
TICK = Fraction(1, 90_000)  # seconds
SOUND_RATE = 24_000  # samples a second
_SOUND_BITS = 40_000  # a second
_NOMINAL_RATE = 15  # frames a second; each frame has its own time
_SHORT_EDGE = 720  # pixels; stills keep the camera's full size
_LONGEST_FRAME = 0.1  # seconds
_FRAGMENTS = {
    "movflags": "empty_moov+delay_moov+default_base_moof",
    "frag_duration": "400000",  # and not at keyframes, which a camera may send seldom
    "flush_packets": "1",
    "max_interleave_delta": "500000",
}
_X264 = {
    "preset": "ultrafast",
    "tune": "zerolatency",
    "crf": "26",
    "maxrate": "2500k",
    "bufsize": "2500k",
    "g": "30",
    "threads": "1",
}
_ADRIFT, _TOO_LATE = 0.3, 2.0  # seconds by which sound may lag before it is padded, and dropped


def start_of(path: Path) -> float:
    """The time of a file's first picture on the match's clock, which is in its name."""
    return int(path.name.partition("-")[0]) / 1000


class SegmentWriter:
    """An open, fragmented MP4 file."""

    def __init__(
        self, folder: Path, start: float, like: av.VideoStream | Frame, sound: bool
    ) -> None:
        """It copies a stream's packets, or encodes frames."""
        self.start = start
        self.path = folder / f"{round(start * 1000):010}-{token_hex(3)}{OPEN_SUFFIX}"
        self._file = av.open(str(self.path.resolve()), "w", "mp4", container_options=_FRAGMENTS)
        self._scaler = VideoReformatter()
        self._last_dts = -(2**62)  # earlier than any
        self._samples_written = 0
        if isinstance(like, Frame):
            self._video = self._file.add_stream("libx264", _NOMINAL_RATE, _X264)
            scale = min(1.0, _SHORT_EDGE / min(like.size))
            width, height = (max(2, round(extent * scale / 2) * 2) for extent in like.size)
            codec = self._video.codec_context
            codec.width, codec.height = width, height
            codec.pix_fmt = "yuv420p"
            codec.time_base = TICK
        else:
            self._video = self._file.add_stream_from_template(like, opaque=True)
        self._video.time_base = TICK
        self._sound = self._file.add_stream("aac", SOUND_RATE, layout="mono") if sound else None
        if self._sound:
            self._sound.codec_context.bit_rate = _SOUND_BITS

    def copy(self, packet: "av.Packet[av.VideoStream]", at: float) -> None:
        own = av.Packet(bytes(packet))
        pts = round((at - self.start) / TICK)
        if packet.pts is not None and packet.dts is not None:
            dts = pts - round((packet.pts - packet.dts) * (packet.time_base or 0) / TICK)
        else:  # as for Matroska's first few, which must leave room for pictures shown before them
            dts = -round(stream_of(packet).codec_context.reorder_depth * _LONGEST_FRAME / TICK)
        own.dts = self._last_dts = max(dts, self._last_dts + 1)
        own.pts = max(pts, self._last_dts)
        own.time_base = TICK
        own.stream = self._video
        own.is_keyframe = packet.is_keyframe
        self._file.mux(own)

    def encode(self, frame: Frame, at: float) -> None:
        picture = self._scaler.reformat(
            frame.upright(),
            self._video.codec_context.width,
            self._video.codec_context.height,
            "yuv420p",
            interpolation="FAST_BILINEAR",
            dst_color_range="MPEG",
        )
        picture.pts, picture.time_base = round((at - self.start) / TICK), TICK
        picture.pict_type = PictureType.NONE  # or every JPEG would become a keyframe
        self._file.mux(self._video.encode(picture))

    def add_sound(self, at: float, samples: Floats) -> None:
        """Silence fills what was not heard, so that the sound stays in step."""
        missing = at - self.start - self._samples_written / SOUND_RATE
        if missing > _ADRIFT:
            self._write_sound(np.zeros(round(missing * SOUND_RATE), np.float32))
        if missing > -_TOO_LATE and at >= self.start and len(samples):
            self._write_sound(samples)

    def close(self) -> None:
        try:
            if self._sound:
                self._file.mux(self._sound.encode())
        finally:
            self._file.close()

    def _write_sound(self, samples: Floats) -> None:
        if self._sound:
            sound = av.AudioFrame.from_ndarray(samples[None], "fltp", "mono")
            sound.sample_rate = SOUND_RATE
            sound.pts = self._samples_written
            self._file.mux(self._sound.encode(sound))
        self._samples_written += len(samples)
