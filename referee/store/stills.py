"""Pictures of plays, kept beside the database and named by their hashes."""

import hashlib
import logging
import re
from pathlib import Path

from referee.store.folder import beside, free_space, write_whole

_LEAST_FREE = 100_000_000  # bytes; the rest is for the score
_log = logging.getLogger(__name__)


class Stills:
    """The folder of stills beside a database."""

    def __init__(self, database: Path) -> None:
        self._folder = beside(database, "stills")

    def keep(self, jpeg: bytes) -> str:
        """Returns its name, or nothing if it cannot be written: the play must still be scored."""
        name = hashlib.sha256(jpeg).hexdigest()
        try:
            self.path(name).parent.mkdir(parents=True, exist_ok=True)
            if free_space(self._folder) < _LEAST_FREE:
                return ""
            write_whole(self.path(name), jpeg)
        except OSError as error:
            _log.warning("a picture was not kept: %s", error)
            return ""
        return name

    def has(self, name: str) -> bool:
        return bool(re.fullmatch("[0-9a-f]{64}", name)) and self.path(name).is_file()

    def read(self, name: str) -> bytes | None:
        return self.path(name).read_bytes() if self.has(name) else None

    def path(self, name: str) -> Path:
        return self._folder / name[:2] / f"{name}.jpg"
