"""A Swiss draw, which is never one that would leave a later round with no pairing."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from referee.matching import NOBODY, Pair, cheapest_matching, circle_round
from referee.tournament.pairing import Met
from referee.tournament.standings import Line

_MOST_ALTERNATIVES = 12  # to the best pairing, before the rounds in reserve are used
_MOST_TRIES = 60  # at finding the later rounds by chance
_MOST_STEPS = 2000  # in the search for one of those rounds

Rounds = list[list[Pair]]
Unmet = dict[int, set[int]]  # for each entry, whom it may still play. Nobody stands for a bye


class SwissRound(NamedTuple):
    """A round's pairs, with one way to play all the later rounds where that is not assured."""

    pairs: list[Pair]
    reserve: Rounds


def swiss_round(lines: Sequence[Line], met: Met, later: int, reserve: Rounds) -> SwissRound:
    """From the standings of those playing, with so many `later` rounds still to come.

    It has no pairs if all of them have met.
    """
    costs = _costs(lines, met)
    ids = [line.entry.id for line in lines]
    unmet = _unmet(ids, met)
    best = cheapest_matching(costs)
    if len(best) < len(unmet) // 2:  # which only a withdrawal can bring about
        return _with_byes(best, ids, [])
    if not met:
        return _with_byes(
            best, ids, [] if _is_assured(unmet, later + 1) else _circle_after(best, later)
        )
    rng = Random(len(met))  # so that the same standings always give the same draw
    # After a withdrawal there may be no way to play them all, and then as many as can be are kept.
    for count in range(min(later, min(map(len, unmet.values())) - 1), 0, -1):
        for pairs in _from_the_best(costs, best):
            rest = _without(unmet, pairs)
            if _is_assured(rest, count):
                return _with_byes(pairs, ids, [])
            if found := _some_rounds(rest, count, rng):
                return _with_byes(pairs, ids, found)
        spare = reserve if _can_be_played(reserve, unmet) else []
        if len(spare) > count or (spare := _some_rounds(unmet, count + 1, rng)):
            spare = [[_as_in(costs, pair) for pair in pairs] for pairs in spare]
            cheapest = min(spare, key=lambda pairs: sum(costs[pair] for pair in pairs))
            return _with_byes(cheapest, ids, [pairs for pairs in spare if pairs is not cheapest])
    return _with_byes(best, ids, [])


def _costs(lines: Sequence[Line], met: Met) -> dict[Pair, int]:
    """Who has the bye outweighs any difference in wins, and that outweighs any in place."""
    count = len(lines)
    wins_weight = count**3
    bye_weight = count**6
    on_the_same_wins = Counter(line.won for line in lines)
    costs = {}
    for (high_place, high), (low_place, low) in combinations(enumerate(lines), 2):
        if frozenset((high.entry.id, low.entry.id)) in met:
            continue
        # Among those who are level, the top half plays the bottom half.
        ideal_gap = on_the_same_wins[high.won] // 2 if high.won == low.won else 1
        place_cost = (low_place - high_place - ideal_gap) ** 2
        costs[high.entry.id, low.entry.id] = (high.won - low.won) ** 2 * wins_weight + place_cost
    if count % 2:
        # The bye goes to the lowest of those who have had the fewest.
        for place, line in enumerate(lines):
            costs[line.entry.id, NOBODY] = (line.byes * count + count - place) * bye_weight
    return costs


def _unmet(ids: Sequence[int], met: Met) -> Unmet:
    everyone = [*ids, NOBODY] if len(ids) % 2 else ids
    return {
        one: {other for other in everyone if other != one and frozenset((one, other)) not in met}
        for one in everyone
    }


def _with_byes(pairs: Sequence[Pair], ids: Sequence[int], reserve: Rounds) -> SwissRound:
    """In the order of the standings. Whoever has no opponent has a bye."""
    matches = sorted((pair for pair in pairs if NOBODY not in pair), key=lambda p: ids.index(p[0]))
    playing = {entry for pair in matches for entry in pair}
    byes = [(entry, NOBODY) for entry in ids if entry not in playing]
    return SwissRound([*matches, *byes] if matches else [], reserve)


def _from_the_best(costs: Mapping[Pair, int], best: list[Pair]) -> Iterator[list[Pair]]:
    """The best pairing, and then the best without each of its pairs, from the lowest board up."""
    yield best
    places = {entry: place for place, entry in enumerate(dict.fromkeys(one for one, _ in costs))}
    for barred in sorted(best, key=lambda pair: -places[pair[0]])[:_MOST_ALTERNATIVES]:
        pairs = cheapest_matching({pair: cost for pair, cost in costs.items() if pair != barred})
        if len(pairs) == len(best):
            yield pairs


def _as_in(costs: Mapping[Pair, int], pair: Pair) -> Pair:
    return pair if pair in costs else (pair[1], pair[0])


def _is_assured(unmet: Unmet, rounds: int) -> bool:
    """By Dirac's theorem, a round can be paired while each may still play half of the field."""
    return rounds == 0 or min(map(len, unmet.values())) - (rounds - 1) >= len(unmet) / 2


def _circle_after(first: Sequence[Pair], count: int) -> Rounds:
    """The next rounds of an all-play-all that begins with these pairs."""
    order = [*(one for one, _ in first), *(other for _, other in reversed(first))]
    return [circle_round(order, number) for number in range(2, min(count + 2, len(order)))]


def _can_be_played(rounds: Rounds, unmet: Unmet) -> bool:
    is_whole = all(2 * len(pairs) == len(unmet) for pairs in rounds)
    return is_whole and all(other in unmet.get(one, ()) for pairs in rounds for one, other in pairs)


def _without(unmet: Unmet, pairs: Sequence[Pair]) -> Unmet:
    opponents = dict(pairs) | {other: one for one, other in pairs}
    return {one: others - {opponents[one]} for one, others in unmet.items()}


def _some_rounds(unmet: Unmet, count: int, rng: Random) -> Rounds:
    """So many whole rounds with no rematch. It is empty if none were found."""
    for _ in range(_MOST_TRIES):
        rounds: Rounds = []
        rest = unmet
        while len(rounds) < count and (pairs := _some_round(rest, rng)):
            rounds.append(pairs)
            rest = _without(rest, pairs)
        if len(rounds) in (0, count):
            return rounds
    return []


def _some_round(unmet: Unmet, rng: Random) -> list[Pair]:
    steps = iter(range(_MOST_STEPS))

    def pair_up(free: frozenset[int]) -> list[Pair] | None:
        if not free:
            return []
        hardest = min(free, key=lambda one: len(unmet[one] & free))
        opponents = sorted(unmet[hardest] & free)
        rng.shuffle(opponents)
        for opponent, _ in zip(opponents, steps, strict=False):
            if (rest := pair_up(free - {hardest, opponent})) is not None:
                return [(hardest, opponent), *rest]
        return None

    return pair_up(frozenset(unmet)) or []
