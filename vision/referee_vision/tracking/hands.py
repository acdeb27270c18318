"""Cards that are in someone's hand. They tell whose a play is, and are not reported (P7)."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.cards import Card, pair_in
from referee.observations import Seen
from referee_vision.evidence import LIKELY, PLAIN, SOLID, Point
from referee_vision.tracking.layout import Layout
from referee_vision.tracking.seats import Seats
from referee_vision.tracking.tracks import Track

_GRIPPED = 0.5  # seconds after a card last moved, for which a hand may still have it
_DRIFTS = 0.6  # seconds; a card that still moves so long after it came has not been put down
_TOGETHER = 0.25  # seconds within which the cards of one fan come to rest
_HELD_OUT = (0.8, 6.0)  # the least and most seconds for which a pair is shown
_STIRS_WITHIN = 4.0  # seconds within which a real fan always moves
_HAND_STAYS = 2.0  # seconds for which a hand is taken to be where it was
_REMEMBERED = 30.0  # seconds for which a card is known to be in a hand
_NEXT_IN_A_FAN = 0.4  # card lengths between neighbours
_BY_A_HAND = 0.7  # card lengths
_ON_A_PILE = 0.25  # card lengths
_MIDDLE = 1.2  # card lengths from the centre, within which a hand may be anyone's
_SLIDES = 3  # movements, which a card that lies on the table never makes
_FANNED = 0.7  # the cosine of the angle between neighbours


class Holding(NamedTuple):
    """Where and when a card was last seen in a hand."""

    place: Point
    at: float
    since: float
    fanned: bool


class Hands:
    """The cards that are held, and where each was last seen in a hand."""

    def __init__(self, layout: Layout, seats: Seats, now: float) -> None:
        self._layout = layout
        self._seats = seats
        self._started = now
        self._holdings: dict[Card, Holding] = {}
        self._held_at: dict[Track, float] = {}
        self._fan_noted_at = now

    @property
    def held(self) -> list[Track]:
        """The cards that are held now, or were a moment ago."""
        return list(self._held_at)

    def update(self, tracks: Sequence[Track], now: float) -> None:
        loose = [
            track for track in tracks if track.showing and not track.lies and track.score >= SOLID
        ]
        for track in loose:
            if track.fanned:
                settled = now - track.held_since > _HAND_STAYS
                track.stayed_in_hand |= settled and track.slid_at - track.rest_at > _DRIFTS
            elif not self._is_on_a_pile(track, tracks):
                self._decide_if_held(track, loose, now)
        for track in loose:
            if track.fanned:
                self._count_neighbours(track, tracks, now)
        for track in loose:
            if track.held and self._stirs(track, now):
                self._held_at[track] = now
                self.note(track, now)
        if self._held_at:
            self._held_at = {
                track: at
                for track, at in self._held_at.items()
                if now - at < _HAND_STAYS and not (track.lies and track.showing)
            }

    def holding(self, card: Card, now: float) -> Holding | None:
        found = self._holdings.get(card)
        return found if found and now - found.at < _REMEMBERED else None

    def forget(self, card: Card) -> None:
        self._holdings.pop(card, None)

    def forget_all(self) -> None:
        self._holdings.clear()

    def near(self, track: Track) -> list[Track]:
        """The held cards beside this one."""
        reach = _BY_A_HAND * self._layout.card_length
        return [
            other
            for other in self._held_at
            if other is not track and abs(other.centre - track.centre) < reach
        ]

    def has_left_its_fan(self, track: Track) -> bool:
        """It was seen in a fan, and is now by itself and well nearer the middle."""
        before = self.holding(track.card, track.last_seen)
        if track.held or not (before and before.fanned):
            return False
        was_out = abs(self._layout.offset(before.place))
        return abs(self._layout.offset(track.centre)) < was_out - _BY_A_HAND

    def was_held_out(self, track: Track, now: float) -> bool:
        """A king and its queen came out of a hidden hand, showed for a moment, and went back.

        Any other two cards may be all that can be read of the hand itself, and so stay private.
        """
        if not (track.fanned and track.neighbours == 1) or now - track.last_seen < _GRIPPED:
            return False
        before = self.holding(track.card, now)
        hidden_before = not before or before.since >= track.held_since
        both = [track, *self.near(track)]
        pair = set(pair_in(track.card.suit))
        is_pair = {one.card for one in both} == pair
        plain = all(one.confidence >= PLAIN for one in both)
        least, most = _HELD_OUT
        shown_for = track.last_seen - track.held_since
        return hidden_before and is_pair and plain and least < shown_for < most

    def _stirs(self, track: Track, now: float) -> bool:
        """Cards that only lie like a fan never stir."""
        return track.touched or now - max(track.slid_at, track.rest_at) < _STIRS_WITHIN

    def _is_on_a_pile(self, track: Track, tracks: Sequence[Track]) -> bool:
        """Played cards that lie squarely on one another look just like a fan."""
        reach = _ON_A_PILE * self._layout.card_length
        under = (other for other in tracks if other.reported is Seen.LANDED)
        on_one = any(abs(other.centre - track.centre) < reach for other in under)
        return on_one and not any(other.showing for other in self.near(track))

    def _decide_if_held(self, track: Track, loose: Sequence[Track], now: float) -> None:
        before = self.holding(track.card, now)
        if before and before.fanned and before.since < track.rest_at:
            moved = abs(before.place - track.centre) / self._layout.card_length
            track.stayed_in_hand = moved < _NEXT_IN_A_FAN
        if track.stayed_in_hand or any(self._in_one_fan(track, other, now) for other in loose):
            track.held = track.fanned = True
            neighbours = (other.held_since for other in self.near(track))
            track.held_since = min([track.rest_at, *neighbours])
        drifts = track.slides >= _SLIDES and track.slid_at - track.rest_at > _DRIFTS
        track.held |= drifts and not track.was_free

    def _count_neighbours(self, track: Track, tracks: Sequence[Track], now: float) -> None:
        """Two cards may be taken from a hand to be shown. More are the hand itself, moved."""
        if track.stayed_in_hand:
            return
        reach = _BY_A_HAND * self._layout.card_length
        fanned = (other for other in tracks if other.fanned and now - other.last_seen < _GRIPPED)
        cards = {other.card for other in fanned if abs(other.centre - track.centre) < reach}
        track.neighbours = len(cards) - 1
        before = self.holding(track.card, now)
        was_in_a_fan = before and before.fanned and before.since < track.rest_at - _GRIPPED
        track.stayed_in_hand = bool(was_in_a_fan and track.neighbours > 1)

    def note(self, track: Track, now: float) -> None:
        """Remembers whose a card is, unless it is too near the middle to say."""
        offset = self._layout.offset(track.centre)
        if abs(offset) < _MIDDLE or track.confidence < PLAIN:
            return
        before = self._holdings.get(track.card)
        since = now
        if before and (track.fanned or now - before.at < _STIRS_WITHIN):
            since = before.since
        self._holdings[track.card] = Holding(track.centre, now, since, track.fanned)
        if track.fanned and now - self._fan_noted_at > _TOGETHER:
            self._fan_noted_at = now
            self._seats.note_fan(offset)

    def _in_one_fan(self, track: Track, other: Track, now: float) -> bool:
        reach = _NEXT_IN_A_FAN * self._layout.card_length
        if other is track or abs(other.centre - track.centre) > 2 * reach:
            return False
        if not self._is_gripped(track, now):
            return False
        other_is_held = other in self._held_at
        if not (other_is_held or self._is_gripped(other, now)):
            return False
        # A card that was there when the next came is not held with it.
        apart = abs(track.rest_at - other.rest_at) > _TOGETHER
        if other.card == track.card or (apart and not other_is_held):
            return False
        if track.has_on_its_face(other) or other.has_on_its_face(track):
            return False
        in_the_middle = abs(self._layout.offset(track.centre)) < _MIDDLE
        if in_the_middle and other.confidence < LIKELY and not other_is_held:
            return False  # it may be a pip of a card below
        return any(
            corner.showing
            and its_corner.showing
            and abs(corner.at - its_corner.at) < reach
            and corner.agreement(its_corner) > _FANNED
            for corner in track.corners
            for its_corner in other.corners
        )

    def _is_gripped(self, track: Track, now: float) -> bool:
        """An arm that was there from the start cannot be told from the table."""
        there_before = (
            track.rest_at - self._started < _GRIPPED and now - self._started < _HAND_STAYS
        )
        drifts = now - track.slid_at < _GRIPPED and not track.touched
        return there_before or drifts or (track.touched and not track.was_free)
