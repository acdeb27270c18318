"""Who plays whom in groups and in a knockout. A pair is two entries' ids, or one and nobody."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from referee.matching import NOBODY, Pair, cheapest_matching, circle_round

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
        for pair in circle_round(founders, number)
        if still_in.issuperset(pair) and frozenset(pair) not in met
    ]
    has_late_entry = not still_in.issubset(founders)
    if owed and (has_late_entry or not pairs):
        to_play = Counter(entry for pair in owed for entry in pair)
        pairs = cheapest_matching({(a, b): -to_play[a] - to_play[b] for a, b in owed})
    if not pairs:
        return []
    paired = {entry for pair in pairs for entry in pair}
    return [*pairs, *((entry, NOBODY) for entry in playing if entry not in paired)]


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
