"""What a match's log holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from referee.cards import Card
from referee.events import Event

_CLEAR = 0.9


class Seen(StrEnum):
    LANDED = "landed"  # face up, in the trick area
    GLIMPSED = "glimpsed"  # face up, too briefly or faintly to be sure that it was laid
    LIFTED = "lifted"  # a landed card is gone
    TURNED_UP = "turned-up"  # face up, just after a face-down card has gone
    SHOWN = "shown"  # face up, anywhere else
    REREAD = "reread"  # more frames have changed the chances for a card
    TWICE = "twice"  # one card lies in two places
    CLEARED = "cleared"
    DEALT = "dealt"
    GAP = "gap"  # the camera was not watching


@dataclass(frozen=True)
class Observation:
    """The camera's report. It knows cards and sides of the table, and no game."""

    kind: Seen
    at: float
    cards: Mapping[Card, float] = field(default_factory=dict)
    sides: Mapping[str, float] = field(default_factory=dict)
    mark: int = 0  # with `at`, ties together the reports of one card
    held: bool = False  # a hand was still on it, so it may have been played later than `at`
    still: str = ""  # the name of a stored picture, with the card in its middle
    jpeg: bytes = field(default=b"", compare=False, repr=False)  # that picture, until it is stored

    @property
    def likeliest(self) -> Card | None:
        return max(self.cards, key=self.cards.__getitem__, default=None)

    @property
    def card(self) -> Card | None:
        """The card, if the picture alone is clear about it."""
        return next((card for card, chance in self.cards.items() if chance >= _CLEAR), None)

    @property
    def side(self) -> str | None:
        return next((side for side, chance in self.sides.items() if chance >= _CLEAR), None)


@dataclass(frozen=True)
class Tap:
    """A person's entry. It names its deal and trick, so it may be made early or late."""

    deal: int
    event: Event  # the seat of a reveal is whoever asked
    trick: int = 0
    placed: bool = True  # False: `trick` is only how far the deal had got when it was tapped


@dataclass(frozen=True)
class Undo:
    entry: str


# A bare event is a line of an imported record.
Body = Observation | Tap | Event | Undo


@dataclass(frozen=True)
class Entry:
    id: str  # made by the sender, so that sending it again is harmless
    body: Body
