"""Finds the hands that were thrown in. Their cards are no plays, though each is new (C7)."""

from collections.abc import Sequence
from itertools import pairwise

from referee.inference.count_odds import is_swept_between
from referee.inference.tuning import Counting
from referee.observations import Observation, Seen

Hand = list[Observation]  # cards that one player laid in quick succession
FEWEST_THROWERS = 2  # players, whose hands show that the whole table has thrown in
_PAIR_SIZE = 2  # cards; so many from one player may be a pair, or a play and the next lead


def thrown_hands(
    tuning: Counting, new: Sequence[Observation], sweeps: Sequence[float]
) -> list[Hand]:
    """`new` are the cards that landed for the first time, in order.

    Two cards count as a hand only when they come quickly, and another player throws one too.
    """
    hands = [
        hand
        for hand in _possible_hands(tuning, new, sweeps)
        if len(hand) > _PAIR_SIZE or _pauses(hand)[0] <= tuning.hurried_seconds
    ]

    def are_thrown_together(one: Observation, other: Observation) -> bool:
        if _thrower(one) == _thrower(other) or _is_swept_apart(sweeps, one, other):
            return False
        return abs(one.at - other.at) <= tuning.pause_seconds

    def has_company(hand: Hand) -> bool:
        return any(are_thrown_together(other[0], hand[0]) for other in hands)

    return [hand for hand in hands if has_company(hand) or _is_plainly_a_hand(hand)]


def thrown_with_them(
    tuning: Counting,
    players: int,
    cards: Sequence[Observation],
    hands: Sequence[Hand],
    sweeps: Sequence[float],
) -> list[Hand]:
    """When the table throws in, a hand that shows one card, or falls wide, goes with the rest.

    `cards` were face up for the first time, in the trick or beside it. `hands` are already known.
    """
    lying = _lying_with_the_latest(cards, sweeps)
    proof = _hands_that_show_a_throw_in(tuning, players, lying, hands, sweeps)
    if not proof:
        return []
    began = _when_throwing_began(tuning, lying, proof)
    known = [seen for hand in hands for seen in hand]
    return [[seen] for seen in lying if seen.at >= began and seen not in known]


def _lying_with_the_latest(
    cards: Sequence[Observation], sweeps: Sequence[float]
) -> list[Observation]:
    """The cards that no sweep divides from the last to land. Nobody threw in if play went on."""
    landed = [seen for seen in cards if seen.kind is Seen.LANDED]
    if not landed:
        return []
    return [seen for seen in cards if not _is_swept_apart(sweeps, seen, landed[-1])]


def _hands_that_show_a_throw_in(
    tuning: Counting,
    players: int,
    lying: Sequence[Observation],
    known: Sequence[Hand],
    sweeps: Sequence[float],
) -> list[Hand]:
    """Empty unless the whole table threw in. Hands beside the trick are weaker evidence."""
    in_the_trick = [hand for hand in known if hand[0] in lying]
    came_first = any(hand[0] is lying[0] and _is_plainly_a_hand(hand) for hand in in_the_trick)
    if came_first or _count_throwers(in_the_trick) >= FEWEST_THROWERS:
        return in_the_trick
    anywhere = _possible_hands(tuning, lying, sweeps)
    needed = FEWEST_THROWERS if in_the_trick else min(players, tuning.throwers_falling_wide)
    return anywhere if _count_throwers(anywhere) >= needed else []


def _when_throwing_began(
    tuning: Counting, lying: Sequence[Observation], hands: Sequence[Hand]
) -> float:
    """A single card just before the first hand was thrown too, and was no lead."""
    began = min(hand[0].at for hand in hands)
    earlier = [seen for seen in lying if seen.at < began and seen.kind is Seen.LANDED]
    if len(earlier) == 1 and began - earlier[0].at <= tuning.brisk_seconds:
        return earlier[0].at
    return began


def _possible_hands(
    tuning: Counting, cards: Sequence[Observation], sweeps: Sequence[float]
) -> list[Hand]:
    runs = _runs_by_one_player(tuning, cards, sweeps)
    return [_without_a_play(tuning, run) for run in runs if _has_several_cards(run)]


def _runs_by_one_player(
    tuning: Counting, cards: Sequence[Observation], sweeps: Sequence[float]
) -> list[Hand]:
    runs: list[Hand] = []
    latest: dict[str, Hand] = {}  # by seat
    for seen in cards:
        seat = _thrower(seen)
        if seen.seats.get(seat, 0) < tuning.thrower_chance:
            continue
        run = latest.get(seat)
        is_soon = run and seen.at - run[-1].at <= tuning.brisk_seconds
        if run and is_soon and not is_swept_between(sweeps, run[-1], seen):
            run.append(seen)
        else:
            latest[seat] = [seen]
            runs.append(latest[seat])
    return runs


def _has_several_cards(hand: Hand) -> bool:
    """A weak reading beside a play may be only a pip, or that card's other corner."""
    return len(hand) > 1 and sum(seen.card is not None for seen in hand) > 1


def _without_a_play(tuning: Counting, hand: Hand) -> Hand:
    """A player may play a card, and a moment later throw in the rest."""
    first, *rest = _pauses(hand)
    if rest and first > tuning.hurried_seconds and first > tuning.play_apart_factor * max(rest):
        return hand[1:]
    return hand


def _is_plainly_a_hand(hand: Hand) -> bool:
    """It needs three cards, or four if two of them are the king and queen of a suit."""
    cards = [seen.card for seen in hand if seen.card]
    has_a_pair = any(card.rank == "K" and card._replace(rank="Q") in cards for card in cards)
    most_in_play = _PAIR_SIZE + 1 if has_a_pair else _PAIR_SIZE
    return len(cards) > most_in_play


def _is_swept_apart(sweeps: Sequence[float], one: Observation, other: Observation) -> bool:
    return is_swept_between(sweeps, one, other) or is_swept_between(sweeps, other, one)


def _count_throwers(hands: Sequence[Hand]) -> int:
    return len({_thrower(hand[0]) for hand in hands})


def _pauses(hand: Hand) -> list[float]:
    return [later.at - earlier.at for earlier, later in pairwise(hand)]


def _thrower(seen: Observation) -> str:
    return max(seen.seats, key=seen.seats.__getitem__, default="")
