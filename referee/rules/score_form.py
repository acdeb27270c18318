"""The form on which a deal is kept by score (C8). A game lists its parts."""

from collections.abc import Iterable
from dataclasses import dataclass

from referee.errors import RefereeError
from referee.events import Verb
from referee.messages import Message
from referee.rules.controls import Button, Control, Fold, Pick
from referee.rules.deal import Deal
from referee.rules.setup import Setup

# The fields that hold no line of a record. Every other is named after its line's verb.
BIDDER, BID, DEALER = "bidder", "contract", "dealer"


class IncompleteError(RefereeError):
    """The form does not yet say enough to score the deal."""

    def __init__(self, words: str, field: str) -> None:
        super().__init__(words)
        self.field = field


@dataclass(frozen=True)
class CountPad(Control):
    """One side's card points. The sides are told by their parts, as the contract may be unknown."""

    bidders: str
    others: str
    others_count: bool = False  # or else it is the bidders who usually do


def seat_pick(setup: Setup, verb: Verb, title: str, form: str = "{seat} {verb}") -> Pick:
    lines = {seat: form.format(seat=seat, verb=verb) for seat in setup.game.seats}
    return Pick(verb, title, [Button(line, setup.name(seat)) for seat, line in lines.items()])


def contract_picks(setup: Setup, title: str, bids: Iterable[int]) -> list[Control]:
    return [
        Pick(BIDDER, title, [Button(seat, setup.name(seat)) for seat in setup.game.seats]),
        Pick(BID, "", [Button(str(bid), str(bid)) for bid in bids]),
    ]


def result_picks(deal: Deal, count: CountPad) -> list[Control]:
    setup = deal.setup
    sides = [Button(f"{Verb.WON} {side}", setup.side_name(side)) for side in setup.game.sides]
    controls: list[Control] = [Pick(Verb.WON, Message("Who won the deal?"), sides), count]
    if deal.last_trick_worth or deal.given.last_trick:
        title = Message("If you give the points, who took the last trick?")
        controls.append(seat_pick(setup, Verb.LAST_TRICK, title, form="{verb} {seat}"))
    return controls


def seldom_needed(setup: Setup) -> list[Control]:
    dealers = [Button(seat, setup.name(seat)) for seat in setup.game.seats]
    picks = [
        seat_pick(setup, Verb.OFFENCE, Message("A penalty: who broke a rule?")),
        Pick(DEALER, Message("Who dealt?"), dealers),
    ]
    return [Fold(Message("A penalty, or another dealer"), picks)]
