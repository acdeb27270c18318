"""The files by which another program finds the running server, or asks it to stop."""

from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from referee.store.folder import beside, server_lock, write_whole


class Running:
    """For one database, by whatever link it is reached."""

    def __init__(self, database: Path) -> None:
        self.lock: BaseFileLock = FileLock(server_lock(database), timeout=0)
        self._link = beside(database.resolve(), "running")
        self._stop = beside(database.resolve(), "stop")

    def take(self, within: float = 0) -> bool:
        """Takes the lock, unless a server has it. What a killed one left is then cleared."""
        try:
            self.lock.acquire(timeout=within)
        except Timeout:
            return False
        self.withdraw()
        return True

    def release(self) -> None:
        self.withdraw()
        self.lock.release()

    def publish(self, link: str) -> None:
        """Only the laptop's own user can read it. A full disk is no reason not to start."""
        with suppress(OSError):
            write_whole(self._link, link.encode())

    def withdraw(self) -> None:
        for path in (self._link, self._stop):
            with suppress(OSError):
                path.unlink()

    def link(self) -> str:
        """To the running server's own page. It is empty while that one starts or stops."""
        try:
            return self._link.read_text("utf-8")
        except OSError:
            return ""

    def ask_to_stop(self) -> None:
        self._stop.touch()

    def is_asked_to_stop(self) -> bool:
        return self._stop.exists()
