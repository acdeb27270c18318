"""The ladder, and the graph of one player's rating."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from flask import request

from referee.games.registry import GAMES
from referee.players.ladder import Ladder
from referee.players.members import Membership, Player
from referee.players.ratings import FIRST_RATING, Rating
from referee.rules.game import Game
from referee_web.http.current import club

_MOST_POINTS = 150  # on a graph
_GRID = 50  # rating points, to which its top and bottom are rounded


class LadderLine(NamedTuple):
    """One player's place."""

    place: int
    player: Player
    rating: Rating


class Graph(NamedTuple):
    """A rating after each match. Each point's x and y run from 0 to 1, from the top left."""

    points: list[tuple[float, float]]
    top: int
    bottom: int


def game_asked_for(ladder: Ladder) -> Game:
    """Unless one is named, it is the one that has the most players."""
    usual = max(GAMES, key=lambda game: len(ladder.ratings(game)))
    return GAMES.get(request.args.get("game", "")) or GAMES[usual]


def ladder_lines(ladder: Ladder, game: Game) -> list[LadderLine]:
    """Without those who have left the club."""
    everyone = club().members.everyone()
    rated = [
        (everyone[id_], rating)
        for id_, rating in ladder.ratings(game.name).items()
        if id_ in everyone and everyone[id_].membership is not Membership.LEFT
    ]
    return [LadderLine(place, *line) for place, line in enumerate(rated, 1)]


def rating_graph(ratings: Sequence[Rating]) -> Graph:
    """A long career has only every so many of its matches drawn, and always the latest."""
    values = [FIRST_RATING, *(rating.points for rating in ratings)]
    values = values[:: -ceil(len(values) / _MOST_POINTS)][::-1]
    bottom = floor(min(values) / _GRID) * _GRID
    top = max(ceil(max(values) / _GRID) * _GRID, bottom + _GRID)
    points = [
        (place / (len(values) - 1), (top - value) / (top - bottom))
        for place, value in enumerate(values)
    ]
    return Graph(points, top, bottom)
