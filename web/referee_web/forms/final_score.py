"""A whole match's result, as a person types it."""

from flask import request

from referee.errors import RefereeError, UnsureError, about
from referee.events import FinalScore
from referee.messages import Message
from referee.record.whole_match import HIGHEST_SCORE
from referee.rules.setup import Setup
from referee.rules.variant import variant_of
from referee_web.forms.numbers import whole_number
from referee_web.forms.unlikely_scores import slip_in

_PLACES = ("first", "second")  # how a form names the two sides, whatever the game


def typed_score(setup: Setup) -> dict[str, int]:
    """By side."""
    variant = variant_of(setup)
    least = 0 if variant.scores_in_balls else -HIGHEST_SCORE
    fields = dict(zip(setup.game.sides, _PLACES, strict=True))
    score = {side: whole_number(field, least, HIGHEST_SCORE) for side, field in fields.items()}
    with about(_PLACES[-1]):
        FinalScore.of(score)  # which refuses one that is level
    if "sure" not in request.form and (slip := slip_in(score, setup)):
        with about(fields[slip.side]):
            raise UnsureError(slip.words, [(Message("It is right"), {"sure": "yes"})])
    return score


def given_result(setup: Setup) -> FinalScore:
    """A score, or else the `walkover` button that was tapped."""
    if "walkover" not in request.form:
        return FinalScore.of(typed_score(setup))
    place = request.form["walkover"]
    if place not in _PLACES:
        raise RefereeError(Message("nothing was chosen"))
    return FinalScore(setup.game.sides[_PLACES.index(place)], is_walkover=True)
