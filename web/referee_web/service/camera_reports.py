"""Stores what a match's camera sends. A phone or a station may have waited out an outage."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from referee.entries import Entry, Tap
from referee.match.match import Match
from referee.observations import Observation, Seen
from referee.store.log import Log, new_id
from referee.store.stills import Stills
from referee_vision.camera.uploaded_video import Readability
from referee_vision.video.sources import PHONE
from referee_web.service.archive import Archive
from referee_web.service.open_matches import OpenMatches

_LATE_SECONDS = 10.0


class CameraReports:
    """The way from a camera into a match's log."""

    def __init__(self, log: Log, matches: OpenMatches, archive: Archive) -> None:
        self._log = log
        self._matches = matches
        self._archive = archive
        self._stills = Stills(log.path)

    def take(self, match_id: int, report: Observation | Readability) -> None:
        """For a camera whose process runs on this machine."""
        if isinstance(report, Readability):
            self._log.change(match_id, reading=report.words)
            return
        row = self._log.match(match_id)
        age = row.elapsed - report.at if row.camera == PHONE else 0
        self.store(match_id, new_id(), report, age)

    def take_segment(self, match_id: int, segment: Path | None) -> None:
        """With None, it takes all that the camera has left open."""
        self._archive.close_segments(match_id, segment)

    def store(self, match_id: int, act: str, seen: Observation, age: float) -> None:
        """`age` is the seconds since it was seen."""
        if seen.jpeg:
            seen = replace(seen, still=self._stills.keep(seen.jpeg), jpeg=b"")
        may_be_overtaken = age > _LATE_SECONDS and seen.kind is not Seen.MOVED
        with self._matches.open(match_id) as match:
            if may_be_overtaken and _was_tapped_past(match, age):
                seen = Observation(Seen.GAP, seen.at)
            match.add(Entry(act, seen))


def _was_tapped_past(match: Match, age: float) -> bool:
    """Whether the table has since finished that deal by hand. Its cards must not join the next."""
    number = match.state.deals_begun
    if number < 2:
        return False
    in_latest_deal = match.state.draft_of(number).entries
    if not in_latest_deal or not isinstance(in_latest_deal[0], Tap):
        return False
    if any(isinstance(body, Observation) and body.cards for body in in_latest_deal):
        return False
    first_tap = in_latest_deal[0].entry
    tapped_at = next((entry.time for entry in reversed(match.entries) if entry.id == first_tap), "")
    seen_at = datetime.now(UTC) - timedelta(seconds=age)
    return bool(tapped_at) and datetime.fromisoformat(tapped_at) > seen_at
