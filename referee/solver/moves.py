"""The rules of play as the compiled search needs them.

A card is a bit: eight to a suit, the strongest highest. A state is a row of integers.
"""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from numba import config, njit
from platformdirs import user_cache_path

Ints: TypeAlias = Any  # an array of int64, whose items numba takes as ints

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
STATE = 10  # its length

# The places in a deal, which is one array. The last five on this line are the `PlayRules`.
SEATS, TRUMP, BIDDER, FACE_DOWN, MUST_ASK, MUST_TRUMP, LATER, NO_HIDDEN_LEAD, NO_UNDERCUT = range(9)
HANDS = 12  # by seat
OURS = 16  # by seat, whether it is on the side whose points are counted
LAST = 20  # by seat, what we gain if it takes the last trick
POINTS = 24  # by the cards of one suit
ALIKE = POINTS + SUIT_SETS  # by suit and its cards: one set that stands for all that play the same
DEAL = ALIKE + SUIT_COUNT * SUIT_SETS  # its length

# numba notices a change to a function's own file, but not to the files of those that it calls.
_FILES = (Path(__file__).with_name(f"{name}.py") for name in ("moves", "ordering", "search"))
_EDITION = f"solver-{zlib.crc32(b''.join(map(Path.read_bytes, _FILES))):08x}"
config.CACHE_DIR = config.CACHE_DIR or str(user_cache_path("referee", appauthor=False) / _EDITION)
Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    return cast("Function", njit(cache=True, error_model="numpy")(function))


def lean(function: Function) -> Function:
    """For one that makes no array, and so need not count references to any."""
    return cast("Function", njit(cache=True, error_model="numpy", _nrt=False)(function))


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
def points_in(deal: Ints, cards: int) -> int:
    points = 0
    for suit in range(SUIT_COUNT):
        points += deal[POINTS + ranks_in(cards, suit)]
    return points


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
    """Fills in `after`, and returns the points that we take by it."""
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
    taken = points_in(deal, after[ON_TABLE]) * deal[OURS + winner]
    after[TURN] = winner
    after[PLAYED] = after[ON_TABLE] = 0
    after[BEST_PLAIN] = after[BEST_TRUMP] = NONE
    if deal[FACE_DOWN] and deal[HANDS + deal[BIDDER]] & after[LEFT] == deal[FACE_DOWN]:
        after[HIDDEN] = after[TRUMPS_LED] = 0  # it is turned up for the last trick (T13)
    return taken if after[LEFT] else taken + deal[LAST + winner]


_ON_THE_TABLE = 4  # in place of a seat, for the card that lies face down
_SHAPE_BASE = 64  # one digit of a shape has room for any holder and any worth


@compiled
def find_alike(deal: Ints) -> None:
    """Only the order of a suit's cards matters, with their holders and their points."""
    for suit in range(SUIT_COUNT):
        shapes = np.zeros(SUIT_SETS, np.int64)
        for cards in range(SUIT_SETS):
            for rank in range(SUIT_BITS):
                if cards >> rank & 1:
                    digit = 1 + SUIT_BITS * _holder(deal, suit, rank) + _lowest_alike(deal, rank)
                    shapes[cards] = shapes[cards] * _SHAPE_BASE + digit
            first = 0
            while shapes[first] != shapes[cards]:
                first += 1
            deal[ALIKE + SUIT_SETS * suit + cards] = first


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
