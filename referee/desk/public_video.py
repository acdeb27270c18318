"""How much of a match's video its players may see. Any picture may show the cards in a hand (P7).

That a deal has ended is not enough. A misread card or a stray tap can end one while people still
play it, and the first cards of the next can join it before the camera notices the dealing.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from math import inf

from referee.cards import Card
from referee.entries import Entry, Tap
from referee.events import Event, Verb
from referee.match.state import MatchState
from referee.observations import Observation, Seen

# In seconds.
_AFTER = 2.0  # the last card, in which nobody can have picked up a new hand
_QUICKEST_DEALING = 7.0
_USUAL_DEALING = 20.0  # at the least, to gather, shuffle, deal and bid
_STOPPED = 60.0  # with no card laid, after which a deal that ended early is believed to have
_PACKED_UP = 600.0  # and after which no later deal can be in play unnoticed
_REPEATS = 2  # cards that come round again, as one may be a misreading
_LOOKED_AT = 2  # tricks, which may be turned up again within their own deal
_ENDINGS = (Verb.AWARD, Verb.REDEAL, Verb.CONCEDE, Verb.CLAIM, Verb.UPHOLD)


def public_until(state: MatchState, idle: float) -> float:
    """On the match's clock. `idle` is the number of seconds since a card was last laid."""
    idle = 0 if state.frozen else idle  # the players are keeping their cards
    for number in range(len(state.deals()), 0, -1):
        if _times(state, number) and _is_surely_over(state, number, idle):
            following = _times(state, number + 1)[:1]
            return min([_last_safe_moment(state, number, idle) + _AFTER, *following])
    return 0


def idle_for(entries: Sequence[Entry], now: datetime) -> float:
    """Seconds since a card was last seen to land, or tapped in."""
    for entry in reversed(entries):
        body = entry.body
        landed = isinstance(body, Observation) and body.kind is Seen.LANDED
        if landed or (isinstance(body, Tap) and body.event.verb is Verb.PLAY):
            return (now - datetime.fromisoformat(entry.time)).total_seconds()
    return inf


def _is_surely_over(state: MatchState, number: int, idle: float) -> bool:
    if not state.has_ended(number):
        return False
    if _all_cards_are_down(state, number):
        return True
    later = range(number + 1, len(state.deals()) + 1)
    if any(_all_cards_are_down(state, other) for other in later):
        return True
    laid_since = {play.card for other in later for play in _plays(state, other)}
    if len(_put_away(state, number, inf) & laid_since) >= _REPEATS:
        return True
    last = max([*_times(state, number), *(seen.at for seen in _landings(state, number))])
    resumed = [at for other in later for at in _times(state, other)[:1]]
    return idle >= _STOPPED or (bool(resumed) and resumed[0] - last >= _STOPPED)


def _all_cards_are_down(state: MatchState, number: int) -> bool:
    """But for a trick's worth, which the camera may have missed. With one card, nobody chooses."""
    deal = state.deals()[number - 1].deal
    known = sum(play.card is not None for play in deal.plays)
    return deal.played_out and known >= (deal.game.tricks - 1) * len(deal.game.seats)


def _last_safe_moment(state: MatchState, number: int, idle: float) -> float:
    """The deal's last card, or the last before a pause in which the next may have been dealt."""
    times = _times(state, number)
    if idle >= _PACKED_UP:
        return max([*times, *(seen.at for seen in state.draft_of(number).spread)])
    pauses = ((last, then) for last, then in pairwise(times) if then - last >= _QUICKEST_DEALING)
    dealings = (last for last, then in pauses if _may_be_a_dealing(state, number, last, then))
    return next(dealings, times[-1])


def _may_be_a_dealing(state: MatchState, number: int, last: float, then: float) -> bool:
    """Of the pause between the cards that were laid at these two times."""
    times = _times(state, number)
    if sum(at >= then for at in times) <= len(state.setup.game.seats):
        return True  # too few cards have followed for any to come round again
    laid_since = {seen.card for seen in _landings(state, number) if then <= seen.at <= times[-1]}
    if _put_away(state, number, last) & laid_since:
        return True
    if _all_cards_are_down(state, number):
        return False
    return then - last >= _USUAL_DEALING or _was_ended_before(state, number, then)


def _was_ended_before(state: MatchState, number: int, at: float) -> bool:
    """Whether a person had ended the deal before the camera saw what it did at this time."""
    for entry in state.draft_of(number).entries:
        if isinstance(entry, Observation) and entry.at >= at:
            return False
        if isinstance(entry, Tap) and entry.event.verb in _ENDINGS:
            return True
    return False


def _put_away(state: MatchState, number: int, by: float) -> set[Card]:
    """The cards played by this time that cannot be laid again until they have been dealt again."""
    plays = [play for play in _plays(state, number) if play.at is not None and play.at <= by]
    recent = _LOOKED_AT * len(state.setup.game.seats)
    return {play.card for play in plays[:-recent] if play.card}


def _plays(state: MatchState, number: int) -> list[Event]:
    return [
        play.event for written in state.deals()[number - 1 : number] for play in written.deal.plays
    ]


def _times(state: MatchState, number: int) -> list[float]:
    return sorted(play.at for play in _plays(state, number) if play.at is not None)


def _landings(state: MatchState, number: int) -> list[Observation]:
    entries = state.draft_of(number).entries
    return [seen for seen in entries if isinstance(seen, Observation) and seen.kind is Seen.LANDED]
