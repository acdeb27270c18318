"""Which part of a match's video shows what, and which parts may never be pruned."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from referee.entries import Entry, Pruned, Repair, Role, Span, Summons, Video, deal_named_by
from referee.match.pictures import landing_of
from referee.match.state import MatchState
from referee.rules.deal import Deal
from referee.rules.moments import Moment

LONGEST_CLIP = 300.0  # seconds
_MARGIN_SECONDS = 2.0  # that are shown before a card lands, and after
_BIDDING_SECONDS = 90.0  # before a deal's first card
_SEAM_SECONDS = 0.7  # between two files, that do not count as a gap


class Scene(NamedTuple):
    """A stretch of video, in seconds on the match's clock."""

    start: float
    end: float
    at: float | None = None  # the moment itself, if the camera saw it


def scene_of(state: MatchState, number: int, moment: Moment) -> Scene | None:
    """What was tapped in has no time, so it is shown from the card before it to the card after."""
    plays = state.judged(number).deal.plays
    at = moment.event.at
    if at is None and (seen := landing_of(state, number, moment)):
        at = seen.at
    if at is not None:
        return Scene(max(0, at - _MARGIN_SECONDS), at + _MARGIN_SECONDS, at)
    before = _times(play for play in plays if play.order < moment.order)[-1:]
    after = _times(play for play in plays if play.order > moment.order)[:1]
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
    times = _card_times(state, number)
    if not times:
        return None
    deal_before_ended = max(_card_times(state, number - 1), default=0)
    return max(deal_before_ended, min(times) - _BIDDING_SECONDS), max(times) + _MARGIN_SECONDS


def case_span_of(state: MatchState, number: int) -> Span | None:
    """A deal's span, less the last card of the deal before, which would be taken for a play."""
    span = span_of(state, number)
    if span is None:
        return None
    start, end = span
    deal_before_gone = max(_card_times(state, number - 1), default=-inf) + _MARGIN_SECONDS
    latest_start = min(_card_times(state, number)) - _MARGIN_SECONDS
    return max(start, min(deal_before_gone, latest_start)), end


def kept_spans(state: MatchState, entries: Sequence[Entry]) -> list[Span]:
    """The video that a dispute, a finding or an open question rests on."""
    spans = [entry.by.keeps for entry in entries]
    disputed = {
        deal_named_by(entry.body)
        for entry in entries
        if entry.by.role is Role.DIRECTOR or isinstance(entry.body, Summons | Repair)
    }
    for number, judged in enumerate(state.deals(), 1):
        if number in disputed or judged.verdict.findings or judged.verdict.open or judged.lapsed:
            spans.append(span_of(state, number))
    return [span for span in spans if span]


def unpruned(entries: Sequence[Entry]) -> list[Video]:
    gone = {entry.body.name for entry in entries if isinstance(entry.body, Pruned)}
    videos = (entry.body for entry in entries if isinstance(entry.body, Video))
    left = [video for video in videos if video.name not in gone]
    return sorted(left, key=lambda video: video.start)


def gaps(recorded: Iterable[Span]) -> Iterator[Span]:
    reached = -inf
    for (_, end), (next_start, _) in pairwise(sorted(recorded)):
        reached = max(reached, end)
        if next_start - reached > _SEAM_SECONDS:
            yield reached, next_start


def overlap(video: Video, span: Span) -> bool:
    start, end = span
    return video.start <= end and start <= video.end


def _card_times(state: MatchState, number: int) -> list[float]:
    """When each of a deal's cards was seen to be played, or spread while it was frozen."""
    if not state.has_deal(number):
        return []
    spread = [seen.at for seen in state.draft_of(number).spread]
    return _times(state.judged(number).deal.plays) + spread


def _times(plays: Iterable[Moment]) -> list[float]:
    return [play.event.at for play in plays if play.event.at is not None]


def _around(times: Sequence[float]) -> Scene | None:
    if not times:
        return None
    start = max(0, min(times) - _MARGIN_SECONDS)
    return Scene(start, min(max(times) + _MARGIN_SECONDS, start + LONGEST_CLIP - 1))
