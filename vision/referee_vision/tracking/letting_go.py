"""Whether a card has been put down: a hand has brought it and let go, and it lies still."""

from collections.abc import Callable, Sequence

from referee_vision.tracking.tracks import Track

# The seconds for which a card must have been quite still.
_FREE = 0.12  # with no arm on it
_HAND_WITHDRAWN = 0.25  # under another arm, once its own has gone
_BY_A_HAND = 0.45  # where it may be one of a fan
_UNDER_A_FINGER = 0.8

_SWAYING = 1.0  # seconds with no arm on it, if it is never quite still because the camera sways
_FREE_OF_A_HAND = 0.25  # seconds with no arm on it, beside a hand of cards
_PUT_DOWN_WITHIN = 2.0  # seconds; cards that are fanned in one place for longer are in a hand


def is_put_down(
    track: Track, held_near: Sequence[Track], withdrawn: Callable[[Track], bool]
) -> bool:
    """`withdrawn` tells whether an arm brought it, and has gone back."""
    still_for = track.last_seen - track.still_since
    free_for = track.last_seen - max(track.touched_at, track.rest_at)
    if not (track.held or held_near):
        if track.touched:
            return still_for >= _HAND_WITHDRAWN and withdrawn(track)
        return still_for >= _FREE or free_for >= _SWAYING
    # A resting arm can pass for part of the table, so here no arm in view is not enough.
    if track.stayed_in_hand or still_for < _BY_A_HAND:
        return False
    free = free_for >= _FREE_OF_A_HAND
    if track.fanned:
        alone = not track.neighbours and track.slid_at <= track.rest_at
        just_put = track.last_seen - track.held_since < _PUT_DOWN_WITHIN
        return free and (alone or just_put) and withdrawn(track)
    moved_on = [other for other in held_near if other.slid_at > track.still_since + _HAND_WITHDRAWN]
    left_behind = not track.held and len(moved_on) > len(held_near) / 2
    return (free or left_behind) and withdrawn(track)


def has_lain_alone(track: Track) -> bool:
    return not track.touched and track.last_seen - track.still_since >= _UNDER_A_FINGER


def is_pinned(track: Track) -> bool:
    """Whether a hand presses it to the table. No hand in the air is so still for so long."""
    needed = _UNDER_A_FINGER if track.showing else _BY_A_HAND
    return not track.held and track.longest_still >= needed
