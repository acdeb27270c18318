"""What the coach found in one deal. It holds facts and no words, so any page can say it."""

from enum import StrEnum

import msgspec

from referee.events import Event, Offence
from referee.record.lines import read_event, write_event
from referee.rules.coaching import PASS
from referee.rules.verdict import Json

WORST_IN_A_MATCH = 3


class Reason(StrEnum):
    """Why another decision was better. `explaining.py` has the sentence for each."""

    OFFENCE = "offence"
    LED_TO_A_VOID = "led-to-a-void"
    PARTNER_COULD_TRUMP = "partner-could-trump"
    TRUMPS_WERE_OUT = "trumps-were-out"
    NO_TRUMPS_WERE_OUT = "no-trumps-were-out"
    LED_A_TRUMP = "led-a-trump"
    KEPT_A_MASTER = "kept-a-master"
    LED_UNDER_A_HIGHER = "led-under-a-higher"
    LED_A_MASTER = "led-a-master"
    LED_THE_LAST_OF_A_SUIT = "led-the-last-of-a-suit"
    HELD_THE_LAST_OF_A_SUIT = "held-the-last-of-a-suit"
    LED_ANOTHER_CARD = "led-another-card"
    DID_NOT_ASK = "did-not-ask"
    ASKED_OVER_PARTNER = "asked-over-partner"
    ASKED_TOO_SOON = "asked-too-soon"
    COULD_HAVE_WON = "could-have-won"
    COULD_HAVE_FED = "could-have-fed"
    GAVE_POINTS = "gave-points"
    A_VOID_TO_COME = "a-void-to-come"
    A_HIGHER_TO_COME = "a-higher-to-come"
    OVERTOOK_PARTNER = "overtook-partner"
    COULD_HAVE_KEPT = "could-have-kept"
    COULD_HAVE_EMPTIED_A_SUIT = "could-have-emptied-a-suit"
    LEFT_A_CARD_BARE = "left-a-card-bare"
    A_LOWER_WOULD_DO = "a-lower-would-do"
    KEPT_THE_WRONG_CARD = "kept-the-wrong-card"
    RASH_CALL = "rash-call"
    MISSED_CALL = "missed-call"
    UNCALLED = "uncalled"
    UNCALLED_AND_LOST = "uncalled-and-lost"


class Why(msgspec.Struct, frozen=True, omit_defaults=True):
    """A reason, with the facts of the position that its sentence names."""

    reason: Reason
    seat: str = ""
    card: str = ""
    suit: str = ""
    count: int = 0
    offence: Offence | None = None


class Mistake(msgspec.Struct, frozen=True):
    """A decision that was clearly worse than another, by what its player could know."""

    step: int  # of the `PastDeal`
    trick: int
    made: str  # as a line of a record
    better: str
    good_enough: list[str]  # every answer that solves it as a puzzle
    why: Why
    loss: float  # the chance of winning the deal, plus the share of its points
    chances: tuple[float, float] | None = None  # of winning the deal, as played and at best
    points: float = 0  # that were given up, on average

    @property
    def has_an_answer(self) -> bool:
        """An offence that was not a card has none, and so makes no puzzle."""
        return bool(self.good_enough)


class JudgedCall(msgspec.Struct, frozen=True):
    """A call that a seat made, or might well have made."""

    call: str  # as a line of a record
    was_made: bool
    is_advised: bool
    chance: float | None


class SeatLessons(msgspec.Struct):
    """One player's decisions."""

    choices: int = 0  # how many had more than one answer
    mistakes: list[Mistake] = []
    calls: list[JudgedCall] = []


class Lessons(msgspec.Struct):
    """It has no seats if the deal could not be judged."""

    seats: dict[str, SeatLessons] = {}
    waits_for_trumps: str = ""  # the bidder, whose play can be judged once those are told
    stopped_in: int = 0  # the trick of an offence, after which nothing was judged

    @classmethod
    def read(cls, kept: Json) -> "Lessons":
        return msgspec.convert(kept, cls)

    def of(self, seat: str) -> SeatLessons:
        """They are empty for a seat that was not judged."""
        return self.seats.get(seat, SeatLessons())

    def to_json(self) -> Json:
        found: Json = msgspec.to_builtins(self)
        return found


def lessons_key(key_of_the_deal: str) -> str:
    return f"{key_of_the_deal} lessons"


def option_of(line: str) -> Event:
    """The reverse of `write_event`, which also takes a call that was let pass."""
    return PASS if line == write_event(PASS) else read_event(line.split())
