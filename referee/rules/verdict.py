"""What the referee concludes, and its JSON form."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from referee.cards import Card
from referee.events import Event, FinalScore, Offence, Stop, Verb
from referee.messages import joined
from referee.rules.moments import Moment
from referee.rules.setup import Setup

Json = dict[str, Any]


class Status(StrEnum):
    """Whether a deal has an award."""

    SCORED = "scored"
    UNFINISHED = "unfinished"
    VOID = "void"


class Ruling(StrEnum):
    """What a person decided about a finding."""

    UPHELD = "upheld"
    DISMISSED = "dismissed"


class Topic(StrEnum):
    """What a question is about."""

    CARD = "card"  # one that was not read
    TRUMP = "trump"
    ASKER = "asker"  # who asked for trumps
    CONTRACT = "contract"
    CLAIM = "claim"
    DOUBT = "doubt"  # a finding that may come of a misreading
    REVOKE = "revoke"  # one is proved, but not whose
    UNFINISHED = "unfinished"
    RESULT = "result"  # what the table entered leaves it open, or does not agree
    SET_UP = "set-up"


def _play_json(play: Moment) -> Json:
    found: Json = {"seat": play.seat or None, "card": str(play.card) if play.card else None}
    if play.event.at is not None:
        found["at"] = play.event.at
    if play.inferred:
        found["inferred"] = True
    return found


def _moment_json(moment: Moment) -> Json:
    return {"verb": moment.event.verb.value, "trick": moment.trick, **_play_json(moment)}


@dataclass(frozen=True)
class Finding:
    """An offence that the record proves."""

    kind: Offence
    seat: str
    rule: str
    sentence: str
    offending: Moment
    proof: Moment  # the offending moment itself, where that is plain to see
    asker_inferred: bool = False
    penalty: bool = True
    ruling: Ruling | None = None

    @property
    def trick(self) -> int:
        return self.offending.trick

    def to_json(self) -> Json:
        return {
            "kind": self.kind.value,
            "seat": self.seat,
            "trick": self.trick,
            "rule": self.rule,
            "sentence": self.sentence,
            "offending": _moment_json(self.offending),
            "proof": _moment_json(self.proof),
            "by_elimination": self.proof.eliminated,
            "penalty": self.penalty,
            "asker_inferred": self.asker_inferred,
            "ruling": self.ruling.value if self.ruling else None,
        }


@dataclass(frozen=True)
class Question:
    """Something that a person must settle."""

    kind: Topic
    sentence: str
    trick: int | None = None
    seat: str | None = None
    guesses: tuple[Card, ...] = ()
    offence: Offence | None = None  # the finding that this would be, but for the doubt
    answer: Verb | None = None  # of the line that would settle it

    def to_json(self) -> Json:
        return {
            "kind": self.kind.value,
            "sentence": self.sentence,
            "trick": self.trick,
            "seat": self.seat,
            "guesses": [str(card) for card in self.guesses],
        }


@dataclass(frozen=True)
class Count:
    """A side's count, as a sum that players can check.

    >>> str(Count("NS", ((86, "in cards"), (20, "bid"), (-40, "jodhi"), (10, "last trick")), 105))
    '86 in cards + 20 bid − 40 jodhi + 10 last trick = 76'
    """

    side: str
    terms: tuple[tuple[int, str], ...]
    needed: int

    @property
    def total(self) -> int:
        return sum(points for points, _ in self.terms)

    @property
    def words(self) -> str:
        parts: list[str] = []
        for points, what in self.terms:
            parts += ["−" if points < 0 else "+", str(abs(points)), what]
        return joined(" ", [*parts[1:], "=", str(self.total).replace("-", "−")])

    def __str__(self) -> str:
        return str(self.words)

    def to_json(self) -> Json:
        return {"side": self.side, "total": self.total, "sum": str(self)}


@dataclass(frozen=True)
class Trick:
    """The plays of one trick in order, and who took it if that is known."""

    plays: tuple[Moment, ...]
    winner: str | None


@dataclass(frozen=True)
class DealVerdict:
    """A refereed deal. docs/commands.md says what each part of its JSON means."""

    dealer: str
    status: Status
    ended: bool  # no more of it will be played
    bidder: str | None
    bid: int | None
    target: int | None
    stake: int
    pair: str | None
    calls: tuple[Event, ...]
    trump: str | None
    tricks: tuple[Trick, ...]
    points: Mapping[str, int]
    count: Count | None
    findings: tuple[Finding, ...]
    questions: tuple[Question, ...]
    notes: tuple[str, ...]
    award: Mapping[str, int]
    won_by: str | None
    reason: str
    time_called: bool
    by_score: bool  # the table's result stands in for its cards (C8)
    is_adjusted: bool  # a person set its award, in place of the rules

    @property
    def open(self) -> bool:
        """Whether a person has something still to settle."""
        return bool(self.questions) or any(not finding.ruling for finding in self.findings)

    def to_json(self) -> Json:
        return {
            "dealer": self.dealer,
            "status": self.status.value,
            "bidder": self.bidder,
            "bid": self.bid,
            "target": self.target,
            "stake": self.stake,
            "pair": self.pair,
            "calls": [
                {"seat": call.seat, "call": call.verb.value, "value": call.number or None}
                for call in self.calls
            ],
            "trump": self.trump,
            "tricks": [
                {"plays": [_play_json(play) for play in trick.plays], "winner": trick.winner}
                for trick in self.tricks
            ],
            "points": dict(self.points),
            "count": self.count.to_json() if self.count else None,
            "findings": [finding.to_json() for finding in self.findings],
            "questions": [question.to_json() for question in self.questions],
            "notes": list(self.notes),
            "award": dict(self.award),
            "reason": self.reason,
            "by_score": self.by_score,
        }


@dataclass(frozen=True)
class Verdict:
    """A refereed match."""

    setup: Setup
    deals: tuple[DealVerdict, ...]
    score: Mapping[str, int]
    goal: int
    winner: str | None
    final: bool
    stop: Stop | None = None
    final_score: FinalScore | None = None  # if a person gave it

    @property
    def is_over(self) -> bool:
        return bool(self.winner or self.stop)

    def to_json(self) -> Json:
        return {
            "game": self.setup.game.name,
            "players": dict(self.setup.players),
            "options": dict(self.setup.options),
            "score": dict(self.score),
            "winner": self.winner,
            "final": self.final,
            "date": self.setup.day.isoformat() if self.setup.day else None,
            "walkover": bool(self.final_score and self.final_score.is_walkover),
            "stopped": self.stop.value if self.stop else None,
            "deals": [deal.to_json() for deal in self.deals],
        }
