"""The rules of play as the compiled search needs them.

A card is a bit: eight to a suit, the strongest highest. A state is a row of integers.
"""

import numpy as np

from referee.solver.compiling import Ints, bit_length, compiled, lean

SUIT_BITS = 8
SUIT_SETS = 1 << SUIT_BITS  # how many sets of one suit's cards there are
WHOLE_SUIT = SUIT_SETS - 1
SUIT_COUNT = NO_SUIT = 4
ASK = SUIT_COUNT * SUIT_BITS  # the one move that is not a card
WHOLE_PACK = (1 << ASK) - 1
NONE = -1

# The places in a state.
LEFT = 0  # the cards not yet played
ON_TABLE = 1
TURN = 2
PLAYED = 3  # how many cards are on the table
LED = 4
BEST_PLAIN = 5  # the trick's best card of the suit led, with its seat, as `laid_by` packs them
BEST_TRUMP = 6
HIDDEN = 7  # whether trumps are
ASKED = 8  # whether the player on turn has just asked for them
TRUMPS_LED = 9  # whether the hidden suit has been, where that matters
TO_TAKE = 10  # the points in the cards that are left or on the table
AT_STAKE = 11  # those on the table
STATE = 12  # its length

# The places in a deal, which is one array. The last five on this line are the `PlayRules`.
SEATS, TRUMP, BIDDER, FACE_DOWN, MUST_ASK, MUST_TRUMP, LATER, NO_HIDDEN_LEAD, NO_UNDERCUT = range(9)
NODES = 9  # how many positions have been searched
MOST_NODES = 10  # after which a search gives up, unless it is 0
HANDS = 12  # by seat
OURS = 16  # by seat, whether it wants our points to be high
LAST = 20  # by seat, what we gain if it takes the last trick
COUNTS = 24  # by seat, whether its tricks are our points. A lone player's partner's are not
POINTS = 28  # by the cards of one suit
ALIKE = POINTS + SUIT_SETS  # by suit and its cards: one set that stands for all that play the same
DEAL = ALIKE + SUIT_COUNT * SUIT_SETS  # its length


@lean
def of_suit(suit: int) -> int:
    """All of its cards, and none for `NO_SUIT`."""
    return (WHOLE_SUIT << SUIT_BITS * suit) & WHOLE_PACK


@lean
def ranks_in(cards: int, suit: int) -> int:
    """Those of one suit, moved down to the lowest bits."""
    return cards >> SUIT_BITS * suit & WHOLE_SUIT


@lean
def suit_of(card: int) -> int:
    return card >> 3


@lean
def rank_of(card: int) -> int:
    return card & (SUIT_BITS - 1)


@lean
def laid_by(card: int, seat: int) -> int:
    """One number for both, which is greater for the stronger card."""
    return card << 2 | seat


@lean
def card_of(laid: int) -> int:
    return laid >> 2


@lean
def seat_of(laid: int) -> int:
    return laid & 3


@lean
def seat_after(deal: Ints, seat: int) -> int:
    return seat + 1 if seat + 1 < deal[SEATS] else 0


@lean
def are_partners(deal: Ints, seat: int, other: int) -> bool:
    return deal[OURS + seat] == deal[OURS + other]


@lean
def points_of(deal: Ints, card: int) -> int:
    return deal[POINTS + (1 << rank_of(card))]


@lean
def points_in(deal: Ints, cards: int) -> int:
    points = 0
    for suit in range(SUIT_COUNT):
        points += deal[POINTS + ranks_in(cards, suit)]
    return points


@compiled
def start(deal: Ints, cards: int, leader: int, hidden: int, state: Ints) -> None:
    """Fills in the state before a lead, with these cards left."""
    state[:STATE] = 0
    state[LEFT] = cards
    state[TO_TAKE] = points_in(deal, cards)
    state[TURN] = leader
    state[BEST_PLAIN] = state[BEST_TRUMP] = NONE
    state[HIDDEN] = hidden


@lean
def in_hand(deal: Ints, state: Ints, seat: int) -> int:
    """The card that lies face down is not, while trumps are hidden (T12)."""
    return deal[HANDS + seat] & state[LEFT] & ~(deal[FACE_DOWN] * state[HIDDEN])


