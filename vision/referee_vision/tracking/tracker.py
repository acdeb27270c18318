"""From evidence to observations. It knows no game."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, count

import numpy as np

from referee.cards import ALL_CARDS, SPARE_RANKS
from referee.observations import Observation, Seen
from referee_vision.evidence import CERTAIN, LIKELY, PLAIN, SOLID, Evidence
from referee_vision.tracking.backs import Backs
from referee_vision.tracking.calls import CallCards
from referee_vision.tracking.clues import ClueWeigher
from referee_vision.tracking.departures import departure, is_under_another
from referee_vision.tracking.hands import Hands
from referee_vision.tracking.layout import Layout
from referee_vision.tracking.letting_go import has_lain_alone, is_pinned, is_put_down
from referee_vision.tracking.matching import Matcher
from referee_vision.tracking.owners import Owners
from referee_vision.tracking.placing import Placing
from referee_vision.tracking.seats import Seats
from referee_vision.tracking.tracks import Track

_PATIENCE = 0.9  # seconds for a hand to uncover a card, or to let go of it
_FAN_READ_WITHIN = 1.8  # seconds after one card of a fan is read, by which another is
_COVERED_WITHIN = 0.4  # seconds
_HIDDEN_AT_FIRST = 0.1  # seconds under an arm, beyond which the time of a play is in doubt
_PAUSED = 0.25  # seconds
_TOO_LATE = 1.3  # seconds after a card was last seen, when nothing more is said of it
_THERE_BEFORE = 1.0  # seconds from the start, in which a card is not new
_SAME_ARRIVAL = 0.3  # seconds between a card and a false reading of its print
_FAINT = 0.5  # the score of a reading
_UNSURE = 0.6  # the chance of a card
_ON_ITS_FACE = 0.5  # card lengths from a card's centre
_FAR_APART = 1.5  # card lengths between two cards that cannot be one
_WORTH_REREPORTING = 0.03  # the summed change in a card's chances
_MOST_CARDS = 6  # in a report
_LEAST_CHANCE = 2e-4  # of a card in a report


class Tracker:
    """Follows the cards on one table."""

    def __init__(self, first: Evidence, placing: Placing | None = None) -> None:
        self._marks = count(1)
        self._begin(first, placing)

    def _begin(self, first: Evidence, placing: Placing | None) -> None:
        self._matcher = Matcher(self._marks)
        self.layout = Layout(first.size, first.card_length, placing)
        self.weigher = ClueWeigher(Seats(placing.directions(first.size) if placing else None))
        self.hands = Hands(self.layout, self.weigher.seats, first.at)
        self._backs = Backs(self.layout, first.at)
        self._call_cards = CallCards(self.layout, self.weigher, first.at)
        self._owners = Owners(self.layout, self.weigher)
        self.started = first.at
        self._last_in_play = 0.0
        self._duplicates: set[int] = set()  # the marks of those that have been reported
        self._duplicates_sought_at = first.at

    @property
    def tracks(self) -> list[Track]:
        return self._matcher.tracks

    def update(self, seen: Evidence) -> list[Observation]:
        now = seen.at
        reports = []
        if seen.table_lost:
            self._begin(seen, None)
            reports.append(Observation(Seen.MOVED, round(now, 2)))
        elif seen.after_gap:
            reports.append(Observation(Seen.GAP, round(now, 2)))
        self.layout.card_length = seen.card_length
        self._owners.update(seen)
        self._backs.update(seen.backs, now)
        reports += self._call_cards.update(seen.markers, now)
        self._matcher.update(seen)
        self.hands.update(self.tracks, now)
        for track in self.tracks:
            reports += self._announce(track, now)
        reports += self._departures(now)
        reports += self._cards_seen_twice(now)
        reports += self._dealing(now)
        return reports

    def _announce(self, track: Track, now: float) -> Iterator[Observation]:
        if _was_read_anew(track):
            yield _report(Seen.REREAD, track)
        if track.lies:
            return
        kind = self._kind_of_report(track, now)
        if kind is None or kind is track.reported:
            return
        if self._call_cards.lies_at(track.best_index.at, now):
            return
        first = track.reported is None
        track.reported = kind
        if first:
            self._owners.attribute(track, self.hands.holding(track.card, now), self.tracks)
        turned = first and not track.fanned and self._is_turned_up(track)
        if track.lies:
            self.hands.forget(track.card)
        if turned:
            self.hands.note(track, now)  # it goes back to the hand that it came from
            yield replace(_report(Seen.TURNED_UP, track), held=not track.lies or track.pinned)
        in_the_trick = kind is not Seen.SHOWN and self.layout.in_trick_area(track.centre)
        if in_the_trick or (track.lies and not turned):
            yield replace(_report(kind, track), held=_is_untimed(track))
        elif first and not turned and _is_a_spare_held_out(track):
            yield replace(_report(Seen.SHOWN, track), held=True)

    def _kind_of_report(self, track: Track, now: float) -> Seen | None:
        """What can be said of a card that is not yet known to lie on the table."""
        if now - track.last_seen > _TOO_LATE:
            return None
        waited = now - track.rest_at > _PATIENCE or not track.corners
        read = track.score >= SOLID and (track.confidence > LIKELY or waited)
        held_near = self.hands.near(track)
        if waited and self.hands.has_left_its_fan(track):
            held_near = []
        if read and self._is_down(track, held_near, waited) and not self._is_false_reading(track):
            if track.fanned and track.neighbours:
                return Seen.SHOWN
            if track.confidence >= PLAIN and track.rest_at > self.started + _THERE_BEFORE:
                self.layout.note_card_at(track.centre)
            return Seen.LANDED if self.layout.in_trick_area(track.centre) else Seen.SHOWN
        if self.hands.was_held_out(track, now):
            track.pinned = True
            return Seen.SHOWN
        if track.reported or not waited or track.fanned or held_near:
            return None
        if track.held and track.showing and now - track.rest_at < _FAN_READ_WITHIN:
            return None  # it may be the first to be read of a hand that has just been picked up
        # A card from a hand is told only if it paused in the trick, as a play may have done.
        was_still = track.last_seen > track.still_since or track.longest_still > _PAUSED
        paused = was_still and not track.held and self.layout.in_trick_area(track.centre)
        return Seen.GLIMPSED if paused or not self._was_in_a_hand(track, track.rest_at) else None

    def _was_in_a_hand(self, track: Track, before: float) -> bool:
        """Whether it was held, and cannot have been laid face down since as the trump card."""
        holding = self.hands.holding(track.card, track.last_seen)
        if holding is None or holding.since >= before:
            return False
        return not self._backs.came_and_went_since(holding.at)

    def _is_down(self, track: Track, held_near: list[Track], waited: bool) -> bool:
        # Away from the trick, a card from a fan may be all that shows of that fan.
        aside = not self.layout.in_trick_area(track.centre)
        from_a_hand = aside and self._was_in_a_hand(track, track.rest_at)
        may_be_of_a_fan = from_a_hand and not self._backs.lay_at(track.centre, track.rest_at)
        if track.showing and is_put_down(track, held_near, self._owners.has_withdrawn):
            return not may_be_of_a_fan or has_lain_alone(track)
        if track.held or held_near or not waited:
            return False
        paused = track.longest_still > 0
        if paused and is_under_another(
            track, self.tracks, _COVERED_WITHIN, self.layout.card_length
        ):
            return True
        track.pinned = is_pinned(track) and not may_be_of_a_fan
        return track.pinned

    def _is_false_reading(self, track: Track) -> bool:
        """Whether it is a pip or a misread corner of a card that came with it."""
        if track.score >= _FAINT and track.confidence >= _UNSURE:
            return False
        reach = _ON_ITS_FACE * self.layout.card_length
        for other in self.tracks:
            together = abs(other.rest_at - track.rest_at) < _SAME_ARRIVAL
            if together and abs(other.centre - track.centre) < reach and _is_clearer(other, track):
                track.print_of = other
        return track.print_of is not None and _is_clearer(track.print_of, track)

    def _is_turned_up(self, track: Track) -> bool:
        from_a_hand = self._was_in_a_hand(track, track.rest_at - _PATIENCE)
        if track.score < SOLID or (from_a_hand and not track.lies):
            return False
        return self._backs.just_gone(track.centre, track.rest_at, track.lies)

    def _departures(self, now: float) -> Iterator[Observation]:
        gone = departure(self.tracks, now, self.layout)
        if gone is None:
            return
        for track in gone.swept_too:
            track.reported = Seen.LANDED
            self._owners.attribute(track, self.hands.holding(track.card, now), self.tracks)
            yield replace(_report(Seen.LANDED, track), held=True)
        self._matcher.remove(gone.tracks)
        if gone.lifted:
            yield replace(_report(Seen.LIFTED, gone.lifted), at=round(gone.at, 2))
        if gone.cleared:
            yield Observation(Seen.CLEARED, round(gone.at, 2))

    def _dealing(self, now: float) -> Iterator[Observation]:
        in_play = any(track.showing and track.reported is Seen.LANDED for track in self.tracks)
        if in_play or self.hands.held:
            self._last_in_play = now
        if self._backs.dealing(now, self._last_in_play, self.weigher.seats.players):
            self.hands.forget_all()
            yield Observation(Seen.DEALT, round(now, 2))
        for pile in self._backs.dealt_piles(now):
            self.weigher.seats.note_pile(self.layout.offset(pile))

    def _cards_seen_twice(self, now: float) -> Iterator[Observation]:
        if now - self._duplicates_sought_at < _PATIENCE / 2:
            return
        self._duplicates_sought_at = now
        lying = filter(_is_on_the_table, self.tracks)
        plain = [track for track in lying if track.confidence > CERTAIN and track.showing]
        for older, newer in combinations(plain, 2):
            one_was_played = Seen.LANDED in (older.reported, newer.reported)
            if older.card != newer.card or newer.mark in self._duplicates or not one_was_played:
                continue
            lain = now - max(older.rest_at, newer.rest_at) > _PATIENCE
            if lain and abs(older.centre - newer.centre) > _FAR_APART * self.layout.card_length:
                self._duplicates = {track.mark for track in plain if track.mark in self._duplicates}
                self._duplicates.add(newer.mark)
                yield _report(Seen.TWICE, newer)


def _is_on_the_table(track: Track) -> bool:
    """Beside the trick, a card that is quite still may yet be of a fan."""
    alone = track.reported is Seen.SHOWN and not track.held and has_lain_alone(track)
    return track.reported is Seen.LANDED or alone


def _is_untimed(track: Track) -> bool:
    """A hand moved it about, or may have hidden it for a while and then stayed on it."""
    moved_about = track.slid_at - track.rest_at > _COVERED_WITHIN
    lingered = track.touched_at - track.rest_at > _COVERED_WITHIN
    return not track.showing or moved_about or (lingered and track.hidden_for > _HIDDEN_AT_FIRST)


def _is_a_spare_held_out(track: Track) -> bool:
    """It is of nobody's hand, so it is no secret, and it can only be the trump card."""
    plain = track.confidence >= PLAIN and track.score >= _FAINT
    in_a_hand = track.touched_at > track.rest_at and track.last_seen - track.rest_at > _PAUSED
    return plain and in_a_hand and track.card.rank in SPARE_RANKS


def _is_clearer(card: Track, doubted: Track) -> bool:
    fainter = doubted.score < min(_FAINT, card.score)
    return fainter or (doubted.confidence < _UNSURE and card.confidence > PLAIN)


def _was_read_anew(track: Track) -> bool:
    if track.reported_chances is None or track.reported_chances is track.chances:
        return False
    return bool(abs(track.chances - track.reported_chances).sum() > _WORTH_REREPORTING)


def _report(kind: Seen, track: Track) -> Observation:
    track.reported_chances = chances = track.chances
    best = [int(place) for place in np.argsort(-chances)[:_MOST_CARDS]]
    cards = {ALL_CARDS[n]: round(float(chances[n]), 4) for n in best if chances[n] > _LEAST_CHANCE}
    return Observation(kind, track.came, cards, track.seat_chances, track.mark)
