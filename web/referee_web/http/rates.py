"""Keeps one device that has gone wrong from slowing the whole hall."""

import threading
import time
from collections import Counter

from flask import Flask, request
from werkzeug.exceptions import TooManyRequests

from referee.messages import Message
from referee_web.http.guards import is_this_machine

# A scoreboard asks ten times a second, and a station a few times for each of its tables.
MOST_REQUESTS, _WITHIN = 1000, 5  # from one address, and seconds


def limit_rates(app: Flask) -> None:
    lock, asked, since = threading.Lock(), Counter[str | None](), time.monotonic()

    @app.before_request
    def count() -> None:
        nonlocal since
        if is_this_machine(request.remote_addr):
            return
        with lock:
            if time.monotonic() - since > _WITHIN:
                since = time.monotonic()
                asked.clear()
            asked[request.remote_addr] += 1
            if asked[request.remote_addr] > MOST_REQUESTS:
                words = Message("This device is asking too often. Wait a few seconds.")
                raise TooManyRequests(words, retry_after=_WITHIN)
