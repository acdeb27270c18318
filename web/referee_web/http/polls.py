"""Open pages are answered one at a time, in the order in which they asked.

Python runs one thread at once, so a crowd of them gains nothing. It only crowds out the thread
that is storing a card, which every scoreboard then waits for.
"""

import re
import threading
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_LONGEST_TURN = 0.25  # seconds, after which a slow page holds up the next no longer
_POLL = re.compile(r"\bsince=\w*$")  # as live.js asks, and not the library's "since" a date


class _Turn:
    def __init__(self) -> None:
        self.begun = threading.Event()
        self.over = threading.Event()


def taking_turns(app: WSGIApplication, longest: float = _LONGEST_TURN) -> WSGIApplication:
    joining = threading.Lock()
    last: _Turn | None = None

    def answer(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        nonlocal last
        if environ["REQUEST_METHOD"] != "GET" or not _POLL.search(environ.get("QUERY_STRING", "")):
            return app(environ, start)
        own = _Turn()
        with joining:
            ahead = last
            last = own
        if ahead:
            ahead.begun.wait()
            ahead.over.wait(longest)
        own.begun.set()
        try:
            return app(environ, start)
        finally:
            own.over.set()

    return answer
