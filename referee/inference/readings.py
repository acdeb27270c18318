"""Decides weak readings with the pack as evidence: each card exists once.

The rules are never evidence. Preferring a card that follows suit would hide every revoke.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from referee.cards import ALL_CARDS, Card
from referee.inference.assignment import share_out
from referee.inference.observed_tricks import ObservedTrick
from referee.inference.tuning import Tuning
from referee.messages import Message
from referee.observations import Observation
from referee.rules.game import Game

_GUESSES = 3  # that are offered for a card


class Reading(NamedTuple):
    card: Card | None
    guesses: tuple[Card, ...] = ()
    doubt: str = ""


def read_among(seen: Observation, possible: Collection[Card], tuning: Tuning) -> Reading:
    chances = {card: chance for card, chance in seen.cards.items() if card in possible}
    ruled_out = sum(seen.cards.values()) - sum(chances.values())
    left = 1 - ruled_out + tuning.none_of_these_chance
    return _reading({card: p / left for card, p in chances.items()}, tuning)


def _reading(chances: Mapping[Card, float], tuning: Tuning) -> Reading:
    guesses = tuple(sorted(chances, key=chances.__getitem__, reverse=True)[:_GUESSES])
    chance = chances[guesses[0]] if guesses else 0
    if chance < tuning.named_card_chance:
        offered = (card for card in guesses if chances[card] > tuning.offered_card_chance)
        return Reading(None, tuple(offered))
    if chance < tuning.sure_card_chance:
        return Reading(guesses[0], (), Message("{card} was hard to read", card=guesses[0].sign))
    return Reading(guesses[0])


def read_together(game: Game, tuning: Tuning, heaps: Sequence[ObservedTrick]) -> dict[int, Reading]:
    """A reading for each landing, by its id(), from every way to share the pack among them."""
    left = set(game.pack) - {tap.card for heap in heaps for tap in heap.taps.values()}
    landings = [(heap, seen) for heap in heaps for seen in heap.landings]
    claims = Counter(seen.card for _, seen in landings)
    readings, weak = {}, []
    for heap, seen in landings:
        card = seen.card
        clear = card is not None and seen.cards[card] >= tuning.plain_card_chance
        plain = clear and card in left and claims[card] == 1
        if plain or heap.has_tapped(seen.likeliest):
            readings[id(seen)] = Reading(seen.likeliest)
            left -= {seen.likeliest}
        else:
            weak.append(seen)
    shared = share_out([_likes(seen, left, tuning) for seen in weak])
    for seen, chances in zip(weak, shared, strict=True):
        reading = _reading(
            {card: chance for card, chance in chances.items() if card in left}, tuning
        )
        if reading.card and claims[reading.card] > 1:
            reading = reading._replace(
                doubt=Message("{card} was read twice in this deal", card=reading.card.sign)
            )
        elif reading.card and seen.cards.get(reading.card, 0) < tuning.only_card_left_chance:
            reading = reading._replace(
                doubt=Message("{card} was the only card left", card=reading.card.sign)
            )
        readings[id(seen)] = reading
        left -= {reading.card}
    return readings


def _likes(seen: Observation, cards: Collection[Card], tuning: Tuning) -> dict[Card, float]:
    unread = max(0, 1 - sum(seen.cards.values())) + tuning.none_of_these_chance
    return {card: seen.cards.get(card, 0) + unread / len(ALL_CARDS) for card in sorted(cards)}
