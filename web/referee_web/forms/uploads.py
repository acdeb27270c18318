"""A video or a record that someone sends, made into a match."""

from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from flask import Request, request
from werkzeug.datastructures import FileStorage

from referee.errors import RefereeError
from referee.messages import Message
from referee.record.reading import LARGEST_RECORD, decode_record
from referee.rules.setup import Setup
from referee.store.log import new_id, typed_entries
from referee_vision.camera.uploaded_video import length_of, starts_like_a_video
from referee_web.forms.house_rules import setup_from
from referee_web.service.club import club

LARGEST_VIDEO = 4_000_000_000  # bytes
HEAD = 1024  # bytes, by which a file is known
_AT_ONCE = 3


class UploadRequest(Request):
    def _get_file_stream(self, *_: object, **__: object) -> IO[bytes]:
        """Beside the database, as the system's place for temporary files may be in memory."""
        return TemporaryFile(dir=club().log.path.parent)


def check(name: str, size: int, head: bytes) -> bool:
    """Whether it is a video. A page asks this before it sends the whole file."""
    if not starts_like_a_video(head):
        text = b"\0" not in head or b"\0" in head[:4]  # as in UTF-16
        if size > LARGEST_RECORD or not text:
            raise RefereeError(Message("{name} is neither a video nor a match record", name=name))
        return False
    if size > LARGEST_VIDEO:
        raise RefereeError(
            Message(
                "{name} is larger than a video may be ({most} GB)",
                name=name,
                most=LARGEST_VIDEO // 10**9,
            )
        )
    if 2 * size > club().archive.room(club().settings.keeping(), []).free:
        raise RefereeError(Message("the club's disk has no room for {name}", name=name))
    if club().cameras.uploads_in_hand() >= _AT_ONCE:
        raise RefereeError(
            Message(
                "{most} videos are being read already; try again when one is done", most=_AT_ONCE
            )
        )
    return True


def take(file: FileStorage, act: str, **columns: object) -> int:
    name, head = file.filename or Message("that file"), file.stream.read(HEAD)
    size = file.stream.seek(0, 2)
    file.stream.seek(0)
    if not check(name, size, head):
        record = decode_record(file.read(), name)
        return club().start(record.setup, None, typed_entries(record), act, **columns)
    return _take_video(file, name, setup_from(request.form), act, columns)


def _take_video(
    file: FileStorage, name: str, setup: Setup, act: str, columns: dict[str, object]
) -> int:
    club().uploads.mkdir(exist_ok=True)
    path: Path = club().uploads / new_id()
    try:
        file.save(path, 2**20)
        length_of(path, name)
        return club().start(setup, str(path), [], act, reading="", **columns)
    except OSError as error:
        path.unlink(missing_ok=True)
        raise RefereeError(
            Message("{name} could not be kept ({cause})", name=name, cause=error.strerror)
        ) from error
    except BaseException:
        path.unlink(missing_ok=True)
        raise
