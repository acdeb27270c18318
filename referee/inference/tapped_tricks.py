"""Puts a trick that was only tapped into order. The order of the taps proves nothing (P8)."""

from collections.abc import Sequence
from dataclasses import replace

from referee.events import Event, Verb
from referee.messages import Message
from referee.rules.game import Game

_UNSURE_OF_THE_LEAD = Message("it was not clear who led to that trick")
_NOT_ALL_TAPPED = Message("an earlier card of that trick has not been entered")


def tapped_plays(
    game: Game, taps: Sequence[Event], leader: str | None, is_closed: bool
) -> list[Event]:
    """In turn from the leader. With no `leader`, the first card that was tapped is the lead.

    A trick that `is_closed` will get no more cards, so any that it lacks were missed.
    """
    by_seat = {tap.seat: tap for tap in taps}
    first_tapped = taps[0].seat if taps else game.seats[0]
    order = game.round_from(leader or first_tapped)
    plays = []
    has_a_gap = False
    for seat in order:
        if seat in by_seat:
            plays.append(
                replace(by_seat[seat], doubt=_NOT_ALL_TAPPED) if has_a_gap else by_seat[seat]
            )
        elif is_closed:
            plays.append(Event(Verb.PLAY, seat))
        else:
            has_a_gap = True
    # The suit led must not rest on the taps' order, nor on a leader whom that order denies.
    may_have_led = [by_seat.get(order[0]), taps[0]] if leader and taps else taps
    if len({play.card.suit for play in may_have_led if play and play.card}) > 1:
        plays[0] = replace(plays[0], doubt=_UNSURE_OF_THE_LEAD)
    return plays
