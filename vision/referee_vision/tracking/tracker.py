"""From evidence to observations. It knows no game."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, count

import numpy as np

from referee.cards import ALL_CARDS
from referee.table.entries import Observation, Seen
from referee_vision.evidence import Evidence, SeenIndex, along, unit
from referee_vision.tracking.backs import Backs
from referee_vision.tracking.calls import Calls
from referee_vision.tracking.costs import COSTS
from referee_vision.tracking.departures import departure, is_under_another
from referee_vision.tracking.hands import Hands
from referee_vision.tracking.layout import Layout
from referee_vision.tracking.letting_go import is_pinned, is_put_down
from referee_vision.tracking.placing import Placing
from referee_vision.tracking.reaches import Landing, Reach, Reaches
from referee_vision.tracking.seats import Approach, Seats
from referee_vision.tracking.sides import ArmClue, Clues, Sides
from referee_vision.tracking.tracks import PLAIN, SOLID, Track

# In seconds.
_PATIENCE = 0.9  # for a hand to uncover a card, or to let go of it
_COVERED_WITHIN = 0.4
_TOO_LATE, _FORGOTTEN = 1.3, 2.0  # after a card was last seen
_THERE_BEFORE = 1.0
_LIKELY = 0.6  # the chance of a side, from which the players' seats and habits are learnt
_NEWS = 0.03  # a change in a card's chances that is worth reporting
_MOST_CARDS, _LEAST_CHANCE = 6, 2e-4  # in a report


class Tracker:
    """Follows the cards on one table."""

    def __init__(self, first: Evidence, placing: Placing | None = None) -> None:
        self._marks = count(1)
        self._begin(first, placing)

    def _begin(self, first: Evidence, placing: Placing | None) -> None:
        self.tracks: list[Track] = []
        self.layout = Layout(first.size, first.card_length, placing)
        self.sides = Sides(Seats(placing.ways(first.size) if placing else None))
        self.hands = Hands(self.layout, self.sides.seats, first.at)
        self._backs = Backs(self.layout, first.at)
        self._calls = Calls(self.layout, self.sides, first.at)
        self._reaches = Reaches()
        self._indices: dict[int, tuple[SeenIndex, Track]] = {}
        self.started, self._last_in_play = first.at, 0.0
        self._twins: set[int] = set()
        self._twins_sought = first.at

    def update(self, seen: Evidence) -> list[Observation]:
        now, told = seen.at, []
        if seen.table_lost:
            self._begin(seen, None)
            told.append(Observation(Seen.MOVED, round(now, 2)))
        elif seen.after_gap:
            told.append(Observation(Seen.GAP, round(now, 2)))
        self.layout.card_length = seen.card_length
        self._reaches.update(seen.arms, now, seen.card_length)
        self._backs.update(seen.backs, now)
        told += self._calls.update(seen.markers, now)
        self._follow(seen)
        self.hands.update(self.tracks, now)
        for track in self.tracks:
            told += self._announce(track, now)
        told += self._departures(now)
        told += self._doubles(now)
        if self.hands.held:  # nobody deals while the players hold cards
            self._last_in_play = now
        if self._backs.dealing(now, self._last_in_play, self.sides.seats.players):
            self.hands.forget_all()
            told.append(Observation(Seen.DEALT, round(now, 2)))
        for pile in self._backs.dealt_piles(now):
            self.sides.seats.note_pile(self.layout.offset(pile))
        self.tracks = [track for track in self.tracks if _is_worth_keeping(track, now)]
        return told

    def _follow(self, seen: Evidence) -> None:
        before, self._indices, new = self._indices, {}, []
        for index in seen.indices:
            if (known := before.pop(index.id, None)) is None:
                new.append(index)
            elif known[0] is index:
                self._indices[index.id] = known
            else:
                self._give(index, known[1])
        for index, track in before.values():
            track.lose(index.id)
        for index in sorted(new, key=lambda index: -index.score * index.chances.max()):
            self._give(index, self._track_for(index))
        for track in self.tracks:
            if track.showing:
                track.last_seen = seen.at
                track.touched_at = seen.at if track.touched else track.touched_at
                track.longest_still = max(track.longest_still, seen.at - track.still_since)
                track.was_free |= not track.touched and track.still_since < seen.at

    def _give(self, index: SeenIndex, track: Track) -> None:
        self._indices[index.id] = index, track
        track.see(index, self.layout.card_length)

    def _track_for(self, index: SeenIndex) -> Track:
        fits = [(track.fit(index, self.layout.card_length), track) for track in self.tracks]
        fit, track = max(fits, key=lambda pair: pair[0], default=(0, None))
        if not fit or track is None:
            track = Track(next(self._marks), index.still_since, index.early, index.card_centre)
            self.tracks.append(track)
        return track

    def _announce(self, track: Track, now: float) -> Iterator[Observation]:
        if _was_read_anew(track):
            yield _report(Seen.REREAD, track)
        if track.lies or (kind := self._kind(track, now)) in (None, track.told):
            return
        if self._calls.lies_at(track.best_index.at, now):
            return
        first, track.told = track.told is None, kind
        if first:
            self._seat(track, now)
        turned = first and self._is_turned_up(track, now)
        if track.lies:
            self.hands.forget(track.card)
        if turned:
            yield _report(Seen.TURNED_UP, track)
        in_the_trick = kind is not Seen.SHOWN and self.layout.in_trick_area(track.centre)
        if in_the_trick or (track.lies and not turned):
            lingered = max(track.touched_at, track.slid_at) - track.rest > _COVERED_WITHIN
            yield replace(_report(kind, track), held=lingered or not track.showing)

    def _kind(self, track: Track, now: float) -> Seen | None:
        """What can be said of a card that is not yet known to lie on the table."""
        if now - track.last_seen > _TOO_LATE:
            return None
        waited = now - track.rest > _PATIENCE or not track.corners
        read = track.score >= SOLID and (track.confidence > 0.5 or waited)
        held_near = self.hands.near(track)
        if read and self._is_down(track, held_near, waited) and not self._is_ghost(track):
            if track.fanned and track.neighbours:
                return Seen.SHOWN
            if track.confidence >= PLAIN and track.rest > self.started + _THERE_BEFORE:
                self.layout.note_card_at(track.centre)
            return Seen.LANDED if self.layout.in_trick_area(track.centre) else Seen.SHOWN
        if track.told or not waited or track.fanned or held_near:
            return None
        # A card from a hand is told only if it paused in the trick, as a play may have done.
        paused = not track.held and track.last_seen > track.still_since
        paused = paused and self.layout.in_trick_area(track.centre)
        holding = self.hands.holding(track.card, now)
        new = not holding or holding.since >= track.rest
        return Seen.GLIMPSED if paused or new else None

    def _is_down(self, track: Track, held_near: list[Track], waited: bool) -> bool:
        if track.showing and is_put_down(track, held_near, lambda: self._has_withdrawn(track)):
            return True
        if track.held or held_near or not waited:
            return False
        if is_under_another(track, self.tracks, _COVERED_WITHIN, self.layout.card_length):
            return True
        track.pinned = is_pinned(track)
        return track.pinned

    def _is_ghost(self, track: Track) -> bool:
        """A pip or a misread corner of a card that came no later."""
        return track.score < 0.5 and any(
            other.score > track.score
            and abs(other.rest - track.rest) < 0.3
            and abs(other.centre - track.centre) < 0.5 * self.layout.card_length
            for other in self.tracks
        )

    def _is_turned_up(self, track: Track, now: float) -> bool:
        holding = self.hands.holding(track.card, now)
        from_a_hand = holding is not None and holding.since < track.rest - _PATIENCE
        if track.score < SOLID or (from_a_hand and not track.lies):
            return False
        return self._backs.just_gone(track.centre, track.rest, track.lies)

    def _reaches_for(self, track: Track) -> list[tuple[ArmClue, Reach]]:
        """The likeliest first."""
        reaches = self._reaches.towards(_landing(track), self.layout.card_length)
        pairs = [(ArmClue(self._approach(reach), reach.traits), reach) for reach in reaches]
        return sorted(pairs, key=lambda pair: pair[0].cost())

    def _approach(self, reach: Reach) -> Approach:
        home, shoulder = (unit(self.layout.offset(at)) or 1 for at in (reach.home, reach.shoulder))
        # Where two hands touch, one can seem to have come from the other's side.
        return Approach(home if along(home, shoulder) > 0 else shoulder, shoulder, reach.edge)

    def _has_withdrawn(self, track: Track) -> bool:
        likely = self._reaches_for(track)[:1]
        return any(reach.withdrawn and clue.cost() < COSTS.no_arm for clue, reach in likely)

    def _seat(self, track: Track, now: float) -> None:
        reaches, holding = self._reaches_for(track), self.hands.holding(track.card, now)
        elsewhere = holding and holding.since < track.rest
        held_at = self.layout.offset(holding.place) if holding and elsewhere else None
        offset, in_the_trick = self.layout.offset(track.centre), track.told is not Seen.SHOWN
        arms = [clue for clue, _ in reaches]
        track.clues = Clues(offset, arms, track.flights, held_at, in_the_trick)
        track.sides = self.sides.chances(track.clues)
        side = max(track.sides, key=track.sides.__getitem__)
        if reaches and track.lies and track.confidence > 0.5 and track.sides[side] > _LIKELY:
            clue, reach = max(reaches, key=lambda pair: self.sides.support(pair[0], side))
            if clue.cost() < COSTS.no_arm / 2:
                self._reaches.claim(reach, _landing(track))
                self.sides.note_play(side, clue, offset if in_the_trick else None)

    def _departures(self, now: float) -> Iterator[Observation]:
        if any(track.showing and track.told is Seen.LANDED for track in self.tracks):
            self._last_in_play = now
        if left := departure(self.tracks, now, self.layout.card_length):
            self.tracks = [track for track in self.tracks if track not in left.tracks]
            if left.lifted:
                yield replace(_report(Seen.LIFTED, left.lifted), at=round(left.at, 2))
            if left.cleared:
                yield Observation(Seen.CLEARED, round(left.at, 2))

    def _doubles(self, now: float) -> Iterator[Observation]:
        if now - self._twins_sought < _PATIENCE / 2:
            return
        self._twins_sought = now
        plain = [t for t in self.tracks if t.lies and t.confidence > 0.99 and t.showing]
        for older, newer in combinations(plain, 2):
            if older.card != newer.card or newer.mark in self._twins:
                continue
            lain = now - max(older.rest, newer.rest) > _PATIENCE
            if lain and abs(older.centre - newer.centre) > 1.5 * self.layout.card_length:
                self._twins = {track.mark for track in plain if track.mark in self._twins}
                self._twins.add(newer.mark)
                yield _report(Seen.TWICE, newer)


def _landing(track: Track) -> Landing:
    return Landing(track.centre, track.rest, track.early)


def _was_read_anew(track: Track) -> bool:
    if track.told_chances is None or track.told_chances is track.chances:
        return False
    return bool(abs(track.chances - track.told_chances).sum() > _NEWS)


def _is_worth_keeping(track: Track, now: float) -> bool:
    # A played card is remembered while covered, so that uncovering it is not a new play.
    return bool(track.corners) or track.told is Seen.LANDED or now - track.last_seen < _FORGOTTEN


def _report(kind: Seen, track: Track) -> Observation:
    track.told_chances = chances = track.chances
    best = [int(place) for place in np.argsort(-chances)[:_MOST_CARDS]]
    cards = {ALL_CARDS[n]: round(float(chances[n]), 4) for n in best if chances[n] > _LEAST_CHANCE}
    return Observation(kind, track.came, cards, track.sides, track.mark)
