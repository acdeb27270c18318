"""Finds the hands that were thrown in. Their cards are no plays, though none was played (C7)."""

from collections.abc import Sequence
from itertools import pairwise

from referee.table.count_odds import is_swept_between
from referee.table.entries import Observation
from referee.table.tuning import Counting

Hand = list[Observation]


def thrown_hands(
    tuning: Counting, new: Sequence[Observation], sweeps: Sequence[float]
) -> list[Hand]:
    """`new` are cards that landed for the first time, in order.

    Two cards from one player may be a pair, or a play and the next lead. They count as a hand only
    when another player throws one too.
    """
    laid = [hand for hand in _by_one_player(tuning, new, sweeps) if len(hand) > 1]
    hands = [_without_a_play(tuning, hand) for hand in laid]
    hands = [hand for hand in hands if len(hand) > 2 or _gaps(hand)[0] <= tuning.hurried_seconds]

    def has_company(hand: Hand) -> bool:
        others = (other for other in hands if _side(other[0]) != _side(hand[0]))
        return any(abs(other[0].at - hand[0].at) <= tuning.pause_seconds for other in others)

    return [hand for hand in hands if has_company(hand) or _is_plainly_a_hand(hand)]


def _by_one_player(
    tuning: Counting, new: Sequence[Observation], sweeps: Sequence[float]
) -> list[Hand]:
    hands: list[Hand] = []
    latest: dict[str, Hand] = {}
    for seen in new:
        side = _side(seen)
        if seen.sides.get(side, 0) < tuning.thrower_chance:
            continue
        hand = latest.get(side)
        soon = hand and seen.at - hand[-1].at <= tuning.brisk_seconds
        if not (hand and soon) or is_swept_between(sweeps, hand[-1], seen):
            hands.append(hand := [])
            latest[side] = hand
        hand.append(seen)
    return hands


def _without_a_play(tuning: Counting, hand: Hand) -> Hand:
    """A player may play a card, and a moment later throw in the rest."""
    first, *rest = _gaps(hand)
    apart = rest and first > tuning.hurried_seconds and first > tuning.play_apart_factor * max(rest)
    return hand[1:] if apart else hand


def _is_plainly_a_hand(hand: Hand) -> bool:
    """More than one card besides any king and queen of a suit, and three in all."""
    cards = [seen.card for seen in hand if seen.card]
    kings = (card for card in cards if card.rank == "K")
    pair = any(king._replace(rank="Q") in cards for king in kings)
    return len(cards) > 2 + pair


def _gaps(hand: Hand) -> list[float]:
    return [later.at - earlier.at for earlier, later in pairwise(hand)]


def _side(seen: Observation) -> str:
    return max(seen.sides, key=seen.sides.__getitem__, default="")
