"""What each game's rules hand back to the judge, and the endings that all games share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.events import Verb
from referee.messages import Message, cited, phrase
from referee.rules.deal import Deal
from referee.rules.game import Game
from referee.rules.options import PENALTIES
from referee.rules.verdict import Count, Finding, Question, Ruling


class Award(NamedTuple):
    """The change that a deal makes to one side's score, and why."""

    side: str
    points: int
    reason: str

    def winners(self, game: Game) -> str:
        return self.side if self.points > 0 else game.other_side(self.side)


@dataclass
class Outcome:
    """How a deal stands by its game's own scoring."""

    points: dict[str, int]  # card points, by side
    award: Award | None = None  # None while the deal could go either way
    void: str = ""  # the reason, if the cards must be dealt again
    target: int | None = None
    stake: int = 1
    pair: str | None = None  # the seat that showed one
    count: Count | None = None
    questions: list[Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class Concession(NamedTuple):
    """A deal that was given up or claimed (C6), or of which the table gave only the winner (C8)."""

    winners: str
    reason: str


def card_points(deal: Deal) -> dict[str, int]:
    """By the table's count, where that stands in for the cards."""
    return points_in_tricks(deal) | deal.given_points


def points_in_tricks(deal: Deal) -> dict[str, int]:
    game = deal.game
    points = dict.fromkeys(game.sides, 0)
    for number, trick in enumerate(deal.tricks, 1):
        if side := deal.side_that_won(number):
            points[side] += sum(game.points(play.event.card) for play in trick if play.event.card)
    return points


def deciding_offence(deal: Deal, findings: Sequence[Finding]) -> Finding | None:
    """The earliest whose penalty counts (P3)."""
    last_claims = {claim.seat: claim.order for claim in deal.said(Verb.CHALLENGE, Verb.CLAIM)}
    return next((found for found in findings if _is_penalised(deal, found, last_claims)), None)


def _is_penalised(deal: Deal, finding: Finding, last_claims: Mapping[str, int]) -> bool:
    """A house rule may make a penalty wait until it is upheld, or the other side claims it (P4)."""
    if not finding.penalty or finding.ruling is Ruling.DISMISSED:
        return False
    if finding.ruling is Ruling.UPHELD or deal.setup.rule(PENALTIES) == "automatic":
        return True
    offenders = deal.game.side_of(finding.seat)
    return any(
        seat not in offenders and order > finding.offending.order
        for seat, order in last_claims.items()
    )


def given_up(deal: Deal) -> Concession | None:
    ending = deal.first_said(Verb.CONCEDE, Verb.CLAIM)
    if ending is None:
        return _as_the_table_says(deal)
    side, name = deal.game.side_of(ending.seat), deal.setup.name(ending.seat)
    if ending.event.verb is Verb.CLAIM:
        return Concession(side, cited(Message("{name} claimed the deal.", name=name), "C6"))
    return Concession(
        deal.game.other_side(side), cited(Message("{name} conceded.", name=name), "C6")
    )


def _as_the_table_says(deal: Deal) -> Concession | None:
    winners = deal.given.winners
    if winners is None:
        return None
    return Concession(winners, Message("The table gave the winner, with no count."))


def penalty_reason(deal: Deal, offence: Finding, pattern: str) -> str:
    """`pattern` names a trick, which a deal with no cards does not have."""
    name = deal.setup.name(offence.seat)
    if deal.is_by_score and not deal.tricks:
        pattern = phrase("{name} was penalised.")
    return cited(Message(pattern, name=name, trick=offence.trick), "P1")
