"""What a table's phone offers. A game lists these, and the page has one way to draw each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from referee.events import Verb
from referee.messages import Message
from referee.rules.setup import Setup


class Button(NamedTuple):
    """One tap. It sends a line of the record notation, where SEAT is the player who is chosen."""

    line: str
    text: str
    label: str = ""  # for a screen reader, where the text alone would not do


class Control:
    """A part of a panel."""

    @property
    def kind(self) -> str:
        """The name by which the page knows how to draw it."""
        return type(self).__name__


@dataclass(frozen=True)
class ButtonRow(Control):
    """A few wide buttons."""

    buttons: Sequence[Button]


@dataclass(frozen=True)
class BidPad(Control):
    """Many small buttons."""

    buttons: Sequence[Button]
    asks_who: bool = False  # the player is chosen first
    turn: str = ""  # the seat that TURN stands for, in an auction


@dataclass(frozen=True)
class Caption(Control):
    """A line of text above the next control."""

    text: str


@dataclass(frozen=True)
class Fold(Control):
    """Controls that stay out of the way until their title is tapped."""

    title: str
    controls: Sequence[Control]


@dataclass(frozen=True)
class Pick(Control):
    """A row of choices on a form. None is chosen at first, and a second tap takes one back."""

    field: str
    title: str
    choices: Sequence[Button]
    takes_several: bool = False


class CardPad(Control):
    """The whole pack, for tapping each card that is played."""


class TrumpSuits(Control):
    """The four suits, for trumps that are shown in the first trick."""


@dataclass(frozen=True)
class TrumpRequest(Control):
    """Who asked for hidden trumps, in which trick, and what was turned up."""

    may_be_a_spare: bool
    may_be_no_trumps: bool


@dataclass(frozen=True)
class CallGrid(Control):
    """A column of calls for each player, with a choice of when the call was made."""

    title: str
    valued_calls: Mapping[str, Sequence[Button]]  # by seat, a small button for each value
    calls: Mapping[str, Sequence[Button]]  # by seat


@dataclass(frozen=True)
class Panel:
    """A section of the phone's page. The one whose id is "contract" has a heading."""

    id: str
    controls: Sequence[Control]
    headline: str = ""
    tags: Sequence[str] = ()
    shows_trumps: bool = False


PLAY_PANEL = Panel("play", [CardPad()])


def picks_in(controls: Iterable[Control]) -> Iterator[Pick]:
    for control in controls:
        if isinstance(control, Fold):
            yield from picks_in(control.controls)
        elif isinstance(control, Pick):
            yield control


def seat_buttons(setup: Setup, seats: Iterable[str], call: str, pattern: str = "") -> ButtonRow:
    """A button for each seat to make the call. `pattern` has {name} for its player."""
    buttons = []
    for seat in seats:
        name = setup.name(seat)
        buttons.append(Button(f"{seat} {call}", Message(pattern, name=name) if pattern else name))
    return ButtonRow(buttons)


def contract_headline(setup: Setup, bidder: str | None, bid: int | None) -> str:
    if bidder is None:
        return Message("who has the contract?")
    return Message("{name} {bid}", name=setup.name(bidder), bid=bid or "")


def contract_pad(bids: Iterable[int]) -> BidPad:
    return BidPad([Button(f"SEAT {Verb.CONTRACT} {bid}", str(bid)) for bid in bids], asks_who=True)
