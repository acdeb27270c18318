"""A backup as one ZIP file, to download and to send back."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

from zipstream import ZipStream

from referee.errors import RefereeError
from referee.messages import Message
from referee.store.backup import DATABASE_NAME, copy_matches, copy_packs_into
from referee.store.checking import exhibits
from referee.store.database import disk_is_full
from referee.store.folder import free_space, place_beside
from referee.store.log import Log

_MOST_FILES = 5_000_000
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)  # the last, if encrypted


def zipped(database: Path, scratch: Path, with_pictures: bool) -> Iterator[bytes]:
    """The matches are copied to `scratch` at once. Pictures are read as they are sent."""
    copy = scratch / DATABASE_NAME
    with Log(database, create=False) as log:
        log.check_whole()
        copy_matches(log, copy)
    copy_packs_into(scratch)
    with Log(copy, create=False) as copied:
        copied.allow_damaged_text()
        pictures = {exhibit.path for exhibit in exhibits(copied)} if with_pictures else set()
    archive = ZipStream()
    for path in scratch.iterdir():
        archive.add_path(path, compress_type=zipfile.ZIP_DEFLATED)

    def chunks() -> Iterator[bytes]:
        yield from archive.all_files()
        for path in sorted(pictures):
            with suppress(FileNotFoundError):  # it was pruned meanwhile
                archive.add_path(
                    place_beside(path, copy, database), path.relative_to(scratch).as_posix()
                )
                yield from archive.all_files()
        yield from archive.footer()

    return chunks()


def unzip(file: IO[bytes], scratch: Path) -> Path:
    """Returns the backup's folder, which lies deeper if somebody has zipped it up again."""
    try:
        with zipfile.ZipFile(file) as archive:
            _check_is_one_backup(archive, scratch)
            archive.extractall(scratch)
    except _UNREADABLE as error:
        raise RefereeError(
            Message("that is not a ZIP file, or it is damaged or was not downloaded whole")
        ) from error
    return next(path for path in scratch.rglob(DATABASE_NAME) if path.is_file()).parent


def _check_is_one_backup(archive: zipfile.ZipFile, scratch: Path) -> None:
    members = archive.infolist()
    names = [member.filename.rpartition("/")[2] for member in members]
    if names.count(DATABASE_NAME) != 1 or len(members) > _MOST_FILES:
        raise RefereeError(Message("that ZIP file is not a backup that the referee made"))
    # It is on the disk twice for a while: unpacked, and restored.
    if 2 * sum(member.file_size for member in members) > free_space(scratch):
        raise disk_is_full(scratch.parent)
