"""Disk space held back, so that the score can be kept when something else has filled the disk."""

import os
from contextlib import suppress
from pathlib import Path

from referee.store.folder import beside, free_space

_RESERVE = 16_000_000  # bytes; several evenings of events
_NEARLY_FULL = 2_000_000  # bytes left, which is more than any one match needs


def is_nearly_full(database: Path) -> bool:
    try:
        return free_space(database.parent) < _NEARLY_FULL
    except OSError:  # the folder has gone, which whoever writes there will report
        return False


def hold_reserve(database: Path) -> None:
    reserve = beside(database, "reserve")
    if not reserve.exists() and free_space(database.parent) > 2 * _RESERVE:
        with suppress(OSError):
            reserve.write_bytes(os.urandom(_RESERVE))  # a file system might not store zeros


def release_reserve(database: Path) -> bool:
    """Returns whether there was one to release."""
    try:
        beside(database, "reserve").unlink()
    except OSError:  # there is none, or it is on a disk that is only read
        return False
    return True
