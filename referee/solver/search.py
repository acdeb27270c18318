"""Alpha-beta with a null window and a transposition table.

It keeps its own stack, because numba cannot cache a recursive function.
"""

import numpy as np

from referee.solver.compiling import Ints, compiled, count, lean, onward, pointer
from referee.solver.moves import (
    ALIKE,
    ASK,
    HIDDEN,
    LAST,
    LEFT,
    MOST_NODES,
    NODES,
    NONE,
    OURS,
    PLAYED,
    SEATS,
    STATE,
    SUIT_BITS,
    SUIT_COUNT,
    SUIT_SETS,
    TO_TAKE,
    TRUMPS_LED,
    TURN,
    WHOLE_PACK,
    move,
    ranks_in,
)
from referee.solver.ordering import MOVE_MASK, order_moves

GAVE_UP = -1  # in place of a value
_DEEPEST = 35  # levels: one for each card, one for a request, and the two ends
_MOST_MOVES = 17  # sixteen cards and a request
_TRIES_NEAR_A_GUESS = 2  # after which the range is halved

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
_KILLER = STATE + 9
_ORDER = STATE + 10  # the moves
_LEVEL = _ORDER + _MOST_MOVES  # its length

# From its lowest bit, an entry of the table is a key, two bounds, and the lead that was best.
_TURN_AT, _HIDDEN_AT, _TRUMPS_LED_AT = ASK, ASK + 2, ASK + 3  # in the key, above the cards
_LOW_AT, _HIGH_AT, _FAVOURITE_AT = 36, 46, 56
_KEY_MASK = (1 << _LOW_AT) - 1
MOST_POINTS = (1 << _HIGH_AT - _LOW_AT) - 1
_SCATTER = 0x2545F4914F6CDD1D  # an odd number whose multiples spread keys evenly


@compiled
def value(deal: Ints, state: Ints, guess: int, table: Ints) -> int:
    """The points that we take from here with best play. `guess` may be `NONE`."""
    low, high = 0, bound(deal, state, MOST_POINTS, table)
    tries_near_guess = 0 if guess == NONE else _TRIES_NEAR_A_GUESS
    while low < high:
        need = (low + high + 1) // 2
        if tries_near_guess > 0:
            need = min(max(guess, low + 1), high)
            tries_near_guess -= 1
        guess = bound(deal, state, need, table)
        if guess == GAVE_UP:
            return GAVE_UP
        if guess >= need:
            low = guess
        else:
            high = guess
    return low


@compiled
def bound(deal: Ints, root: Ints, need: int, table: Ints) -> int:
    """If we can force `need` more points, at least this many can be; if not, at most this many."""
    stack = np.full(_DEEPEST * _LEVEL, NONE, np.int64)
    for field in range(STATE):
        stack[field] = root[field]
    stack[_NEED] = need
    stack[_BEST] = _search(pointer(deal), pointer(stack), pointer(table), len(table))
    return stack[_BEST]  # which also keeps the array until its pointer is done with


@lean
def _search(deal: Ints, stack: Ints, table: Ints, size: int) -> int:
    least_last = most_last = deal[LAST]
    for seat in range(deal[SEATS]):
        least_last = min(least_last, deal[LAST + seat])
        most_last = max(most_last, deal[LAST + seat])

    depth = found = 0
    entering = True  # or else coming back to this level, with what was `found` at the one below
    while depth >= 0:
        here = onward(stack, depth * _LEVEL)
        below, order = onward(here, _LEVEL), onward(here, _ORDER)
        ours, need = deal[OURS + here[TURN]], here[_NEED]
        if entering:
            low = high = 0
            favourite = NONE
            if here[LEFT]:
                low, high = least_last, here[TO_TAKE] + most_last
            if here[PLAYED] == 0 and low < need <= high:
                here[_KEY] = _key(deal, here)
                entry = _look_up(table, size, here[_KEY])
                if entry:
                    low = entry >> _LOW_AT & MOST_POINTS
                    high = entry >> _HIGH_AT & MOST_POINTS
                    favourite = entry >> _FAVOURITE_AT & MOVE_MASK
            if not low < need <= high:  # the bounds already answer it
                found = low if low >= need else high
                depth -= 1
                entering = False
                continue
            deal[NODES] += 1
            if deal[NODES] == deal[MOST_NODES]:
                return GAVE_UP
            here[_LOW] = low
            here[_HIGH] = high
            here[_FAVOURITE] = favourite & MOVE_MASK
            here[_MOVES] = order_moves(deal, here, favourite, here[_KILLER], order)
            here[_NEXT] = 0
            here[_BEST] = -1 if ours else MOST_POINTS
        else:
            found += here[_GAIN]
            here[_BEST] = max(here[_BEST], found) if ours else min(here[_BEST], found)
            good_enough = (found >= need) == (ours == 1)
            if good_enough or here[_NEXT] == here[_MOVES]:
                found = here[_BEST]
                if here[PLAYED] == 0:
                    here[_LOW if found >= need else _HIGH] = found
                    if good_enough:
                        here[_FAVOURITE] = here[_KILLER] = order[here[_NEXT] - 1] & MOVE_MASK
                    _store(table, size, here)
                depth -= 1
                continue

        here[_GAIN] = move(deal, here, order[here[_NEXT]] & MOVE_MASK, below)
        below[_NEED] = need - here[_GAIN]
        here[_NEXT] += 1
        depth += 1
        entering = True
    return found


@lean
def _key(deal: Ints, state: Ints) -> int:
    key = state[TURN] << _TURN_AT | state[HIDDEN] << _HIDDEN_AT
    key |= state[TRUMPS_LED] << _TRUMPS_LED_AT
    for suit in range(SUIT_COUNT):
        alike = deal[ALIKE + SUIT_SETS * suit + ranks_in(state[LEFT], suit)]
        key |= alike << SUIT_BITS * suit
    return key


@lean
def _bucket(size: int, key: int) -> int:
    """The first of the two places that this key may have."""
    return (key * _SCATTER >> _LOW_AT) & (size - 2)


@lean
def _look_up(table: Ints, size: int, key: int) -> int:
    at = _bucket(size, key)
    if table[at] & _KEY_MASK == key:
        return table[at]
    return table[at + 1] if table[at + 1] & _KEY_MASK == key else 0


@lean
def _store(table: Ints, size: int, level: Ints) -> None:
    """The first of a bucket's two places is for whichever has more cards, and so took more work."""
    entry = level[_KEY] | level[_LOW] << _LOW_AT | level[_HIGH] << _HIGH_AT
    entry |= level[_FAVOURITE] << _FAVOURITE_AT
    at = _bucket(size, level[_KEY])
    table[at + 1 if count(entry & WHOLE_PACK) < count(table[at] & WHOLE_PACK) else at] = entry
