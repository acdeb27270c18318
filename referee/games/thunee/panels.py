"""The phone's buttons in Thunee."""

from referee.events import Verb
from referee.games.thunee import options
from referee.games.thunee.deal import JODHIS, ThuneeDeal
from referee.messages import Message, joined, phrase
from referee.rules.controls import (
    PLAY_PANEL,
    Button,
    CallGrid,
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
    # A Thunee has no target, and its first card sets trumps.
    needs_trumps = bool(shown.tricks and shown.target and not shown.trump)
    trumps = Panel("trumps", [TrumpSuits()] if needs_trumps else [])
    return [_contract(deal, shown), PLAY_PANEL, trumps, _calls(deal.setup)]


def _contract(deal: ThuneeDeal, shown: DealVerdict) -> Panel:
    headline = ""
    if shown.bidder:
        headline = Message("{name} makes trumps", name=deal.setup.name(shown.bidder))
    tags = [Message("Bid {bid}", bid=shown.bid)] if shown.bid else []
    return Panel("contract", [_bidding(deal, shown)], headline, tags, shows_trumps=True)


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
    return Fold(Message("The highest bid, if there was one"), controls)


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
