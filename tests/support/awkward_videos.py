"""Small videos with the faults that real ones have. Each picture shows its own number."""

from fractions import Fraction
from io import BytesIO

import av
import numpy as np

RATE, KEYFRAME_EVERY = 10, 10
WIDE, UPRIGHT = (160, 96), (96, 160)
_BITS = 8


def numbered(number, size=WIDE):
    """Its number is in stripes across the top half, above noise that moves."""
    width, height = size
    noise = np.random.default_rng(1).integers(0, 255, (height // 4, width // 4, 3), np.uint8)
    picture = np.roll(noise.repeat(4, 0).repeat(4, 1), 2 * number, axis=1)
    stripes = np.array([255 * (number >> bit & 1) for bit in range(_BITS)], np.uint8)
    picture[: height // 2] = stripes.repeat(width // _BITS)[None, :, None]
    return picture


def number_in(picture):
    stripes = np.array_split(picture[picture.shape[0] // 4, :, 1], _BITS)
    return sum(int(stripe.mean() > 128) << bit for bit, stripe in enumerate(stripes))


def encoded(numbers, form="mpegts", clock=0, size=WIDE, spoil=None, prepare=None, **options):
    """Its clock starts at `clock` seconds. `spoil` gives the bytes of the n-th packet anew."""
    every = options.pop("keyframe_every", KEYFRAME_EVERY)
    codec = options.pop("codec", "libx264")
    steady = "scenecut=0:b-adapt=0:mbtree=0"  # with mbtree, AVX-512 gives other bytes each time
    settings = {"g": str(every), "bf": "2", "x264-params": steady, **options}
    with av.open(saved := BytesIO(), "w", form) as container:
        stream = container.add_stream(codec, RATE, settings if codec == "libx264" else {})
        stream.width, stream.height = size
        stream.pix_fmt = "yuvj420p" if codec == "mjpeg" else "yuv420p"
        if prepare:
            prepare(stream)
        packets = []
        for number in numbers:
            frame = av.VideoFrame.from_ndarray(numbered(number, size), "bgr24")
            frame.pts = round(clock * RATE) + number - numbers[0]
            frame.time_base = Fraction(1, RATE)
            packets += stream.encode(frame)
        for place, packet in enumerate([*packets, *stream.encode()]):
            if spoil:
                packet.update(spoil(place, bytes(packet)))
            container.mux(packet)
    return saved.getvalue()


def unreadable(*places):
    """The decoder refuses these packets."""

    def spoil(place, data):
        kept = max(0, data.rfind(b"\0\0\1")) + 4  # up to its slice's header, or its JPEG's
        return data[:kept] + b"\x80\x10".ljust(len(data) - kept, b"U") if place in places else data

    return spoil


def scratched(*places):
    """The decoder patches these pictures up, and says that they are corrupt."""

    def spoil(place, data):
        kept = len(data) // 2
        return data[:kept] + b"\xff" * (len(data) - kept) if place in places else data

    return spoil


def turned_upright():
    return encoded(range(20), clock=1) + encoded(range(20, 40), clock=3, size=UPRIGHT, bf="0")
