"""A phone's pictures, kept on disk between the server and the camera's process.

A batch is so many pictures, each as its time, its length and its JPEG. Times are the server's.
"""

import multiprocessing
import struct
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import av

from referee.errors import RefereeError
from referee_vision.video.demuxing import Frames
from referee_vision.video.frames import Frame
from referee_vision.video.orientation import orientation_of

_HEAD = struct.Struct(">dI")
_MOST_PIXELS = 4096 * 2304
_LOOK_EVERY = 0.02  # seconds


def pictures_in(batch: bytes) -> Iterator[tuple[float, bytes]]:
    place = 0
    while place < len(batch):
        taken, size = _HEAD.unpack(batch[place : place + _HEAD.size].ljust(_HEAD.size, b"\xff"))
        jpeg = batch[place + _HEAD.size : (place := place + _HEAD.size + size)]
        if len(jpeg) < size or not jpeg.startswith(b"\xff\xd8") or not 0 < taken < time.time() + 5:
            raise RefereeError("those are not a phone's pictures, or its clock has jumped")
        yield taken, jpeg


class Spool:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def put(self, batch: bytes) -> None:
        first = min(taken for taken, _ in pictures_in(batch))
        self.folder.mkdir(parents=True, exist_ok=True)
        partial = self.folder / f"{first:.3f}.partial"
        partial.write_bytes(batch)
        partial.replace(partial.with_suffix(".batch"))

    def waiting(self) -> list[Path]:
        return sorted(self.folder.glob("*.batch"))

    def clear(self) -> None:
        for path in self.folder.glob("*"):
            with suppress(OSError):
                path.unlink()

    def frames(self, now: float, after: float) -> Frames:
        """Each once, and none dropped. `now` is the time at present on their clock."""
        zero, server = time.time() - now, multiprocessing.parent_process()
        decoder = av.CodecContext.create("mjpeg", "r")
        decoder.options, decoder.thread_count = {"max_pixels": str(_MOST_PIXELS)}, 1
        while server is None or server.is_alive():
            for path in self.waiting():
                for taken, jpeg in pictures_in(path.read_bytes()):
                    try:
                        decoded = decoder.decode(av.Packet(jpeg)) if taken - zero > after else []
                    except av.FFmpegError:
                        continue
                    for picture in decoded:
                        if not picture.is_corrupt:
                            yield Frame(after := taken - zero, picture, orientation_of(picture))
                path.unlink(missing_ok=True)
            time.sleep(_LOOK_EVERY)
