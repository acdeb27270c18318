"""A quick and ordinary player, who sees no hand but its own. It plays out sampled deals."""

import numpy as np

from referee.solver.compiling import Ints, bit_length, compiled, count, lean
from referee.solver.moves import (
    ASK,
    AT_STAKE,
    BIDDER,
    HANDS,
    HIDDEN,
    LED,
    LEFT,
    NO_SUIT,
    PLAYED,
    POINTS,
    SEATS,
    TRUMP,
    TURN,
    WHOLE_SUIT,
    are_partners,
    legal,
    move,
    of_suit,
    points_of,
    rank_of,
    ranks_in,
    suit_of,
)
from referee.solver.ordering import strength_of, winning

# How much it likes a move. A card's worth is its points, on a scale where its suit has 70.
_SUIT_WORTH = 70
_CASHING, _DRAWING_TRUMPS, _TAKING, _TRYING_TO_TAKE = 100, 150, 100, 40
_KEEPING_A_TRUMP, _KEEPING_A_MASTER = 45, 35
_EACH_CARD_OF_THE_SUIT = 3
_FEWEST_OUT_TO_CASH = 3  # cards of the suit, below which somebody may well trump it
_ASKS_IF_IT_WOULD, _ASKS_IF_IT_WOULD_NOT = 0.85, 0.25  # the chances that a person does


@compiled
def play_out(deal: Ints, state: Ints) -> int:
    """Plays `state` to the end of its hand, and returns the points that we take."""
    taken = 0
    while state[LEFT]:
        taken += move(deal, state, _choice(deal, state), state)
    return taken


@compiled
def chance_of_move(deal: Ints, state: Ints, chosen: int, looseness: float, whim: float) -> float:
    """That a person would make it, who mostly plays like this and sometimes by `whim`.

    A move that is liked less by `looseness` is about a third as likely.
    """
    allowed = legal(deal, state)
    if allowed & allowed - 1 == 0 or not allowed >> chosen & 1:
        return 1.0
    chance = 1.0
    if allowed >> ASK:
        of_asking = _ASKS_IF_IT_WOULD if _wants_trumps(deal, state) else _ASKS_IF_IT_WOULD_NOT
        if chosen == ASK:
            return of_asking
        chance = 1 - of_asking
    allowed &= ~(1 << ASK)
    by_whim, liking, total = whim / count(allowed), _liking(deal, state, chosen), 0.0
    while allowed:
        card = bit_length(allowed) - 1
        allowed ^= 1 << card
        total += np.exp((_liking(deal, state, card) - liking) / looseness)
    return chance * (by_whim + (1 - whim) / total)


@lean
def _choice(deal: Ints, state: Ints) -> int:
    allowed = legal(deal, state)
    if allowed & allowed - 1 == 0:
        return bit_length(allowed) - 1
    if allowed >> ASK and _wants_trumps(deal, state):
        return ASK
    allowed &= ~(1 << ASK)
    chosen, most = 0, -(1 << 20)
    while allowed:
        card = bit_length(allowed) - 1
        allowed ^= 1 << card
        liking = _liking(deal, state, card)
        if liking > most:
            chosen, most = card, liking
    return chosen


@lean
def _liking(deal: Ints, state: Ints, card: int) -> int:
    own = deal[HANDS + state[TURN]] & state[LEFT]
    trump = deal[TRUMP] if _knows_trumps(deal, state) else NO_SUIT
    if state[PLAYED]:
        return _liking_for_a_reply(deal, state, card, own, trump)
    return _liking_for_a_lead(deal, state, card, own, trump)


@lean
def _knows_trumps(deal: Ints, state: Ints) -> bool:
    return not state[HIDDEN] or state[TURN] == deal[BIDDER]


@lean
def _is_a_master(card: int, unseen: int) -> bool:
    return ranks_in(unseen, suit_of(card)) >> rank_of(card) == 0


@lean
def _worth(deal: Ints, points: int) -> int:
    return int(points * _SUIT_WORTH / deal[POINTS + WHOLE_SUIT])


@lean
def _is_safely_ours(deal: Ints, state: Ints, unseen: int) -> bool:
    best, holder = winning(deal, state)
    is_last = state[PLAYED] == deal[SEATS] - 1
    is_strong = suit_of(best) != state[LED] or _is_a_master(best, unseen)
    return are_partners(deal, holder, state[TURN]) and (is_last or is_strong)


@lean
def _wants_trumps(deal: Ints, state: Ints) -> bool:
    own = deal[HANDS + state[TURN]] & state[LEFT]
    if _is_safely_ours(deal, state, state[LEFT] & ~own):
        return False
    if _knows_trumps(deal, state):
        return own & of_suit(deal[TRUMP]) != 0
    return state[AT_STAKE] > 0


@lean
def _liking_for_a_lead(deal: Ints, state: Ints, card: int, own: int, trump: int) -> int:
    suit, worth = suit_of(card), _worth(deal, points_of(deal, card))
    unseen = state[LEFT] & ~own
    out = count(ranks_in(unseen, suit))
    trumps_out = trump == NO_SUIT or ranks_in(unseen, trump) != 0
    is_bidding = deal[BIDDER] >= 0 and are_partners(deal, deal[BIDDER], state[TURN])
    if _is_a_master(card, unseen):
        if suit == trump:
            return (_DRAWING_TRUMPS if is_bidding and out else -_KEEPING_A_TRUMP) + rank_of(card)
        if out >= min(_FEWEST_OUT_TO_CASH, deal[SEATS] - 1) or not trumps_out:
            return _CASHING + worth + out
    length = count(ranks_in(own, suit))
    liking = _EACH_CARD_OF_THE_SUIT * length - 2 * worth - rank_of(card)
    return liking - _KEEPING_A_TRUMP // (2 if is_bidding else 1) * (suit == trump)


@lean
def _liking_for_a_reply(deal: Ints, state: Ints, card: int, own: int, trump: int) -> int:
    suit, worth = suit_of(card), _worth(deal, points_of(deal, card))
    unseen = state[LEFT] & ~own
    is_a_master = _is_a_master(card, unseen)
    spent = rank_of(card) + _KEEPING_A_MASTER * is_a_master + _KEEPING_A_TRUMP * (suit == trump)
    if _is_safely_ours(deal, state, unseen):
        return worth - spent
    best, _ = winning(deal, state)
    if strength_of(deal, state, card) <= strength_of(deal, state, best):
        return -2 * worth - spent - count(ranks_in(own, suit))
    at_stake = _worth(deal, state[AT_STAKE])
    if state[PLAYED] == deal[SEATS] - 1 or is_a_master or suit != state[LED]:
        return _TAKING + at_stake + worth // 2 - spent
    return _TRYING_TO_TAKE * (worth == 0) - 2 * worth - spent
