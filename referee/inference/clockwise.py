"""Notices a table that plays the wrong way round, or a picture that is mirrored."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from referee.observations import Observation
from referee.rules.game import Game

_ACROSS = {"W": "E", "E": "W"}


def mirrored(seen: Observation) -> Observation:
    """A table that goes the wrong way round is an ordinary one with W and E changed over."""
    seats = {_ACROSS.get(seat, seat): chance for seat, chance in seen.seats.items()}
    return replace(seen, seats=seats)


def steps_onwards(game: Game, seats: Sequence[str | None]) -> int:
    """How often a card came from the player whose turn it was after the card before."""
    onwards = _onward_steps(game)
    return sum(step in onwards for step in pairwise(seats))


def steps_backwards(game: Game, seats: Sequence[str | None]) -> int:
    """How often it came from the player before. With two players, that is also a step onwards."""
    return steps_onwards(game, seats[::-1])


def steps_only_backwards(game: Game, seats: Sequence[str | None]) -> int:
    onwards = _onward_steps(game)
    backwards = {(second, first) for first, second in onwards} - onwards
    return sum(step in backwards for step in pairwise(seats))


def _onward_steps(game: Game) -> set[tuple[str, str]]:
    return {(seat, game.seat_after(seat)) for seat in game.seats}
