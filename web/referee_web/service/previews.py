"""Lists that have been sent, and are waiting for the director to look them over."""

import threading
from dataclasses import dataclass, field

from cachetools import TTLCache

from referee.lists.sheets import Sheet
from referee.messages import Message
from referee.store.log import new_id
from referee_web.service.errors import NotFoundError

_MOST_KEPT = 8
_KEPT_FOR = 4 * 3600  # seconds


@dataclass
class SentList:
    """A file's sheets, or what was typed if there was no file."""

    sheets: list[Sheet]
    also_typed: Sheet | None = None  # beside a file
    entered: dict[str, set[int]] = field(default_factory=dict)  # rows' numbers, by their sheet


class Previews:
    """They are only in memory, as a list may hold phone numbers that the club does not keep."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._lists: TTLCache[str, SentList] = TTLCache(_MOST_KEPT, _KEPT_FOR)

    def keep(self, sent: SentList) -> str:
        key = new_id()
        with self._lock:
            self._lists[key] = sent
        return key

    def get(self, key: str) -> SentList:
        with self._lock:
            found = self._lists.get(key)
        if found is None:
            raise NotFoundError(Message("That list is no longer here. Send it again."))
        return found
