"""Photographs as phones save them, whole or not."""

import struct
from io import BytesIO

import av
import cv2
import numpy as np
import pytest

from referee.errors import RefereeError
from referee_vision.reading import photo_files
from referee_vision.reading.photo_files import decode_photo
from support.awkward_videos import numbered

PICTURE = cv2.GaussianBlur(numbered(5), (5, 5), 0)
END = b"\xff\xd9"
JPEGS = {
    "plain": [],
    "progressive": [cv2.IMWRITE_JPEG_PROGRESSIVE, 1],
    "with restarts": [cv2.IMWRITE_JPEG_RST_INTERVAL, 2],
}


def jpeg(kind, picture=PICTURE):
    """With a thumbnail, which has an end marker of its own."""
    saved = cv2.imencode(".jpg", picture, JPEGS[kind])[1].tobytes()
    thumbnail = b"JFXX\0\x10" + cv2.imencode(".jpg", picture[:8, :8])[1].tobytes()
    return saved[:20] + b"\xff\xe0" + (len(thumbnail) + 2).to_bytes(2) + thumbnail + saved[20:]


def box(kind, *parts):
    content = b"".join(parts)
    return (len(content) + 8).to_bytes(4) + kind + content


def heic(picture, turns=0):
    """As an iPhone's, it is stored as the sensor saw it, with a box that says how to turn it."""
    height, width = picture.shape[:2]
    with av.open(mp4 := BytesIO(), "w", "mp4") as container:
        options = {"x265-params": "log-level=none:lossless=1:bframes=0:range=full:pools=none"}
        stream = container.add_stream("libx265", 1, options, width=width, height=height)
        frame = av.VideoFrame.from_ndarray(picture, "bgr24")
        frame = frame.reformat(format="yuv420p", dst_color_range="JPEG")
        frame.pts = 0
        container.mux([*stream.encode(frame), *stream.encode()])
    with av.open(BytesIO(mp4.getvalue())) as container:
        header = container.streams.video[0].codec_context.extradata
        coded = bytes(next(container.demux()))
    version_0 = bytes(4)
    properties = (
        box(b"hvcC", header),
        box(b"ispe", version_0, struct.pack(">II", width, height)),
        box(b"irot", bytes([turns])),
    )

    def head(coded_at):
        return box(b"ftyp", b"heic\0\0\0\0mif1heic") + box(
            b"meta",
            version_0,
            box(b"hdlr", bytes(8), b"pict", bytes(13)),
            box(b"pitm", version_0, b"\0\1"),
            box(b"iinf", version_0, b"\0\1", box(b"infe", b"\2\0\0\0\0\1\0\0hvc1\0")),
            box(
                b"iloc",
                version_0,
                struct.pack(">BBHHHHII", 0x44, 0, 1, 1, 0, 1, coded_at, len(coded)),
            ),
            box(
                b"iprp",
                box(b"ipco", *properties),
                box(b"ipma", version_0, struct.pack(">IH4B", 1, 1, 3, 0x81, 2, 0x83)),
            ),
        )

    return head(len(head(0)) + 8) + box(b"mdat", coded)


@pytest.mark.parametrize("kind", JPEGS)
def test_a_jpeg_that_lacks_only_its_end_marker_is_read_whole(kind):
    saved = jpeg(kind)
    whole = decode_photo(saved, "a.jpg")
    assert cv2.absdiff(whole, PICTURE).mean() < 5
    for awkward in (saved[:-2], saved[:-1], saved[:-2] + bytes(99), saved + b"a video\xff\xda"):
        assert np.array_equal(decode_photo(awkward, "a.jpg"), whole)


@pytest.mark.parametrize("kind", JPEGS)
def test_a_jpeg_that_is_cut_short_is_refused(kind):
    saved = jpeg(kind)
    last_block = len(saved) - 170  # its 16 by 16 pixels may be lost unnoticed
    at_markers = [place for place in range(3, last_block) if saved[place] == 0xFF]
    for length in [*range(3, last_block, 41), *at_markers]:
        for padding in (b"", bytes(len(saved))):
            with pytest.raises(RefereeError, match=r"cut short|not a picture"):
                decode_photo(saved[:length] + padding, "a.jpg")


def test_an_end_marker_does_not_make_half_a_jpeg_whole():
    with pytest.raises(RefereeError, match="cut short"):
        decode_photo(jpeg("plain")[:-3000] + END, "a.jpg")
    grey = np.full_like(PICTURE, 128)
    assert np.array_equal(decode_photo(jpeg("plain", grey), "a.jpg"), grey)


@pytest.mark.parametrize("turns", [0, 1, 2, 3])
def test_a_heic_is_read_the_right_way_up(turns):
    stored = np.ascontiguousarray(np.rot90(PICTURE, -turns))
    assert cv2.absdiff(decode_photo(heic(stored, turns), "a.heic"), PICTURE).mean() < 8


def test_a_heic_that_is_cut_short_or_too_large_is_refused(monkeypatch):
    saved = heic(PICTURE)
    for length in (40, len(saved) // 2, len(saved) - 50):
        with pytest.raises(RefereeError, match="cut short"):
            decode_photo(saved[:length], "a.heic")
    monkeypatch.setattr(photo_files, "LARGEST_PHOTO", PICTURE[..., 0].size - 1)
    with pytest.raises(RefereeError, match="megapixels"):
        decode_photo(saved, "a.heic")
