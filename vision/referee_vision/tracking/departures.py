"""Notices played cards going: one taken back, or a whole trick swept up."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.observations import Seen
from referee_vision.evidence import PLAIN, SOLID
from referee_vision.tracking.layout import Layout
from referee_vision.tracking.tracks import Track

_GONE = 0.4  # seconds out of sight, after which a card has left the table
_LAID = 0.2  # seconds for which a card must have been still to count as played
_HIDDEN = 2.0  # seconds for which a hand is waited for, as it may be taking the other cards too
_IN_A_SWEEP = 0.5  # seconds within which the cards of one sweep go
_COVERED_WITHIN = 9.0  # seconds after a card was last seen, in which another may prove to cover it
_AFTER_LAST_SEEN = 0.05  # seconds; a card left at some moment before the next frame
_OVERLAP = 0.9  # card lengths between the centres of two cards, one on the other


class Departure(NamedTuple):
    """Played cards that have left the table together."""

    tracks: list[Track]
    at: float
    lifted: Track | None  # the card, if only one has left
    cleared: bool  # no earlier card is left
    swept_too: list[Track]  # laid on the trick, and gathered with it before they were let go


def departure(tracks: Sequence[Track], now: float, layout: Layout) -> Departure | None:
    played = [track for track in tracks if track.reported is Seen.LANDED]
    missing = _missing(played, tracks, layout) if played else []
    if not missing:
        return None
    left_at = max(track.last_seen for track in missing)
    if now - left_at < _GONE:
        return None
    remaining = [track for track in played if track.corners and track.rest_at < left_at]
    if any(not track.showing for track in remaining) and now - left_at < _HIDDEN:
        return None

    is_a_sweep = len(missing) > 1 and not remaining
    within = _IN_A_SWEEP if is_a_sweep else _COVERED_WITHIN
    for track in missing:
        track.covered = is_under_another(track, tracks, within, layout.card_length)
    gone = [track for track in missing if not track.covered]
    if not gone:
        return None

    swept_too = []
    if not remaining:
        gone += [track for track in played if track.covered and track.rest_at < left_at]
        swept_too = [track for track in tracks if _went_with_the_trick(track, left_at, layout)]
    return Departure(
        tracks=[*gone, *swept_too],
        at=left_at + _AFTER_LAST_SEEN,
        lifted=gone[0] if len(gone) == 1 and not swept_too else None,
        cleared=not remaining,
        swept_too=swept_too,
    )


def _missing(played: list[Track], tracks: Sequence[Track], layout: Layout) -> list[Track]:
    """The played cards that are neither in view nor known to lie under another."""
    if not all(track.covered for track in played):
        return [track for track in played if not (track.corners or track.covered)]
    if any(track.corners and _is_on(played, track, layout) for track in tracks):
        return []
    return played  # what covered them was no play, and has gone with them


def _is_on(played: Sequence[Track], track: Track, layout: Layout) -> bool:
    return any(abs(other.centre - track.centre) < _OVERLAP * layout.card_length for other in played)


def _went_with_the_trick(track: Track, left_at: float, layout: Layout) -> bool:
    if track.lies or track.fanned or track.showing or track.confidence < PLAIN:
        return False
    together = abs(track.last_seen - left_at) < _IN_A_SWEEP and track.rest_at < left_at
    return together and layout.in_trick_area(track.centre) and track.longest_still >= _LAID


def is_under_another(
    track: Track, tracks: Sequence[Track], within: float, card_length: float
) -> bool:
    return any(
        track.rest_at < other.rest_at < track.last_seen + within
        and (other.corners or other.covered)
        and other.score >= SOLID
        and (other.lies or not other.held)
        and abs(other.centre - track.centre) < _OVERLAP * card_length
        for other in tracks
    )
