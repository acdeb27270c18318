"""A video or a record that someone sends, made into a match."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import IO, NamedTuple, Unpack

from referee.entries import Author, Entry, Hidden
from referee.errors import RefereeError
from referee.match.acts import ConflictError
from referee.match.footage import unpruned
from referee.messages import Message
from referee.observations import Observation
from referee.record.reading import LARGEST_RECORD, decode_record
from referee.rules.setup import Setup
from referee.store.busy_files import delete_when_free
from referee.store.folder import is_upload, uploads_folder
from referee.store.log import Log, MatchColumns, MatchRow, new_id, typed_entries
from referee_vision.camera.uploaded_video import length_of, starts_like_a_video
from referee_web.service.archive import GIGABYTE, Archive
from referee_web.service.cameras import Cameras
from referee_web.service.open_matches import OpenMatches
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
    """The folder of videos that are still being read, and putting an upload right afterwards."""

    def __init__(
        self, log: Log, matches: OpenMatches, archive: Archive, cameras: Cameras, starter: Starter
    ) -> None:
        self.folder = uploads_folder(log.path)
        self._log = log
        self._matches = matches
        self._archive = archive
        self._cameras = cameras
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
            delete_when_free(path)
            raise RefereeError(
                Message("{name} could not be kept ({cause})", name=name, cause=error.strerror)
            ) from error
        except BaseException:
            delete_when_free(path)
            raise

    def judge_again(self, row: MatchRow, setup: Setup, act: str, by: Author) -> int:
        """As another game. A match cannot change its game, so a new one takes what was seen."""
        if row.camera:
            raise ConflictError(Message("The video is still being read. Wait until that is done."))
        self._archive.close_segments(row.id)
        with self._matches.open(row.id) as match:
            videos = unpruned(match.entries)
            filmed = [
                entry
                for entry in match.entries
                if isinstance(entry.body, Observation) or entry.body in videos
            ]
        columns = MatchColumns(owner=row.owner, event=row.event, reading=row.reading, pack=row.pack)
        new = self._starter.start(setup, act=act, **columns)
        self._archive.copy_video(row.id, new, videos)
        if filmed:
            with self._matches.open(new) as match:
                match.add(*filmed)
        self.remove(row, by)
        return new

    def remove(self, row: MatchRow, by: Author) -> None:
        """Its video and pictures are deleted, and it leaves every list."""
        if row.camera:
            self._cameras.change(row.id, None)
            if is_upload(self._log.path, row.camera):
                delete_when_free(Path(row.camera))
        self._archive.erase(row.id, by)
        if not row.hidden:
            self._matches.add(row.id, Entry(new_id(), Hidden(), by))

    def remove_all_of(self, owners: Iterable[int], by: Author) -> None:
        for owner in owners:
            for row in self._log.matches("owner = ?", [owner]):
                self.remove(row, by)

    def remove_strays(self) -> None:
        """Deletes any that never became a match."""
        for path in set(self.folder.glob("*")) - set(self._being_read()):
            delete_when_free(path)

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
