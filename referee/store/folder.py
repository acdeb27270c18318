"""Where a user's matches and packs are kept, and what lies beside a database."""

import os
import shutil
from datetime import datetime
from io import BytesIO
from pathlib import Path
from secrets import token_hex
from tempfile import mkdtemp
from typing import IO

from platformdirs import user_data_path

EVIDENCE = ("seals", "stills", "video")


def data_folder() -> Path:
    return Path(os.environ.get("REFEREE_DATA") or user_data_path("referee", appauthor=False))


def beside(database: Path, what: str) -> Path:
    return database.with_name(f"{database.name}.{what}")


def video_folder(database: Path, match: int) -> Path:
    return beside(database, "video") / str(match)


def free_space(path: Path) -> int:
    return shutil.disk_usage(path).free


def write_whole(path: Path, content: bytes | IO[bytes]) -> None:
    """All of it or none, even if the power fails. Only its owner can read it."""
    partial = path.with_name(f"{path.name}.{token_hex(4)}.partial")
    try:
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            shutil.copyfileobj(BytesIO(content) if isinstance(content, bytes) else content, file)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def dated_folder_beside(database: Path, why: str) -> Path:
    """A new folder for what must make way, and must not be lost."""
    prefix = f"{database.name}.{why}-{datetime.now():%Y%m%d-%H%M}-"
    return Path(mkdtemp(prefix=prefix, dir=database.parent))


def move_evidence(database: Path, folder: Path) -> None:
    for path in (beside(database, what) for what in EVIDENCE):
        if path.exists():
            path.rename(folder / path.name)
