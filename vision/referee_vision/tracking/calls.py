"""Call cards: each is reported once, when it has been laid down and left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from referee.observations import Observation, Seen
from referee_vision.evidence import Point, SeenMarker
from referee_vision.tracking.clues import ClueWeigher
from referee_vision.tracking.layout import Layout

_LIES = 0.5  # seconds for which a call card must lie still
_FORGOTTEN = 3.0  # seconds; a card that is back sooner was only moved or hidden
_AT_THE_START = 1.0  # seconds; a card that lies there already is no call
_STILL = 0.2  # card lengths by which it may move before it is reported
_MOVED = 1.2  # card lengths by which it may move afterwards, and still be the same call
_ON_IT = 0.5  # card lengths from its marker


@dataclass
class _LyingCard:
    marker: SeenMarker
    since: float
    last_seen: float
    reported: bool


class CallCards:
    """The call cards that are in view."""

    def __init__(self, layout: Layout, weigher: ClueWeigher, now: float) -> None:
        self._layout = layout
        self._weigher = weigher
        self._started = now
        self._lying: list[_LyingCard] = []

    def update(self, markers: Sequence[SeenMarker], now: float) -> Iterator[Observation]:
        for marker in markers:
            self._note(marker, now)
        self._lying = [card for card in self._lying if now - card.last_seen < _FORGOTTEN]
        for card in self._lying:
            if not card.reported and card.last_seen - card.since >= _LIES:
                card.reported = True
                seats = self._weigher.in_front_of(self._layout.offset(card.marker.at))
                at = round(card.since, 2)
                yield Observation(Seen.CALLED, at, seats=seats, marker=card.marker.number)

    def lies_at(self, point: Point, now: float) -> bool:
        """Whether one lies here, where the reader can take a corner of its marker for an index."""
        reach = _ON_IT * self._layout.card_length
        in_view = (card for card in self._lying if now - card.last_seen < _LIES)
        return any(abs(card.marker.at - point) < reach for card in in_view)

    def _note(self, marker: SeenMarker, now: float) -> None:
        card = next((card for card in self._lying if self._is_on(marker, card)), None)
        if card is None:
            if not marker.hidden:
                was_there = now - self._started < _AT_THE_START
                self._lying.append(_LyingCard(marker, now, now, reported=was_there))
        elif card.reported or not marker.hidden:
            card.marker = marker
            card.last_seen = now

    def _is_on(self, marker: SeenMarker, card: _LyingCard) -> bool:
        apart = abs(card.marker.at - marker.at) / self._layout.card_length
        return card.marker.number == marker.number and apart < (_MOVED if card.reported else _STILL)
