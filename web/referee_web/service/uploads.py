"""A video or a record that someone sends, made into a match."""

import shutil
from pathlib import Path
from typing import IO, NamedTuple, Unpack

from referee.errors import RefereeError
from referee.messages import Message
from referee.record.reading import LARGEST_RECORD, decode_record
from referee.rules.setup import Setup
from referee.store.folder import is_upload, uploads_folder
from referee.store.log import Log, MatchColumns, new_id, typed_entries
from referee_vision.camera.uploaded_video import length_of, starts_like_a_video
from referee_web.service.archive import GIGABYTE, Archive
from referee_web.service.starter import Starter

LARGEST_GIGABYTES = 4
LARGEST_VIDEO = LARGEST_GIGABYTES * GIGABYTE  # bytes
HEAD_BYTES = 1024  # by which a file's kind is known
_COPIES = 2  # the upload, and the recording that is made from it
_MOST_AT_ONCE = 3
_CHUNK_BYTES = 2**20


class Upload(NamedTuple):
    """As much of a file as it takes to accept or refuse it."""

    name: str
    size: int  # bytes
    head: bytes


class Uploads:
    """The folder of videos that are still being read."""

    def __init__(self, log: Log, archive: Archive, starter: Starter) -> None:
        self.folder = uploads_folder(log.path)
        self._log = log
        self._archive = archive
        self._starter = starter

    def is_video(self, upload: Upload) -> bool:
        """False for a record. Anything else is refused, as is a video that cannot be taken now."""
        name, size, head = upload
        if starts_like_a_video(head):
            self._check_room_for(name, size)
            return True
        may_be_utf_16 = b"\0" in head[:4]
        is_text = may_be_utf_16 or b"\0" not in head
        if size > LARGEST_RECORD or not is_text:
            raise RefereeError(Message("{name} is neither a video nor a match record", name=name))
        return False

    def take_record(
        self, name: str, saved: bytes, act: str, **columns: Unpack[MatchColumns]
    ) -> int:
        record = decode_record(saved, name)
        return self._starter.start(record.setup, typed_entries(record), act=act, **columns)

    def take_video(
        self, name: str, video: IO[bytes], setup: Setup, act: str, **columns: Unpack[MatchColumns]
    ) -> int:
        self.folder.mkdir(exist_ok=True)
        path = self.folder / new_id()
        columns["reading"] = ""  # which marks it as an upload that is still to be looked at
        try:
            with path.open("wb") as file:
                shutil.copyfileobj(video, file, _CHUNK_BYTES)
            length_of(path, name)  # which refuses what is no video, or is too long
            return self._starter.start(setup, source=str(path), act=act, **columns)
        except OSError as error:
            path.unlink(missing_ok=True)
            raise RefereeError(
                Message("{name} could not be kept ({cause})", name=name, cause=error.strerror)
            ) from error
        except BaseException:
            path.unlink(missing_ok=True)
            raise

    def remove_strays(self) -> None:
        """Deletes any that never became a match."""
        for path in set(self.folder.glob("*")) - set(self._being_read()):
            path.unlink()

    def _being_read(self) -> list[Path]:
        sources = [row.camera for row in self._log.with_cameras() if row.camera]
        return [Path(source) for source in sources if is_upload(self._log.path, source)]

    def _check_room_for(self, name: str, size: int) -> None:
        if size > LARGEST_VIDEO:
            raise RefereeError(
                Message(
                    "{name} is larger than a video may be ({most} GB)",
                    name=name,
                    most=LARGEST_GIGABYTES,
                )
            )
        if _COPIES * size > self._archive.room().free:
            raise RefereeError(Message("the club's disk has no room for {name}", name=name))
        if len(self._being_read()) >= _MOST_AT_ONCE:
            raise RefereeError(
                Message(
                    "{most} videos are being read already; try again when one is done",
                    most=_MOST_AT_ONCE,
                )
            )
