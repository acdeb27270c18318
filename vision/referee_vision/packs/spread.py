"""Which card is which in a picture of a whole pack, and how well each is read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

import cv2
import numpy as np

from referee.cards import ALL_CARDS, RANKS, SUITS, Card
from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.game import Game
from referee_models.layout import Floats, Picture
from referee_vision.evidence import pooled
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.labels import label
from referee_vision.reading.photos import SURE, find_cards
from referee_vision.reading.sightings import Index, distance

GOOD = 0.9
_FOUND = 0.6  # the finder's scores for a card, summed over its corners and the scales


@dataclass(frozen=True)
class Laid:
    """One card of the spread. `card` is what it is taken to be, whatever the reader says."""

    corners: tuple[Index, ...]
    card: Card | None = None

    @property
    def chances(self) -> Floats:
        return pooled([corner.chances for corner in self.corners])

    @property
    def centre(self) -> Floats:
        return np.asarray(np.mean([corner.card_centre for corner in self.corners], 0))

    @property
    def confidence(self) -> float:
        return float(self.chances[ALL_CARDS.index(self.card)]) if self.card else 0

    @property
    def read_as(self) -> Card | None:
        return ALL_CARDS[int(self.chances.argmax())] if self.chances.max() >= SURE else None

    @property
    def doubt(self) -> str:
        if self.card is None:
            return Message("not read")
        if self.read_as not in (None, self.card):
            return Message(
                "{card} by its place, but read as {read_as}", card=self.card, read_as=self.read_as
            )
        return Message("{card}, at {confidence:.0%}", card=self.card, confidence=self.confidence)


@dataclass(frozen=True)
class Spread:
    game: Game
    picture: Picture
    laid: tuple[Laid, ...]  # numbered from 1

    def cards(self, good: bool) -> list[Card]:
        return sorted({one.card for one in self.laid if one.card and self._good(one) == good})

    @property
    def read_well(self) -> frozenset[Card]:
        return self.game.pack.intersection(self.cards(good=True))

    @property
    def summary(self) -> str:
        return Message(
            "{count} of {pack} cards are read well.",
            count=len(self.read_well),
            pack=len(self.game.pack),
        )

    @property
    def missing(self) -> list[Card]:
        return sorted(self.game.pack - {one.card for one in self.laid})

    @property
    def twice(self) -> list[Card]:
        cards = [one.card for one in self.laid if one.card]
        return sorted({card for card in cards if cards.count(card) > 1})

    @property
    def doubtful(self) -> dict[int, Laid]:
        return {n: one for n, one in enumerate(self.laid, 1) if not self._good(one)}

    def _good(self, one: Laid) -> bool:
        return one.confidence >= GOOD

    def corrected(self, names: Mapping[int, Card | None]) -> "Spread":
        for number in (number for number in names if not 1 <= number <= len(self.laid)):
            raise RefereeError(
                Message(
                    "there is no card {number}; they run from 1 to {count}",
                    number=number,
                    count=len(self.laid),
                )
            )
        laid = (replace(one, card=names.get(n, one.card)) for n, one in enumerate(self.laid, 1))
        return replace(self, laid=tuple(laid))

    def drawn(self) -> Picture:
        picture = self.picture.copy()
        for number, one in enumerate(self.laid, 1):
            words = str(one.card) if self._good(one) else f"{number}: {one.card or ''}?"
            label(picture, [corner.seen() for corner in one.corners], words, self._good(one))
        return picture


def check_spread(detector: CardDetector, picture: Picture, game: Game) -> Spread:
    found = [Laid(tuple(corners)) for corners in find_cards(detector, picture, unread_too=True)]
    laid = [one for one in found if _strength(one) > _FOUND]
    if not laid:
        raise RefereeError(Message("no cards were found; spread the pack face up under the camera"))
    laid = _apart(laid)
    named = _by_rows(laid, game) or [replace(one, card=one.read_as) for one in laid]
    length = _length(named)
    in_order = sorted(named, key=lambda one: (round(one.centre[1] / length), one.centre[0]))
    return Spread(game, picture, tuple(in_order))


def _strength(one: Laid) -> float:
    return sum(corner.score for corner in one.corners)


def _length(laid: Sequence[Laid]) -> float:
    return float(np.median([one.corners[0].card_length for one in laid]))


def _apart(laid: list[Laid]) -> list[Laid]:
    """Joins a card's stray corners, and leaves out pips that were taken for indices."""
    kept: list[Laid] = []
    length = _length(laid)
    for one in sorted(laid, key=lambda one: -_strength(one)):
        apart = [distance(one.centre, other.centre) / length for other in kept]
        near = [other for other, away in zip(kept, apart, strict=True) if away < 0.3]
        same = [
            n for n, other in enumerate(kept) if apart[n] < 0.6 and other.read_as == one.read_as
        ]
        if one.read_as and same:
            kept[same[0]] = Laid((*kept[same[0]].corners, *one.corners))
        elif not near or (one.read_as and all(other.read_as for other in near)):
            kept.append(one)
    return kept


def _by_rows(laid: list[Laid], game: Game) -> list[Laid] | None:
    """If the pack lies in order, a row to each suit, its place names a card that is misread."""
    read = [(one.read_as, one.centre) for one in laid if one.read_as in game.pack and one.read_as]
    if len(read) < len(game.pack) / 3:
        return None
    ace_low = [rank for rank in RANKS if rank in game.ranks]
    orders = [ace_low, [*ace_low[1:], ace_low[0]], [ace_low[-1], *ace_low[:-1]], list(game.ranks)]
    centres, length = np.array([centre for _, centre in read], np.float32), _length(laid)
    best: tuple[int, dict[Card, Floats]] = (0, {})
    for ranks, suits in ((ranks, suits) for ranks in orders for suits in permutations(SUITS)):
        places = {c: (ranks.index(c.rank), suits.index(c.suit)) for c in sorted(game.pack)}
        grid = np.array([places[card] for card, _ in read], np.float32)
        view, fits = cv2.findHomography(grid, centres, cv2.RANSAC, 0.3 * length, maxIters=200)
        if view is not None and fits.sum() > best[0]:
            points = cv2.perspectiveTransform(np.array([[*places.values()]], np.float32), view)
            best = int(fits.sum()), dict(zip(places, points[0], strict=True))
    if best[0] < max(0.6 * len(read), len(game.pack) / 3):
        return None
    named = [replace(one, card=one.read_as) for one in laid]
    for card, place in best[1].items():
        nearest = int(np.argmin([distance(one.centre, place) for one in laid]))
        if distance(laid[nearest].centre, place) < 0.4 * length:
            named[nearest] = replace(laid[nearest], card=card)
    return named
