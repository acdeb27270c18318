"""Ways to put things into pairs, for tournaments, leagues and club nights."""

from collections.abc import Mapping, Sequence

NOBODY = 0  # in place of an id: the other half of a bye, or the winner if neither came
Pair = tuple[int, int]


def circle_round(ids: Sequence[int], number: int) -> list[Pair]:
    """One round of all-play-all. One stays where it is, and the others move round by a place.

    >>> [circle_round([1, 2, 3], number) for number in (1, 2, 3)]
    [[(0, 3), (1, 2)], [(0, 1), (2, 3)], [(0, 2), (3, 1)]]
    """
    fixed, *ring = [NOBODY, *ids] if len(ids) % 2 else ids
    turn = (number - 1) % len(ring)
    order = [fixed, *ring[turn:], *ring[:turn]]
    return [(order[place], order[-1 - place]) for place in range(len(order) // 2)]


def rounds_for_all_to_meet(count: int) -> int:
    return count if count % 2 else count - 1


def cheapest_matching(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many pairs as can be, at the least cost."""
    import networkx  # it takes a while to load, and many evenings have no draw

    ceiling = max(costs.values(), default=0) + 1
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, ceiling - cost) for pair, cost in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((a, b) if (a, b) in costs else (b, a) for a, b in found)
