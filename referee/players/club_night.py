"""A club night: whoever came is drawn into partners and tables, round after round."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from random import Random

import msgspec

from referee.games.registry import GAMES
from referee.matching import Pair, cheapest_matching
from referee.rules.game import Game
from referee.store.shapes import Shape

MOST_PRESENT = 128
_TRIES = 8  # at choosing who plays, among those with an equal claim
_MET_AGAIN = 10**6  # which outweighs any difference in ratings
_LOT = 50  # rating points, so that the same people do not get the same draw every week

Sides = list[list[int]]  # the players of each side of one table, in the game's order


class Board(msgspec.Struct):
    """One table of a round. Its fields are stored keys."""

    table: int
    match: int
    sides: Sides

    @property
    def players(self) -> list[int]:
        return [player for side in self.sides for player in side]


class NightRound(msgspec.Struct):
    """One draw. Its fields are stored keys."""

    boards: list[Board]
    sitting_out: list[int]


class Night(Shape, tag="night"):
    """Who is there now, and the rounds so far."""

    game_name: str
    options: dict[str, str]
    present: list[int]
    most_tables: int
    rounds: list[NightRound] = msgspec.field(default_factory=list)
    ended: bool = False

    @property
    def game(self) -> Game:
        return GAMES[self.game_name]

    @property
    def boards(self) -> list[Board]:
        return [board for round_ in self.rounds for board in round_.boards]

    def merged(self, merges: Mapping[int, int]) -> "Night":
        """With each player who has been merged into another as that other."""

        def known(players: Sequence[int]) -> list[int]:
            return list(dict.fromkeys(merges.get(player, player) for player in players))

        rounds = [
            NightRound(
                [Board(one.table, one.match, list(map(known, one.sides))) for one in round_.boards],
                known(round_.sitting_out),
            )
            for round_ in self.rounds
        ]
        return msgspec.structs.replace(self, present=known(self.present), rounds=rounds)


def draw_night(
    night: Night, free: Collection[int], tables: int, ratings: Mapping[int, float], rng: Random
) -> list[Sides]:
    """For as many of the `free` players as the tables can seat. `ratings` has each of them."""
    seats = len(night.game.seats)
    count = seats * min(tables, len(free) // seats)
    partners, opponents = _meetings(night)
    draws = []
    for playing in dict.fromkeys(_who_plays(night, free, count, rng) for _ in range(_TRIES)):
        sides = _sides(night.game, playing, partners, ratings, rng)
        boards = _boards(sides, opponents, ratings, rng)
        again = sum(partners[frozenset(side)] for side in sides)
        faced = sum(_times_faced(ours, theirs, opponents) for ours, theirs in boards)
        draws.append((again, faced, boards))
        if not (again or faced):
            break
    return min(draws, key=lambda draw: draw[:2])[2]


def _who_plays(night: Night, free: Collection[int], count: int, rng: Random) -> tuple[int, ...]:
    """Those who have played fewest go first, and of those, whoever sat out last."""
    played = Counter(player for board in night.boards for player in board.players)
    last_sat = {
        player: number
        for number, round_ in enumerate(night.rounds, 1)
        for player in round_.sitting_out
    }
    in_order = sorted(free, key=lambda one: (played[one], -last_sat.get(one, 0), rng.random()))
    return tuple(sorted(in_order[:count]))


def _meetings(night: Night) -> tuple[Counter[frozenset[int]], Counter[frozenset[int]]]:
    """How often each two have been partners, and how often opponents."""
    partners: Counter[frozenset[int]] = Counter()
    opponents: Counter[frozenset[int]] = Counter()
    for board in night.boards:
        ours, theirs = board.sides
        partners.update(frozenset(side) for side in board.sides if len(side) > 1)
        opponents.update(frozenset((one, other)) for one in ours for other in theirs)
    return partners, opponents


def _sides(
    game: Game,
    playing: Sequence[int],
    partners: Counter[frozenset[int]],
    ratings: Mapping[int, float],
    rng: Random,
) -> Sides:
    """New partners come first. After that, a stronger player is put with a weaker."""
    if not game.has_partners:
        return [[player] for player in playing]
    usual = 2 * sum(ratings[player] for player in playing) / max(1, len(playing))
    costs: dict[Pair, int] = {}
    for one, other in combinations(playing, 2):
        imbalance = abs(ratings[one] + ratings[other] - usual) + rng.uniform(0, _LOT)
        costs[one, other] = partners[frozenset((one, other))] ** 2 * _MET_AGAIN + round(imbalance)
    return [list(pair) for pair in cheapest_matching(costs)]


def _boards(
    sides: Sides, opponents: Counter[frozenset[int]], ratings: Mapping[int, float], rng: Random
) -> list[Sides]:
    strengths = [sum(ratings[player] for player in side) for side in sides]
    costs: dict[Pair, int] = {}
    for one, other in combinations(range(len(sides)), 2):
        gap = abs(strengths[one] - strengths[other]) + rng.uniform(0, _LOT)
        faced = _times_faced(sides[one], sides[other], opponents)
        costs[one, other] = faced * _MET_AGAIN + round(gap)
    return [[sides[one], sides[other]] for one, other in cheapest_matching(costs)]


def _times_faced(ours: list[int], theirs: list[int], opponents: Counter[frozenset[int]]) -> int:
    return sum(opponents[frozenset((one, other))] for one in ours for other in theirs)
