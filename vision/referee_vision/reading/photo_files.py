"""Opens a photograph, the right way up. One that is too large or is not all there is refused."""

import re
from io import BytesIO
from pathlib import Path

import av
import cv2
import numpy as np
import pi_heif  # type: ignore[import-untyped]
from PIL.JpegImagePlugin import JpegImageFile

from referee.errors import RefereeError
from referee.messages import Message
from referee_models.layout import Picture
from referee_vision import LARGEST_PHOTO

LARGEST_FILE = 100_000_000  # bytes
_MILLION = 10**6
_JPEG_START, _SCAN_START, _JPEG_END = b"\xff\xd8\xff", b"\xff\xda", b"\xff\xd9"
_FILLER = 128  # the grey with which a JPEG's missing part is drawn
# The header of a progressive JPEG's scan that reaches the finest detail of one colour.
_FINEST_SCAN = re.compile(rb"\xff\xda\x00\x08\x01(?P<colour>.).[\x01-\x3f]\x3f(?P<bits>.)", re.S)
_BITS_TO_COME = 0x0F


def load_photo(path: Path) -> Picture:
    with path.open("rb") as file:  # imread cannot open every Windows path
        return decode_photo(file.read(LARGEST_FILE + 1), str(path))


def decode_photo(saved: bytes, name: str) -> Picture:
    if len(saved) > LARGEST_FILE:
        raise RefereeError(
            Message(
                "{name} is larger than a picture may be ({most} MB)",
                name=name,
                most=LARGEST_FILE // _MILLION,
            )
        )
    picture = _by_opencv(saved, name)
    if saved.startswith(_JPEG_START):
        picture = _whole_jpeg(saved, picture, name)
    elif picture is None and pi_heif.is_supported(BytesIO(saved)):
        picture = _heic(saved, name)
    if picture is None:
        raise RefereeError(
            Message(
                "{name} is not a picture that can be read; use JPEG, PNG, WebP or HEIC", name=name
            )
        )
    return picture


def _by_opencv(saved: bytes, name: str) -> Picture | None:
    try:
        return cv2.imdecode(np.frombuffer(saved, np.uint8), cv2.IMREAD_COLOR)
    except cv2.error as error:
        if "MAX_IMAGE" in str(error):
            raise _too_many_pixels(name) from error
        return None


def _whole_jpeg(saved: bytes, picture: Picture | None, name: str) -> Picture | None:
    """Some cameras leave out the end marker. OpenCV cannot tell that from a file cut short."""
    is_ended = saved.rfind(_JPEG_END) > saved.rfind(_SCAN_START)
    if picture is not None and is_ended and not _has_a_filled_corner(picture):
        return picture
    # A copy that was interrupted may be padded with zeros, which would pass for picture.
    if not _is_all_there(saved.rstrip(b"\0") + _JPEG_END):
        raise _not_whole(name)
    return _by_opencv(saved + _JPEG_END, name) if picture is None else picture


def _has_a_filled_corner(picture: Picture) -> bool:
    corners = picture[[0, 0, -1, -1], [0, -1, 0, -1]]
    return bool((corners == _FILLER).all(axis=1).any())


def _is_all_there(jpeg: bytes) -> bool:
    """FFmpeg's decoder can be made to fail where the data runs out before the last block."""
    decoder = av.CodecContext.create("mjpeg", "r")
    decoder.options = {"err_detect": "explode"}
    decoder.thread_count = 1
    try:
        header = JpegImageFile(BytesIO(jpeg))
        if not decoder.decode(av.Packet(jpeg)):
            return False
    except (av.FFmpegError, OSError, SyntaxError):  # Pillow's word for a bad header
        return False
    if not header.info.get("progressive"):
        return True
    # One that stops between two scans decodes well, but is blurred.
    scans = _FINEST_SCAN.finditer(jpeg)
    finished = {scan["colour"] for scan in scans if not ord(scan["bits"]) & _BITS_TO_COME}
    return len(finished) >= len(header.getbands())


def _heic(saved: bytes, name: str) -> Picture:
    """libheif turns it as its boxes say. Its EXIF tag only repeats them, so is not applied."""
    try:
        heic = pi_heif.open_heif(BytesIO(saved))
        width, height = heic.size
        if width * height > LARGEST_PHOTO:
            raise _too_many_pixels(name)
        return cv2.cvtColor(np.asarray(heic.to_pillow().convert("RGB")), cv2.COLOR_RGB2BGR)
    except (EOFError, OSError, RuntimeError, SyntaxError, ValueError) as error:
        raise _not_whole(name) from error


def _too_many_pixels(name: str) -> RefereeError:
    most = LARGEST_PHOTO // _MILLION
    return RefereeError(Message("{name} has more than {most} megapixels", name=name, most=most))


def _not_whole(name: str) -> RefereeError:
    return RefereeError(Message("{name} is cut short or damaged; copy it again", name=name))
