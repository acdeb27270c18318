"""What the pages may ask of the running program itself. It outlasts the database being closed."""

import hmac
import threading
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from queue import Empty, SimpleQueue
from secrets import token_urlsafe

from referee.messages import Message
from referee_web.service.outcome import Outcome


@dataclass(frozen=True)
class Stop:
    """Back up, and end the program."""

    is_watched: bool = True  # from a page, which must be told before the server goes


@dataclass(frozen=True)
class Restore:
    """Close the database, restore a backup, and open it again."""

    folder: Path
    replace: bool = False
    scratch: Path | None = None  # to be removed afterwards


@dataclass(frozen=True)
class Reopen:
    """Try the database again, or set a damaged one aside and begin a new one."""

    afresh: bool = False


Order = Stop | Restore | Reopen
_SHOWN_FOR = 300  # seconds
_WHILE_DOING = {
    Stop: Message("The referee is backing up, and will then stop. Leave any USB stick in."),
    Restore: Message("The backup is being restored. Leave any USB stick in."),
    Reopen: Message("The referee is starting."),
}


class Laptop:
    """The orders that are waiting for the server, and what became of the last."""

    def __init__(self) -> None:
        self.key = token_urlsafe()  # the launcher gives it to the browser that it opens
        self.doing = ""  # an order, in words. Meanwhile the club's pages are closed
        self.outcome: Outcome | None = None
        self.trouble = ""  # why the database is not open
        self.is_damaged = False
        self.was_set_aside = False  # and the list of backups is yet to be shown
        self.has_stopped = False
        self.farewell_seen = threading.Event()
        self.reached: dict[str, datetime] = {}  # when a phone last got through, by the host used
        self._orders: SimpleQueue[Order] = SimpleQueue()
        self._shown_at: float | None = None
        self._ordering = threading.Lock()

    def is_key(self, given: str) -> bool:
        return hmac.compare_digest(given.encode(), self.key.encode())

    def order(self, order: Order) -> bool:
        """Returns False if it is busy with another, as after a double tap."""
        with self._ordering:
            if self.doing:
                return False
            self.doing, self.outcome = _WHILE_DOING[type(order)], None
            self._shown_at = None
            self._orders.put(order)
            return True

    def next_order(self, within: float) -> Order | None:
        try:
            return self._orders.get(timeout=within)
        except Empty:
            return None

    def outcome_to_show(self) -> Outcome | None:
        """For a few minutes from when it is first shown, as more than one page may be open."""
        self._shown_at = self._shown_at or time.monotonic()
        return self.outcome if time.monotonic() - self._shown_at < _SHOWN_FOR else None

    def note_a_phone(self, host: str) -> None:
        self.reached[host] = datetime.now(UTC)
