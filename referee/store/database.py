"""Opens the SQLite file, brings it up to date, and takes turns at it."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from operator import methodcaller
from pathlib import Path
from typing import Self

import sqlite_utils

from referee.errors import RefereeError
from referee.rules.setup import folded
from referee.store.folder import EVIDENCE, beside, dated_folder_beside, move_evidence
from referee.store.schema import APPLICATION_ID, FORMAT, ROWS_LAST_CHANGED, migrations
from referee.store.seals import Seal, Seals

_QUICKLY_CHECKED = 64_000_000  # bytes; a larger file is checked whole only by `verify`
_BUSY_TIMEOUT = 15  # seconds to wait for another program that is writing
_PRIMARY_CODE = 0xFF  # the part of an error code that says what kind of error it is
_log = logging.getLogger(__name__)


class DamagedError(RefereeError):
    """The file is not a sound SQLite database."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"{path} is damaged ({cause}), and was left as it is; `referee restore` uses a backup"
        )


class DiskFullError(RefereeError):
    """SQLite had no room to write."""


class Database:
    """One connection to the club's SQLite file, which its threads share."""

    def __init__(self, path: Path, create: bool = True) -> None:
        self.path = path
        self.seals = Seals(path)
        self._lock = threading.RLock()
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
        elif not path.exists():
            raise RefereeError(f"there is no database at {path}")
        if any(self.seals.all()) and path.exists() and not path.stat().st_size:
            raise DamagedError(path, "it is empty")
        with self._guarded():
            connection = sqlite3.connect(path, timeout=_BUSY_TIMEOUT, check_same_thread=False)
            connection.create_function("folded", 1, lambda text: folded(text or ""))
            self._db = sqlite_utils.Database(connection)
            try:
                self._prepare(create)
            except BaseException:
                self._db.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite_utils.Database]:
        """One snapshot, whatever other programs write meanwhile."""
        with self._guarded(), self._db.atomic():
            yield self._db

    @contextmanager
    def writing(self) -> Iterator[sqlite_utils.Database]:
        # A deferred transaction fails at once if another process wrote after its first read.
        with self._guarded():
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield self._db
                self._db.commit()
            except BaseException:
                self._db.rollback()
                raise

    def outside_writes(self) -> int:
        """A number that changes whenever another program has written."""
        with self._guarded():
            return int(self._db.execute("PRAGMA data_version").fetchone()[0])

    def check_whole(self) -> None:
        with self._guarded():
            (fault,) = self._db.execute("PRAGMA quick_check(1)").fetchone()
            if fault != "ok":
                raise DamagedError(self.path, fault.splitlines()[-1])

    def allow_damaged_text(self) -> None:
        """For checking and mending, which must read on past text that is no longer UTF-8."""
        self._db.conn.text_factory = methodcaller("decode", errors="replace")

    def empty_write_ahead_log(self) -> None:
        """Until then it holds old pages, with whatever has since been deleted from them."""
        with self._guarded():
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def copy_to(self, path: Path) -> None:
        with self._guarded():
            copy = sqlite3.connect(path)
            try:
                self._db.conn.backup(copy)
            finally:
                copy.close()

    def _prepare(self, to_write: bool) -> None:
        with self._db.atomic():  # one snapshot, in case another process is creating the tables
            (application_id,) = self._db.execute("PRAGMA application_id").fetchone()
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            tables = self._db.table_names()
        if application_id != APPLICATION_ID and tables:
            raise RefereeError(f"{self.path} is another program's database")
        if version > FORMAT:
            raise RefereeError(
                f"{self.path} has format {version}, and this release reads up to {FORMAT}; upgrade"
            )
        is_small = self.path.stat().st_size < _QUICKLY_CHECKED
        will_be_written = to_write or version < FORMAT
        if version < ROWS_LAST_CHANGED or (is_small and will_be_written):
            self.check_whole()
        self._db.execute("PRAGMA foreign_keys = ON")
        self._db.execute("PRAGMA secure_delete = ON")  # so that a forgotten name is gone
        if version < FORMAT or (to_write and not self.seals.folder.exists()):
            with self.writing():
                self._move_stray_evidence()
                migrations.apply(self._db)
                self._seal_all()
            self._db.enable_wal()

    def _move_stray_evidence(self) -> None:
        """The evidence of a database that has been removed is not this new one's."""
        has_evidence = any(any(beside(self.path, kind).glob("*")) for kind in EVIDENCE)
        if has_evidence and not self._db.table_names():
            aside = dated_folder_beside(self.path, "earlier")
            move_evidence(self.path, aside)
            _log.warning(
                "%s is new, so an earlier one's evidence was moved to %s", self.path, aside
            )

    def _seal_all(self) -> None:
        if not self.seals.folder.exists():
            rows = self._db.table("matches").rows
            self.seals.create({row["id"]: Seal.of(row) for row in rows})

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Holds the connection, and turns SQLite's errors into ones that a person can act on."""
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                code = getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE
                if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                    raise DamagedError(self.path, error) from error
                kind = DiskFullError if code == sqlite3.SQLITE_FULL else RefereeError
                raise kind(f"cannot use the database {self.path}: {error}") from error
