"""Carries a match from one deal to the next: its score, its dealer and its winner."""

from dataclasses import replace

from referee.rules.options import DEALS, ENDS
from referee.rules.setup import Setup
from referee.rules.standing import Standing
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict, Status


def first_standing(setup: Setup) -> Standing:
    score = dict.fromkeys(setup.game.sides, 0)
    return Standing(setup, score, variant_of(setup).goal(setup), dealer=setup.game.seats[0])


def standing_after(before: Standing, deal: DealVerdict) -> Standing:
    setup, variant = before.setup, variant_of(before.setup)
    score = {side: points + deal.award[side] for side, points in before.score.items()}
    stands = deal.status is not Status.VOID
    passes = stands and variant.deal_passes(setup, deal, score)
    goal = variant.goal_after(before, deal) if stands and not before.winner else before.goal
    after = Standing(
        setup,
        score,
        goal,
        dealer=setup.game.seat_after(deal.dealer) if passes else deal.dealer,
        dealer_known=deal.status is not Status.UNFINISHED,
        winner=before.winner,
        settled=before.settled and (before.winner is not None or not deal.open),
        deals=before.deals + 1 if stands and deal.ended else before.deals,
        time_called=before.time_called or deal.time_called,
        stood_one_short_each=before.stood_one_short_each or set(score.values()) == {goal - 1},
    )
    winner = before.winner or _winner(after, deal)
    return replace(after, winner=winner) if winner else after


def _winner(standing: Standing, deal: DealVerdict) -> str | None:
    setup = standing.setup
    ends = setup.rule(ENDS)
    if ends == "target" and (side := variant_of(setup).winner_by_goal(standing)):
        return side
    all_dealt = ends == "deals" and standing.deals >= int(setup.rule(DEALS))
    return standing.leaders if deal.ended and (all_dealt or standing.time_called) else None
