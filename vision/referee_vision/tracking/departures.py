"""Notices played cards going: one taken back, or a whole trick swept up."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.observations import Seen
from referee_vision.tracking.layout import Layout
from referee_vision.tracking.tracks import PLAIN, SOLID, Track

# In seconds.
_GONE, _LAID = 0.4, 0.2
_HIDDEN = 2.0  # the longest that a hand is waited for, which may be taking the others too
_IN_A_SWEEP, _ANY_TIME = 0.5, 9.0  # after it was last seen, for another card to cover it
_OVERLAP = 0.9  # card lengths


class Departure(NamedTuple):
    """Played cards that have left the table together."""

    tracks: list[Track]
    at: float
    lifted: Track | None  # if there was only one
    cleared: bool  # no earlier card is left
    swept_too: list[Track]  # laid on the trick, and gathered with it before they were let go


def departure(tracks: Sequence[Track], now: float, layout: Layout) -> Departure | None:
    played = [track for track in tracks if track.told is Seen.LANDED]
    if not played:
        return None
    gone = [track for track in played if not (track.corners or track.covered)]
    if all(track.covered for track in played):
        on_top = (track for track in tracks if track.corners and _is_on(played, track, layout))
        gone = [] if any(on_top) else played  # what covered them was no play, and went with them
    if not gone or now - (left := max(track.last_seen for track in gone)) < _GONE:
        return None
    beside = [track for track in played if track.corners and track.rest < left]
    if any(not track.showing for track in beside) and now - left < _HIDDEN:
        return None
    within = _IN_A_SWEEP if len(gone) > 1 and not beside else _ANY_TIME
    for track in gone:
        track.covered = is_under_another(track, tracks, within, layout.card_length)
    gone = [track for track in gone if not track.covered]
    if not gone:
        return None
    if not beside:
        gone += [track for track in played if track.covered and track.rest < left]
    swept_too = [] if beside else [t for t in tracks if _went_with(t, left, layout)]
    lifted = gone[0] if len(gone) == 1 and not swept_too else None
    return Departure([*gone, *swept_too], left + 0.05, lifted, not beside, swept_too)


def _is_on(played: Sequence[Track], track: Track, layout: Layout) -> bool:
    return any(abs(other.centre - track.centre) < _OVERLAP * layout.card_length for other in played)


def _went_with(track: Track, left: float, layout: Layout) -> bool:
    if track.lies or track.fanned or track.showing or track.confidence < PLAIN:
        return False
    together = abs(track.last_seen - left) < _IN_A_SWEEP and track.rest < left
    return together and layout.in_trick_area(track.centre) and track.longest_still >= _LAID


def is_under_another(track: Track, tracks: Sequence[Track], within: float, length: float) -> bool:
    return any(
        track.rest < other.rest < track.last_seen + within
        and (other.corners or other.covered)
        and other.score >= SOLID
        and (other.lies or not other.held)
        and abs(other.centre - track.centre) < _OVERLAP * length
        for other in tracks
    )
