"""Settles weak readings with the pack as evidence: each card exists once.

The rules are never evidence. Preferring a card that follows suit would hide every revoke.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from referee.cards import Card
from referee.rules.games import Game
from referee.table.entries import Observation
from referee.table.heaps import Heap

_NAMED, _SURE = 0.8, 0.95
_NONE_OF_THESE = 0.01  # or ruling out the rest would make a wild guess look certain
_PLAIN = 0.99
_ROUNDS = 30


class Reading(NamedTuple):
    card: Card | None
    guesses: tuple[Card, ...] = ()
    doubt: str = ""


def read_among(seen: Observation, possible: Collection[Card]) -> Reading:
    chances = {card: chance for card, chance in seen.cards.items() if card in possible}
    ruled_out = sum(seen.cards.values()) - sum(chances.values())
    return _reading({card: p / (1 - ruled_out + _NONE_OF_THESE) for card, p in chances.items()})


def _reading(chances: Mapping[Card, float]) -> Reading:
    guesses = tuple(sorted(chances, key=chances.__getitem__, reverse=True)[:3])
    chance = chances[guesses[0]] if guesses else 0
    if chance < _NAMED:
        return Reading(None, tuple(card for card in guesses if chances[card] > chance / 20))
    return Reading(guesses[0], (), "" if chance >= _SURE else f"{guesses[0].sign} was hard to read")


def settle(game: Game, heaps: Sequence[Heap]) -> dict[int, Reading]:
    """A reading for each landing, by its id(), from every way to share the pack among them."""
    left = set(game.pack) - {tap.card for heap in heaps for tap in heap.taps.values()}
    landings = [(heap, seen) for heap in heaps for seen in heap.landings]
    claims = Counter(seen.card for _, seen in landings)
    readings, weak = {}, []
    for heap, seen in landings:
        card = seen.card
        plain = card in left and card and seen.cards[card] >= _PLAIN and claims[card] == 1
        if plain or heap.has_tapped(seen.likeliest):
            readings[id(seen)] = Reading(seen.likeliest)
            left -= {seen.likeliest}
        else:
            weak.append(seen)
    for seen, chances in zip(weak, _share_out(weak, sorted(left)), strict=True):
        reading = _reading({card: chance for card, chance in chances.items() if card in left})
        if reading.card and claims[reading.card] > 1:
            reading = reading._replace(doubt=f"{reading.card.sign} was read twice in this deal")
        elif reading.card and seen.cards.get(reading.card, 0) < 0.02:
            reading = reading._replace(doubt=f"{reading.card.sign} was the only card left")
        readings[id(seen)] = reading
        left -= {reading.card}
    return readings


def _share_out(landings: Sequence[Observation], cards: Sequence[Card]) -> list[dict[Card, float]]:
    """Each landing's chances, given that no two are one card, by belief propagation."""
    likes = [
        [
            seen.cards.get(card, 0) + (max(0, 1 - sum(seen.cards.values())) + 0.01) / 52
            for card in cards
        ]
        for seen in landings
    ]
    wants = likes
    for _ in range(_ROUNDS if len(landings) > 1 else 1):
        demand = [1 + sum(column) for column in zip(*wants, strict=True)]
        beliefs = [
            [like / max(all_ - own, 1) for like, own, all_ in zip(row, want, demand, strict=True)]
            for row, want in zip(likes, wants, strict=True)
        ]
        totals = [sum(row) + 1e-6 for row in beliefs]  # it may be no card at all
        wants = [
            [like / (total - belief) for like, belief in zip(row, believed, strict=True)]
            for row, believed, total in zip(likes, beliefs, totals, strict=True)
        ]
    return [
        {card: belief / total for card, belief in zip(cards, row, strict=True)}
        for row, total in zip(beliefs, totals, strict=True)
    ]
