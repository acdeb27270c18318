"""How much of a match's video its players may see. Any picture may show the cards in a hand (P7).

That a deal has ended is not enough. A misread card or a stray tap can end one while people still
play it, and the first cards of the next can join it before the camera notices the dealing.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from math import inf

from referee.cards import Card
from referee.entries import Entry
from referee.events import Event, Verb
from referee.inference.draft import ENDINGS, is_a_landing, is_tap
from referee.match.state import MatchState
from referee.observations import Observation

_MARGIN_SECONDS = 2.0  # after the last card, in which nobody can have picked up a new hand
_QUICKEST_DEALING_SECONDS = 7.0
_USUAL_DEALING_SECONDS = 20.0  # at the least, to gather, shuffle, deal and bid
_STOPPED_SECONDS = 60.0  # with no card laid, after which a deal's early end is believed
_PACKED_UP_SECONDS = 600.0  # with no card laid, after which no deal can be in play unnoticed
_REPEATED_CARDS = 2  # that come round again and so show a new deal, as one may be a misreading
_TRICKS_LOOKED_AT = 2  # the latest, which may be turned up again within their own deal


def public_until(state: MatchState, idle: float) -> float:
    """On the match's clock. `idle` is the number of seconds since a card was last laid."""
    if state.frozen:
        idle = 0  # the players are keeping their cards
    for number in range(len(state.deals()), 0, -1):
        if _play_times(state, number) and _is_surely_over(state, number, idle):
            until = _last_safe_moment(state, number, idle) + _MARGIN_SECONDS
            return min([until, *_play_times(state, number + 1)])
    return 0


def idle_for(entries: Sequence[Entry], now: datetime) -> float:
    """Seconds since a card was last seen to land, or tapped in."""
    for entry in reversed(entries):
        if is_a_landing(entry.body) or is_tap(entry.body, Verb.PLAY):
            return (now - datetime.fromisoformat(entry.time)).total_seconds()
    return inf


def _is_surely_over(state: MatchState, number: int, idle: float) -> bool:
    if not state.has_ended(number):
        return False
    later_deals = range(number + 1, len(state.deals()) + 1)
    if any(_all_cards_are_down(state, other) for other in (number, *later_deals)):
        return True
    laid_since = {play.card for other in later_deals for play in _plays(state, other)}
    if len(_put_away(state, number, by=inf) & laid_since) >= _REPEATED_CARDS:
        return True
    return idle >= _STOPPED_SECONDS or _pause_after(state, number) >= _STOPPED_SECONDS


def _pause_after(state: MatchState, number: int) -> float:
    """Seconds from this deal's last card to the next that was seen played, or 0 if none was."""
    landed = [seen.at for seen in _landings(state, number)]
    stopped = max([*_play_times(state, number), *landed])
    for later in range(number + 1, len(state.deals()) + 1):
        if times := _play_times(state, later):
            return times[0] - stopped
    return 0


def _all_cards_are_down(state: MatchState, number: int) -> bool:
    """But for a trick's worth, which the camera may have missed. With one card, nobody chooses."""
    deal = state.judged(number).deal
    known = sum(play.card is not None for play in deal.plays)
    return deal.played_out and known >= (deal.game.tricks - 1) * len(deal.game.seats)


def _last_safe_moment(state: MatchState, number: int, idle: float) -> float:
    """The deal's last card, or the last before a pause in which the next may have been dealt."""
    times = _play_times(state, number)
    if idle >= _PACKED_UP_SECONDS:
        return max([*times, *(seen.at for seen in state.draft_of(number).spread)])
    for paused, resumed in pairwise(times):
        if _may_be_a_dealing(state, number, paused, resumed):
            return paused
    return times[-1]


def _may_be_a_dealing(state: MatchState, number: int, paused: float, resumed: float) -> bool:
    """Whether the pause between the cards that were laid at these two times may have been one."""
    if resumed - paused < _QUICKEST_DEALING_SECONDS:
        return False
    times = _play_times(state, number)
    if sum(at >= resumed for at in times) <= len(state.setup.game.seats):
        return True  # too few cards have followed for any to come round again
    laid_since = {seen.card for seen in _landings(state, number) if resumed <= seen.at <= times[-1]}
    if _put_away(state, number, by=paused) & laid_since:
        return True
    if _all_cards_are_down(state, number):
        return False
    return resumed - paused >= _USUAL_DEALING_SECONDS or _was_ended_before(state, number, resumed)


def _was_ended_before(state: MatchState, number: int, at: float) -> bool:
    """Whether a person had ended the deal before the camera saw what it did at this time."""
    for entry in state.draft_of(number).entries:
        if isinstance(entry, Observation) and entry.at >= at:
            return False
        if is_tap(entry, Verb.UPHOLD, *ENDINGS):
            return True
    return False


def _put_away(state: MatchState, number: int, by: float) -> set[Card]:
    """The cards played by this time that cannot be laid again until they have been dealt again."""
    plays = [play for play in _plays(state, number) if play.at is not None and play.at <= by]
    recent = _TRICKS_LOOKED_AT * len(state.setup.game.seats)
    return {play.card for play in plays[:-recent] if play.card}


def _plays(state: MatchState, number: int) -> list[Event]:
    if not state.has_deal(number):
        return []
    return [play.event for play in state.judged(number).deal.plays]


def _play_times(state: MatchState, number: int) -> list[float]:
    return sorted(play.at for play in _plays(state, number) if play.at is not None)


def _landings(state: MatchState, number: int) -> list[Observation]:
    return [entry for entry in state.draft_of(number).entries if is_a_landing(entry)]
