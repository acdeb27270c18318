"""A match's whole recording, and which of its stills a visitor may see."""

from collections.abc import Sequence

from referee.entries import Video
from referee.match.footage import LONGEST_CLIP, Scene, gaps, unpruned
from referee.match.match import Match
from referee.match.pictures import pictured
from referee.observations import Observation
from referee_vision.video.recording.cutting import Segment
from referee_web.http.current import club
from referee_web.http.video_limit import video_limit
from referee_web.views import Context

_LONGEST_PIECE = 70  # seconds; each is about a minute


def recording_context(match: Match, start: float | None) -> Context:
    segments = club().archive.segments(match.id)
    recorded: list[Video | Segment] = [*match.videos, *segments]  # so that pruning leaves no gap
    return {
        **parts_of(segments, start),
        "gaps": list(gaps((file.start, file.end) for file in recorded)),
        "pruned": len(match.videos) - len(unpruned(match.entries)),
    }


def parts_of(segments: Sequence[Segment], start: float | None) -> Context:
    """Where each clip of a whole recording starts, and the one to show: by default, the first."""
    starts: list[float] = []
    for segment in sorted(segments, key=lambda segment: segment.start):
        if not starts or segment.start + _LONGEST_PIECE >= starts[-1] + LONGEST_CLIP:
            starts.append(segment.start)
    if start is None:
        start = min(starts, default=0)
    return {"starts": starts, "part": Scene(start, start + LONGEST_CLIP - 1)}


def may_see_still(match: Match, name: str) -> bool:
    reports = (entry.body for entry in match.entries if isinstance(entry.body, Observation))
    report = next((report for report in reports if report.still == name), None)
    if report is None:
        return False
    return report.at < video_limit(match) or name in _stills_asked_about(match)


def _stills_asked_about(match: Match) -> set[str]:
    """A question needs its picture at once. The cards in people's hands are blanked out of it."""
    names = set()
    for number, deal in enumerate(match.state.spectators_verdict().deals, 1):
        for question in deal.questions:
            if report := pictured(match.state, number, question):
                names.add(report.still)
    return names
