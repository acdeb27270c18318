"""From sightings to observations. It knows no game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from referee.cards import ALL_CARDS
from referee.table.entries import Observation, Seen
from referee_models.layout import Floats
from referee_vision.reading.sightings import Index, Sightings, distance
from referee_vision.tracking.backs import Backs
from referee_vision.tracking.flight import Flights
from referee_vision.tracking.layout import Layout
from referee_vision.tracking.motion import Motion
from referee_vision.tracking.tracks import Track
from referee_vision.tracking.view import View

# In seconds.
_LET_GO, _HELD = 0.2, 0.42  # a card lies this long before it is a play; less is a glimpse
_PATIENCE = 0.9  # for a hand to uncover a card that cannot be read yet
_UNREAD = 0.2  # the longest that a card is taken to have lain in view before it was read
_HIDDEN = 0.3  # and under another arm
_FORGOTTEN = 2.0

_SOLID = 0.3  # the finder's score times the reader's belief that it is an index


class Tracker:
    def __init__(self, layout: Layout, motion: Motion, now: float) -> None:
        self.tracks: list[Track] = []
        self._layout, self._motion, self._started = layout, motion, now
        self._backs = Backs(layout, now)
        self._flights = Flights(layout.towards)
        self._marks = 0
        self._last_in_play = 0.0
        self._twins: set[int] = set()

    def wanted(self, now: float) -> list[Floats]:
        points = [point for track in self.tracks for point in track.unsettled(now)]
        return points + self._backs.unsettled()

    def glance(self, view: View) -> None:
        self._flights.keep(view.frame)
        for track in self.tracks:
            track.glance(view)

    def is_worth_reading(self, point: Floats) -> bool:
        known = any(track.shows_at(point) for track in self.tracks)
        return self._motion.looked_at(point) or (self._motion.is_still(point) and not known)

    def update(
        self, seen: Sightings, view: View, is_call_card: Callable[[Floats], bool]
    ) -> list[Observation]:
        now = view.frame.at
        self._backs.update(seen.backs, now, self._motion.looked_at)
        for index in sorted(seen.indices, key=lambda index: -index.score * index.chances.max()):
            self._add(index, now)
        self.tracks = [t for t in self.tracks if t.told or not is_call_card(t.best_index.at)]
        for track in self.tracks:
            track.tally(seen.indices, view)
        observations = [
            *(seen for track in self.tracks for seen in self._announce(track, now)),
            *self._departures(now),
            *self._doubles(now),
        ]
        if self._backs.dealing(now, since=self._last_in_play):
            observations.append(Observation(Seen.DEALT, round(now, 2)))
        self.tracks = [track for track in self.tracks if self._worth_keeping(track, now)]
        return observations

    def _add(self, index: Index, now: float) -> None:
        rest = max(self._motion.last_moved(index.at), now - _UNREAD)
        fits = [(track.fit(index, rest, self._layout.card_length), track) for track in self.tracks]
        fit, track = max(fits, key=lambda pair: pair[0], default=(0, None))
        if not fit or track is None:
            self._marks += 1
            settled = self._motion.settled(index.card_centre, 0.35 * self._layout.card_length)
            track = Track(self._marks, rest, early=min(max(rest - settled, 0), _HIDDEN))
            self.tracks.append(track)
        track.add(index, now, rest)

    def _worth_keeping(self, track: Track, now: float) -> bool:
        # A played card is remembered while covered, so that uncovering it is not a new play.
        return (
            bool(track.corners) or track.told is Seen.LANDED or now - track.last_seen < _FORGOTTEN
        )

    def _announce(self, track: Track, now: float) -> Iterator[Observation]:
        if track.told_chances is not None:
            if abs(track.chances - track.told_chances).sum() > 0.03:
                yield self._tell(Seen.REREAD, track)
            if track.told is not Seen.GLIMPSED:
                return
        if self._lies(track, now):
            self._learn_from(track)
            kind = Seen.LANDED if self._layout.in_trick_area(track.centre) else Seen.SHOWN
        elif track.told is None and self._has_waited(track, now):
            kind = Seen.GLIMPSED
        else:
            return
        first = track.told is None
        track.told = kind
        if first:
            self._seat(track, kind)
        turned = first and track.score >= _SOLID and self._backs.just_gone(track.centre, track.rest)
        if turned:
            yield self._tell(Seen.TURNED_UP, track)
        if kind is not Seen.SHOWN or not turned:
            yield replace(self._tell(kind, track), held=not self._is_let_go(track))

    def _seat(self, track: Track, kind: Seen) -> None:
        length = self._layout.card_length
        arms = self._motion.arms.came_from(track.centre, track.rest, track.early, self._layout)
        track.sides = self._layout.sides(track.centre, arms)
        if kind is Seen.LANDED:
            self._layout.note_habit(track.centre, arms)
        if kind is not Seen.SHOWN and track.confidence > 0.5:
            others = [
                other for other in self.tracks if other is not track and other.score >= _SOLID
            ]
            track.sides = self._flights.weigh(track, others, length)

    def _has_waited(self, track: Track, now: float) -> bool:
        return now - track.rest > _PATIENCE or not track.corners

    def _is_let_go(self, track: Track) -> bool:
        reach = 0.3 * self._layout.card_length
        return track.showing and not self._motion.arms.touch(track.centre, reach)

    def _lies(self, track: Track, now: float) -> bool:
        waited = self._has_waited(track, now)
        rested = track.last_seen - track.rest >= (_LET_GO if self._is_let_go(track) else _HELD)
        read = track.score >= _SOLID and (track.confidence > 0.5 or waited)
        covered = waited and self._under_another(track, 0.4)
        return (rested or covered) and read and not self._is_ghost(track)

    def _is_ghost(self, track: Track) -> bool:
        """A pip or a misread corner of a card that came no later, and still shows."""
        return track.score < 0.5 and any(
            other.showing
            and other.score > track.score
            and abs(other.rest - track.rest) < 0.3
            and distance(other.centre, track.centre) < 0.5 * self._layout.card_length
            for other in self.tracks
        )

    def _learn_from(self, track: Track) -> None:
        if track.confidence < 0.9:
            return
        self._layout.measure(track.card_length, track.span, exact=bool(track.measured_length))
        if track.showing:
            self._motion.learn_paper(track.centre, 0.3 * track.card_length)
        if track.rest > self._started + 1:
            self._layout.note_card_at(track.centre)

    def _under_another(self, track: Track, within: float) -> bool:
        return any(
            track.rest < other.rest < track.last_seen + within
            and (other.corners or other.covered)
            and other.score >= _SOLID
            and distance(other.centre, track.centre) < 0.9 * self._layout.card_length
            for other in self.tracks
        )

    def _departures(self, now: float) -> Iterator[Observation]:
        played = [track for track in self.tracks if track.told is Seen.LANDED]
        if any(track.showing for track in played):
            self._last_in_play = now
        gone = [track for track in played if not (track.corners or track.covered)]
        if not gone or now - (left := max(track.last_seen for track in gone)) < 0.4:
            return
        beside = [track for track in played if track.corners and track.rest < left]
        if any(not track.showing for track in beside) and now - left < _FORGOTTEN:
            return  # under a hand, which may be taking them too
        for track in gone:
            track.covered = self._under_another(track, 0.5 if len(gone) > 1 and not beside else 9)
        gone = [track for track in gone if not track.covered]
        if not gone:
            return
        if not beside:
            gone += [track for track in played if track.covered and track.rest < left]
        self.tracks = [track for track in self.tracks if track not in gone]
        if len(gone) == 1:
            yield self._tell(Seen.LIFTED, gone[0], at=left + 0.05)
        if not beside:
            yield Observation(Seen.CLEARED, round(left + 0.05, 2))

    def _doubles(self, now: float) -> Iterator[Observation]:
        plain = [t for t in self.tracks if t.confidence > 0.99 and t.showing and t.looks > 1]
        for older, newer in combinations(plain, 2):
            lain = now - max(older.rest, newer.rest) > _PATIENCE
            apart = distance(older.centre, newer.centre) > 1.5 * self._layout.card_length
            if lain and apart and older.card == newer.card and newer.mark not in self._twins:
                self._twins = {track.mark for track in plain if track.mark in self._twins}
                self._twins.add(newer.mark)
                yield self._tell(Seen.TWICE, newer)

    def _tell(self, kind: Seen, track: Track, at: float = 0) -> Observation:
        track.told_chances = chances = track.chances
        best = [int(place) for place in np.argsort(-chances)[:6] if chances[place] > 2e-4]
        cards = {ALL_CARDS[place]: round(float(chances[place]), 4) for place in best}
        return Observation(
            kind, round(at or track.rest - track.early / 2, 2), cards, track.sides, track.mark
        )
