"""A list of matches, a page at a time."""

from collections.abc import Sequence

from flask import request

from referee.store.log import MatchRow
from referee_web.http.current import club
from referee_web.views import Context

_ON_A_PAGE = 12
TO_FETCH = _ON_A_PAGE + 1  # the one more shows that there are older ones


def before_asked_for() -> int | None:
    """The id below which this page of a list begins."""
    return request.args.get("before", type=int)


def match_list(rows: Sequence[MatchRow]) -> Context:
    return {
        "matches": [(row, club().scorelines.of(row)) for row in rows[:_ON_A_PAGE]],
        "older": len(rows) > _ON_A_PAGE,
        "tables": club().tables.all(),
    }
