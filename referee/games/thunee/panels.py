"""The phone's buttons in Thunee."""

from referee.events import Verb
from referee.games.thunee import options
from referee.games.thunee.deal import JODHIS, ThuneeDeal
from referee.messages import Message, joined, phrase
from referee.rules.controls import (
    PLAY_PANEL,
    Button,
    CallGrid,
    CallsMade,
    Control,
    Fold,
    Panel,
    TrumpSuits,
    contract_pad,
    seat_buttons,
)
from referee.rules.names import CALL_NAMES
from referee.rules.setup import Setup
from referee.rules.verdict import DealVerdict


def panels_for(deal: ThuneeDeal, shown: DealVerdict) -> list[Panel]:
    return [_contract(deal, shown), _calls(deal.setup), PLAY_PANEL]


def _contract(deal: ThuneeDeal, shown: DealVerdict) -> Panel:
    controls: list[Control] = [CallsMade(), _bidding(deal, shown)]
    if shown.tricks and shown.target:  # a Thunee has no target, and its first card sets trumps
        controls.append(TrumpSuits())
    headline = ""
    if shown.bidder:
        headline = Message("{name} makes trumps", name=deal.setup.name(shown.bidder))
    tags = [Message("Bid {bid}", bid=shown.bid)] if shown.bid else []
    return Panel("contract", controls, headline, tags, shows_trumps=True)


def _bidding(deal: ThuneeDeal, shown: DealVerdict) -> Fold:
    setup = deal.setup
    controls: list[Control] = [contract_pad(deal.bids)]
    if shown.bid or not shown.bidder:
        unbid_maker = deal.game.seat_after(deal.dealer)
        with_no_bid = phrase("{name} makes trumps, with no bid")
        controls.append(seat_buttons(setup, unbid_maker, f"{Verb.CONTRACT} 0", with_no_bid))
    if shown.bidder and not shown.calls:
        called = phrase("{name} called last card")
        controls.append(seat_buttons(setup, shown.bidder, Verb.LAST_CARD, called))
    has_begun = bool(shown.tricks or shown.bid or shown.calls)
    return Fold(Message("The highest bid, if there was one"), controls, is_open=not has_begun)


def _calls(setup: Setup) -> Panel:
    verbs = [Verb.THUNEE]
    if setup.on(options.BLIND):
        verbs.append(Verb.BLIND)
    if setup.on(options.ROYALS):
        verbs.append(Verb.ROYALS)
    verbs += [Verb.DOUBLE, Verb.KHANUCK]
    seats = setup.game.seats
    jodhis = {seat: [_jodhi_button(setup, seat, value) for value in JODHIS] for seat in seats}
    calls = {seat: [_call_button(setup, seat, verb) for verb in verbs] for seat in seats}
    return Panel("calls", [CallGrid(Message("Jodhis and calls"), jodhis, calls)])


def _jodhi_button(setup: Setup, seat: str, value: int) -> Button:
    label = Message("{name}: jodhi {value}", name=setup.name(seat), value=value)
    return Button(f"{seat} {Verb.JODHI} {value}", str(value), label)


def _call_button(setup: Setup, seat: str, verb: Verb) -> Button:
    label = joined(": ", [setup.name(seat), CALL_NAMES[verb]])
    return Button(f"{seat} {verb}", CALL_NAMES[verb], label)
