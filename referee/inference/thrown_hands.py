"""Finds the hands that were thrown in. Their cards are no plays, though none was played (C7)."""

from collections.abc import Sequence
from itertools import pairwise

from referee.inference.count_odds import is_swept_between
from referee.inference.tuning import Counting
from referee.observations import Observation, Seen

Hand = list[Observation]


def thrown_hands(
    tuning: Counting, new: Sequence[Observation], sweeps: Sequence[float]
) -> list[Hand]:
    """`new` are cards that landed for the first time, in order.

    Two cards from one player may be a pair, or a play and the next lead. They count as a hand only
    when another player throws one too.
    """
    laid = [hand for hand in _by_one_player(tuning, new, sweeps) if _is_several(hand)]
    hands = [_without_a_play(tuning, hand) for hand in laid]
    hands = [hand for hand in hands if len(hand) > 2 or _gaps(hand)[0] <= tuning.hurried_seconds]

    def has_company(hand: Hand) -> bool:
        others = (other for other in hands if _side(other[0]) != _side(hand[0]))
        others = (other for other in others if not _is_swept_apart(sweeps, other[0], hand[0]))
        return any(abs(other[0].at - hand[0].at) <= tuning.pause_seconds for other in others)

    return [hand for hand in hands if has_company(hand) or _is_plainly_a_hand(hand)]


def thrown_with_them(
    tuning: Counting,
    players: int,
    cards: Sequence[Observation],
    hands: Sequence[Hand],
    sweeps: Sequence[float],
) -> list[Hand]:
    """When the table throws in, a hand that shows one card, or falls wide, goes with the rest.

    `cards` were face up for the first time, in the trick or beside it. Only the latest heap is
    weighed, since nobody threw in if play went on.
    """
    landed = [seen for seen in cards if seen.kind is Seen.LANDED]
    if not landed:
        return []
    heap = [seen for seen in cards if not _is_swept_apart(sweeps, seen, landed[-1])]
    plain = [hand for hand in hands if hand[0] in heap]
    opens_the_heap = any(hand[0] is heap[0] and _is_plainly_a_hand(hand) for hand in plain)
    if _throwers(plain) < 2 and not opens_the_heap:
        needed = 2 if plain else min(players, tuning.throwers_falling_wide)
        plain = [hand for hand in _by_one_player(tuning, heap, sweeps) if _is_several(hand)]
        plain = [_without_a_play(tuning, hand) for hand in plain]
        if _throwers(plain) < needed:
            return []
    began = min(hand[0].at for hand in plain)
    earlier = [seen for seen in heap if seen.at < began and seen.kind is Seen.LANDED]
    if len(earlier) == 1 and began - earlier[0].at <= tuning.brisk_seconds:
        began = earlier[0].at  # it was no lead
    known = [seen for hand in hands for seen in hand]
    return [[seen] for seen in heap if seen.at >= began and seen not in known]


def _is_swept_apart(sweeps: Sequence[float], one: Observation, other: Observation) -> bool:
    return is_swept_between(sweeps, one, other) or is_swept_between(sweeps, other, one)


def _throwers(hands: Sequence[Hand]) -> int:
    return len({_side(hand[0]) for hand in hands})


def _is_several(hand: Hand) -> bool:
    """A weak reading beside a play may be only a pip, or that card's other corner."""
    return sum(seen.card is not None for seen in hand) > 1


def _by_one_player(
    tuning: Counting, new: Sequence[Observation], sweeps: Sequence[float]
) -> list[Hand]:
    hands: list[Hand] = []
    latest: dict[str, Hand] = {}
    for seen in new:
        side = _side(seen)
        if seen.seats.get(side, 0) < tuning.thrower_chance:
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
    return max(seen.seats, key=seen.seats.__getitem__, default="")
