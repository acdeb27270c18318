"""Alpha-beta with a null window and a transposition table.

It keeps its own stack, because numba cannot cache a recursive function.
"""

import numpy as np

from referee.solver.moves import (
    ALIKE,
    HIDDEN,
    LAST,
    LEFT,
    ON_TABLE,
    OURS,
    PLAYED,
    SEATS,
    STATE,
    TRUMPS_LED,
    TURN,
    Ints,
    compiled,
    lean,
    move,
    points_in,
)
from referee.solver.ordering import count, order_moves

_DEEPEST = 35
# Of a level of the stack, after its state.
_NEED, _BEST, _GAIN, _NEXT, _MOVES, _KEY, _LOW, _HIGH, _CHOSEN = range(STATE, STATE + 9)
# An entry of the table is a key of 36 bits, two bounds of 10, and the lead that was best.
_KEY_BITS = (1 << 36) - 1


@compiled
def bound(deal: Ints, root: Ints, need: int, table: Ints) -> int:
    """If we can force `need` more points, at least this many can be; if not, at most this many."""
    stack, moves = np.empty((_DEEPEST, _CHOSEN + 1), np.int64), np.empty((_DEEPEST, 17), np.int64)
    for field in range(STATE):
        stack[0, field] = root[field]
    least_last, most_last = deal[LAST], deal[LAST]
    for seat in range(deal[SEATS]):
        least_last, most_last = (
            min(least_last, deal[LAST + seat]),
            max(most_last, deal[LAST + seat]),
        )
    stack[0, _NEED], depth, value, entering = need, 0, 0, True
    while depth >= 0:
        here = stack[depth]
        ours = deal[OURS + here[TURN]]
        if entering:
            low, high, favourite = 0, 0, -1
            if here[LEFT]:
                low, high = least_last, points_in(deal, here[LEFT] | here[ON_TABLE]) + most_last
            if here[PLAYED] == 0 and low < here[_NEED] <= high:
                here[_KEY] = _key(deal, here)
                known = _look_up(table, here[_KEY])
                if known:
                    low, high, favourite = known >> 36 & 1023, known >> 46 & 1023, known >> 56 & 63
            if not low < here[_NEED] <= high:
                value, depth, entering = low if low >= here[_NEED] else high, depth - 1, False
                continue
            here[_LOW], here[_HIGH], here[_CHOSEN] = low, high, favourite & 63
            here[_MOVES], here[_NEXT] = order_moves(deal, here, favourite, moves[depth]), 0
            here[_BEST] = -1 if ours else 1023
        else:
            value += here[_GAIN]
            here[_BEST] = max(here[_BEST], value) if ours else min(here[_BEST], value)
            enough = (value >= here[_NEED]) == (ours == 1)
            if enough or here[_NEXT] == here[_MOVES]:
                value = here[_BEST]
                if here[PLAYED] == 0:
                    here[_LOW if value >= here[_NEED] else _HIGH] = value
                    chosen = moves[depth, here[_NEXT] - 1] & 63 if enough else here[_CHOSEN]
                    _store(table, here[_KEY] | here[_LOW] << 36 | here[_HIGH] << 46 | chosen << 56)
                depth -= 1
                continue
        here[_GAIN] = move(deal, here, moves[depth, here[_NEXT]] & 63, stack[depth + 1])
        stack[depth + 1, _NEED] = here[_NEED] - here[_GAIN]
        here[_NEXT] += 1
        depth, entering = depth + 1, True
    return value


@lean
def _key(deal: Ints, state: Ints) -> int:
    key = state[TURN] << 32 | state[HIDDEN] << 34 | state[TRUMPS_LED] << 35
    for suit in range(4):
        key |= deal[ALIKE + 256 * suit + (state[LEFT] >> 8 * suit & 255)] << 8 * suit
    return key


@lean
def _bucket(table: Ints, key: int) -> int:
    return (key * 0x2545F4914F6CDD1D >> 36) & (len(table) - 2)


@lean
def _look_up(table: Ints, key: int) -> int:
    at = _bucket(table, key)
    if table[at] & _KEY_BITS == key:
        return table[at]
    return table[at + 1] if table[at + 1] & _KEY_BITS == key else 0


@lean
def _store(table: Ints, entry: int) -> None:
    """The first of a bucket's two places is for whichever took more work."""
    at = _bucket(table, entry & _KEY_BITS)
    table[at + (count(entry) < count(table[at]))] = entry
