"""The program's own log of what went wrong, and a copy with no secret for someone who helps."""

import logging
import platform
import re
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import version
from logging.handlers import RotatingFileHandler
from pathlib import Path

from referee.store.folder import beside
from referee_vision.video.addresses import hide_passwords

LOG_FILE = "referee-log.txt"  # as it is downloaded
_LARGEST = 1_000_000  # bytes, in each of two files
_LIBRARIES = ("card-table-referee", "av", "onnxruntime", "flask", "numpy")
_KEY_IN_A_LINK = re.compile(r"(/(?:join|station|laptop/open)/)[^\s'\"]+")
_HIDDEN = "***"
_log = logging.getLogger(__name__)


def keep_journal(database: Path) -> None:
    """For the rest of this process's life. Warnings still go to the console, if there is one."""
    to_file = RotatingFileHandler(
        beside(database, "log"), maxBytes=_LARGEST, backupCount=1, encoding="utf-8", delay=True
    )
    to_file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    to_console = logging.StreamHandler()
    to_console.setLevel(logging.WARNING)
    logging.raiseExceptions = False  # a full disk must not add to the trouble
    logging.basicConfig(format="%(message)s", handlers=[to_file, to_console])
    logging.getLogger("referee_web").setLevel(logging.INFO)
    threading.excepthook = _log_a_threads_end
    sys.excepthook = lambda _, error, __: _log.critical("the referee failed", exc_info=error)


def about_the_system() -> list[str]:
    versions = ", ".join(f"{library} {version(library)}" for library in _LIBRARIES)
    return [platform.platform(), f"Python {platform.python_version()}, {versions}"]


def journal_of(database: Path) -> str:
    text = ""
    for suffix in ("log.1", "log"):
        with suppress(FileNotFoundError):
            text += beside(database, suffix).read_text("utf-8", errors="replace")
    return text


def without_secrets(text: str, secrets: Iterable[str] = ()) -> str:
    text = hide_passwords(_KEY_IN_A_LINK.sub(rf"\1{_HIDDEN}", text))
    for secret in filter(None, secrets):
        text = text.replace(secret, _HIDDEN)
    return text.replace(str(Path.home()), "~")


def _log_a_threads_end(ended: threading.ExceptHookArgs) -> None:
    _log.error("a thread failed", exc_info=ended.exc_value)
