"""Gathers the clues to whose a card is, and learns the table's ways from those that are clear."""

from collections.abc import Sequence

from referee.observations import Seen
from referee_vision.evidence import LIKELY, PLAIN, Evidence, Point, dot, unit
from referee_vision.tracking.clues import ArmClue, Clues, ClueWeigher
from referee_vision.tracking.costs import COSTS
from referee_vision.tracking.hands import Holding
from referee_vision.tracking.layout import Layout
from referee_vision.tracking.reaches import Landing, Reach, Reaches
from referee_vision.tracking.seats import Approach
from referee_vision.tracking.tracks import Track

_WORTH_LEARNING = 0.6  # the chance of a seat, above which the table's habits are learnt from a play
_AT_ONCE = 0.3  # seconds
_ONE_FRAME = 0.04  # seconds
_OVERLAPPING = 0.5  # card lengths


class Owners:
    """Ties cards to the arms that brought them."""

    def __init__(self, layout: Layout, weigher: ClueWeigher) -> None:
        self._layout = layout
        self._weigher = weigher
        self._reaches = Reaches()

    def update(self, seen: Evidence) -> None:
        self._reaches.update(seen.arms, seen.at, seen.card_length)

    def has_withdrawn(self, track: Track) -> bool:
        """Whether an arm brought this card, and has gone back without it."""
        reaches = self._reaches_for(track)
        if not reaches:
            return False
        clue, likeliest = reaches[0]
        return likeliest.withdrawn and clue.cost() < COSTS.no_arm

    def attribute(self, track: Track, holding: Holding | None, tracks: Sequence[Track]) -> None:
        """Gives a track its clues, and the chance that each seat laid it."""
        reaches = self._reaches_for(track)
        held_at = None
        if holding and holding.since < track.rest_at:
            held_at = self._layout.offset(holding.place)
        track.clues = Clues(
            offset=self._layout.offset(track.centre),
            arms=[clue for clue, _ in reaches],
            flights=track.flights,
            held_at=held_at,
            in_the_trick=track.reported is not Seen.SHOWN,
            with_another=any(self._came_together(track, other) for other in tracks),
        )
        track.seat_chances = self._weigher.chances(track.clues)
        if reaches and track.lies:
            self._learn_from(track, track.clues, reaches)

    def _learn_from(self, track: Track, clues: Clues, reaches: list[tuple[ArmClue, Reach]]) -> None:
        seat = max(track.seat_chances, key=track.seat_chances.__getitem__)
        if track.confidence <= LIKELY or track.seat_chances[seat] <= _WORTH_LEARNING:
            return
        clue, reach = max(reaches, key=lambda pair: self._weigher.support(pair[0], seat))
        if clue.cost() < COSTS.no_arm / 2:
            self._reaches.claim(reach, _landing(track))
            self._weigher.note_play(seat, clue, clues.offset if clues.in_the_trick else None)

    def _came_together(self, track: Track, other: Track) -> bool:
        if other.held or other.card == track.card or other.confidence < PLAIN:
            return False
        between = abs(other.rest_at - track.rest_at)
        apart = abs(other.centre - track.centre) / self._layout.card_length
        from_one_hand = between < _ONE_FRAME and apart < _OVERLAPPING
        return between < _AT_ONCE and not from_one_hand and self._layout.in_trick_area(other.centre)

    def _reaches_for(self, track: Track) -> list[tuple[ArmClue, Reach]]:
        """The likeliest first."""
        reaches = self._reaches.towards(_landing(track), self._layout.card_length)
        pairs = [(ArmClue(self._approach(reach), reach.traits), reach) for reach in reaches]
        return sorted(pairs, key=lambda pair: pair[0].cost())

    def _approach(self, reach: Reach) -> Approach:
        home = self._direction_to(reach.home)
        shoulder = self._direction_to(reach.shoulder)
        # Where two hands touch, one can seem to have come from the other's seat.
        return Approach(home if dot(home, shoulder) > 0 else shoulder, shoulder, reach.edge)

    def _direction_to(self, point: Point) -> Point:
        return unit(self._layout.offset(point)) or 1  # the very centre has none, so any will do


def _landing(track: Track) -> Landing:
    return Landing(track.centre, track.rest_at, track.hidden_for)
