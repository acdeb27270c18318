"""Keeps one device that has gone wrong from slowing the whole hall."""

from typing import NoReturn

from flask import Flask
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from werkzeug.exceptions import TooManyRequests

from referee.messages import Message
from referee_web.http.addresses import is_from_the_laptop

# A scoreboard asks ten times a second, and a station a few times for each of its tables.
MOST_REQUESTS = 1000  # from one address
WITHIN_SECONDS = 5


def limit_rates(app: Flask) -> None:
    limiter = Limiter(
        get_remote_address,
        application_limits=[f"{MOST_REQUESTS} per {WITHIN_SECONDS} seconds"],
        storage_uri="memory://",
        on_breach=_refuse,
        # Named by their endpoints, static files and pages that do not exist would go uncounted.
        request_identifier=lambda: "any",
    )
    limiter.request_filter(is_from_the_laptop)
    limiter.init_app(app)


def _refuse(_: object) -> NoReturn:
    words = Message("This device is asking too often. Wait a few seconds.")
    raise TooManyRequests(words, retry_after=WITHIN_SECONDS)
