"""Settles weak readings with the pack as evidence: each card exists once.

The rules are never evidence. Preferring a card that follows suit would hide every revoke.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from referee.cards import Card
from referee.rules.games import Game
from referee.table.entries import Observation
from referee.table.heaps import Heap

_NAMED, _SURE = 0.8, 0.95
_NONE_OF_THESE = 0.01  # or ruling out the rest would make a wild guess look certain


class Reading(NamedTuple):
    card: Card | None
    guesses: tuple[Card, ...] = ()
    doubt: str = ""


def read_among(seen: Observation, possible: Collection[Card]) -> Reading:
    chances = {card: chance for card, chance in seen.cards.items() if card in possible}
    guesses = tuple(sorted(chances, key=chances.__getitem__, reverse=True)[:3])
    ruled_out = sum(seen.cards.values()) - sum(chances.values())
    chance = chances[guesses[0]] / (1 - ruled_out + _NONE_OF_THESE) if guesses else 0
    if chance < _NAMED:
        return Reading(None, guesses)
    return Reading(guesses[0], (), "" if chance >= _SURE else f"{guesses[0].sign} was hard to read")


def settle(game: Game, heaps: Sequence[Heap]) -> dict[int, Reading]:
    """A reading for each landing, by its id(). The clearest have first claim on a card."""
    left = set(game.pack) - {tap.card for heap in heaps for tap in heap.taps.values()}
    landings = [(heap, seen) for heap in heaps for seen in heap.landings]
    clear = [seen.card for _, seen in landings]
    readings = {}
    for heap, seen in sorted(landings, key=lambda pair: -max(pair[1].cards.values(), default=0)):
        if heap.has_tapped(seen.likeliest):
            readings[id(seen)] = Reading(seen.likeliest)
            continue
        reading = read_among(seen, left)
        if reading.card and clear.count(reading.card) > 1:
            reading = reading._replace(doubt=f"{reading.card.sign} was read twice in this deal")
        readings[id(seen)] = reading
        left -= {reading.card}
    return readings
