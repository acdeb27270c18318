"""Pictures of plays, kept beside the database and named by their hashes."""

import hashlib
import logging
import re
from pathlib import Path

_log = logging.getLogger(__name__)


class Stills:
    def __init__(self, database: Path) -> None:
        self._folder = database.with_name(f"{database.name}.stills")

    def keep(self, jpeg: bytes) -> str:
        """Its name, or nothing if it cannot be written: the play must still be scored."""
        name = hashlib.sha256(jpeg).hexdigest()
        try:
            self._path(name).parent.mkdir(parents=True, exist_ok=True)
            self._path(name).write_bytes(jpeg)
        except OSError as error:
            _log.warning("a picture was not kept: %s", error)
            return ""
        return name

    def read(self, name: str) -> bytes | None:
        found = re.fullmatch("[0-9a-f]{64}", name) and self._path(name).is_file()
        return self._path(name).read_bytes() if found else None

    def _path(self, name: str) -> Path:
        return self._folder / name[:2] / f"{name}.jpg"
