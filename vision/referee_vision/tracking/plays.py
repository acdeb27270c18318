"""The plays in a video of any game: each card that a hand put face up and let go."""

from typing import NamedTuple

from referee.cards import Card
from referee_vision.tracking.clues import ClueWeigher
from referee_vision.tracking.tracker import Tracker
from referee_vision.tracking.tracks import Track

_SURE_OF_A_SEAT = 0.95  # a chance
_SURE_OF_A_CARD = 0.75  # a chance
_LEAST_SCORE = 0.45  # of a card's best reading
_AT_THE_START = 0.3  # seconds; a card that is seen so soon lay there already
_CARRIED = 2.0  # seconds for which a card may be out of sight as it is moved across the table
_BURIED = 10.0  # seconds for which it may be out of sight where it lies


class Play(NamedTuple):
    """A card, when it came to rest, and its player's seat, with N at the top of the picture."""

    card: Card
    at: float
    seat: str | None


class _Sitting(NamedTuple):
    """What a tracker knew of the table. It begins again whenever the table is lost."""

    weigher: ClueWeigher
    started: float


class PlayList:
    """The plays so far. Their seats are weighed at the end, when most is known of the table."""

    def __init__(self) -> None:
        self._laid: dict[Track, _Sitting] = {}
        self._card_length = 0.0

    def update(self, tracker: Tracker) -> None:
        self._card_length = tracker.layout.card_length
        for track in tracker.tracks:
            if track.lies and track not in self._laid:
                self._laid[track] = _Sitting(tracker.weigher, tracker.started)

    def plays(self) -> list[Play]:
        found: list[Play] = []
        latest: dict[Card, Track] = {}
        for track in sorted(self._laid, key=lambda track: track.rest_at):
            if track.confidence < _SURE_OF_A_CARD or track.score < _LEAST_SCORE:
                continue
            before = latest.get(track.card)
            latest[track.card] = track
            again = before is not None and self._is_again(before, track)
            if track.was_let_go and not (self._was_there_at_the_start(track) or again):
                found.append(Play(track.card, max(track.came, 0), self._seat_of(track)))
        return found

    def _was_there_at_the_start(self, track: Track) -> bool:
        return track.rest_at - self._laid[track].started < _AT_THE_START

    def _is_again(self, before: Track, track: Track) -> bool:
        """Whether the card was only pushed, swept up or uncovered."""
        away_for = track.rest_at - before.last_seen
        if abs(before.centre - track.centre) < self._card_length:
            return away_for < _BURIED
        return not self._was_there_at_the_start(before) and 0 < away_for < _CARRIED

    def _seat_of(self, track: Track) -> str | None:
        chances = self._laid[track].weigher.chances(track.clues) if track.clues else {}
        return next((seat for seat, chance in chances.items() if chance >= _SURE_OF_A_SEAT), None)
