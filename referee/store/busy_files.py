"""Windows will not delete or rename a file that anyone has open, even a virus scanner."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_DELETE_AGAIN_AFTER = 2.0  # seconds
_TRIES = 10
_BETWEEN_TRIES = 0.05  # seconds

_waiting: set[Path] = set()
_changing = threading.Lock()


def delete_when_free(path: Path) -> None:
    """Now, or else as soon as it has been closed. The name must never be used for anything else."""
    if _is_deleted(path):
        return
    with _changing:
        if not _waiting:
            threading.Thread(target=_keep_deleting, daemon=True).start()
        _waiting.add(path)


def awaits_deletion(path: Path) -> bool:
    return path in _waiting


def delete_those_now_free() -> bool:
    """Returns whether any are still waiting."""
    with _changing:
        _waiting.difference_update([path for path in _waiting if _is_deleted(path)])
        return bool(_waiting)


def patiently(change: Callable[[], object]) -> None:
    """For a rename, of or onto a file that may be open for a moment. It can still fail."""
    for _ in range(_TRIES - 1):
        with suppress(PermissionError):
            change()
            return
        time.sleep(_BETWEEN_TRIES)
    change()


def move(source: Path, target: Path) -> None:
    """A file or a folder, within one disk. A file takes the place of any that is there."""
    patiently(lambda: source.replace(target))


def _keep_deleting() -> None:
    time.sleep(_DELETE_AGAIN_AFTER)
    while delete_those_now_free():
        time.sleep(_DELETE_AGAIN_AFTER)


def _is_deleted(path: Path) -> bool:
    try:
        path.unlink(missing_ok=True)
    except OSError:
        return False
    return True
