"""Which moves the search tries, and in what order. It changes the speed and never the answer."""

import numpy as np

from referee.solver.moves import (
    ASK,
    BEST_PLAIN,
    BEST_TRUMP,
    HIDDEN,
    LED,
    LEFT,
    ON_TABLE,
    OURS,
    PLAYED,
    POINTS,
    SEATS,
    TRUMP,
    TURN,
    Ints,
    in_hand,
    lean,
    legal,
)

_HIGHEST = np.array([cards.bit_length() for cards in range(256)])  # 1 is the lowest rank
_COUNT = np.array([cards.bit_count() for cards in range(256)])
_TRUMPING = 8  # added to a trump's strength


@lean
def count(cards: int) -> int:
    low = _COUNT[cards & 255] + _COUNT[cards >> 8 & 255]
    return low + _COUNT[cards >> 16 & 255] + _COUNT[cards >> 24 & 255]


@lean
def order_moves(deal: Ints, state: Ints, favourite: int, moves: Ints) -> int:
    """Fills `moves` with 64 * promise + move, the best first, and returns how many there are."""
    allowed, live, found = legal(deal, state), state[LEFT] | state[ON_TABLE], 0
    for suit in range(4):
        own = allowed >> 8 * suit & 255
        if not own:
            continue
        ours, theirs, replies = _still_to_play(deal, state, state[LED] if state[PLAYED] else suit)
        others = live >> 8 * suit & 255 & ~own
        above, above_worth = 8, -1
        while own:
            rank = _HIGHEST[own] - 1
            own ^= 1 << rank
            worth = deal[POINTS + (1 << rank)]
            # With no card between them and the same points, either of two will do.
            if worth != above_worth or others & (1 << above) - (1 << rank):
                card = 8 * suit + rank
                promise = _promise(deal, state, card, ours, theirs, replies)
                found = _insert(moves, found, 64 * (promise + 999 * (card == favourite)) + card)
            above, above_worth = rank, worth
    if allowed >> ASK:
        found = _insert(moves, found, 64 * _promise_of_asking(deal, state) + ASK)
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
def _still_to_play(deal: Ints, state: Ints, led: int) -> tuple[int, int, int]:
    """The strongest card that the mover's partner could add, the opponents', and their choices."""
    ours = theirs = replies = 0
    seat = state[TURN]
    for _ in range(deal[SEATS] - 1 - state[PLAYED]):
        seat = seat + 1 if seat + 1 < deal[SEATS] else 0
        hand = in_hand(deal, state, seat)
        following, trumps = hand >> 8 * led & 255, hand >> 8 * deal[TRUMP] & 255
        strength = _HIGHEST[following] + _TRUMPING * (led == deal[TRUMP] and following != 0)
        if trumps and not following:
            strength = _HIGHEST[trumps] + _TRUMPING
        if deal[OURS + seat] == deal[OURS + state[TURN]]:
            ours = max(ours, strength)
        else:
            theirs = max(theirs, strength)
            replies += _COUNT[following] if following else count(hand)
    return ours, theirs, replies


@lean
def _promise(deal: Ints, state: Ints, card: int, ours: int, theirs: int, replies: int) -> int:
    suit, rank, worth = card >> 3, card & 7, deal[POINTS + (1 << (card & 7))]
    worth = worth * 28 // deal[POINTS + 255]  # so that both games are on one scale
    led = state[LED] if state[PLAYED] else suit
    trumping = suit == deal[TRUMP] and (suit == led or not state[HIDDEN])
    own = rank + 1 + _TRUMPING if trumping else (rank + 1) * (suit == led)
    if state[PLAYED]:
        trumped = state[BEST_TRUMP] >= 0 and (led == deal[TRUMP] or not state[HIDDEN])
        best = state[BEST_TRUMP if trumped else BEST_PLAIN]
        strength = (best >> 2 & 7) + 1 + _TRUMPING * trumped
        if deal[OURS + (best & 3)] == deal[OURS + state[TURN]]:
            ours = max(ours, strength)
        else:
            theirs = max(theirs, strength)
    master = (state[LEFT] >> 8 * suit & 255) >> rank == 1
    if not state[PLAYED]:
        return (
            300 + 40 * (max(own, ours) > theirs) - 8 * replies + (rank if own > theirs else -worth)
        )
    spent = 12 * (suit == deal[TRUMP] and suit != led) + 10 * master
    if max(own, ours) > theirs:
        return 400 + 2 * worth - rank - spent
    return 300 - 2 * worth - rank - spent


@lean
def _promise_of_asking(deal: Ints, state: Ints) -> int:
    ours, theirs, _ = _still_to_play(deal, state, state[LED])
    trumps = in_hand(deal, state, state[TURN]) >> 8 * deal[TRUMP] & 255
    if deal[OURS + (state[BEST_PLAIN] & 3)] == deal[OURS + state[TURN]]:
        ours = max(ours, (state[BEST_PLAIN] >> 2 & 7) + 1)
        if ours > theirs:
            return 350
    return 450 if trumps and _HIGHEST[trumps] + _TRUMPING > theirs else 200
