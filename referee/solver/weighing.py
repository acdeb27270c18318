"""What each of a player's moves comes to in each of many worlds: played out, or solved."""

import numpy as np

from referee.solver.compiling import Floats, Ints, compiled
from referee.solver.moves import (
    ASKED,
    COUNTS,
    FACE_DOWN,
    HANDS,
    LAST,
    NO_HIDDEN_LEAD,
    NODES,
    NONE,
    OURS,
    SEATS,
    STATE,
    TO_TAKE,
    TRUMP,
    TRUMPS_LED,
    TURN,
    find_alike,
    move,
    start,
)
from referee.solver.rule_of_thumb import chance_of_move, play_out
from referee.solver.search import GAVE_UP, bound, value
from referee.solver.worlds import HELD, ITS_FACE_DOWN, ITS_TRUMP, MOST_SEATS, NEXT_HELD

# The places in a situation, which is how the trick in play has gone so far.
LEADER = 0
WAS_HIDDEN = 1  # whether trumps were, at its lead
SUITS_LED = 2  # a bit for each, in earlier tricks
HAS_ASKED = 3
LAST_WORTH = 4
ON_THE_TABLE = 5  # by seat
ITS_MOVES = ON_THE_TABLE + MOST_SEATS  # the rest, in order

# How closely a move is valued.
EXACTLY, IF_BEST, ALL_OR_NOTHING = range(3)


@compiled
def played_out(deal: Ints, situation: Ints, worlds: Ints, moves: Ints) -> Ints:
    """By world and move, the points that we take by rule of thumb. A move may be `NONE`."""
    taken = np.zeros((len(worlds), len(moves)), np.int64)
    state = np.empty(STATE, np.int64)
    for place in range(len(worlds)):
        world = worlds[place]
        has_a_second_hand = world[NEXT_HELD] != 0
        for column in range(len(moves)):
            _set_last(deal, 0 if has_a_second_hand else situation[LAST_WORTH])
            _arrive(deal, situation, world, state)
            points = 0 if moves[column] == NONE else move(deal, state, moves[column], state)
            points += play_out(deal, state)
            if has_a_second_hand:
                _set_last(deal, situation[LAST_WORTH])
                start(deal, _deal_second_hand(deal, world), state[TURN], 0, state)
                points += play_out(deal, state)
            taken[place, column] = points
    return taken


@compiled
def likelihoods(
    deal: Ints, situation: Ints, worlds: Ints, seat: int, looseness: float, whim: float
) -> Floats:
    """In each world, of the others' having played as they have.

    This situation is the whole hand so far, with all that each seat has played as on the table.
    """
    found = np.ones(len(worlds))
    state = np.empty(STATE, np.int64)
    for place in range(len(worlds)):
        _arrive(deal, situation[:ITS_MOVES], worlds[place], state)
        for made in situation[ITS_MOVES:]:
            if state[TURN] != seat:
                found[place] *= chance_of_move(deal, state, made, looseness, whim)
            move(deal, state, made, state)
    return found


@compiled
def solved(
    deal: Ints, situation: Ints, worlds: Ints, moves: Ints, how: int, enough: int, table: Ints
) -> Ints:
    """The same with best play, for as many worlds as are done when `enough` has been searched."""
    taken = np.zeros((len(worlds), len(moves)), np.int64)
    state = np.empty(STATE, np.int64)
    for place in range(len(worlds)):
        _set_last(deal, situation[LAST_WORTH])
        is_done = deal[NODES] >= enough or not _solve_second_hand(deal, worlds[place], table)
        if is_done:
            return taken[:place]
        _arrive(deal, situation, worlds[place], state)
        find_alike(deal)
        table[:] = 0
        if not _solve_each(deal, state, moves, how, table, taken[place]):
            return taken[:place]
    return taken


@compiled
def _solve_each(deal: Ints, state: Ints, moves: Ints, how: int, table: Ints, taken: Ints) -> bool:
    """Returns whether it finished."""
    after = np.empty(STATE, np.int64)
    is_ours = deal[OURS + state[TURN]]
    best = NONE
    for column in range(len(moves)):
        gain = move(deal, state, moves[column], after)
        if how == ALL_OR_NOTHING:
            rest = bound(deal, after, after[TO_TAKE], table)
        elif how == IF_BEST and best != NONE:
            rest = bound(deal, after, best - gain + 1 - is_ours, table)
            is_worse = gain + rest < best if is_ours else gain + rest > best
            if rest != GAVE_UP and not is_worse:
                rest = value(deal, after, rest + is_ours, table)
        else:
            rest = value(deal, after, NONE if best == NONE else max(0, best - gain), table)
        if rest == GAVE_UP:
            return False
        taken[column] = gain + rest
        if best == NONE or (taken[column] > best) == is_ours:
            best = taken[column]
    return True


@compiled
def _solve_second_hand(deal: Ints, world: Ints, table: Ints) -> bool:
    """Whoever takes the first hand's last trick leads to it. Returns whether it finished."""
    if not world[NEXT_HELD]:
        return True
    cards = _deal_second_hand(deal, world)
    find_alike(deal)
    table[:] = 0
    state, worth = np.empty(STATE, np.int64), np.zeros(MOST_SEATS, np.int64)
    for seat in range(deal[SEATS]):
        start(deal, cards, seat, 0, state)
        worth[seat] = value(deal, state, NONE, table)
        if worth[seat] == GAVE_UP:
            return False
    for seat in range(deal[SEATS]):
        deal[LAST + seat] = worth[seat]
    return True


@compiled
def _deal_second_hand(deal: Ints, world: Ints) -> int:
    cards = 0
    deal[TRUMP] = world[ITS_TRUMP]
    for seat in range(deal[SEATS]):
        deal[HANDS + seat] = world[NEXT_HELD + seat]
        cards |= world[NEXT_HELD + seat]
    return cards


@compiled
def _set_last(deal: Ints, worth: int) -> None:
    for seat in range(deal[SEATS]):
        deal[LAST + seat] = worth * deal[COUNTS + seat]


@compiled
def _arrive(deal: Ints, situation: Ints, world: Ints, state: Ints) -> None:
    """Deals the world, and plays the trick so far in it."""
    cards = 0
    deal[TRUMP], deal[FACE_DOWN] = world[ITS_TRUMP], world[ITS_FACE_DOWN]
    for seat in range(deal[SEATS]):
        deal[HANDS + seat] = world[HELD + seat] | situation[ON_THE_TABLE + seat]
        cards |= deal[HANDS + seat]
    start(deal, cards, situation[LEADER], situation[WAS_HIDDEN], state)
    if deal[NO_HIDDEN_LEAD] and situation[WAS_HIDDEN]:
        state[TRUMPS_LED] = situation[SUITS_LED] >> deal[TRUMP] & 1
    for place in range(ITS_MOVES, len(situation)):
        move(deal, state, situation[place], state)
    state[ASKED] = situation[HAS_ASKED]
