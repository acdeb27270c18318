"""Whose card is whose. Where a card lies counts for far more than whose turn it is."""

from collections.abc import Mapping, Sequence
from itertools import combinations, permutations
from math import exp, prod
from typing import NamedTuple

from referee.inference.tuning import Tuning
from referee.rules.game import Game
from referee.rules.offences import AT_ONCE

_NEVER = 1e-12  # the chance that a seat which a person gave is wrong


class Seated(NamedTuple):
    seat: str
    chance: float


def seat_cards(
    game: Game,
    tuning: Tuning,
    sides: Sequence[Mapping[str, float]],
    times: Sequence[float],
    leader: str | None,
    closed: bool,
) -> list[Seated]:
    """Seats for cards in the order they landed. A `closed` trick may have missed some."""
    chances = [_among(game, tuning, side) for side in sides]
    weights = {
        seats: _prior(game, tuning, seats, times, leader, closed)
        * prod(chance[seat] for chance, seat in zip(chances, seats, strict=True))
        for seats in permutations(game.seats, len(sides))
    }
    best = max(weights, key=weights.__getitem__)
    # Two cards plainly before one player: the trick is not what it seems, so trust none of it.
    least = min((chance[seat] for chance, seat in zip(chances, best, strict=True)), default=1)
    muddled = least < tuning.contradicted_chance
    total = sum(weights.values()) * (tuning.contradicted_factor if muddled else 1)
    return [
        Seated(seat, sum(w for seats, w in weights.items() if seats[place] == seat) / total)
        for place, seat in enumerate(best)
    ]


def _among(game: Game, tuning: Tuning, sides: Mapping[str, float]) -> dict[str, float]:
    total = sum(sides.get(seat, 0) for seat in game.seats) or 1
    by_a_person = 1 in sides.values() and len(sides) == 1
    floor = _NEVER if by_a_person else tuning.skid_chance
    return {seat: sides.get(seat, 0) / total + floor for seat in game.seats}


def in_turn(game: Game, seats: Sequence[str], leader: str, gaps: bool) -> bool:
    order = game.round_from(leader)
    expected = [seat for seat in order if seat in seats] if gaps else order[: len(seats)]
    return list(seats) == list(expected)


def at_once(game: Game, seats: Sequence[str], times: Sequence[float], leader: str) -> bool:
    """P8: whether no card is more than half a second ahead of its turn."""
    return _ahead(game, seats, times, leader) <= AT_ONCE


def _ahead(game: Game, seats: Sequence[str], times: Sequence[float], leader: str) -> float:
    order = game.round_from(leader)
    ordered = [time for _, time in sorted(zip(map(order.index, seats), times, strict=True))]
    return max((early - late for early, late in combinations(ordered, 2)), default=0)


def _prior(
    game: Game,
    tuning: Tuning,
    seats: Sequence[str],
    times: Sequence[float],
    leader: str | None,
    closed: bool,
) -> float:
    if not seats or in_turn(game, seats, leader or seats[0], closed):
        return 1
    whole = closed or {*seats} == {*game.round_from(leader or seats[0])[: len(seats)]}
    if whole and (ahead := _ahead(game, seats, times, leader or seats[0])) <= AT_ONCE:
        return tuning.at_once_weight * exp(-ahead / tuning.hurry_seconds)
    only_the_lead = in_turn(game, seats, seats[0], gaps=True)
    return tuning.wrong_lead_weight if only_the_lead else tuning.wrong_order_weight
