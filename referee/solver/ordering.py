"""Which moves the search tries, and in what order. It changes the speed and never the answer."""

import numpy as np

from referee.solver.moves import (
    ASK,
    BEST_PLAIN,
    BEST_TRUMP,
    HIDDEN,
    LED,
    LEFT,
    NONE,
    ON_TABLE,
    OURS,
    PLAYED,
    POINTS,
    SEATS,
    SUIT_BITS,
    SUIT_COUNT,
    SUIT_SETS,
    TRUMP,
    TURN,
    WHOLE_SUIT,
    Ints,
    card_of,
    in_hand,
    lean,
    legal,
    rank_of,
    ranks_in,
    seat_after,
    seat_of,
    suit_of,
)

MOVE_BITS = 6  # of an ordered move; those above are its promise
MOVE_MASK = (1 << MOVE_BITS) - 1

# A card's strength in a trick is 0 if it cannot win, 1 for the lowest rank, and more for a trump.
_HIGHEST = np.array([cards.bit_length() for cards in range(SUIT_SETS)])
_COUNT = np.array([cards.bit_count() for cards in range(SUIT_SETS)])
_TRUMPING = SUIT_BITS

# The promise of a move: the higher, the sooner it is tried. These were found by timing.
_FAVOURITE = 999  # it was best when this position was last searched
_USUAL = 300
_WINNING_LEAD = 40
_EACH_REPLY = 8  # that a lead leaves the opponents
_WINNING = 400
_SPENDING_A_TRUMP = 12
_SPENDING_A_MASTER = 10
_ASKING_TO_WIN, _ASKING_NEEDLESSLY, _ASKING_IN_VAIN = 450, 350, 200
_SUIT_POINTS = 28  # the scale to which every game's points are brought


@lean
def count(cards: int) -> int:
    total = 0
    for suit in range(SUIT_COUNT):
        total += _COUNT[ranks_in(cards, suit)]
    return total


@lean
def order_moves(deal: Ints, state: Ints, favourite: int, moves: Ints) -> int:
    """Fills `moves`, the most promising first, and returns how many there are."""
    allowed = legal(deal, state)
    live = state[LEFT] | state[ON_TABLE]
    found = 0
    for suit in range(SUIT_COUNT):
        own = ranks_in(allowed, suit)
        if not own:
            continue
        ours, theirs, replies = _still_to_play(deal, state, state[LED] if state[PLAYED] else suit)
        others = ranks_in(live, suit) & ~own
        rank_above, points_above = SUIT_BITS, NONE
        while own:
            rank = _HIGHEST[own] - 1
            own ^= 1 << rank
            points = deal[POINTS + (1 << rank)]
            between = (1 << rank_above) - (1 << rank)
            # With no card between them and the same points, either of two will do.
            if points != points_above or others & between:
                card = SUIT_BITS * suit + rank
                promise = _promise(deal, state, card, ours, theirs, replies)
                if card == favourite:
                    promise += _FAVOURITE
                found = _insert(moves, found, promise << MOVE_BITS | card)
            rank_above, points_above = rank, points
    if allowed >> ASK:
        found = _insert(moves, found, _promise_of_asking(deal, state) << MOVE_BITS | ASK)
    return found


@lean
def _insert(moves: Ints, found: int, new: int) -> int:
    place = found
    while place and moves[place - 1] < new:
        moves[place] = moves[place - 1]
        place -= 1
    moves[place] = new
    return found + 1


@lean
def _is_with_the_mover(deal: Ints, state: Ints, seat: int) -> bool:
    return deal[OURS + seat] == deal[OURS + state[TURN]]


@lean
def _still_to_play(deal: Ints, state: Ints, led: int) -> tuple[int, int, int]:
    """The strongest card that the mover's partner could add, the opponents', and their choices."""
    ours = theirs = replies = 0
    seat = state[TURN]
    for _ in range(deal[SEATS] - 1 - state[PLAYED]):
        seat = seat_after(deal, seat)
        hand = in_hand(deal, state, seat)
        following = ranks_in(hand, led)
        trumps = ranks_in(hand, deal[TRUMP])
        strength = _HIGHEST[following]
        if trumps and (led == deal[TRUMP] or not following):
            strength = _HIGHEST[trumps] + _TRUMPING
        if _is_with_the_mover(deal, state, seat):
            ours = max(ours, strength)
        else:
            theirs = max(theirs, strength)
            replies += _COUNT[following] if following else count(hand)
    return ours, theirs, replies


@lean
def _promise(deal: Ints, state: Ints, card: int, ours: int, theirs: int, replies: int) -> int:
    suit, rank = suit_of(card), rank_of(card)
    points = deal[POINTS + (1 << rank)] * _SUIT_POINTS // deal[POINTS + WHOLE_SUIT]
    led = state[LED] if state[PLAYED] else suit
    own = rank + 1 if suit == led else 0
    if suit == deal[TRUMP] and (suit == led or not state[HIDDEN]):
        own = rank + 1 + _TRUMPING
    if not state[PLAYED]:
        promise = _USUAL - _EACH_REPLY * replies + (rank if own > theirs else -points)
        return promise + _WINNING_LEAD if max(own, ours) > theirs else promise

    trumped = state[BEST_TRUMP] != NONE and (led == deal[TRUMP] or not state[HIDDEN])
    best = state[BEST_TRUMP if trumped else BEST_PLAIN]
    strength = rank_of(card_of(best)) + 1 + (_TRUMPING if trumped else 0)
    if _is_with_the_mover(deal, state, seat_of(best)):
        ours = max(ours, strength)
    else:
        theirs = max(theirs, strength)
    spent = rank
    if suit == deal[TRUMP] and suit != led:
        spent += _SPENDING_A_TRUMP
    if ranks_in(state[LEFT], suit) >> rank == 1:  # no higher card of its suit is left
        spent += _SPENDING_A_MASTER
    if max(own, ours) > theirs:
        return _WINNING + 2 * points - spent
    return _USUAL - 2 * points - spent


@lean
def _promise_of_asking(deal: Ints, state: Ints) -> int:
    ours, theirs, _ = _still_to_play(deal, state, state[LED])
    best = state[BEST_PLAIN]
    holds_the_trick = max(ours, rank_of(card_of(best)) + 1) > theirs
    if holds_the_trick and _is_with_the_mover(deal, state, seat_of(best)):
        return _ASKING_NEEDLESSLY
    trumps = ranks_in(in_hand(deal, state, state[TURN]), deal[TRUMP])
    return _ASKING_TO_WIN if trumps and _HIGHEST[trumps] + _TRUMPING > theirs else _ASKING_IN_VAIN
