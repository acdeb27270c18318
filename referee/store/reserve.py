"""Disk space held back, so that the score can be kept when something else has filled the disk."""

import os
from contextlib import suppress
from pathlib import Path

from referee.store.folder import beside, free_space

_RESERVE = 16_000_000  # bytes; several evenings of events


def hold_reserve(database: Path) -> None:
    reserve = beside(database, "reserve")
    if not reserve.exists() and free_space(database.parent) > 2 * _RESERVE:
        with suppress(OSError):
            reserve.write_bytes(os.urandom(_RESERVE))  # a file system might not store zeros


def release_reserve(database: Path) -> bool:
    """Returns whether there was one to release."""
    try:
        beside(database, "reserve").unlink()
    except FileNotFoundError:
        return False
    return True
