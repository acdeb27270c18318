"""Who plays whom. A pair is the ids of two entries, and the second may be nobody."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from referee.tournament.rounds import NOBODY
from referee.tournament.standings import Line

Pair = tuple[int, int]
Met = Collection[frozenset[int]]  # the pairs that have been drawn before


def in_groups(seeded: Sequence[int], size: int) -> list[list[int]]:
    """The seeds are dealt out and back, so that the groups are of even strength.

    >>> in_groups(range(1, 9), 4)
    [[1, 4, 5, 8], [2, 3, 6, 7]]
    """
    groups: list[list[int]] = [[] for _ in range(max(1, round(len(seeded) / size)))]
    out_and_back = [*groups, *reversed(groups)]
    for place, entry in enumerate(seeded):
        out_and_back[place % len(out_and_back)].append(entry)
    return groups


def league_round(
    founders: Sequence[int], playing: Sequence[int], met: Met, number: int
) -> list[Pair]:
    """By the circle method among the `founders`, who were in the first draw, while that holds.

    After a late entry, those with the most still to play go first.
    """
    still_in = set(playing)
    owed = [pair for pair in combinations(playing, 2) if frozenset(pair) not in met]
    pairs = [
        pair
        for pair in _circle(founders, number)
        if still_in.issuperset(pair) and frozenset(pair) not in met
    ]
    has_late_entry = not still_in.issubset(founders)
    if owed and (has_late_entry or not pairs):
        to_play = Counter(entry for pair in owed for entry in pair)
        pairs = _cheapest_matching({(a, b): -to_play[a] - to_play[b] for a, b in owed})
    if not pairs:
        return []
    paired = {entry for pair in pairs for entry in pair}
    return [*pairs, *((entry, NOBODY) for entry in playing if entry not in paired)]


def _circle(entries: Sequence[int], number: int) -> list[Pair]:
    """One entry stays where it is, and the others move round by a place each round."""
    fixed, *ring = [NOBODY, *entries] if len(entries) % 2 else entries
    turn = (number - 1) % len(ring)
    order = [fixed, *ring[turn:], *ring[:turn]]
    return [(order[place], order[-1 - place]) for place in range(len(order) // 2)]


def swiss_round(lines: Sequence[Line], met: Met) -> list[Pair]:
    """From the standings of those playing. It is empty if someone would have to be met again."""
    count = len(lines)
    pairs = _cheapest_matching(_swiss_costs(lines, met))
    if count < 2 or len(pairs) < (count + 1) // 2:
        return []
    place_of = {line.entry.id: place for place, line in enumerate(lines)}
    return sorted(pairs, key=lambda pair: (pair[1] == NOBODY, place_of[pair[0]]))


def _swiss_costs(lines: Sequence[Line], met: Met) -> dict[Pair, int]:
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


def _cheapest_matching(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many pairs as can be, at the least cost."""
    import networkx  # it takes a while to load, and most evenings have no tournament

    ceiling = max(costs.values(), default=0) + 1
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, ceiling - cost) for pair, cost in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((a, b) if (a, b) in costs else (b, a) for a, b in found)


def bracket(seeded: Sequence[int], group_of: Mapping[int, int]) -> list[Pair]:
    """The best seeds have the byes, and meet last. Two from one group do not meet at once.

    >>> bracket([1, 2, 3, 4, 5], {})
    [(1, 0), (4, 5), (2, 0), (3, 0)]
    """
    seeds = _seeds_down_the_bracket(len(seeded))
    entries = [seeded[seed] if seed < len(seeded) else NOBODY for seed in seeds]
    highs, lows = entries[::2], entries[1::2]
    low_seeds = seeds[1::2]

    def in_one_group(high: int, low: int) -> bool:
        return low in group_of and group_of[high] == group_of[low]

    def may_exchange_lows(board: int, other: int) -> bool:
        clashes = in_one_group(highs[board], lows[other]) or in_one_group(highs[other], lows[board])
        return lows[other] != NOBODY and not clashes

    boards = range(len(highs))
    for board in boards:
        if not in_one_group(highs[board], lows[board]):
            continue
        others = [other for other in boards if may_exchange_lows(board, other)]
        if others:
            nearest = min(others, key=lambda other: abs(low_seeds[other] - low_seeds[board]))
            lows[board], lows[nearest] = lows[nearest], lows[board]
    return list(zip(highs, lows, strict=True))


def _seeds_down_the_bracket(count: int) -> list[int]:
    """Seeds count from 0. Each time that it doubles, the best is given the worst to play."""
    seeds = [0, 1]
    while len(seeds) < count:
        worst = 2 * len(seeds) - 1
        seeds = [seed for better in seeds for seed in (better, worst - better)]
    return seeds
