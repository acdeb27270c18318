"""What a match's history and a deal's incident report are given."""

from typing import NamedTuple

from referee.entries import Entry, Filed, Pruned, Role, Tap, Undo, Video
from referee.match.footage import gaps, overlap, span_of
from referee.match.history import entry_in_words
from referee.match.match import Match
from referee.observations import Observation, Seen
from referee_web.views import Context
from referee_web.views.deal import DealView


class HistoryRow(NamedTuple):
    """One entry of a match's log, in words."""

    entry: Entry
    words: str
    stands: bool  # or else it was undone


def history_context(match: Match, everything: bool) -> Context:
    index = match.index
    rows = [
        HistoryRow(entry, entry_in_words(match.setup, entry, index), index.stands(entry))
        for entry in reversed(match.entries)
        if everything or (_matters_to_people(entry) and not _only_makes_way(match, entry))
    ]
    return {"rows": rows, "everything": everything, "lapsed": _lapsed_rulings(match)}


def _matters_to_people(entry: Entry) -> bool:
    if isinstance(entry.body, Observation):
        return entry.body.kind in (Seen.GAP, Seen.MOVED)
    if isinstance(entry.body, Video | Filed):
        return False
    return entry.by_a_person or entry.by.role is Role.REFEREE


def _only_makes_way(match: Match, entry: Entry) -> bool:
    """Whether it is an undo whose own act goes on to say what the entry became."""
    if not isinstance(entry.body, Undo):
        return False
    act = (one.body for one in match.index.named(entry.act))
    corrected = [body.was for body in act if isinstance(body, Tap)]
    return all(undone.body in corrected for undone in match.index.named(entry.body.entry))


def _lapsed_rulings(match: Match) -> set[str]:
    return {
        decision.entry.id
        for number in range(1, len(match.state.deals()) + 1)
        for decision in DealView(match, number).decisions
        if decision.lapsed
    }


def report_context(match: Match, number: int) -> Context:
    view = DealView(match, number)
    span = span_of(match.state, number)
    videos = [video for video in match.videos if span and overlap(video, span)]
    return {
        "view": view,
        "videos": videos,
        "gaps": list(gaps((video.start, video.end) for video in videos)),
        "pruned": {entry.body.name for entry in match.entries if isinstance(entry.body, Pruned)},
    }
