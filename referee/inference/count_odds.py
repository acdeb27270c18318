"""Whether some cards in quick succession were being counted or played, by their seats and times.

One player of a side counts, quickly and with no sweep. In play, each seat lays a card in turn.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, permutations
from math import log, prod
from statistics import fmean

from referee.inference.tuning import Counting
from referee.observations import Observation, Seen
from referee.rules.game import Game


def odds_of_a_count(
    game: Game, tuning: Counting, cards: Sequence[Observation], sweeps: Sequence[float]
) -> float:
    """As a natural logarithm, so that above 0 a count is the likelier. `sweeps` are times."""
    cards = cards[: tuning.cards_weighed]
    landed = [seen for seen in cards if seen.kind is Seen.LANDED]
    strays = len(cards) - len(landed)
    odds = max(0, strays - 1) * tuning.stray_cost  # play has one now and then
    odds += strays * log(len(game.seats))  # and it may be anyone's
    odds += sum(_odds_of_pace(tuning, second.at - first.at) for first, second in pairwise(cards))
    tricks = list(_as_tricks(game, landed, sweeps))
    for trick, following in pairwise(tricks):
        swept = is_swept_between(sweeps, trick[-1], following[0])
        odds += -tuning.sweep_cost if swept else tuning.no_sweep_cost
    odds += log(_chance_if_counted(game, tuning, cards))
    return odds - sum(log(_chance_if_played(game, tuning, trick)) for trick in tricks)


def is_swept_between(sweeps: Sequence[float], first: Observation, second: Observation) -> bool:
    return any(first.at <= at < second.at for at in sweeps)


def _odds_of_pace(tuning: Counting, seconds: float) -> float:
    if seconds <= tuning.hurried_seconds:
        return tuning.hurried_odds
    return tuning.brisk_odds if seconds <= tuning.brisk_seconds else tuning.slow_odds


def _as_tricks(
    game: Game, landed: Sequence[Observation], sweeps: Sequence[float]
) -> Iterator[list[Observation]]:
    trick: list[Observation] = []
    for seen in landed:
        if trick and (len(trick) == len(game.seats) or is_swept_between(sweeps, trick[-1], seen)):
            yield trick
            trick = []
        trick.append(seen)
    if trick:
        yield trick


def _chance_if_counted(game: Game, tuning: Counting, cards: Sequence[Observation]) -> float:
    """The chance that the cards come from where they did, if one player or one a side counts."""
    chances = [_seat_chances(game, tuning, seen) for seen in cards]
    ways = [prod(chance[seat] for chance in chances) for seat in game.seats]
    for one, other in combinations(game.seats, 2):
        if other not in game.side_of(one):
            ways.append(prod((chance[one] + chance[other]) / 2 for chance in chances))
    return fmean(ways)


def _chance_if_played(game: Game, tuning: Counting, trick: Sequence[Observation]) -> float:
    """The chance that the cards come from where they did, if each is a different seat's play."""
    chances = [_seat_chances(game, tuning, seen) for seen in trick]
    in_turn = {game.round_from(leader)[: len(trick)] for leader in game.seats}
    total = 0.0
    for seats in permutations(game.seats, len(trick)):
        weight = 1 if seats in in_turn else tuning.out_of_turn_weight
        total += weight * prod(chance[seat] for chance, seat in zip(chances, seats, strict=True))
    return total / len(game.seats)


def _seat_chances(game: Game, tuning: Counting, seen: Observation) -> dict[str, float]:
    chances = {seat: seen.seats.get(seat, 0) + tuning.wrong_seat_chance for seat in game.seats}
    total = sum(chances.values())
    return {seat: chance / total for seat, chance in chances.items()}
