"""Many ways for the unseen cards to lie, each as often as it fits the evidence.

It is a Metropolis walk from one way that fits: cards change places, and a change that fits the
evidence worse is kept only sometimes.
"""

import numpy as np

from referee.solver.compiling import Floats, Ints, bit_length, compiled, count, lean
from referee.solver.moves import ASK, NO_SUIT, SUIT_COUNT, of_suit, rank_of, ranks_in, suit_of

MOST_SEATS = 4

# The places in a world.
HELD = 0  # by seat
NEXT_HELD = MOST_SEATS  # by seat, in a game that deals a second hand
ITS_TRUMP = 2 * MOST_SEATS
ITS_FACE_DOWN = ITS_TRUMP + 1  # as a set of one card, which is among the bidder's
WORLD = ITS_FACE_DOWN + 1  # its length

# The places in what is known.
UNSEEN = 0  # the cards that may change places
THE_BIDDER = 1
GUESS_TRUMP = 2
GUESS_FACE_DOWN = 3  # and so the trump
ALREADY_PLAYED = 4  # by seat, from this hand
LACKS = ALREADY_PLAYED + MOST_SEATS  # by seat, all the cards of the suits that it has shown out of
KNOWN = LACKS + MOST_SEATS  # its length

# The places in a claim, which is about a hand's having held some ranks of one suit at one time.
CLAIM_SEAT, CLAIM_RANKS, CLAIM_IN_TRUMPS, CLAIM_PLAYED_SINCE, CLAIM_FIT = range(5)

_REVOKE = -30.0  # as a log likelihood, for each card that a void denies
_EACH_RANK_FACE_DOWN = -0.4  # a bidder mostly lays down a low card
_STEPS_BETWEEN, _STEPS_BEFORE = 40, 600


@compiled
def sample(
    first: Ints,
    known: Ints,
    suit_fits: Floats,
    trump_fits: Floats,
    claims: Ints,
    size: int,
    seed: int,
) -> Ints:
    """Both fits are log likelihoods.

    `suit_fits` is by seat, by whether the suit is trumps, and by the cards of it that were dealt.
    `trump_fits` is by suit, and last for no trumps.
    """
    np.random.seed(seed)
    unseen = np.array([card for card in range(ASK) if known[UNSEEN] >> card & 1], np.int64)
    worlds = np.empty((size, WORLD), np.int64)
    world, changed = first.copy(), first.copy()
    fit = _fit(world, known, suit_fits, trump_fits, claims)
    for place in range(size):
        for _ in range(_STEPS_BETWEEN if place else _STEPS_BEFORE):
            _copy(world, changed)
            if (known[GUESS_TRUMP] or known[GUESS_FACE_DOWN]) and np.random.random() < 0.2:
                _change_trumps(changed, known)
            elif len(unseen):
                _exchange(changed, unseen)
            new_fit = _fit(changed, known, suit_fits, trump_fits, claims)
            if new_fit >= fit or np.random.random() < np.exp(new_fit - fit):
                world, changed, fit = changed, world, new_fit
        _copy(world, worlds[place])
    return worlds


@lean
def _copy(world: Ints, to: Ints) -> None:
    for field in range(WORLD):
        to[field] = world[field]


@lean
def _below(limit: int) -> int:
    return int(np.random.random() * limit)


@lean
def _change_trumps(world: Ints, known: Ints) -> None:
    if not known[GUESS_FACE_DOWN]:
        world[ITS_TRUMP] = _below(SUIT_COUNT + 1)
        return
    cards = world[HELD + known[THE_BIDDER]]
    for _ in range(_below(count(cards))):
        cards &= cards - 1
    _lay_face_down(world, cards & -cards)


@lean
def _lay_face_down(world: Ints, card: int) -> None:
    world[ITS_FACE_DOWN] = card
    world[ITS_TRUMP] = suit_of(bit_length(card) - 1)


@lean
def _exchange(world: Ints, unseen: Ints) -> None:
    """Two cards, or three in a ring, as voids can bar every exchange of two."""
    one = 1 << unseen[_below(len(unseen))]
    for _ in range(1 + (np.random.random() < 0.3)):
        both = one | 1 << unseen[_below(len(unseen))]
        for holder in range(ITS_TRUMP):
            if world[holder] & both not in (0, both):
                world[holder] ^= both
        if world[ITS_FACE_DOWN] & both not in (0, both):
            _lay_face_down(world, world[ITS_FACE_DOWN] ^ both)


@compiled
def _fit(world: Ints, known: Ints, suit_fits: Floats, trump_fits: Floats, claims: Ints) -> float:
    trump, face_down = world[ITS_TRUMP], world[ITS_FACE_DOWN]
    fit = trump_fits[trump]
    for seat in range(MOST_SEATS):
        held = world[HELD + seat]
        fit += _REVOKE * count(held & ~face_down & known[LACKS + seat])
        dealt = held | known[ALREADY_PLAYED + seat]
        for suit in range(SUIT_COUNT):
            fit += suit_fits[seat, int(suit == trump), ranks_in(dealt, suit)]
    if known[GUESS_FACE_DOWN]:
        choices = count(world[HELD + known[THE_BIDDER]] & of_suit(trump))
        fit += _EACH_RANK_FACE_DOWN * rank_of(bit_length(face_down) - 1) - np.log(choices)
    for claim in range(len(claims)):
        ranks = claims[claim, CLAIM_RANKS]
        then = world[HELD + claims[claim, CLAIM_SEAT]] | claims[claim, CLAIM_PLAYED_SINCE]
        for suit in range(NO_SUIT):
            is_meant = (suit == trump) == claims[claim, CLAIM_IN_TRUMPS]
            if is_meant and ranks_in(then, suit) & ranks == ranks:
                fit += claims[claim, CLAIM_FIT]
                break
    return fit
