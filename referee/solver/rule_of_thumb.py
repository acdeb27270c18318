"""A quick and ordinary player, who sees no hand but its own. It plays out sampled deals."""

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


@compiled
def play_out(deal: Ints, state: Ints) -> int:
    """Plays `state` to the end of its hand, and returns the points that we take."""
    taken = 0
    while state[LEFT]:
        taken += move(deal, state, _choice(deal, state), state)
    return taken


@lean
def _choice(deal: Ints, state: Ints) -> int:
    allowed = legal(deal, state)
    if allowed & allowed - 1 == 0:
        return bit_length(allowed) - 1
    own = deal[HANDS + state[TURN]] & state[LEFT]
    knows_trumps = not state[HIDDEN] or state[TURN] == deal[BIDDER]
    trump = deal[TRUMP] if knows_trumps else NO_SUIT
    if allowed >> ASK and _wants_trumps(deal, state, own, knows_trumps):
        return ASK
    allowed &= ~(1 << ASK)
    chosen, most = 0, -(1 << 20)
    while allowed:
        card = bit_length(allowed) - 1
        allowed ^= 1 << card
        if state[PLAYED]:
            liking = _liking_for_a_reply(deal, state, card, own, trump)
        else:
            liking = _liking_for_a_lead(deal, state, card, own, trump)
        if liking > most:
            chosen, most = card, liking
    return chosen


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
def _wants_trumps(deal: Ints, state: Ints, own: int, knows_trumps: bool) -> bool:
    if _is_safely_ours(deal, state, state[LEFT] & ~own):
        return False
    if knows_trumps:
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
