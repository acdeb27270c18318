"""How a match stands, in the little that a list, the hall or the standings need of it."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.match.match import Match
from referee.rules.setup import Setup
from referee.store.log import MatchRow
from referee_web.views.match import MatchView


class Scoreline(NamedTuple):
    setup: Setup
    score: Mapping[str, int]
    points: Mapping[str, str]  # the score as it is written
    winner: str | None
    final: bool
    deal: int
    trick: int


def scoreline_of(match: Match, _: MatchRow) -> Scoreline:
    view = MatchView.of(match)
    verdict, trick = view.verdict, len(view.deal.tricks)
    points = {side: view.points(side) for side in verdict.score}
    return Scoreline(
        view.setup, verdict.score, points, verdict.winner, verdict.final, view.number, trick
    )
