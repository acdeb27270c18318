"""The form on which a deal of Thunee is kept by score."""

from collections.abc import Sequence

from referee.events import Event, Verb
from referee.games.thunee import options
from referee.games.thunee.deal import JODHIS, JODHIS_IN_TRUMPS, THUNEES, ThuneeDeal
from referee.messages import Message
from referee.rules.controls import Button, Caption, Control, Fold, Pick
from referee.rules.score_form import (
    BIDDER,
    CountPad,
    IncompleteError,
    contract_picks,
    result_picks,
    seat_pick,
    seldom_needed,
)
from referee.rules.setup import Setup

_COUNT = CountPad(
    bidders=Message("The trump maker's side"),
    others=Message("The counting side"),
    others_count=True,
)


def score_form_for(deal: ThuneeDeal) -> list[Control]:
    setup = deal.setup
    unbid_maker = setup.name(setup.game.seat_after(deal.dealer))
    return [
        Caption(Message("With no bid, {name} makes trumps.", name=unbid_maker)),
        *contract_picks(setup, Message("If somebody bid, who bid what?"), deal.bids),
        Fold(Message("Jodhis"), _jodhis(setup)),
        Fold(Message("Thunee, Double or Khanuck"), _calls(setup)),
        *result_picks(deal, _COUNT),
        *seldom_needed(setup),
    ]


def opening_lines(
    setup: Setup, dealer: str, maker: str | None, bid: int | None, calls: Sequence[Event]
) -> list[Event]:
    """A trump maker with no bid sits on the dealer's right, and so shows who dealt (H3)."""
    game = setup.game
    if bid and not maker:
        raise IncompleteError(Message("choose who made that bid"), BIDDER)
    if maker and not bid and not any(call.verb in THUNEES for call in calls):
        dealer = game.seat_before(maker)
    maker = maker if maker and bid else game.seat_after(dealer)
    return [Event(Verb.DEAL, dealer), Event(Verb.CONTRACT, maker, number=bid or 0)]


def _jodhis(setup: Setup) -> list[Control]:
    plain = [value for value in JODHIS if value not in JODHIS_IN_TRUMPS]
    repeats = 1 if setup.game.has_partners else 2  # as two players each have two hands
    again = Fold(Message("A second jodhi of the same value"), _jodhi_rows(setup, plain * repeats))
    return [*_jodhi_rows(setup, list(JODHIS)), again]


def _jodhi_rows(setup: Setup, values: Sequence[int]) -> list[Control]:
    rows: list[Control] = []
    for seat in setup.game.seats:
        choices = [Button(f"{seat} {Verb.JODHI} {value}", str(value)) for value in values]
        rows.append(Pick(Verb.JODHI, setup.name(seat), choices, takes_several=True))
    return rows


def _calls(setup: Setup) -> list[Control]:
    picks = [seat_pick(setup, Verb.THUNEE, Message("Who called Thunee?"))]
    if setup.on(options.BLIND):
        picks.append(seat_pick(setup, Verb.BLIND, Message("Who called a blind Thunee?")))
    if setup.on(options.ROYALS):
        picks.append(seat_pick(setup, Verb.ROYALS, Message("Who called royals?")))
    caught = Message("If it was caught, who took the trick?")
    return [
        *picks,
        seat_pick(setup, Verb.CAUGHT, caught, form="{verb} {seat}"),
        seat_pick(setup, Verb.DOUBLE, Message("Who called Double?")),
        seat_pick(setup, Verb.KHANUCK, Message("Who called Khanuck?")),
    ]
