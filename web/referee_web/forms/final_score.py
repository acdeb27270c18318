"""A whole match's result, as a person types it."""

from flask import request

from referee.errors import RefereeError, UnsureError, about
from referee.events import FinalScore
from referee.messages import Message
from referee.record.whole_match import HIGHEST_SCORE
from referee.rules.options import ENDS
from referee.rules.setup import Setup
from referee.rules.variant import variant_of
from referee_web.forms.numbers import whole_number

_PLACES = ("first", "second")  # how a form names the two sides, whatever the game
_FAR_PAST = 3  # times the winning score, beyond which a score is taken for a slip


def typed_score(setup: Setup) -> dict[str, int]:
    """By side."""
    variant = variant_of(setup)
    least = 0 if variant.scores_in_balls else -HIGHEST_SCORE
    fields = dict(zip(setup.game.sides, _PLACES, strict=True))
    score = {side: whole_number(field, least, HIGHEST_SCORE) for side, field in fields.items()}
    with about(_PLACES[-1]):
        FinalScore.of(score)  # which refuses one that is level
    goal = variant.goal(setup)
    for side, points in score.items():
        is_unlikely = setup.rule(ENDS) == "target" and abs(points) > _FAR_PAST * goal
        if is_unlikely and "sure" not in request.form:
            question = Message(
                "{points} is a long way past the winning score of {goal}", points=points, goal=goal
            )
            with about(fields[side]):
                raise UnsureError(question, [(Message("It is right"), {"sure": "yes"})])
    return score


def given_result(setup: Setup) -> FinalScore:
    """A score, or else the `walkover` button that was tapped."""
    if "walkover" not in request.form:
        return FinalScore.of(typed_score(setup))
    place = request.form["walkover"]
    if place not in _PLACES:
        raise RefereeError(Message("nothing was chosen"))
    return FinalScore(setup.game.sides[_PLACES.index(place)], is_walkover=True)
