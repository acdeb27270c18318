"""The times that a request for video names. In an address they are in milliseconds."""

from flask import abort, request

from referee.entries import Span
from referee.match.footage import LONGEST_CLIP
from referee.messages import Message

_LATEST = 10**12  # milliseconds, which no match reaches


def span_asked_for(start: int, end: int) -> Span:
    """In seconds."""
    if not 0 < end - start <= LONGEST_CLIP * 1000 or end > _LATEST:
        abort(400, Message("A clip may be up to {most:.0f} minutes long.", most=LONGEST_CLIP / 60))
    return start / 1000, end / 1000


def start_asked_for() -> float | None:
    """In seconds: where the part of a whole recording that is to be shown begins."""
    milliseconds = request.args.get("from", type=int)
    return None if milliseconds is None else min(abs(milliseconds), _LATEST) / 1000