@lean
def legal(deal: Ints, state: Ints) -> int:
    """A bit for each move. A test holds this to `referee.rules.moves.legal_moves`."""
    hand = in_hand(deal, state, state[TURN])
    trumps = of_suit(deal[TRUMP])
    plain = hand & ~trumps
    if state[PLAYED] == 0:
        banned = deal[NO_HIDDEN_LEAD] and state[HIDDEN] and not state[TRUMPS_LED]
        return plain if banned and plain and state[TURN] == deal[BIDDER] else hand
    following = hand & of_suit(state[LED])
    if following:
        return following
    if state[HIDDEN]:
        return 1 << ASK if deal[MUST_ASK] else 1 << ASK | hand
    if state[ASKED] and deal[MUST_TRUMP] and hand & trumps:
        return hand & trumps
    if deal[NO_UNDERCUT] and state[BEST_TRUMP] != NONE and plain:
        lower = (1 << card_of(state[BEST_TRUMP])) - 1
        return hand & ~(trumps & lower)
    return hand


@lean
def move(deal: Ints, state: Ints, chosen: int, after: Ints) -> int:
    """Fills in `after`, which may be `state` itself, and returns the points that we take by it."""
    for field in range(STATE):
        after[field] = state[field]
    if chosen == ASK:
        after[HIDDEN] = after[TRUMPS_LED] = 0
        after[ASKED] = 1
        return 0
    suit = suit_of(chosen)
    laid = laid_by(chosen, state[TURN])
    after[LEFT] &= ~(1 << chosen)
    after[ON_TABLE] |= 1 << chosen
    after[ASKED] = 0
    after[AT_STAKE] += points_of(deal, chosen)
    if state[PLAYED] == 0:
        after[LED] = suit
        if deal[NO_HIDDEN_LEAD] and state[HIDDEN] and suit == deal[TRUMP]:
            after[TRUMPS_LED] = 1
    if suit == after[LED]:
        after[BEST_PLAIN] = max(laid, state[BEST_PLAIN])
    if suit == deal[TRUMP] and not (state[HIDDEN] and deal[LATER]):  # T6
        after[BEST_TRUMP] = max(laid, state[BEST_TRUMP])
    after[PLAYED] += 1
    if after[PLAYED] < deal[SEATS]:
        after[TURN] = seat_after(deal, state[TURN])
        return 0

    trumped = after[BEST_TRUMP] != NONE and not after[HIDDEN]
    winner = seat_of(after[BEST_TRUMP if trumped else BEST_PLAIN])
    taken = after[AT_STAKE] * deal[COUNTS + winner]
    after[TO_TAKE] -= after[AT_STAKE]
    after[TURN] = winner
    after[PLAYED] = after[ON_TABLE] = after[AT_STAKE] = 0
    after[BEST_PLAIN] = after[BEST_TRUMP] = NONE
    if deal[FACE_DOWN] and deal[HANDS + deal[BIDDER]] & after[LEFT] == deal[FACE_DOWN]:
        after[HIDDEN] = after[TRUMPS_LED] = 0  # it is turned up for the last trick (T13)
    return taken if after[LEFT] else taken + deal[LAST + winner]


_ON_THE_TABLE = 4  # in place of a seat, for the card that lies face down


@compiled
def find_alike(deal: Ints) -> None:
    """Only the order of a suit's cards matters, with their holders and their points."""
    kinds = np.empty(SUIT_BITS, np.int64)
    for suit in range(SUIT_COUNT):
        for rank in range(SUIT_BITS):
            kinds[rank] = SUIT_BITS * _holder(deal, suit, rank) + _lowest_alike(deal, rank)
        alike = deal[ALIKE + SUIT_SETS * suit :]
        alike[0] = 0
        # A set stands for the lowest cards that are of the same kinds, in the same order.
        for cards in range(1, SUIT_SETS):
            top = bit_length(cards) - 1
            lower = alike[cards ^ 1 << top]
            rank = bit_length(lower)
            while kinds[rank] != kinds[top]:
                rank += 1
            alike[cards] = lower | 1 << rank


@lean
def _holder(deal: Ints, suit: int, rank: int) -> int:
    bit = 1 << SUIT_BITS * suit + rank
    if deal[FACE_DOWN] == bit:
        return _ON_THE_TABLE
    for seat in range(deal[SEATS]):
        if deal[HANDS + seat] & bit:
            return seat
    return 0


@lean
def _lowest_alike(deal: Ints, rank: int) -> int:
    """The lowest of the run of ranks that are worth the same points as this one."""
    points = deal[POINTS + (1 << rank)]
    while rank and deal[POINTS + (1 << rank - 1)] == points:
        rank -= 1
    return rank
