"""The phone's buttons in Twenty-Nine."""

from referee.events import Verb
from referee.games.twenty_nine import options
from referee.games.twenty_nine.auction import DOUBLED, UNDOUBLED, Auction
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.messages import Message, phrase
from referee.rules.controls import (
    PLAY_PANEL,
    BidPad,
    Button,
    Caption,
    Control,
    Fold,
    Panel,
    TrumpRequest,
    contract_headline,
    contract_pad,
    seat_buttons,
)
from referee.rules.verdict import DealVerdict


def panels_for(deal: TwentyNineDeal, shown: DealVerdict, stake_name: str) -> list[Panel]:
    speaker = None if shown.tricks else deal.auction.turn
    if speaker and deal.auction.begun and not shown.calls:
        contract = _during_the_auction(deal, speaker)
    elif shown.bidder:
        contract = _with_a_contract(deal, shown, shown.bidder, stake_name)
    else:
        contract = _with_no_contract(deal, speaker)
    return [contract, PLAY_PANEL, _trumps(deal, shown)]


def _during_the_auction(deal: TwentyNineDeal, speaker: str) -> Panel:
    headline = Message("{name} to bid", name=deal.setup.name(speaker))
    return Panel("contract", [_next_bid(deal.auction, speaker), *_single_hand(deal)], headline)


def _with_a_contract(
    deal: TwentyNineDeal, shown: DealVerdict, bidder: str, stake_name: str
) -> Panel:
    setup = deal.setup
    bidders = deal.game.side_of(bidder)
    defenders = deal.game.other_side(bidders)
    tags: list[str] = []
    if shown.target != shown.bid:
        tags.append(Message("Target {target}", target=shown.target))
    if shown.stake > UNDOUBLED:
        tags.append(stake_name)

    controls: list[Control] = []
    if shown.stake == UNDOUBLED:
        controls.append(seat_buttons(setup, defenders, Verb.DOUBLE, phrase("{name} doubles")))
    if shown.stake == DOUBLED and setup.on(options.REDOUBLE):
        controls.append(seat_buttons(setup, bidders, Verb.REDOUBLE, phrase("{name} redoubles")))
    if setup.on(options.SEVENTH_CARD) and not shown.calls and not shown.trump:
        takes = phrase("{name} takes the seventh card")
        controls.append(seat_buttons(setup, bidder, Verb.SEVENTH_CARD, takes))
    controls.append(Fold(Message("Change the contract"), [contract_pad(deal.bids)]))
    headline = contract_headline(setup, bidder, shown.bid)
    return Panel("contract", [*controls, *_single_hand(deal)], headline, tags, shows_trumps=True)


def _with_no_contract(deal: TwentyNineDeal, speaker: str | None) -> Panel:
    controls: list[Control] = [contract_pad(deal.bids)]
    if speaker:
        name = deal.setup.name
        first = Message(
            "{dealer} dealt, so {name} bids first", dealer=name(deal.dealer), name=name(speaker)
        )
        whole_auction = [Caption(first), _next_bid(deal.auction, speaker)]
        controls.append(Fold(Message("Or enter the whole auction"), whole_auction))
    headline = contract_headline(deal.setup, bidder=None, bid=None)
    return Panel("contract", [*controls, *_single_hand(deal)], headline)


def _next_bid(auction: Auction, seat: str) -> BidPad:
    passing = [] if auction.dealer_must_bid else [Button(f"TURN {Verb.PASS}", Message("Pass"))]
    bids = range(auction.lowest_bid(seat), auction.bids.stop)
    return BidPad(
        [*passing, *(Button(f"TURN {Verb.BID} {bid}", str(bid)) for bid in bids)], turn=seat
    )


def _single_hand(deal: TwentyNineDeal) -> list[Control]:
    setup = deal.setup
    if deal.alone or not setup.on(options.SINGLE_HAND):
        return []
    return [Fold(Message("Single hand"), [seat_buttons(setup, setup.game.seats, Verb.SINGLE_HAND)])]


def _trumps(deal: TwentyNineDeal, shown: DealVerdict) -> Panel:
    setup = deal.setup
    controls: list[Control] = []
    if shown.trump and not shown.pair:
        who = seat_buttons(setup, setup.game.seats, Verb.PAIR)
        controls.append(Fold(Message("A pair was shown"), [who]))
    if not shown.trump:
        request = TrumpRequest(
            may_be_a_spare=setup.game.has_partners, may_be_no_trumps=setup.on(options.NO_TRUMP)
        )
        controls.append(Fold(Message("Trumps were asked for"), [request]))
    return Panel("trumps", controls)
