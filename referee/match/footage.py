"""Which part of a match's video shows what, and which parts may never be pruned."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from referee.entries import Entry, Pruned, Repair, Role, Span, Summons, Video
from referee.match.pictures import landing_of
from referee.match.state import MatchState
from referee.rules.deal import Deal
from referee.rules.moments import Moment

# In seconds.
_BEFORE, _AFTER = 2.0, 2.0
_BIDDING = 90.0  # before a deal's first card
LONGEST_CLIP = 300.0
_SEAM = 0.7  # between two files, and no gap


class Scene(NamedTuple):
    start: float
    end: float
    at: float | None = None  # the moment itself, if the camera saw it


def scene_of(state: MatchState, number: int, moment: Moment) -> Scene | None:
    """What was tapped in has no time, so it is shown from the card before it to the card after."""
    deal, at = state.deals()[number - 1].deal, moment.event.at
    if at is None and (seen := landing_of(state, number, moment)):
        at = seen.at
    if at is not None:
        return Scene(max(0, at - _BEFORE), at + _AFTER, at)
    before = _times(play for play in deal.plays if play.order < moment.order)[-1:]
    after = _times(play for play in deal.plays if play.order > moment.order)[:1]
    return _around(before + after)


def scene_of_trick(deal: Deal, trick: int) -> Scene | None:
    plays = deal.tricks[trick - 1]
    times = _times(plays)
    if len(times) < len(plays):  # a missed card may have come before or after the others
        times += _times(play for play in deal.plays if play.trick < trick)[-1:]
        times += _times(play for play in deal.plays if play.trick > trick)[:1]
    return _around(times)


def span_of(state: MatchState, number: int) -> Span | None:
    """A deal from its bidding to its last card, or to the last hand that was spread."""
    if not (times := _seen(state, number)):
        return None
    earlier = max(_seen(state, number - 1), default=0)
    return max(earlier, min(times) - _BIDDING), max(times) + _AFTER


def case_span_of(state: MatchState, number: int) -> Span | None:
    """A deal's span, less the last card of the deal before, which would be taken for a play."""
    if not (span := span_of(state, number)):
        return None
    earlier_gone = max(_seen(state, number - 1), default=-inf) + _AFTER
    return max(span[0], min(earlier_gone, min(_seen(state, number)) - _BEFORE)), span[1]


def kept_spans(state: MatchState, entries: Sequence[Entry]) -> list[Span]:
    spans = [entry.by.keeps for entry in entries]
    disputed = {
        getattr(entry.body, "deal", 0)
        for entry in entries
        if entry.by.role is Role.DIRECTOR or isinstance(entry.body, Summons | Repair)
    }
    for number, written in enumerate(state.deals(), 1):
        if number in disputed or written.verdict.findings or written.verdict.open or written.lapsed:
            spans.append(span_of(state, number))
    return [span for span in spans if span]


def unpruned(entries: Sequence[Entry]) -> list[Video]:
    gone = {entry.body.name for entry in entries if isinstance(entry.body, Pruned)}
    videos = (entry.body for entry in entries if isinstance(entry.body, Video))
    return sorted((video for video in videos if video.name not in gone), key=lambda v: v.start)


def gaps(recorded: Iterable[Span]) -> Iterator[Span]:
    reached = -inf
    for (_, end), (start, _) in pairwise(sorted(recorded)):
        if start - (reached := max(reached, end)) > _SEAM:
            yield reached, start


def overlap(video: Video, span: Span) -> bool:
    return video.start <= span[1] and span[0] <= video.end


def _seen(state: MatchState, number: int) -> list[float]:
    if not 1 <= number <= len(state.deals()):
        return []
    spread = [seen.at for seen in state.draft_of(number).spread]
    return _times(state.deals()[number - 1].deal.plays) + spread


def _times(plays: Iterable[Moment]) -> list[float]:
    return [play.event.at for play in plays if play.event.at is not None]


def _around(times: Sequence[float]) -> Scene | None:
    if not times:
        return None
    start = max(0, min(times) - _BEFORE)
    return Scene(start, min(max(times) + _AFTER, start + LONGEST_CLIP - 1))
