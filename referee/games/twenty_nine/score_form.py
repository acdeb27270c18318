"""The form on which a deal of Twenty-Nine is kept by score."""

from referee.events import Verb
from referee.games.twenty_nine import options
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.messages import Message
from referee.rules.controls import Control, Fold
from referee.rules.score_form import (
    CountPad,
    contract_picks,
    result_picks,
    seat_pick,
    seldom_needed,
)

_COUNT = CountPad(bidders=Message("The bidders"), others=Message("The others"))


def score_form_for(deal: TwentyNineDeal) -> list[Control]:
    setup = deal.setup
    calls = [seat_pick(setup, Verb.DOUBLE, Message("Who doubled?"))]
    if setup.on(options.REDOUBLE):
        calls.append(seat_pick(setup, Verb.REDOUBLE, Message("Who redoubled?")))
    calls.append(seat_pick(setup, Verb.PAIR, Message("Who showed a pair?")))
    if setup.on(options.SEVENTH_CARD):
        calls.append(seat_pick(setup, Verb.SEVENTH_CARD, Message("Who took the seventh card?")))
    if setup.on(options.SINGLE_HAND):
        calls.append(seat_pick(setup, Verb.SINGLE_HAND, Message("Who played a single hand?")))
    return [
        *contract_picks(setup, Message("Who has the contract, and at what bid?"), deal.bids),
        Fold(Message("A double, a pair or another call"), calls),
        *result_picks(deal, _COUNT),
        *seldom_needed(setup),
    ]
