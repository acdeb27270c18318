"""One thing that happened at the table: a line of a match record."""

from dataclasses import dataclass, field
from enum import StrEnum

from referee.cards import Card


class Verb(StrEnum):
    DEAL = "deal"
    BID = "bid"
    PASS = "pass"
    CONTRACT = "contract"
    DOUBLE = "double"
    PLAY = "play"
    REPLACE = "replace"
    ASK = "ask"
    REVEAL = "reveal"
    PAIR = "pair"
    CONCEDE = "concede"
    CLAIM = "claim"
    OFFENCE = "offence"
    REDEAL = "redeal"
    UPHOLD = "uphold"
    DISMISS = "dismiss"


class Offence(StrEnum):
    REVOKE = "revoke"
    FALSE_REQUEST = "false-request"
    IMPROPER_REQUEST = "improper-request"
    FAILED_TO_TRUMP = "failed-to-trump"
    FALSE_PAIR = "false-pair"
    OUT_OF_TURN = "out-of-turn"
    REPORTED = "offence"


@dataclass(frozen=True)
class Event:
    verb: Verb
    seat: str = ""
    card: Card | None = None  # None in a play that was not read
    suit: str | None = None  # of a reveal
    taken_back: Card | None = None
    number: int = 0  # a bid, or the trick of a ruling
    offence: Offence | None = None  # what a ruling is about
    words: str = ""
    at: float | None = None
    doubt: str = ""  # why no finding may rest on this event (P6)
    guesses: tuple[Card, ...] = field(default=(), compare=False)  # for an unread card
    line: int = field(default=0, compare=False)
