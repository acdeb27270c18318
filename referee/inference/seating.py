"""Whose card is whose. Where a card lies counts for far more than whose turn it is."""

from collections.abc import Mapping, Sequence
from itertools import combinations, permutations
from math import exp, prod
from typing import NamedTuple

from referee.inference.tuning import Tuning
from referee.rules.game import Game
from referee.rules.offences import AT_ONCE

_WRONG_TAP_CHANCE = 1e-12  # that a seat which a person gave is wrong


class Seated(NamedTuple):
    """The seat that a card is given to, and the chance that this is right."""

    seat: str
    chance: float


def seat_cards(
    game: Game,
    tuning: Tuning,
    seat_chances: Sequence[Mapping[str, float]],
    times: Sequence[float],
    leader: str | None,
    closed: bool,
) -> list[Seated]:
    """Seats for cards in the order that they landed. A `closed` trick may have missed some."""
    cards = [_among_the_players(game, tuning, chances) for chances in seat_chances]
    weights = {
        seats: _weight_of_order(game, tuning, seats, times, leader, closed)
        * prod(chances[seat] for chances, seat in zip(cards, seats, strict=True))
        for seats in permutations(game.seats, len(cards))
    }
    best = max(weights, key=weights.__getitem__)
    total = sum(weights.values())
    worst_fit = min((chances[seat] for chances, seat in zip(cards, best, strict=True)), default=1)
    if worst_fit < tuning.contradicted_chance:
        # Two cards lie plainly before one player, so the trick is not what it seems.
        total *= tuning.contradicted_factor
    seating = []
    for place, seat in enumerate(best):
        agreeing = sum(weight for seats, weight in weights.items() if seats[place] == seat)
        seating.append(Seated(seat, agreeing / total))
    return seating


def in_turn(game: Game, seats: Sequence[str], leader: str, gaps: bool) -> bool:
    """Whether these seats are in the order of play. With `gaps`, some may have been skipped."""
    order = game.round_from(leader)
    expected = [seat for seat in order if seat in seats] if gaps else order[: len(seats)]
    return list(seats) == list(expected)


def at_once(game: Game, seats: Sequence[str], times: Sequence[float], leader: str) -> bool:
    """Whether no card is so far ahead of its turn as to be out of it (P8)."""
    return _seconds_ahead(game, seats, times, leader) <= AT_ONCE


def _among_the_players(
    game: Game, tuning: Tuning, chances: Mapping[str, float]
) -> dict[str, float]:
    total = sum(chances.get(seat, 0) for seat in game.seats) or 1
    by_a_person = len(chances) == 1 and 1 in chances.values()
    floor = _WRONG_TAP_CHANCE if by_a_person else tuning.skid_chance
    return {seat: chances.get(seat, 0) / total + floor for seat in game.seats}


def _seconds_ahead(game: Game, seats: Sequence[str], times: Sequence[float], leader: str) -> float:
    """The most by which any card came before one that it should have followed."""
    turns = map(game.round_from(leader).index, seats)
    times_by_turn = [time for _, time in sorted(zip(turns, times, strict=True))]
    return max((first - second for first, second in combinations(times_by_turn, 2)), default=0)


def _weight_of_order(
    game: Game,
    tuning: Tuning,
    seats: Sequence[str],
    times: Sequence[float],
    leader: str | None,
    closed: bool,
) -> float:
    """How likely it is that the seats played in this order, against 1 for playing in turn."""
    if not seats:
        return 1
    leader = leader or seats[0]
    if in_turn(game, seats, leader, gaps=closed):
        return 1
    nobody_is_skipped = closed or set(seats) == set(game.round_from(leader)[: len(seats)])
    if nobody_is_skipped:
        ahead = _seconds_ahead(game, seats, times, leader)
        if ahead <= AT_ONCE:
            return tuning.at_once_weight * exp(-ahead / tuning.hurry_seconds)
    only_the_lead_is_wrong = in_turn(game, seats, seats[0], gaps=True)
    return tuning.wrong_lead_weight if only_the_lead_is_wrong else tuning.wrong_order_weight
