"""What players do with the cards once play has stopped: count them, or throw them in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.cards import Card
from referee.inference.counting import Counts
from referee.inference.thrown_hands import Hand, thrown_hands, thrown_with_them
from referee.inference.tuning import Counting
from referee.observations import Observation, Seen
from referee.rules.game import Game

Key = tuple[float, int, Card | None]  # tells one report from another, through copies of it


class Aftermath(NamedTuple):
    """The reports of one deal that are no plays, whatever the tricks lack."""

    counted: Sequence[Observation] = ()
    thrown: Sequence[Hand] = ()
    keys: frozenset[Key] = frozenset()


def aftermath_of(
    game: Game,
    tuning: Counting | None,
    reports: Sequence[Observation],
    lifted: Mapping[tuple[int, float], float],
) -> Aftermath:
    """`lifted` says when each landing was taken up again, by its mark and its time."""
    if tuning is None:
        return Aftermath()
    sweeps = [seen.at for seen in reports if seen.kind is Seen.CLEARED]
    cards = [seen for seen in reports if _is_of_the_pack(game, tuning, seen)]
    # A card that was taken back does not use up its player's turn, so it weighs as one only shown.
    taken_back = {key for key, at in lifted.items() if at - key[1] < tuning.taken_back_seconds}
    cards = [replace(s, kind=Seen.SHOWN) if (s.mark, s.at) in taken_back else s for s in cards]
    counts = Counts(game, tuning, cards, sweeps)
    thrown = thrown_hands(tuning, counts.new, sweeps)
    first_seen = sorted(
        [*counts.new, *_new_beside_the_trick(cards, counts)], key=lambda seen: seen.at
    )
    thrown += thrown_with_them(tuning, len(game.seats), first_seen, thrown, sweeps)
    unplayed = (*counts.counted, *(seen for hand in thrown for seen in hand))
    return Aftermath(counts.counted, thrown, frozenset(map(key_of, unplayed)))


def key_of(seen: Observation) -> Key:
    return seen.at, seen.mark, seen.likeliest


def _new_beside_the_trick(cards: Sequence[Observation], counts: Counts) -> list[Observation]:
    old = {None, *(seen.card for seen in (*counts.new, *counts.counted))}
    return [seen for seen in cards if seen.kind is Seen.SHOWN and seen.card not in old]


def _is_of_the_pack(game: Game, tuning: Counting, seen: Observation) -> bool:
    return sum(p for card, p in seen.cards.items() if card in game.pack) >= tuning.in_pack_chance
