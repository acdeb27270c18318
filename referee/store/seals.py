"""Each match's last hash, kept outside the database so that a loss from it can be noticed."""

import logging
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from referee.store.busy_files import move
from referee.store.folder import beside

_log = logging.getLogger(__name__)


class Seal(NamedTuple):
    """How far a match's chain of events had got."""

    length: int = 0  # 0 for a match that is about to be stored, and may never be
    hash: str = ""

    @classmethod
    def of(cls, match_row: Mapping[str, Any]) -> "Seal":
        return cls(match_row["length"], match_row["last_hash"])


class Seals:
    """The folder beside a database that has a seal for each match."""

    def __init__(self, database: Path) -> None:
        self.folder = beside(database, "seals")

    def create(self, seals: Mapping[int, Seal]) -> None:
        """The folder appears only once it has them all."""
        partial = self.folder.with_suffix(".sealing")
        partial.mkdir(exist_ok=True)
        for match, seal in seals.items():
            _write(partial / str(match), seal)
        move(partial, self.folder)

    def of(self, match: int) -> Seal | None:
        return _read(self.folder / str(match))

    def has_events(self, match: int) -> bool:
        seal = self.of(match)
        return seal is not None and seal.length > 0

    def all(self) -> Iterator[tuple[int, Seal]]:
        """Each with its match, including those that were set aside."""
        for path in self.folder.glob("*"):
            seal = _read(path) if path.stem.isdecimal() else None
            if seal:
                yield int(path.stem), seal

    def write(self, match: int, seal: Seal) -> None:
        self._try_to_write(str(match), seal)

    def set_aside(self, match: int, seal: Seal) -> None:
        """Playing on must not wipe out the sign that a match was tampered with."""
        self._try_to_write(f"{match}.{seal.length}-{seal.hash[:8]}", seal)

    def _try_to_write(self, name: str, seal: Seal) -> None:
        """A seal that lags behind still holds, so a failure here must not stop the score."""
        try:
            _write(self.folder / name, seal)
        except OSError as error:
            _log.warning("a match's last hash was not kept: %s", error)


def _write(path: Path, seal: Seal) -> None:
    """It is written in place and is always of one length, so that a full disk cannot empty it."""
    with open(path, "wb", opener=_open_without_truncating) as file:
        file.write(f"{seal.length:9} {seal.hash:64}\n".encode())


def _open_without_truncating(name: str, flags: int) -> int:
    return os.open(name, flags & ~os.O_TRUNC, 0o666)


def _read(path: Path) -> Seal | None:
    try:
        length, _, last_hash = path.read_text("ascii").strip().partition(" ")
        return Seal(int(length or 0), last_hash.strip())
    except (FileNotFoundError, ValueError):
        return None
