"""The library's search form."""

from datetime import date

from flask import request

from referee.errors import RefereeError
from referee.messages import Message
from referee.players.library import Search
from referee.rules.setup import one_line

_LONGEST_SEARCH = 200  # characters
# Midnight on a day far outside these cannot be put into every time zone.
_EARLIEST = date(2000, 1, 1)
_LATEST = date(2999, 1, 1)


def search_asked_for() -> Search:
    return Search(_text("player"), _text("game"), _text("event"), _day("since"), _day("until"))


def _text(field: str) -> str:
    return one_line(request.args.get(field, "")[:_LONGEST_SEARCH])


def _day(field: str) -> date | None:
    text = request.args.get(field, "")
    if not text:
        return None
    try:
        day = date.fromisoformat(text)
    except ValueError as error:
        raise RefereeError(Message("write a date as in 2026-12-25")) from error
    return min(max(day, _EARLIEST), _LATEST)
