"""Decides weak readings with the pack as evidence: each card exists once.

The rules are never evidence. Preferring a card that follows suit would hide every revoke.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from referee.cards import ALL_CARDS, Card
from referee.inference.assignment import Likelihoods, share_out
from referee.inference.observed_tricks import ObservedTrick
from referee.inference.tuning import Tuning
from referee.messages import Message
from referee.observations import Observation
from referee.rules.game import Game

_MOST_GUESSES = 3  # that are offered for a card
_SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}


class Reading(NamedTuple):
    """Which card a report is taken to be. If it is not named, there may be guesses."""

    card: Card | None
    guesses: tuple[Card, ...] = ()
    doubt: str = ""


def lookalike(card: Card) -> Card:
    """The commonest misreading of a card: its rank, in the other suit of its colour."""
    return Card(card.rank, _SAME_COLOUR[card.suit])


def read_among(seen: Observation, possible: Collection[Card], tuning: Tuning) -> Reading:
    chances = {card: chance for card, chance in seen.cards.items() if card in possible}
    ruled_out = sum(seen.cards.values()) - sum(chances.values())
    left = 1 - ruled_out + tuning.none_of_these_chance
    return _reading({card: chance / left for card, chance in chances.items()}, tuning)


def read_together(
    game: Game, tuning: Tuning, tricks: Sequence[ObservedTrick]
) -> dict[int, Reading]:
    """A reading for each landing, by its id(), from every way to share the pack among them."""
    left = set(game.pack) - {tap.card for trick in tricks for tap in trick.taps.values()}
    times_read = Counter(seen.card for trick in tricks for seen in trick.landings)
    readings: dict[int, Reading] = {}
    weak: list[Observation] = []
    for trick in tricks:
        for seen in trick.landings:
            card = seen.card
            is_clear = card is not None and seen.cards[card] >= tuning.plain_card_chance
            is_plain = is_clear and card in left and times_read[card] == 1
            if is_plain or trick.has_tapped(seen.likeliest):
                readings[id(seen)] = Reading(seen.likeliest)
                left -= {seen.likeliest}
            else:
                weak.append(seen)
    shared = share_out([_likelihoods(seen, left, tuning) for seen in weak])
    for seen, chances in zip(weak, shared, strict=True):
        chances_left = {card: chance for card, chance in chances.items() if card in left}
        reading = _with_doubt_from_pack(_reading(chances_left, tuning), seen, times_read, tuning)
        readings[id(seen)] = reading
        left -= {reading.card}
    return readings


def _reading(chances: Mapping[Card, float], tuning: Tuning) -> Reading:
    guesses = sorted(chances, key=chances.__getitem__, reverse=True)[:_MOST_GUESSES]
    best_chance = chances[guesses[0]] if guesses else 0
    if best_chance < tuning.named_card_chance:
        offered = (card for card in guesses if chances[card] > tuning.offered_card_chance)
        return Reading(None, tuple(offered))
    best = guesses[0]
    if best_chance < tuning.sure_card_chance:
        return Reading(best, doubt=Message("{card} was hard to read", card=best.sign))
    return Reading(best)


def _with_doubt_from_pack(
    reading: Reading, seen: Observation, times_read: Counter[Card | None], tuning: Tuning
) -> Reading:
    """A card that owes its name to the pack more than to the picture must accuse nobody."""
    card = reading.card
    if card and times_read[card] > 1:
        return reading._replace(doubt=Message("{card} was read twice in this deal", card=card.sign))
    if card and seen.cards.get(card, 0) < tuning.only_card_left_chance:
        return reading._replace(doubt=Message("{card} was the only card left", card=card.sign))
    return reading


def _likelihoods(seen: Observation, cards: Collection[Card], tuning: Tuning) -> Likelihoods:
    unread = max(0, 1 - sum(seen.cards.values())) + tuning.none_of_these_chance
    return {card: seen.cards.get(card, 0) + unread / len(ALL_CARDS) for card in sorted(cards)}
