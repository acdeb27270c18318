"""Which moves the search tries, and in what order. It changes the speed and never the answer."""

from referee.solver.compiling import Ints, bit_length, count, lean
from referee.solver.moves import (
    ASK,
    BEST_PLAIN,
    BEST_TRUMP,
    HANDS,
    HIDDEN,
    LED,
    LEFT,
    NONE,
    ON_TABLE,
    PLAYED,
    POINTS,
    SEATS,
    SUIT_BITS,
    SUIT_COUNT,
    TRUMP,
    TURN,
    WHOLE_SUIT,
    are_partners,
    card_of,
    in_hand,
    legal,
    points_of,
    rank_of,
    ranks_in,
    seat_after,
    seat_of,
    suit_of,
)

MOVE_BITS = 6  # of an ordered move; those above are its promise
MOVE_MASK = (1 << MOVE_BITS) - 1

# A card's strength in a trick is 0 if it cannot win, 1 for the lowest rank, and more for a trump.
TRUMPING = SUIT_BITS

# The promise of a move: the higher, the sooner it is tried. These were fitted to the fewest
# positions searched. A card's worth is its points, on a scale where its suit has 28.
_SUIT_WORTH = 28
_FAVOURITE = 9999  # it was best when this position was last searched
_KILLER = 96  # the lead that was last best at this depth, with four players
_ALL_REPLIES = 64  # for each choice that a lead leaves, shared among the opponents
_WINNING_LEAD, _WINNING_LEAD_FOR_TWO = 160, 64
_DRAWING_TRUMPS = -64  # with four players
_WINNING = 400
_TRUMPING_TO_WIN, _TRUMPING_IN_VAIN = -112, -48
_SPENDING_THE_TOP_TRUMP, _THROWING_A_MASTER = -168, -40
_FOLLOWING_WITH_A_MASTER, _FOLLOWING_WITH_A_MASTER_FOR_TWO = 24, -100
_ASKING_TO_WIN, _ASKING_NEEDLESSLY, _ASKING_IN_VAIN = 600, 200, -400
# For each unit of worth, and for each rank.
_CASHING, _CASHING_HIGH = 3, 4
_LEADING_TO_PARTNER, _LEADING_HIGH_TO_PARTNER = -1, 12
_GIVING_A_LEAD, _GIVING_A_HIGH_LEAD = -4, 8
_FEEDING, _TAKING, _GIVING, _SPENDING = 14, 5, -8, -4


@lean
def order_moves(deal: Ints, state: Ints, favourite: int, killer: int, moves: Ints) -> int:
    """Fills `moves`, the most promising first, and returns how many there are."""
    allowed = legal(deal, state)
    if allowed & allowed - 1 == 0:
        moves[0] = bit_length(allowed) - 1
        return 1
    live = state[LEFT] | state[ON_TABLE]
    found = ours = theirs = replies = 0
    if state[PLAYED]:
        ours, theirs, replies = _still_to_play(deal, state, state[LED])
    for suit in range(SUIT_COUNT):
        own = ranks_in(allowed, suit)
        if own and not state[PLAYED]:
            ours, theirs, replies = _still_to_play(deal, state, suit)
        others = ranks_in(live, suit) & ~own
        rank_above, points_above = SUIT_BITS, NONE
        while own:
            rank = bit_length(own) - 1
            own ^= 1 << rank
            points = deal[POINTS + (1 << rank)]
            between = (1 << rank_above) - (1 << rank)
            # With no card between them and the same points, either of two will do.
            if points != points_above or others & between:
                card = SUIT_BITS * suit + rank
                if state[PLAYED]:
                    promise = _promise_of_a_reply(deal, state, card, ours, theirs)
                else:
                    promise = _promise_of_a_lead(deal, card, ours, theirs, replies)
                    promise += _KILLER * (card == killer and deal[SEATS] > 2)
                promise += _FAVOURITE * (card == favourite)
                found = _insert(moves, found, promise << MOVE_BITS | card)
            rank_above, points_above = rank, points
    if allowed >> ASK:
        promise = _promise_of_asking(deal, state, ours, theirs)
        found = _insert(moves, found, promise << MOVE_BITS | ASK)
    return found


