"""Gathers the clues to whose a card is, and learns the table's ways from those that are clear."""

from collections.abc import Sequence

from referee.observations import Seen
from referee_vision.evidence import Evidence, along, unit
from referee_vision.tracking.costs import COSTS
from referee_vision.tracking.hands import Holding
from referee_vision.tracking.layout import Layout
from referee_vision.tracking.reaches import Landing, Reach, Reaches
from referee_vision.tracking.seats import Approach
from referee_vision.tracking.sides import ArmClue, Clues, Sides
from referee_vision.tracking.tracks import LIKELY, PLAIN, Track

_WORTH_LEARNING = 0.6  # the chance of a side
_AT_ONCE, _ONE_FRAME = 0.3, 0.04  # seconds
_OVERLAPPING = 0.5  # card lengths


class Owners:
    """Ties cards to the arms that brought them."""

    def __init__(self, layout: Layout, sides: Sides) -> None:
        self._layout, self._sides, self._reaches = layout, sides, Reaches()

    def update(self, seen: Evidence) -> None:
        self._reaches.update(seen.arms, seen.at, seen.card_length)

    def has_withdrawn(self, track: Track) -> bool:
        """Whether an arm brought this card, and has gone back without it."""
        likeliest = self._reaches_for(track)[:1]
        return any(reach.withdrawn and clue.cost() < COSTS.no_arm for clue, reach in likeliest)

    def seat(self, track: Track, holding: Holding | None, tracks: Sequence[Track]) -> None:
        """Gives a track its clues and its sides."""
        reaches, offset = self._reaches_for(track), self._layout.offset(track.centre)
        held_at = None
        if holding and holding.since < track.rest:
            held_at = self._layout.offset(holding.place)
        arms, in_the_trick = [clue for clue, _ in reaches], track.told is not Seen.SHOWN
        with_another = any(self._came_together(track, other) for other in tracks)
        track.clues = Clues(offset, arms, track.flights, held_at, in_the_trick, with_another)
        track.sides = self._sides.chances(track.clues)
        side = max(track.sides, key=track.sides.__getitem__)
        clear = track.confidence > LIKELY and track.sides[side] > _WORTH_LEARNING
        if reaches and track.lies and clear:
            clue, reach = max(reaches, key=lambda pair: self._sides.support(pair[0], side))
            if clue.cost() < COSTS.no_arm / 2:
                self._reaches.claim(reach, _landing(track))
                self._sides.note_play(side, clue, offset if in_the_trick else None)

    def _came_together(self, track: Track, other: Track) -> bool:
        if other.held or other.card == track.card or other.confidence < PLAIN:
            return False
        between = abs(other.rest - track.rest)
        apart = abs(other.centre - track.centre) / self._layout.card_length
        from_one_hand = between < _ONE_FRAME and apart < _OVERLAPPING
        return between < _AT_ONCE and not from_one_hand and self._layout.in_trick_area(other.centre)

    def _reaches_for(self, track: Track) -> list[tuple[ArmClue, Reach]]:
        """The likeliest first."""
        reaches = self._reaches.towards(_landing(track), self._layout.card_length)
        pairs = [(ArmClue(self._approach(reach), reach.traits), reach) for reach in reaches]
        return sorted(pairs, key=lambda pair: pair[0].cost())

    def _approach(self, reach: Reach) -> Approach:
        home, shoulder = (unit(self._layout.offset(at)) or 1 for at in (reach.home, reach.shoulder))
        # Where two hands touch, one can seem to have come from the other's side.
        return Approach(home if along(home, shoulder) > 0 else shoulder, shoulder, reach.edge)


def _landing(track: Track) -> Landing:
    return Landing(track.centre, track.rest, track.early)
