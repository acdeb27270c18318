"""What players do with the cards once play has stopped: count them, or throw them in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.cards import Card
from referee.inference.counting import Counts
from referee.inference.thrown_hands import Hand, thrown_hands, thrown_with_them
from referee.inference.tuning import Counting
from referee.observations import Observation, Seen, Sighting
from referee.rules.game import Game

# A report's time, mark and likeliest card. A copy of the report with another kind has the same.
ReportKey = tuple[float, int, Card | None]


class Aftermath(NamedTuple):
    """The reports of one deal that are no plays, whatever the tricks lack."""

    counted: Sequence[Observation] = ()
    thrown: Sequence[Hand] = ()
    keys: frozenset[ReportKey] = frozenset()  # of all that were counted or thrown in


def aftermath_of(
    game: Game,
    tuning: Counting | None,
    reports: Sequence[Observation],
    lifted_at: Mapping[Sighting, float],
) -> Aftermath:
    """`lifted_at` says when a card that had landed was taken up again."""
    if tuning is None:
        return Aftermath()
    sweeps = [seen.at for seen in reports if seen.kind is Seen.CLEARED]
    cards = [seen for seen in reports if _is_of_the_pack(game, tuning, seen)]
    if lifted_at:
        cards = [_shown_if_taken_back(tuning, seen, lifted_at) for seen in cards]
    counts = Counts(game, tuning, cards, sweeps)
    thrown = thrown_hands(tuning, counts.new, sweeps)
    first_seen = [*counts.new, *_new_beside_the_trick(cards, counts)]
    first_seen.sort(key=lambda seen: seen.at)
    thrown += thrown_with_them(tuning, len(game.seats), first_seen, thrown, sweeps)
    thrown_cards = [seen for hand in thrown for seen in hand]
    keys = frozenset(map(key_of, [*counts.counted, *thrown_cards]))
    return Aftermath(counts.counted, thrown, keys)


def key_of(seen: Observation) -> ReportKey:
    return seen.at, seen.mark, seen.likeliest


def _is_of_the_pack(game: Game, tuning: Counting, seen: Observation) -> bool:
    in_pack = sum(chance for card, chance in seen.cards.items() if card in game.pack)
    return in_pack >= tuning.in_pack_chance


def _shown_if_taken_back(
    tuning: Counting, seen: Observation, lifted_at: Mapping[Sighting, float]
) -> Observation:
    """A card that was taken back does not use up its player's turn, so it weighs as only shown."""
    lifted = lifted_at.get(seen.sighting)
    if lifted is not None and lifted - seen.at < tuning.taken_back_seconds:
        return replace(seen, kind=Seen.SHOWN)
    return seen


def _new_beside_the_trick(cards: Sequence[Observation], counts: Counts) -> list[Observation]:
    shown = [seen for seen in cards if seen.kind is Seen.SHOWN and seen.card]
    if not shown:
        return []
    known = {seen.card for seen in (*counts.new, *counts.counted)}
    return [seen for seen in shown if seen.card not in known]
