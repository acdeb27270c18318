"""The matches that are in memory. Every write to one goes through here, one at a time."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Container, Hashable, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from referee.match.match import Match
from referee.store.log import Log, MatchRow

_MOST_OPEN, _MOST_REMEMBERED = 128, 256
_Made = TypeVar("_Made")


class OpenMatches:
    def __init__(self, log: Log) -> None:
        self._log, self._outside_writes = log, log.outside_writes()
        self._lock = threading.RLock()
        self._open: OrderedDict[int, tuple[Match, float]] = OrderedDict()  # and when last used
        self._noting = threading.Lock()
        self._memory: OrderedDict[Hashable, tuple[object, object]] = OrderedDict()

    @contextmanager
    def match(self, id_: int, in_passing: bool = False) -> Iterator[Match]:
        """The match, which nobody else changes meanwhile.

        One that is only opened `in_passing` is not kept, so a sweep holds one at a time.
        """
        with self._lock:
            self.notice_outside_writes()
            if in_passing:
                yield self._open[id_][0] if id_ in self._open else Match(self._log, id_)
                return
            found = self._open.pop(id_)[0] if id_ in self._open else Match(self._log, id_)
            self._open[id_] = found, time.monotonic()
            if len(self._open) > _MOST_OPEN:
                self._open.popitem(last=False)
            yield found

    def gist(self, stored: MatchRow, make: Callable[[Match, MatchRow], _Made]) -> _Made:
        """Made again only when the match changes, so a list that is redrawn keeps none open.

        The match may have moved on since `stored`, and `make` must add nothing to it.
        """
        return self.remembered((stored.id, make), stored, lambda: self._read(stored, make))

    def _read(self, stored: MatchRow, make: Callable[[Match, MatchRow], _Made]) -> _Made:
        if stored.id not in self._open:  # a copy, so that no table waits while old ones are read
            return make(Match(self._log, stored.id), stored)
        with self.match(stored.id, in_passing=True) as match:
            return make(match, stored)

    def remembered(self, name: Hashable, state: object, make: Callable[[], _Made]) -> _Made:
        """Until its `state` changes, or the matches are forgotten."""
        # What is being made as all are forgotten goes among the old ones, and is dropped too.
        memory = self._memory
        known, made = memory.get(name, (None, None))
        if known != state:
            made = make()
        with self._noting:
            memory[name] = state, made
            memory.move_to_end(name)
            if len(memory) > _MOST_REMEMBERED:
                memory.popitem(last=False)
        return cast(_Made, made)

    def put_away(self, idle: float, but: Container[int]) -> None:
        """A filmed match takes megabytes, so only those that are in use stay in memory."""
        with self._lock:
            for id_, (_, used) in list(self._open.items()):
                if time.monotonic() - used >= idle and id_ not in but:
                    del self._open[id_]

    def notice_outside_writes(self) -> None:
        with self._lock:
            if self._outside_writes != (writes := self._log.outside_writes()):  # a restore, perhaps
                self._outside_writes = writes
                self.forget()

    def forget(self) -> None:
        with self._lock:
            self._open.clear()
            self._memory = OrderedDict()
