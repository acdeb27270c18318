"""Stores a camera's report. One from a phone or a station may have waited out an outage."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING

from referee.entries import Entry, Tap
from referee.match.match import Match
from referee.observations import Observation, Seen

if TYPE_CHECKING:
    from referee_web.service.club import Club

_LATE = 10.0  # seconds


def store_report(club: "Club", id_: int, act: str, seen: Observation, age: float) -> None:
    if seen.jpeg:
        seen = replace(seen, still=club.stills.keep(seen.jpeg), jpeg=b"")
    with club.match(id_) as match:
        overtaken = age > _LATE and seen.kind is not Seen.MOVED and _was_tapped_past(match, age)
        match.add(Entry(act, Observation(Seen.GAP, seen.at) if overtaken else seen))


def _was_tapped_past(match: Match, age: float) -> bool:
    """Whether the table has since finished that deal by hand. Its cards must not join the next."""
    number, seen_at = match.state.deals_begun, datetime.now(UTC) - timedelta(seconds=age)
    if number < 2 or not (entries := match.state.draft_of(number).entries):
        return False
    first = entries[0].entry if isinstance(entries[0], Tap) else ""
    begun = next((entry.time for entry in reversed(match.entries) if entry.id == first), None)
    seen_since = any(isinstance(entry, Observation) and entry.cards for entry in entries)
    return bool(begun) and not seen_since and datetime.fromisoformat(str(begun)) > seen_at
