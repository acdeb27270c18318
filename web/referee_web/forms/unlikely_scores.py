"""Final scores that a match cannot have reached, and so are probably slips."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.messages import Message
from referee.rules.options import DEALS, ENDS
from referee.rules.setup import Setup
from referee.rules.standing import Standing
from referee.rules.variant import variant_of


class Slip(NamedTuple):
    """The side whose score is in doubt, and why."""

    side: str
    words: str


def slip_in(score: Mapping[str, int], setup: Setup) -> Slip | None:
    """`score` is by side. One that is short of the goal is no slip, as time may have run out."""
    variant = variant_of(setup)
    goal, ends = variant.goal(setup), setup.rule(ENDS)
    a_deal = variant.largest_award
    nearer, further = sorted(score, key=lambda side: abs(score[side]))
    points = score[further]
    if variant.scores_in_balls and min(score.values()) < 0:
        return Slip(min(score, key=score.__getitem__), Message("balls cannot be fewer than none"))
    if ends == "deals" and abs(points) > a_deal * int(setup.rule(DEALS)):
        return Slip(further, Message("{points} is too many for so few deals", points=points))
    if ends != "target":
        return None
    # Where a side must be two clear, play goes on past the goal.
    was_close = abs(score[nearer]) >= goal and _plays_on_when_level(setup, goal)
    if abs(points) > a_deal + (abs(score[nearer]) + 1 if was_close else goal - 1):
        words = Message(
            "{points} is a long way past the winning score of {goal}", points=points, goal=goal
        )
        return Slip(further, words)
    if abs(score[nearer]) >= goal and not was_close:
        words = Message("the match ends at {goal}, so both sides cannot have got there", goal=goal)
        return Slip(nearer, words)
    return None


def _plays_on_when_level(setup: Setup, goal: int) -> bool:
    level = dict.fromkeys(setup.game.sides, goal)
    standing = Standing(setup, level, goal, dealer="", stood_one_short_each=True)
    return variant_of(setup).winner_by_goal(standing) is None
