"""What the camera reports. Vision makes these, and the inference turns them into plays."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from referee.cards import Card

_CLEAR_CHANCE = 0.9  # it also decides what fills the `seat` column of a report's row
_Choice = TypeVar("_Choice")

Sighting = tuple[int, float]  # a report's mark and time


class Seen(StrEnum):
    """The kinds of report. The inference passes over any kind that it does not know."""

    LANDED = "landed"  # face up, in the trick area
    GLIMPSED = "glimpsed"  # face up, too briefly or faintly to be sure that it was laid
    LIFTED = "lifted"  # a landed card is gone
    TURNED_UP = "turned-up"  # face up, just after a face-down card has gone
    SHOWN = "shown"  # face up, anywhere else
    REREAD = "reread"  # more frames have changed the chances for a card
    TWICE = "twice"  # one card lies in two places
    CALLED = "called"  # a call card lies in front of a player
    CLEARED = "cleared"
    DEALT = "dealt"
    GAP = "gap"  # the camera was not watching
    MOVED = "moved"  # it has lost the table, so the seats may have moved round
    JOINED = "joined"  # a video begins, perhaps in the middle of a deal


@dataclass(frozen=True)
class Observation:
    """The camera's report. It knows cards and seats, and no game."""

    kind: Seen
    at: float
    cards: Mapping[Card, float] = field(default_factory=dict)
    seats: Mapping[str, float] = field(default_factory=dict)  # the chance that each laid it
    mark: int = 0  # with `at`, ties together the reports of one card
    held: bool = False  # a hand was still on it, so it may have been played later than `at`
    marker: int = 0  # the number of a call card
    still: str = ""  # the name of a stored picture, with the card in its middle
    jpeg: bytes = field(default=b"", compare=False, repr=False)  # that picture, until it is stored
    entry: str = field(default="", compare=False, repr=False)  # its id in the log

    @property
    def sighting(self) -> Sighting:
        """A card's landing and every later reading of it have this in common."""
        return self.mark, self.at

    @property
    def likeliest(self) -> Card | None:
        return max(self.cards, key=self.cards.__getitem__, default=None)

    @property
    def card(self) -> Card | None:
        """The card, if the picture alone is clear about it."""
        return _clear(self.cards)

    @property
    def seat(self) -> str | None:
        """Who laid it, if the picture alone is clear about that."""
        return _clear(self.seats)

    def likeliest_seat(self, among: Iterable[str]) -> str:
        return max(among, key=lambda seat: self.seats.get(seat, 0), default="")

    def chance_of_same_seat(self, other: "Observation") -> float:
        return sum(chance * other.seats.get(seat, 0) for seat, chance in self.seats.items())


def likeliest_report(
    reports: Iterable[Observation], card: Card | None, seat: str
) -> Observation | None:
    """Which of the reports from one frame is of this play. Two cards can land in one frame."""
    return max(
        reports, key=lambda seen: (seen.likeliest == card, seen.seats.get(seat, 0)), default=None
    )


def _clear(chances: Mapping[_Choice, float]) -> _Choice | None:
    for choice, chance in chances.items():  # the search asks very often, and a generator is slower
        if chance >= _CLEAR_CHANCE:
            return choice
    return None
