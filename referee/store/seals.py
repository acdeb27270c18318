"""Each match's last hash, kept outside the database so that a loss from it can be noticed."""

import logging
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from referee.store.folder import beside

_log = logging.getLogger(__name__)


class Seal(NamedTuple):
    length: int = 0  # 0 for a match that is about to be stored, and may never be
    hash: str = ""


class Seals:
    def __init__(self, database: Path) -> None:
        self.folder = beside(database, "seals")

    def begin(self, seals: Mapping[int, Seal]) -> None:
        partial = self.folder.with_suffix(".sealing")
        partial.mkdir(exist_ok=True)
        for match, seal in seals.items():
            _write(partial / str(match), seal)
        partial.rename(self.folder)

    def of(self, match: int) -> Seal | None:
        return _read(self.folder / str(match))

    def all(self) -> Iterator[tuple[int, Seal]]:
        """With those that `keep` has kept."""
        for path in self.folder.glob("*"):
            if path.stem.isdecimal() and (seal := _read(path)):
                yield int(path.stem), seal

    def write(self, match: int, seal: Seal) -> None:
        """A seal that lags behind still holds, so a failure here must not stop the score."""
        self._try(str(match), seal)

    def keep(self, match: int, seal: Seal) -> None:
        """Playing on must not wipe out the sign that a match was tampered with."""
        self._try(f"{match}.{seal.length}-{seal.hash[:8]}", seal)

    def _try(self, name: str, seal: Seal) -> None:
        try:
            _write(self.folder / name, seal)
        except OSError as error:
            _log.warning("a match's last hash was not kept: %s", error)


def _write(path: Path, seal: Seal) -> None:
    # In place and of one length, so that a full disk cannot empty it.
    with open(
        path, "wb", opener=lambda name, flags: os.open(name, flags & ~os.O_TRUNC, 0o666)
    ) as file:
        file.write(f"{seal.length:9} {seal.hash:64}\n".encode())


def _read(path: Path) -> Seal | None:
    try:
        length, *hash_ = path.read_text("ascii").split() or ["0"]
        return Seal(int(length), "".join(hash_))
    except (FileNotFoundError, ValueError):
        return None