@lean
def strength_of(deal: Ints, state: Ints, card: int) -> int:
    """If it were played to the trick that is on the table."""
    suit = suit_of(card)
    if suit == deal[TRUMP] and (suit == state[LED] or not state[HIDDEN]):
        return rank_of(card) + 1 + TRUMPING
    return rank_of(card) + 1 if suit == state[LED] else 0


@lean
def winning(deal: Ints, state: Ints) -> tuple[int, int]:
    """The card that is winning the trick so far, and its seat."""
    trumped = state[BEST_TRUMP] != NONE and not state[HIDDEN]
    best = state[BEST_TRUMP if trumped else BEST_PLAIN]
    return card_of(best), seat_of(best)


@lean
def _insert(moves: Ints, found: int, new: int) -> int:
    place = found
    while place and moves[place - 1] < new:
        moves[place] = moves[place - 1]
        place -= 1
    moves[place] = new
    return found + 1


@lean
def _worth(deal: Ints, card: int) -> int:
    return int(points_of(deal, card) * _SUIT_WORTH / deal[POINTS + WHOLE_SUIT])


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
        strength = bit_length(following)
        if trumps and (led == deal[TRUMP] or not following):
            strength = bit_length(trumps) + TRUMPING
        if are_partners(deal, seat, state[TURN]):
            ours = max(ours, strength)
        else:
            theirs = max(theirs, strength)
            replies += count(following) if following else count(hand)
    return ours, theirs, replies


@lean
def _promise_of_a_lead(deal: Ints, card: int, ours: int, theirs: int, replies: int) -> int:
    is_for_two, is_a_trump = deal[SEATS] == 2, suit_of(card) == deal[TRUMP]
    rank, worth = rank_of(card), _worth(deal, card)
    own = rank + 1 + TRUMPING * is_a_trump
    promise = -replies * (_ALL_REPLIES if is_for_two else _ALL_REPLIES // 2)
    if max(own, ours) <= theirs:
        return promise + _GIVING_A_LEAD * worth + _GIVING_A_HIGH_LEAD * rank
    promise += _WINNING_LEAD_FOR_TWO if is_for_two else _WINNING_LEAD + _DRAWING_TRUMPS * is_a_trump
    if own > theirs:
        return promise + _CASHING * worth + _CASHING_HIGH * rank
    return promise + _LEADING_TO_PARTNER * worth + _LEADING_HIGH_TO_PARTNER * rank


@lean
def _promise_of_a_reply(deal: Ints, state: Ints, card: int, ours: int, theirs: int) -> int:
    suit, rank, worth = suit_of(card), rank_of(card), _worth(deal, card)
    own = strength_of(deal, state, card)
    best, holder = winning(deal, state)
    if are_partners(deal, holder, state[TURN]):
        ours = max(ours, strength_of(deal, state, best))
    else:
        theirs = max(theirs, strength_of(deal, state, best))

    promise = _SPENDING * rank
    if suit == deal[TRUMP] and suit != state[LED]:
        promise += _TRUMPING_TO_WIN if max(own, ours) > theirs else _TRUMPING_IN_VAIN
    if ranks_in(state[LEFT], suit) >> rank == 1:  # no higher card of its suit is left
        if suit == deal[TRUMP]:
            promise += _SPENDING_THE_TOP_TRUMP
        elif suit != state[LED]:
            promise += _THROWING_A_MASTER
        elif deal[SEATS] == 2:
            promise += _FOLLOWING_WITH_A_MASTER_FOR_TWO
        else:
            promise += _FOLLOWING_WITH_A_MASTER
    if ours > theirs:
        return promise + _WINNING + _FEEDING * worth
    return promise + (_WINNING + _TAKING * worth if own > theirs else _GIVING * worth)


@lean
def _promise_of_asking(deal: Ints, state: Ints, ours: int, theirs: int) -> int:
    best, holder = winning(deal, state)
    if max(ours, rank_of(best) + 1) > theirs and are_partners(deal, holder, state[TURN]):
        return _ASKING_NEEDLESSLY
    trumps = ranks_in(deal[HANDS + state[TURN]] & state[LEFT], deal[TRUMP])
    return _ASKING_TO_WIN if trumps and bit_length(trumps) + TRUMPING > theirs else _ASKING_IN_VAIN
