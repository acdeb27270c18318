"""One thing that happened at the table: a line of a match record."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from referee.cards import Card
from referee.errors import RefereeError
from referee.messages import Message

NO_TRUMPS = "none"  # as the suit of a reveal
BY_THE_DIRECTOR = "director"  # as the words of an award


class Verb(StrEnum):
    """The kinds of event, as a record spells them. Each game accepts only some of the calls."""

    DEAL = "deal"
    BID = "bid"
    PASS = "pass"
    CONTRACT = "contract"
    DOUBLE = "double"
    REDOUBLE = "redouble"
    SEVENTH_CARD = "seventh-card"
    SINGLE_HAND = "single-hand"
    LAST_CARD = "last-card"
    THUNEE = "thunee"
    BLIND = "blind"
    ROYALS = "royals"
    JODHI = "jodhi"
    KHANUCK = "khanuck"
    UNHEARD = "unheard"
    CLOCKWISE = "clockwise"
    MOVED = "moved"
    SEATED = "seated"
    TWICE = "twice"
    SPREAD = "spread"
    PLAY = "play"
    REPLACE = "replace"
    ASK = "ask"
    REVEAL = "reveal"
    PAIR = "pair"
    HOLDS = "holds"
    TOOK = "took"
    LAST_TRICK = "last-trick"
    WON = "won"
    CAUGHT = "caught"
    CONCEDE = "concede"
    CLAIM = "claim"
    OFFENCE = "offence"
    CHALLENGE = "challenge"
    REDEAL = "redeal"
    AWARD = "award"
    FORFEIT = "forfeit"
    TIME = "time"
    UPHOLD = "uphold"
    DISMISS = "dismiss"


class Stop(StrEnum):
    """The ways in which a match can be over before anybody has reached its goal."""

    ENDED = "ended"  # the side that is ahead wins
    ABANDONED = "abandoned"  # it has no result


@dataclass(frozen=True)
class FinalScore:
    """A whole match's result as a person gave it, in place of what its deals add up to."""

    winner: str  # a side. It is empty if neither came
    score: Mapping[str, int] = field(default_factory=dict)  # by side, if it is known
    is_walkover: bool = False

    @classmethod
    def of(cls, score: Mapping[str, int]) -> Self:
        if len(set(score.values())) == 1:
            raise RefereeError(Message("a match cannot end level: play another deal"))
        return cls(max(score, key=lambda side: score[side]), dict(score))


class Offence(StrEnum):
    """The kinds of finding."""

    REVOKE = "revoke"
    FALSE_REQUEST = "false-request"
    IMPROPER_REQUEST = "improper-request"
    FAILED_TO_TRUMP = "failed-to-trump"
    FALSE_PAIR = "false-pair"
    OUT_OF_TURN = "out-of-turn"
    FALSE_JODHI = "false-jodhi"
    LATE_JODHI = "late-jodhi"
    FALSE_THUNEE = "false-thunee"
    FAILED_TO_ASK = "failed-to-ask"
    HIDDEN_LEAD = "hidden-lead"
    UNDERCUT = "undercut"
    REPORTED = "offence"


@dataclass(frozen=True)
class Event:
    """One line of a record. Its verb says which of the other fields it uses."""

    verb: Verb
    seat: str = ""
    card: Card | None = None  # None in a play that was not read
    suit: str | None = None  # of a reveal
    taken_back: Card | None = None
    side: str = ""  # of an award, a forfeit or a result
    number: int = 0  # a bid, a jodhi, card points, an award, or the trick of a ruling
    offence: Offence | None = None  # what a ruling is about
    words: str = ""
    at: float | None = None
    doubt: str = ""  # why no finding may rest on this event (P6)
    guesses: tuple[Card, ...] = field(default=(), compare=False)  # for an unread card
    line: int = field(default=0, compare=False)
