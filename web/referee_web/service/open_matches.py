"""The matches that are in memory, and what has been worked out from them."""

import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from cachetools import LRUCache, TTLCache

from referee.entries import Entry
from referee.errors import RefereeError
from referee.match.match import Match
from referee.store.log import Log, MatchRow

IDLE_SECONDS = 60.0  # after which a match leaves memory, as a filmed one takes megabytes
_MOST_OPEN = 128
_MOST_REMEMBERED = 256
_Made = TypeVar("_Made")
_Memory = LRUCache[Hashable, tuple[object, object]]  # a version, and what was made for it


class OpenMatches:
    """The way to a match. Every write to one goes through here, one at a time."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._outside_writes = log.outside_writes()
        self._lock = threading.RLock()
        self._open: TTLCache[int, Match] = TTLCache(_MOST_OPEN, IDLE_SECONDS)
        self._memory_lock = threading.Lock()
        self._memory: _Memory = LRUCache(_MOST_REMEMBERED)

    @contextmanager
    def open(self, id_: int, in_passing: bool = False) -> Iterator[Match]:
        """The match, which nobody else changes meanwhile.

        One that is only opened `in_passing` is not kept, so a sweep holds one at a time.
        """
        with self._lock:
            self.notice_outside_writes()
            match = self._open.get(id_) or Match(self._log, id_)
            if not in_passing:
                self._open[id_] = match  # which starts its idle time again
            yield match

    def add(self, id_: int, entry: Entry) -> None:
        with self.open(id_) as match:
            match.add(entry)

    def derived(self, row: MatchRow, make: Callable[[Match, MatchRow], _Made]) -> _Made:
        """It is made again only when the match changes, so a list that is redrawn keeps none open.

        The match may have moved on since its row was read, and `make` must add nothing to it.
        """
        return self.remembered((row.id, make), row, lambda: self.derive(row, make))

    def derive(self, row: MatchRow, make: Callable[[Match, MatchRow], _Made]) -> _Made:
        """As `derived`, for what is wanted only once."""
        if row.id not in self._open:  # from a copy, so that no table waits while old ones are read
            return make(Match(self._log, row.id), row)
        with self.open(row.id, in_passing=True) as match:
            return make(match, row)

    def is_sound(self, row: MatchRow) -> bool:
        try:
            return self.derive(row, lambda *_: True)
        except RefereeError:
            return False

    def remembered(self, name: Hashable, version: object, make: Callable[[], _Made]) -> _Made:
        """It is kept until its version changes, or the matches are forgotten."""
        # What is being made as all are forgotten goes into the old memory, and is dropped too.
        memory = self._memory
        with self._memory_lock:
            known_version, made = memory.get(name, (None, None))
        if known_version != version:
            made = make()
            with self._memory_lock:
                memory[name] = version, made
        return cast(_Made, made)

    def put_away(self, watched: Iterable[int] = (), idle: float = IDLE_SECONDS) -> None:
        """Lets go of those that have been idle for so long, unless a camera is watching them."""
        with self._lock:
            kept = {id_: match for id_ in watched if (match := self._open.get(id_))}
            self._open.expire(self._open.timer() + IDLE_SECONDS - idle)
            self._open.update(kept)

    def notice_outside_writes(self) -> None:
        """Another program, such as a restore, may have changed any match."""
        with self._lock:
            writes = self._log.outside_writes()
            if writes != self._outside_writes:
                self._outside_writes = writes
                self.forget()

    def forget(self) -> None:
        with self._lock:
            self._open.clear()
            self._memory = LRUCache(_MOST_REMEMBERED)
