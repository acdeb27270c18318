"""Decides which card each index belongs to, and keeps the tracks up to date."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.observations import Seen
from referee_vision.evidence import Evidence, SeenIndex
from referee_vision.tracking.tracks import Track

_FORGOTTEN = 2.0  # seconds after a card was last seen


class _Match(NamedTuple):
    corner: SeenIndex
    track: Track


class Matcher:
    """The tracks of one table."""

    def __init__(self, marks: Iterator[int]) -> None:
        self.tracks: list[Track] = []
        self._marks = marks
        self._matches: dict[int, _Match] = {}  # by the index's id

    def update(self, seen: Evidence) -> None:
        self.tracks = [track for track in self.tracks if _is_worth_keeping(track, seen.at)]
        before = self._matches
        self._matches = {}
        new = []
        for index in seen.indices:
            match = before.pop(index.id, None)
            if match is None:
                new.append(index)
            elif match.corner is index:  # nothing about it has changed
                self._matches[index.id] = match
            else:
                self._give(index, match.track, seen.card_length)
        for lost in before.values():
            lost.track.lose(lost.corner.id)
        surest_first = sorted(new, key=lambda index: -index.score * index.chances.max())
        for index in surest_first:
            self._give(index, self._track_for(index, seen.card_length), seen.card_length)
        for track in self.tracks:
            if track.showing:
                track.note_showing(seen.at)

    def remove(self, gone: Sequence[Track]) -> None:
        self.tracks = [track for track in self.tracks if track not in gone]

    def _give(self, index: SeenIndex, track: Track, card_length: float) -> None:
        self._matches[index.id] = _Match(index, track)
        track.see(index, card_length)

    def _track_for(self, index: SeenIndex, card_length: float) -> Track:
        fits = [(track.fit(index, card_length), track) for track in self.tracks]
        fit, track = max(fits, key=lambda pair: pair[0], default=(0, None))
        if not fit or track is None:
            track = Track(next(self._marks), index.came, index.hidden_for, index.card_centre)
            self.tracks.append(track)
        return track


def _is_worth_keeping(track: Track, now: float) -> bool:
    # A played card is remembered while covered, so that uncovering it is not a new play.
    return (
        bool(track.corners) or track.reported is Seen.LANDED or now - track.last_seen < _FORGOTTEN
    )
