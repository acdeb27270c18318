"""Finds the tricks into which a card may have strayed, or from which one may have."""

from collections.abc import Iterable

from referee.inference.audit.filmed_deal import FilmedDeal
from referee.observations import Observation
from referee.rules.moments import Moment


def shaken_tricks(filmed: FilmedDeal, left_over: Iterable[Observation]) -> set[int]:
    shaken = {play.trick for play in filmed.plays if _may_be_no_play(filmed, play)}
    for hole in filmed.holes:
        shaken |= {hole.trick - 1, hole.trick, hole.trick + 1}
    for seen in left_over:
        shaken |= _tricks_around(filmed, seen.at)
    for run in filmed.runs_between_sweeps:
        if shaken & run or _may_be_shifted(filmed, run):
            shaken |= run
    return shaken


def _may_be_no_play(filmed: FilmedDeal, play: Moment) -> bool:
    if _came_with_another_play(filmed, play):
        return True
    seen = filmed.landing_of(play)
    if seen is None:
        return False
    came_from_another_seat = seen.seat not in (None, play.seat)
    return came_from_another_seat or _was_taken_up(filmed, play, seen)


def _came_with_another_play(filmed: FilmedDeal, play: Moment) -> bool:
    """Nobody plays to two tricks in one movement, so one of them was still in the hand."""
    at = play.event.at or 0
    soon = filmed.tuning.one_movement_seconds
    own = (other for other in filmed.plays if other.seat == play.seat and other is not play)
    return any(other.event.at and abs(other.event.at - at) < soon for other in own)


def _was_taken_up(filmed: FilmedDeal, play: Moment, seen: Observation) -> bool:
    """It left the table alone, before its trick was complete, as a card that is shown does."""
    lifted = filmed.observed.search.lifted_at(seen)
    completed = max(filmed.trick_of(play).times)
    return lifted is not None and lifted < completed - filmed.tuning.covered_seconds


def _tricks_around(filmed: FilmedDeal, at: float) -> set[int]:
    """The trick that was on the table then, and the next if that one was complete."""
    tricks = filmed.observed.tricks
    begun = sum(trick.began <= at for trick in tricks)
    if begun and any(time > at for time in tricks[begun - 1].times):
        return {begun}
    return {begun, begun + 1}


def _may_be_shifted(filmed: FilmedDeal, run: set[int]) -> bool:
    """Whether these tricks, which no sweep divides, may all be a card out of step."""
    if len(run) == 1:
        return False
    if 1 in run and _began_with_a_card_turned_up(filmed):
        return True
    return any(filmed.was_swept_midway(trick) for trick in run)


def _began_with_a_card_turned_up(filmed: FilmedDeal) -> bool:
    """It may be the trump card, or have shown as its player picked up their hand."""
    search = filmed.observed.search
    return any(search.was_turned_up(play.event.at) for play in filmed.deal.tricks[0])
