"""Who plays whom. A pair is two entries' numbers, and 0 is nobody."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations

from referee.tournament.standings import Line

Pair = tuple[int, int]
Met = Collection[frozenset[int]]


def in_groups(seeded: Sequence[int], size: int) -> list[list[int]]:
    """Dealt out and back, so that the groups are of even strength.

    >>> in_groups(range(1, 9), 4)
    [[1, 4, 5, 8], [2, 3, 6, 7]]
    """
    groups: list[list[int]] = [[] for _ in range(max(1, round(len(seeded) / size)))]
    for place, entry in enumerate(seeded):
        lap, step = divmod(place, len(groups))
        groups[-1 - step if lap % 2 else step].append(entry)
    return groups


def league_round(
    founders: Sequence[int], playing: Sequence[int], met: Met, number: int
) -> list[Pair]:
    """By the circle while it holds. After a late entry, those with most still to play go first."""
    owed = [pair for pair in combinations(playing, 2) if frozenset(pair) not in met]
    pairs = [pair for pair in _circle(founders, number) if {*pair} <= {*playing}]
    pairs = [pair for pair in pairs if frozenset(pair) not in met]
    if owed and (not pairs or {*playing} - {*founders}):
        left = {entry: sum(entry in pair for pair in owed) for entry in playing}
        pairs = _matching({(a, b): -left[a] - left[b] for a, b in owed})
    busy = {entry for pair in pairs for entry in pair}
    return [*pairs, *((entry, 0) for entry in playing if pairs and entry not in busy)]


def _circle(entries: Sequence[int], number: int) -> Iterable[Pair]:
    fixed, *ring = [0] * (len(entries) % 2) + [*entries]
    turn = (number - 1) % len(ring)
    order = [fixed, *ring[turn:], *ring[:turn]]
    return ((order[place], order[-1 - place]) for place in range(len(order) // 2))


def swiss_round(lines: Sequence[Line], met: Met) -> list[Pair]:
    """From the standings of those playing. Nothing, if someone would have to be met again."""
    count, costs = len(lines), {}
    level = [sum(other.won == line.won for other in lines) for line in lines]
    for (high, a), (low, b) in combinations(enumerate(lines), 2):
        if frozenset((a.entry.id, b.entry.id)) not in met:
            ideal = level[high] // 2 if a.won == b.won else 1  # the top half plays the bottom half
            costs[a.entry.id, b.entry.id] = (a.won - b.won) ** 2 * count**3 + (
                low - high - ideal
            ) ** 2
    for place, line in enumerate(lines if count % 2 else ()):
        # The lowest of those who have had the fewest, whatever that does to the other pairs.
        costs[line.entry.id, 0] = (line.byes * count + count - place) * count**6
    pairs, rank = _matching(costs), {line.entry.id: place for place, line in enumerate(lines)}
    whole = len(pairs) == (count + 1) // 2 and count > 1
    return sorted(pairs, key=lambda pair: (not pair[1], rank[pair[0]])) if whole else []


def _matching(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many pairs as can be, at the least cost."""
    import networkx  # it takes a while to load, and most evenings have no tournament

    graph, most = networkx.Graph(), max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*pair, most - cost) for pair, cost in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((a, b) if (a, b) in costs else (b, a) for a, b in found)


def bracket(seeded: Sequence[int], group_of: Mapping[int, int]) -> list[Pair]:
    """The best seeds have the byes, and meet last. Two from one group do not meet at once.

    >>> bracket([1, 2, 3, 4, 5], {})
    [(1, 0), (4, 5), (2, 0), (3, 0)]
    """
    order = [0, 1]
    while len(order) < len(seeded):
        order = [seed for best in order for seed in (best, 2 * len(order) - 1 - best)]
    places = [seeded[seed] if seed < len(seeded) else 0 for seed in order]
    highs, lows = places[::2], places[1::2]

    def clash(high: int, low: int) -> bool:
        return lows[low] in group_of and group_of[highs[high]] == group_of[lows[low]]

    for one in range(len(highs)):
        others = (
            n for n in range(len(highs)) if lows[n] and not clash(one, n) and not clash(n, one)
        )
        if clash(one, one) and (
            near := sorted(others, key=lambda n: abs(order[2 * n + 1] - order[2 * one + 1]))
        ):
            lows[one], lows[near[0]] = lows[near[0]], lows[one]
    return list(zip(highs, lows, strict=True))
