"""Where a user's matches and packs are kept, and what lies beside a database."""

import os
import shutil
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from pathlib import Path
from secrets import token_hex
from typing import IO

from platformdirs import user_data_path

from referee.store.busy_files import move

EVIDENCE = ("seals", "stills", "video")


def data_folder() -> Path:
    return Path(os.environ.get("REFEREE_DATA") or user_data_path("referee", appauthor=False))


def beside(database: Path, suffix: str) -> Path:
    return database.with_name(f"{database.name}.{suffix}")


def place_beside(evidence: Path, database: Path, to_database: Path) -> Path:
    """Where a file that lies beside one database would lie beside another."""
    folder, *within = evidence.relative_to(database.parent).parts
    return beside(to_database, folder.rpartition(".")[2]).joinpath(*within)


def server_lock(database: Path) -> Path:
    """The same, by whatever link the database is reached."""
    return beside(database.resolve(), "lock")


def video_folder(database: Path, match: int) -> Path:
    return beside(database, "video") / str(match)


def uploads_folder(database: Path) -> Path:
    return beside(database, "uploads").resolve()


def is_upload(database: Path, source: str) -> bool:
    """Whether a camera's source is a video that someone uploaded."""
    return Path(source).parent == uploads_folder(database)


def free_space(path: Path) -> int:
    return shutil.disk_usage(path).free


def write_whole(path: Path, content: bytes | IO[bytes], is_private: bool = True) -> None:
    """Writes all of it or none, even if the power fails. Only its owner can read a private one."""
    partial = path.with_name(f"{path.name}.{token_hex(4)}.partial")
    source = BytesIO(content) if isinstance(content, bytes) else content
    try:
        with open(partial, "wb", opener=_open_for_owner_only if is_private else None) as file:
            shutil.copyfileobj(source, file)
            file.flush()
            os.fsync(file.fileno())
        move(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def copy_whole(source: Path, target: Path) -> None:
    """The copy can be written to, even where the source could not, and read on another laptop."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with source.open("rb") as file:
        write_whole(target, file, is_private=False)


def copy_missing(source: Path, target: Path, pattern: str = "*") -> None:
    """Whatever one folder has and the other lacks."""
    for path in source.rglob(pattern):
        copy = target / path.relative_to(source)
        if path.is_file() and not copy.exists():
            with suppress(FileNotFoundError):  # a recording that was closed meanwhile
                copy_whole(path, copy)


def _open_for_owner_only(name: str, flags: int) -> int:
    return os.open(name, flags, 0o600)


def dated_folder_beside(database: Path, why: str) -> Path:
    """A new folder for what must make way, and must not be lost."""
    folder = beside(database, f"{why}-{datetime.now():%Y%m%d-%H%M}-{token_hex(4)}")
    folder.mkdir()  # not `mkdtemp`, whose folder another laptop's user could not open
    return folder


def move_evidence(database: Path, folder: Path) -> None:
    for kind in EVIDENCE:
        path = beside(database, kind)
        if path.exists():
            move(path, folder / path.name)
