"""Opens the SQLite file, brings it up to date, and takes turns at it."""

import errno
import logging
import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from operator import methodcaller
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import sqlite_utils

from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.setup import folded
from referee.store.folder import EVIDENCE, beside, dated_folder_beside, move_evidence
from referee.store.reserve import is_nearly_full, release_reserve
from referee.store.schema import APPLICATION_ID, FORMAT, ROWS_LAST_CHANGED, migrations
from referee.store.seals import Seal, Seals

_QUICKLY_CHECKED = 64_000_000  # bytes; a larger file is checked whole only by `verify`
_BUSY_TIMEOUT = 15  # seconds to wait for another program that is writing
_PRIMARY_CODE = 0xFF  # the part of an error code that says what kind of error it is
_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_OF_NO_WRITING = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
_OF_INPUT_OR_OUTPUT = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
_log = logging.getLogger(__name__)


class DamagedError(RefereeError):
    """The file is not a sound SQLite database."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"{path} is damaged ({cause}), and was left as it is; `referee restore` uses a backup"
        )
        self.path = path


class DiskFullError(RefereeError):
    """SQLite had no room to write."""


class _ReadOnlyError(RefereeError):
    """The file, or the disk that it is on, cannot be written to."""


class Database:
    """One connection to the club's SQLite file, which its threads share."""

    def __init__(self, path: Path, create: bool = True, as_a_copy: bool = False) -> None:
        """What is opened `as_a_copy`, as a read-only file must be, is never changed."""
        self.path = path
        self.seals = Seals(path)
        self._lock = threading.RLock()
        self._to_close = ExitStack()
        self._is_a_copy = False
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
        elif not path.exists():
            raise RefereeError(f"there is no database at {path}")
        if any(self.seals.all()) and path.exists() and not path.stat().st_size:
            raise DamagedError(path, "it is empty")
        try:
            if create:
                self._open(path, to_write=True)
            elif as_a_copy or not os.access(path, os.W_OK):
                self._open_a_copy()
            else:
                self._open_to_read()
        except BaseException:
            self._to_close.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._to_close.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite_utils.Database]:
        """One snapshot, whatever other programs write meanwhile."""
        with self._guarded(), self._db.atomic():
            yield self._db

    @contextmanager
    def writing(self) -> Iterator[sqlite_utils.Database]:
        # A deferred transaction fails at once if another process wrote after its first read.
        with self._guarded():
            self._make_room()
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

    def check_whole(self, with_indexes: bool = False) -> None:
        """A changed row that its index still shows as it was is found only `with_indexes`."""
        check = "integrity_check" if with_indexes else "quick_check"
        with self._guarded():
            (fault,) = self._db.execute(f"PRAGMA {check}(1)").fetchone()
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
            try:
                with closing(sqlite3.connect(path)) as copy:
                    self._db.conn.backup(copy)
            except sqlite3.Error as error:
                if _found_no_room(error, path):
                    raise disk_is_full(path.parent) from error
                if _code_of(error) in _OF_INPUT_OR_OUTPUT:  # as when a stick is pulled out
                    raise OSError(errno.EIO, str(error), path) from error
                raise

    def _open_to_read(self) -> None:
        """A backup may be on a locked stick, and a full disk must still give up its matches."""
        try:
            self._open(self.path)
        except _ReadOnlyError:
            self._open_a_copy()
        except DiskFullError:
            self._open(self.path, alone=True)

    def _open_a_copy(self) -> None:
        self._is_a_copy = True
        scratch = self._to_close.enter_context(TemporaryDirectory())
        for suffix in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{self.path}{suffix}", Path(scratch, f"copy{suffix}"))
        self._open(Path(scratch, "copy"))

    def _open(self, file: Path, to_write: bool = False, alone: bool = False) -> None:
        """One that is opened `alone` shuts other programs out, and so needs no file beside it."""
        with self._guarded():
            self._make_room()
            connection = sqlite3.connect(file, timeout=_BUSY_TIMEOUT, check_same_thread=False)
            try:
                if alone:
                    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
                connection.create_function("folded", 1, lambda text: folded(text or ""))
                self._db = sqlite_utils.Database(connection)
                self._prepare(to_write)
            except BaseException:
                connection.close()
                raise
        self._to_close.callback(connection.close)

    def _make_room(self) -> None:
        if not self._is_a_copy and is_nearly_full(self.path):
            release_reserve(self.path)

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
        if not (self._is_a_copy or self.seals.folder.exists()):
            rows = self._db.table("matches").rows
            self.seals.create({row["id"]: Seal.of(row) for row in rows})

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Holds the connection, and turns SQLite's errors into ones that a person can act on."""
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                raise self._explained(error) from error

    def _explained(self, error: sqlite3.Error) -> RefereeError:
        code = _code_of(error)
        if code in _OF_DAMAGE:
            return DamagedError(self.path, error)
        if _found_no_room(error, self.path):
            return disk_is_full(self.path)
        kind = _ReadOnlyError if code in _OF_NO_WRITING else RefereeError
        return kind(f"cannot use the database {self.path}: {error}")


def is_of_an_older_format(path: Path) -> bool:
    """It changes nothing. A file that cannot be read is left for `Database` to explain."""
    with suppress(sqlite3.Error):
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)) as connection:
            (application_id,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
        return bool(application_id == APPLICATION_ID and version < FORMAT)
    return False


def disk_is_full(path: Path) -> DiskFullError:
    return DiskFullError(Message("the disk with {path} is full; make some room on it", path=path))


def _code_of(error: sqlite3.Error) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & _PRIMARY_CODE


def _found_no_room(error: sqlite3.Error, database: Path) -> bool:
    code = _code_of(error)
    is_said = code == sqlite3.SQLITE_FULL
    return is_said or (code in _OF_INPUT_OR_OUTPUT and is_nearly_full(database))
