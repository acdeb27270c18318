"""Puts a tapped jodhi among the plays. People tap late, so its time proves nothing (P8)."""

from dataclasses import replace

from referee.events import Event
from referee.games.thunee.deal import ThuneeDeal
from referee.games.thunee.jodhis import is_possible, tricks_for_jodhi
from referee.messages import Message
from referee.rules.moments import Moment
from referee.rules.variant import AT_THE_END, TappedCall


def place_jodhi(deal: ThuneeDeal, tapped: TappedCall) -> tuple[int, Event]:
    """After the latest trick at which it would be true, if there is one."""
    event = tapped.event
    tricks = [trick for trick in _tricks_to_try(deal, tapped) if trick < deal.trick_number]
    if not tricks:
        return AT_THE_END, replace(event, doubt=Message("no trick was recorded for it to follow"))
    calls = [Moment(event, deal.tricks[trick - 1][-1].order, trick) for trick in tricks]
    for call in calls:
        if is_possible(deal, call):
            return call.order, event
    if partner := deal.game.partner_of(event.seat):
        by_partner = replace(event, seat=partner)
        if any(is_possible(deal, replace(call, event=by_partner)) for call in calls):
            doubt = Message("it may have been {name}'s call", name=deal.setup.name(partner))
            event = replace(event, doubt=doubt)
    return calls[0].order, event


def _tricks_to_try(deal: ThuneeDeal, tapped: TappedCall) -> list[int]:
    reached = max(1, tapped.trick)
    if tapped.placed:
        return [reached]
    hand = deal.hand_of(min(reached, deal.game.tricks))
    in_time = tricks_for_jodhi(deal, tapped.event.seat, hand)
    tricks = [trick for trick in reversed(in_time) if trick <= reached] or in_time[:1]
    if deal.setup.keeps_old_readings:
        return tricks
    # With two players, it may have been tapped while the other hand was being entered.
    for first in range(1, deal.game.tricks, deal.game.hand):
        if first not in hand:
            tricks += tricks_for_jodhi(deal, tapped.event.seat, deal.hand_of(first))
    return tricks
