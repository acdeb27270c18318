"""Alpha-beta with a null window and a transposition table.

It keeps its own stack, because numba cannot cache a recursive function.
"""

import numpy as np

from referee.solver.moves import (
    ALIKE,
    ASK,
    HIDDEN,
    LAST,
    LEFT,
    NONE,
    ON_TABLE,
    OURS,
    PLAYED,
    SEATS,
    STATE,
    SUIT_BITS,
    SUIT_COUNT,
    SUIT_SETS,
    TRUMPS_LED,
    TURN,
    Ints,
    compiled,
    lean,
    move,
    points_in,
    ranks_in,
)
from referee.solver.ordering import MOVE_MASK, count, order_moves

_DEEPEST = 35  # levels: one for each card, one for a request, and the two ends
_MOST_MOVES = 17  # sixteen cards and a request

# The places in a level of the stack, after its state.
_NEED = STATE  # the points that we are trying to force
_BEST = STATE + 1  # the best value so far, for whoever is on turn
_GAIN = STATE + 2  # what the move that is being tried took at once
_NEXT = STATE + 3  # the place of the next move to try
_MOVES = STATE + 4  # how many there are
_KEY = STATE + 5
_LOW = STATE + 6  # the bounds that were known on entering
_HIGH = STATE + 7
_FAVOURITE = STATE + 8
_LEVEL = STATE + 9  # its length

# From its lowest bit, an entry of the table is a key, two bounds, and the lead that was best.
_TURN_AT, _HIDDEN_AT, _TRUMPS_LED_AT = ASK, ASK + 2, ASK + 3  # in the key, above the cards
_LOW_AT, _HIGH_AT, _FAVOURITE_AT = 36, 46, 56
_KEY_MASK = (1 << _LOW_AT) - 1
MOST_POINTS = (1 << _HIGH_AT - _LOW_AT) - 1
_SCATTER = 0x2545F4914F6CDD1D  # an odd number whose multiples spread keys evenly


@compiled
def bound(deal: Ints, root: Ints, need: int, table: Ints) -> int:
    """If we can force `need` more points, at least this many can be; if not, at most this many."""
    stack = np.empty((_DEEPEST, _LEVEL), np.int64)
    moves = np.empty((_DEEPEST, _MOST_MOVES), np.int64)
    for field in range(STATE):
        stack[0, field] = root[field]
    stack[0, _NEED] = need
    least_last = most_last = deal[LAST]
    for seat in range(deal[SEATS]):
        least_last = min(least_last, deal[LAST + seat])
        most_last = max(most_last, deal[LAST + seat])

    depth = value = 0
    entering = True  # or else coming back to this level, with the `value` of the one below
    while depth >= 0:
        here = stack[depth]
        ours = deal[OURS + here[TURN]]
        if entering:
            low = high = 0
            favourite = NONE
            if here[LEFT]:
                low = least_last
                high = points_in(deal, here[LEFT] | here[ON_TABLE]) + most_last
            if here[PLAYED] == 0 and low < here[_NEED] <= high:
                here[_KEY] = _key(deal, here)
                entry = _look_up(table, here[_KEY])
                if entry:
                    low = entry >> _LOW_AT & MOST_POINTS
                    high = entry >> _HIGH_AT & MOST_POINTS
                    favourite = entry >> _FAVOURITE_AT & MOVE_MASK
            if not low < here[_NEED] <= high:  # the bounds already answer it
                value = low if low >= here[_NEED] else high
                depth -= 1
                entering = False
                continue
            here[_LOW] = low
            here[_HIGH] = high
            here[_FAVOURITE] = favourite & MOVE_MASK
            here[_MOVES] = order_moves(deal, here, favourite, moves[depth])
            here[_NEXT] = 0
            here[_BEST] = -1 if ours else MOST_POINTS
        else:
            value += here[_GAIN]
            here[_BEST] = max(here[_BEST], value) if ours else min(here[_BEST], value)
            good_enough = (value >= here[_NEED]) == (ours == 1)
            if good_enough or here[_NEXT] == here[_MOVES]:
                value = here[_BEST]
                if here[PLAYED] == 0:
                    here[_LOW if value >= here[_NEED] else _HIGH] = value
                    if good_enough:
                        here[_FAVOURITE] = moves[depth, here[_NEXT] - 1] & MOVE_MASK
                    _store(table, here)
                depth -= 1
                continue
        here[_GAIN] = move(deal, here, moves[depth, here[_NEXT]] & MOVE_MASK, stack[depth + 1])
        stack[depth + 1, _NEED] = here[_NEED] - here[_GAIN]
        here[_NEXT] += 1
        depth += 1
        entering = True
    return value


@lean
def _key(deal: Ints, state: Ints) -> int:
    key = state[TURN] << _TURN_AT | state[HIDDEN] << _HIDDEN_AT
    key |= state[TRUMPS_LED] << _TRUMPS_LED_AT
    for suit in range(SUIT_COUNT):
        alike = deal[ALIKE + SUIT_SETS * suit + ranks_in(state[LEFT], suit)]
        key |= alike << SUIT_BITS * suit
    return key


@lean
def _bucket(table: Ints, key: int) -> int:
    """The first of the two places that this key may have."""
    return (key * _SCATTER >> _LOW_AT) & (len(table) - 2)


@lean
def _look_up(table: Ints, key: int) -> int:
    at = _bucket(table, key)
    if table[at] & _KEY_MASK == key:
        return table[at]
    return table[at + 1] if table[at + 1] & _KEY_MASK == key else 0


@lean
def _store(table: Ints, level: Ints) -> None:
    """The first of a bucket's two places is for whichever has more cards, and so took more work."""
    entry = level[_KEY] | level[_LOW] << _LOW_AT | level[_HIGH] << _HIGH_AT
    entry |= level[_FAVOURITE] << _FAVOURITE_AT
    at = _bucket(table, level[_KEY])
    table[at + 1 if count(entry) < count(table[at]) else at] = entry
