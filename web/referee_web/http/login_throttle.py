"""Slows down the guessing of the director's passphrase."""

import threading
from math import inf

from cachetools import TTLCache
from flask import current_app, request
from werkzeug.exceptions import TooManyRequests

from referee.messages import Message
from referee.store.log import new_id
from referee_web.http.addresses import is_from_the_laptop

_WITHIN_SECONDS = 60
_MOST_FROM_ONE = 5  # tries from one address
_MOST_FROM_ALL = 30


class LoginThrottle:
    """The last minute's tries at the passphrase, each with the address that it came from."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tries: TTLCache[str, str] = TTLCache(inf, _WITHIN_SECONDS)

    def count_this_try(self) -> None:
        """Call it before the passphrase is checked, so that guesses sent together all count."""
        with self._lock:
            # A crowd of guessers must not shut the director out of the laptop itself.
            is_crowded = len(self._tries) >= _MOST_FROM_ALL and not is_from_the_laptop()
            if is_crowded or len(self._own_tries()) >= _MOST_FROM_ONE:
                raise TooManyRequests(
                    Message("Too many tries. Wait a minute."), retry_after=_WITHIN_SECONDS
                )
            self._tries[new_id()] = request.remote_addr or ""

    def forgive_this_address(self) -> None:
        with self._lock:
            for key in self._own_tries():
                self._tries.pop(key, None)

    def _own_tries(self) -> list[str]:
        address = request.remote_addr or ""
        return [key for key in list(self._tries) if self._tries.get(key) == address]


def login_throttle() -> LoginThrottle:
    found: LoginThrottle = current_app.extensions.setdefault("login_throttle", LoginThrottle())
    return found
