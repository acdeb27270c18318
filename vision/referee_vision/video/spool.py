"""A phone's pictures, kept on disk between the server and the camera's process.

A batch is so many pictures, each as its time, its length and its JPEG. Times are the server's.
"""

import multiprocessing
import struct
import time
from collections.abc import Iterator
from pathlib import Path
from secrets import token_hex

import av

from referee.errors import RefereeError
from referee.store.busy_files import awaits_deletion, delete_when_free, patiently
from referee_vision.frames import Frame
from referee_vision.orientation import orientation_of
from referee_vision.video.demuxing import Frames

_HEAD = struct.Struct(">dI")  # a picture's time, and its length in bytes
_JPEG_START = b"\xff\xd8"
_MOST_PIXELS = 4096 * 2304
_MOST_AHEAD = 5  # seconds by which a picture's time may be after the server's
_LOOK_EVERY = 0.02  # seconds


def pictures_in(batch: bytes) -> Iterator[tuple[float, bytes]]:
    place = 0
    while place < len(batch):
        head = batch[place : place + _HEAD.size].ljust(_HEAD.size, b"\xff")
        taken, size = _HEAD.unpack(head)
        place += _HEAD.size
        jpeg = batch[place : place + size]
        place += size
        is_whole = len(jpeg) == size and jpeg.startswith(_JPEG_START)
        if not (is_whole and 0 < taken < time.time() + _MOST_AHEAD):
            raise RefereeError("those are not a phone's pictures, or its clock has jumped")
        yield taken, jpeg


class Spool:
    """A folder of batches that wait to be read, oldest first."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def put(self, batch: bytes) -> None:
        first = min(taken for taken, _ in pictures_in(batch))
        self.folder.mkdir(parents=True, exist_ok=True)
        # A batch that is sent again must not replace the first, which may be open.
        partial = self.folder / f"{first:.3f}-{token_hex(4)}.partial"
        try:
            partial.write_bytes(batch)
            patiently(lambda: partial.replace(partial.with_suffix(".batch")))
        finally:
            delete_when_free(partial)

    def waiting(self) -> list[Path]:
        return sorted(path for path in self.folder.glob("*.batch") if not awaits_deletion(path))

    def clear(self) -> None:
        for path in self.folder.glob("*"):
            delete_when_free(path)

    def frames(self, now: float, after: float) -> Frames:
        """Each picture once, and none dropped. `now` and `after` are on the match's clock."""
        zero = time.time() - now
        server = multiprocessing.parent_process()
        decoder = av.CodecContext.create("mjpeg", "r")
        decoder.options = {"max_pixels": str(_MOST_PIXELS)}
        decoder.thread_count = 1
        while server is None or server.is_alive():
            for path in self.waiting():
                try:
                    batch = path.read_bytes()
                except (FileNotFoundError, PermissionError):
                    break  # it was cleared away, or is locked for now; later ones must wait
                for taken, jpeg in pictures_in(batch):
                    if taken - zero <= after:
                        continue
                    for picture in _undamaged(decoder, jpeg):
                        after = taken - zero
                        yield Frame(after, picture, orientation_of(picture))
                delete_when_free(path)
            time.sleep(_LOOK_EVERY)


def _undamaged(decoder: av.VideoCodecContext, jpeg: bytes) -> list[av.VideoFrame]:
    try:
        return [picture for picture in decoder.decode(av.Packet(jpeg)) if not picture.is_corrupt]
    except av.FFmpegError:
        return []
