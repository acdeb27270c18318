"""Finds the trick of a request for trumps that is tapped as made "just now" (P8)."""

from collections.abc import Sequence
from dataclasses import replace

from referee.entries import Tap
from referee.errors import UnsureError
from referee.events import Event
from referee.match.state import MatchState
from referee.match.tapped_cards import first_tapped
from referee.messages import Message
from referee.rules.deal import Deal

_NO_TRICK_GIVEN = Message("the request may have been made in an earlier trick")


def request_just_now(state: MatchState, number: int, reveal: Event) -> Tap:
    """The seat of `reveal` is the asker. Where two tricks would fit, the table is asked."""
    deal = state.deal_so_far(number)
    asker, latest = reveal.seat, len(deal.tricks)
    if not asker:  # it was turned up for the last trick (T13)
        return Tap(number, reveal, deal.current_trick)
    discards = [trick for trick in range(1, latest + 1) if _discarded(state, number, trick, asker)]
    if latest in discards:
        return Tap(number, reveal, latest)
    has_played = any(play.seat == asker for play in deal.open_trick)
    leader = _as_tapped_leader(state, number, latest) if deal.open_trick else deal.turn
    may_ask_now = not (deal.played_out or has_played or leader == asker)
    if not discards:
        return Tap(number, reveal, deal.current_trick)
    if not may_ask_now:
        if discards[-1] == latest - 1:
            return Tap(number, reveal, latest - 1)
        raise _which_trick(deal, asker, discards)
    if deal.open_trick and discards[-1] < latest - 1:
        return Tap(number, replace(reveal, doubt=_NO_TRICK_GIVEN), latest)
    raise _which_trick(deal, asker, [discards[-1], deal.current_trick])


def _as_tapped_leader(state: MatchState, number: int, trick: int) -> str:
    """Until the request is entered, the referee may have the wrong winner for the trick before."""
    lead = state.judged(number).deal.lead_to(trick)
    return first_tapped(state, number, trick) or lead.seat


def _discarded(state: MatchState, number: int, trick: int, seat: str) -> bool:
    suits = {play.seat: play.suit for play in state.judged(number).deal.tricks[trick - 1]}
    led = suits.get(_as_tapped_leader(state, number, trick))
    return suits.get(seat, led) != led


def _which_trick(deal: Deal, asker: str, tricks: Sequence[int]) -> UnsureError:
    question = Message("in which trick did {name} ask for trumps?", name=deal.setup.name(asker))
    answers = [(Message("Trick {trick}", trick=trick), {"trick": str(trick)}) for trick in tricks]
    return UnsureError(question, answers)
