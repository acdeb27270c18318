"""From sightings to observations. It knows no game."""

from collections.abc import Callable, Iterator

import numpy as np

from referee.cards import ALL_CARDS, Card
from referee.table.entries import Observation, Seen
from referee_models.layout import Floats
from referee_vision.following.backs import Backs
from referee_vision.following.layout import Layout
from referee_vision.following.tracks import Track
from referee_vision.reading.sightings import Index, Sightings, distance

# In seconds.
_AT_REST = 0.35  # a card that hovers for less is not a play
_PATIENCE = 1.2  # for a hand to uncover a card that cannot be read yet
_EMPTY = 0.4
_FORGOTTEN = 2.0

_SOLID = 0.3  # the finder's score times the reader's belief that it is an index


class Tracker:
    def __init__(self, width: int, height: int) -> None:
        self.layout = Layout(width, height)
        self.tracks: list[Track] = []
        self._backs = Backs(self.layout)
        self._last_in_play = 0.0

    def wanted(self) -> list[Floats]:
        points = [point for track in self.tracks for point in track.unsettled()]
        played = [track for track in self.tracks if track.played]
        # When one card goes the rest may have too, unnoticed on a cloth as pale as they are.
        if any(track.unsettled() for track in played):
            points += [corner.at for track in played for corner in track.corners]
        return points

    def update(
        self, seen: Sightings, now: float, looked_at: Callable[[Floats], bool]
    ) -> list[Observation]:
        self._backs.update(seen.backs, now, looked_at)
        for index in sorted(seen.indices, key=lambda index: -index.score * index.chances.max()):
            self._track_for(index, now).add(index, now)
        for track in self.tracks:
            track.miss(seen.indices, looked_at)
        observations = [*self._announce(now), *self._clear(now)]
        if self._backs.dealing(now, since=self._last_in_play):
            observations.append(Observation(Seen.DEALT, round(now, 2)))
        self.tracks = [track for track in self.tracks if self._worth_keeping(track, now)]
        return observations

    def _track_for(self, index: Index, now: float) -> Track:
        fits = [(track.fit(index, now), track) for track in self.tracks]
        fit, track = max(fits, key=lambda pair: pair[0], default=(0, None))
        if not fit or track is None:
            track = Track(now)
            self.tracks.append(track)
        return track

    def _worth_keeping(self, track: Track, now: float) -> bool:
        # A played card is remembered while covered, so that uncovering it is not a new play.
        return bool(track.corners) or track.played or now - track.last_seen < _FORGOTTEN

    def _announce(self, now: float) -> Iterator[Observation]:
        for track in self.tracks:
            rested = track.last_seen - track.first_seen
            if track.announced or track.withdrawn or rested < _AT_REST:
                continue
            if not self._is_read(track, now):
                continue
            track.announced = True
            if track.score < _SOLID or self._is_ghost(track):
                continue
            if track.measured_length:
                self.layout.measure(track.measured_length)
            if self.layout.in_trick_area(track.centre):
                yield from self._lifted(now)
                track.played = True
                kind = Seen.LANDED
            elif self._backs.lay_at(track.centre, track.first_seen):
                kind = Seen.TURNED_UP
            else:
                kind = Seen.SHOWN
            sides = self.layout.sides(track.centre)
            yield Observation(kind, round(track.first_seen, 2), _likeliest(track), sides)

    def _is_read(self, track: Track, now: float) -> bool:
        waited = now - track.first_seen > _PATIENCE
        return track.confidence > 0.9 or waited or not track.corners

    def _is_ghost(self, track: Track) -> bool:
        """A pip or a misread corner of a card that is already known."""
        return any(
            other is not track
            and other.corners
            and abs(other.first_seen - track.first_seen) < _PATIENCE + _AT_REST
            and other.score * other.confidence > track.score * track.confidence
            and track.score * track.confidence < 0.6
            and distance(other.centre, track.centre) < 0.35 * self.layout.card_length
            for other in self.tracks
        )

    def _lifted(self, now: float) -> Iterator[Observation]:
        for track in self.tracks:
            if track.played and not track.corners and not track.lifted:
                track.lifted = True
                yield Observation(Seen.LIFTED, round(now, 2), _likeliest(track))

    def _clear(self, now: float) -> Iterator[Observation]:
        played = [track for track in self.tracks if track.played]
        arriving = [t for t in self.tracks if not t.announced and t.score >= _SOLID and t.corners]
        if any(track.corners for track in played):
            self._last_in_play = now
        elif any(self.layout.in_trick_area(track.centre) for track in arriving):
            return
        elif played and now - self._last_in_play > _EMPTY:
            if len(played) == 1:
                played[0].withdraw(now)
            else:
                self.tracks = [track for track in self.tracks if track not in played]
            yield Observation(Seen.CLEARED, round(now, 2))


def _likeliest(track: Track) -> dict[Card, float]:
    chances = track.chances
    best = [int(place) for place in np.argsort(-chances)[:4] if chances[place] > 1e-3]
    return {ALL_CARDS[place]: round(float(chances[place]), 4) for place in best}
