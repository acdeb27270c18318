"""What each game's rules hand back to the judge, and the endings that all games share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.events import Verb
from referee.messages import Message
from referee.rules.deal import Deal
from referee.rules.options import PENALTIES
from referee.rules.verdict import Count, Finding, Question


class Award(NamedTuple):
    side: str
    points: int
    reason: str


@dataclass
class Outcome:
    points: dict[str, int]
    award: Award | None = None  # None while the deal could go either way
    void: str = ""
    target: int | None = None
    stake: int = 1
    pair: str | None = None
    count: Count | None = None
    questions: list[Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def card_points(deal: Deal) -> dict[str, int]:
    game = deal.game
    points = dict.fromkeys(game.sides, 0)
    for number, trick in enumerate(deal.tricks, 1):
        if side := deal.side_that_won(number):
            points[side] += sum(game.points(p.event.card) for p in trick if p.event.card)
    return points


def deciding_offence(deal: Deal, findings: Sequence[Finding]) -> Finding | None:
    """P3: the earliest that carries a penalty, and under P4 has been claimed if it must be."""
    automatic = deal.setup.rule(PENALTIES) == "automatic"
    for finding in findings:
        side = deal.game.side_of(finding.seat)
        claimed = any(
            claim.seat not in side and claim.order > finding.offending.order
            for claim in deal.said(Verb.CHALLENGE, Verb.CLAIM)
        )
        counts = finding.ruling == "upheld" or (finding.ruling is None and (automatic or claimed))
        if finding.penalty and counts:
            return finding
    return None


def given_up(deal: Deal) -> tuple[str, str] | None:
    """C6: the side that wins by a concession or an accepted claim, and the reason."""
    for ending in deal.said(Verb.CONCEDE, Verb.CLAIM):
        side, name = deal.game.side_of(ending.seat), deal.setup.name(ending.seat)
        if ending.event.verb is Verb.CLAIM:
            return side, Message("{name} claimed the deal (C6).", name=name)
        return deal.game.other_side(side), Message("{name} conceded (C6).", name=name)
    return None
