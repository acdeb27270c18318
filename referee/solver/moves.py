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

ASK = 32  # the one move that is not a card
NO_SUIT = 4

# Of a state. The trick's best card of the suit led and its best trump are each 4 * card + seat.
LEFT, ON_TABLE, TURN, PLAYED, LED, BEST_PLAIN, BEST_TRUMP, HIDDEN, ASKED, TRUMPS_LED = range(10)
STATE = 10
# Of a deal, which is one array.
SEATS, TRUMP, BIDDER, FACE_DOWN, MUST_ASK, MUST_TRUMP, LATER, NO_HIDDEN_LEAD, NO_UNDERCUT = range(9)
HANDS, OURS, LAST = 12, 16, 20  # by seat; LAST is what we gain if that seat takes the last trick
POINTS = 24  # by the cards of one suit
ALIKE = POINTS + 256  # by suit and its cards: one set that stands for all that play the same
DEAL = ALIKE + 4 * 256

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
    return (255 << 8 * suit) & 0xFFFFFFFF


@lean
def points_in(deal: Ints, cards: int) -> int:
    low = deal[POINTS + (cards & 255)] + deal[POINTS + (cards >> 8 & 255)]
    return low + deal[POINTS + (cards >> 16 & 255)] + deal[POINTS + (cards >> 24)]


@lean
def in_hand(deal: Ints, state: Ints, seat: int) -> int:
    """T12."""
    return deal[HANDS + seat] & state[LEFT] & ~(deal[FACE_DOWN] * state[HIDDEN])


@lean
def legal(deal: Ints, state: Ints) -> int:
    """A bit for each move."""
    hand, trumps = in_hand(deal, state, state[TURN]), of_suit(deal[TRUMP])
    if state[PLAYED] == 0:
        bound = deal[NO_HIDDEN_LEAD] and state[HIDDEN] and not state[TRUMPS_LED]
        return hand & ~trumps if bound and state[TURN] == deal[BIDDER] and hand & ~trumps else hand
    if hand & of_suit(state[LED]):
        return hand & of_suit(state[LED])
    if state[HIDDEN]:
        return 1 << ASK | (0 if deal[MUST_ASK] else hand)
    if state[ASKED] and deal[MUST_TRUMP] and hand & trumps:
        return hand & trumps
    if deal[NO_UNDERCUT] and state[BEST_TRUMP] >= 0 and hand & ~trumps:
        return hand & ~(trumps & ((1 << (state[BEST_TRUMP] >> 2)) - 1))
    return hand


@lean
def move(deal: Ints, state: Ints, chosen: int, after: Ints) -> int:
    """Fills in `after`, and returns the points that we take by it."""
    for field in range(STATE):
        after[field] = state[field]
    if chosen == ASK:
        after[HIDDEN], after[ASKED], after[TRUMPS_LED] = 0, 1, 0
        return 0
    suit, laid = chosen >> 3, 4 * chosen + state[TURN]
    after[LEFT] &= ~(1 << chosen)
    after[ON_TABLE] |= 1 << chosen
    after[ASKED] = 0
    if state[PLAYED] == 0:
        after[LED] = suit
        after[TRUMPS_LED] |= deal[NO_HIDDEN_LEAD] * state[HIDDEN] * (suit == deal[TRUMP])
    if suit == after[LED]:
        after[BEST_PLAIN] = max(laid, state[BEST_PLAIN])
    if suit == deal[TRUMP] and not (state[HIDDEN] and deal[LATER]):  # T6
        after[BEST_TRUMP] = max(laid, state[BEST_TRUMP])
    after[PLAYED] += 1
    if after[PLAYED] < deal[SEATS]:
        after[TURN] = state[TURN] + 1 if state[TURN] + 1 < deal[SEATS] else 0
        return 0

    trumped = after[BEST_TRUMP] >= 0 and not after[HIDDEN]
    winner = after[BEST_TRUMP if trumped else BEST_PLAIN] & 3
    taken = points_in(deal, after[ON_TABLE]) * deal[OURS + winner]
    after[TURN], after[PLAYED], after[ON_TABLE] = winner, 0, 0
    after[BEST_PLAIN] = after[BEST_TRUMP] = -1
    if deal[FACE_DOWN] and deal[HANDS + deal[BIDDER]] & after[LEFT] == deal[FACE_DOWN]:
        after[HIDDEN] = after[TRUMPS_LED] = 0  # T13
    return taken + (0 if after[LEFT] else deal[LAST + winner])


@compiled
def find_alike(deal: Ints) -> None:
    """Only the order of a suit's cards matters, with their holders and their points."""
    for suit in range(4):
        shapes = np.zeros(256, np.int64)
        for cards in range(256):
            for rank in range(8):
                if cards >> rank & 1:
                    bit, kind = 1 << 8 * suit + rank, 0
                    for seat in range(deal[SEATS]):
                        kind += seat * (deal[HANDS + seat] & bit != 0)
                    kind = 4 if deal[FACE_DOWN] == bit else kind
                    worth = rank
                    while worth and deal[POINTS + (1 << worth - 1)] == deal[POINTS + (1 << rank)]:
                        worth -= 1
                    shapes[cards] = shapes[cards] * 64 + 1 + 8 * kind + worth
            first = 0
            while shapes[first] != shapes[cards]:
                first += 1
            deal[ALIKE + 256 * suit + cards] = first
