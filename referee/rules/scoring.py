"""Who won a deal: T7, C6 and P1."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.events import Verb
from referee.rules.deal import Deal
from referee.rules.verdict import Finding


class Outcome(NamedTuple):
    made: bool
    reason: str


def card_points(deal: Deal) -> dict[str, int]:
    game = deal.game
    points = dict.fromkeys(game.sides, 0)
    for number, trick in enumerate(deal.tricks, 1):
        if winner := deal.winner(number):
            points[game.side_of(winner)] += sum(game.points(p.card) for p in trick if p.card)
    return points


def outcome_of(
    deal: Deal, target: int | None, points: Mapping[str, int], findings: list[Finding]
) -> Outcome | None:
    """None while the contract is unknown, or could go either way."""
    if deal.bidder is None or target is None:
        return None
    game, name = deal.game, deal.setup.name
    bidders = game.side_of(deal.bidder)
    for finding in findings:  # P3: the earliest decides
        if finding.loses_the_deal:
            reason = f"{name(finding.seat)} lost the deal in trick {finding.trick} (P1)."
            return Outcome(finding.seat not in bidders, reason)
    for ending in deal.said(Verb.CONCEDE, Verb.CLAIM):
        claimed = ending.event.verb is Verb.CLAIM
        reason = f"{name(ending.seat)} {'claimed the deal' if claimed else 'conceded'} (C6)."
        return Outcome((ending.seat in bidders) == claimed, reason)
    taken, team = points[bidders], deal.setup.side_name(bidders)
    if taken >= target:
        return Outcome(True, f"{team} took {taken} and needed {target}.")
    most = game.pack_points - points[game.other_side(bidders)]
    if most < target:
        took = f"took {taken}" if most == taken else f"could take {most} at most,"
        return Outcome(False, f"{team} {took} and needed {target}.")
    return None
