"""The plays in a video of any game: each card that a hand put face up and let go."""

from typing import NamedTuple

from referee.cards import Card
from referee_vision.tracking.sides import Sides
from referee_vision.tracking.tracker import Tracker
from referee_vision.tracking.tracks import Track

SURE_OF_A_SIDE = 0.95
_SURE_OF_A_CARD, _LEAST_SCORE = 0.75, 0.45
# In seconds.
_AT_THE_START = 0.3
_CARRIED, _BURIED = 2.0, 10.0  # for which a card may be out of sight, and still on the table


class Play(NamedTuple):
    """A card, when it came to rest, and the edge of the picture at which its player sits."""

    card: Card
    at: float
    side: str | None


class PlayList:
    """Gathers plays. Their sides are weighed at the end, when most is known of the seats."""

    def __init__(self) -> None:
        self._laid: dict[Track, tuple[Sides, float]] = {}
        self._card_length = 0.0

    def update(self, tracker: Tracker) -> None:
        self._card_length = tracker.layout.card_length
        for track in tracker.tracks:
            if track.lies and track not in self._laid:
                self._laid[track] = tracker.sides, tracker.started

    def plays(self) -> list[Play]:
        found: list[Play] = []
        latest: dict[Card, Track] = {}
        for track in sorted(self._laid, key=lambda track: track.rest):
            if track.confidence < _SURE_OF_A_CARD or track.score < _LEAST_SCORE:
                continue
            sides, started = self._laid[track]
            before, latest[track.card] = latest.get(track.card), track
            there_before = track.rest - started < _AT_THE_START
            again = before and self._is_again(before, track)
            if track.was_let_go and not (there_before or again):
                found.append(Play(track.card, max(track.came, 0), _side(track, sides)))
        return found

    def _is_again(self, before: Track, track: Track) -> bool:
        """It was only pushed, swept up or uncovered."""
        near = abs(before.centre - track.centre) < self._card_length
        was_played = before.rest - self._laid[before][1] >= _AT_THE_START
        away = track.rest - before.last_seen
        return away < _BURIED if near else was_played and 0 < away < _CARRIED


def _side(track: Track, sides: Sides) -> str | None:
    chances = sides.chances(track.clues) if track.clues else {}
    return next((side for side, chance in chances.items() if chance >= SURE_OF_A_SIDE), None)
