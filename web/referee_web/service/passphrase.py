"""The director's passphrase, and a brake on guessing it."""

import threading
import time
import unicodedata
from collections import deque

from werkzeug.exceptions import TooManyRequests
from werkzeug.security import check_password_hash, generate_password_hash

from referee.entries import Role
from referee.errors import RefereeError
from referee.messages import Message
from referee.store.log import Log
from referee.store.passes import Pass, Passes
from referee.store.settings import Settings
from referee_web.http.guards import is_this_machine

SHORTEST, LONGEST = 8, 200
_A_MINUTE, _FROM_ONE, _FROM_ALL = 60, 5, 30


def is_set(log: Log) -> bool:
    return bool(Settings(log).get("passphrase"))


def set_passphrase(log: Log, words: str) -> Pass:
    """Every director who was signed in must sign in again."""
    if not SHORTEST <= len(words := _plain(words)) <= LONGEST:
        raise RefereeError(
            Message(
                "a passphrase needs from {least} to {most} characters", least=SHORTEST, most=LONGEST
            )
        )
    Settings(log).set("passphrase", generate_password_hash(words))
    return Passes(log).renew(Passes(log).grant(Role.DIRECTOR))


def is_right(log: Log, words: str) -> bool:
    return check_password_hash(Settings(log).get("passphrase"), _plain(words))


def _plain(words: str) -> str:
    """A phone's keyboard adds a space, and may compose a letter differently from a laptop's."""
    return unicodedata.normalize("NFKC", words).strip()


class LoginThrottle:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tries: deque[tuple[float, str]] = deque()

    def count(self, address: str) -> None:
        """Before the passphrase is checked, so that guesses sent together all count."""
        with self._lock:
            while self._tries and time.monotonic() - self._tries[0][0] > _A_MINUTE:
                self._tries.popleft()
            own = sum(address == other for _, other in self._tries)
            # A crowd of guessers must not shut the director out of the laptop itself.
            if own >= _FROM_ONE or (len(self._tries) >= _FROM_ALL and not is_this_machine(address)):
                raise TooManyRequests(
                    Message("Too many tries. Wait a minute."), retry_after=_A_MINUTE
                )
            self._tries.append((time.monotonic(), address))

    def forgive(self, address: str) -> None:
        with self._lock:
            self._tries = deque(tried for tried in self._tries if tried[1] != address)
