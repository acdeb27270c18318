"""Which card is which in a picture of a whole pack, and how well each is read."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations, product

import cv2
import numpy as np

from referee.cards import ALL_CARDS, RANKS, SUITS, Card
from referee.errors import RefereeError
from referee.messages import Message, joined
from referee.rules.game import Game
from referee_models.layout import Floats, Picture
from referee_vision.evidence import pooled
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.labels import label
from referee_vision.reading.photos import SURE, find_cards
from referee_vision.reading.sightings import Index, distance

_GOOD = 0.9  # the confidence of a card that is read well
_FOUND = 0.6  # the finder's scores for a card, summed over its corners and the scales
_SAME_PLACE = 0.3  # card lengths between two centres
_SAME_CARD = 0.6  # card lengths between two centres that are read alike
_ON_THE_GRID = 0.3  # card lengths from its place in the rows, for a card that shows their order
_NAMED_BY_PLACE = 0.4  # card lengths from a place, for a card that is named by it
_LEAST_IN_ORDER = 0.6  # of the cards that were read


@dataclass(frozen=True)
class SpreadCard:
    """One card of the spread. `card` is what it is taken to be, whatever the reader says."""

    corners: tuple[Index, ...]
    card: Card | None = None
    in_place_of: Card | None = None  # whose place in the rows it has, if it is plainly not that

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
        if self.in_place_of:
            return Message("{card}, where {other} belongs", card=self.card, other=self.in_place_of)
        if self.read_as not in (None, self.card):
            return Message(
                "{card} by its place, but read as {read_as}", card=self.card, read_as=self.read_as
            )
        return Message("{card}, at {confidence:.0%}", card=self.card, confidence=self.confidence)


@dataclass(frozen=True)
class Spread:
    """A picture of a whole pack, and the cards that were found in it."""

    game: Game
    picture: Picture
    laid: tuple[SpreadCard, ...]  # numbered from 1

    def cards(self, good: bool) -> list[Card]:
        cards = {one.card for one in self.laid if one.card and self._good(one) == good}
        return sorted(cards & self.game.pack)

    @property
    def read_well(self) -> frozenset[Card]:
        return frozenset(self.cards(good=True))

    @property
    def summary(self) -> str:
        read = Message(
            "{count} of {pack} cards are read well.",
            count=len(self.read_well),
            pack=len(self.game.pack),
        )
        if self.foreign or self.twice:
            return joined(" ", [read, Message("Some cards must be taken out of the pack.")])
        return read

    @property
    def foreign(self) -> list[Card]:
        """Those that are not used in this game."""
        return sorted({one.card for one in self.laid if one.card} - self.game.pack)

    @property
    def missing(self) -> list[Card]:
        return sorted(self.game.pack - {one.card for one in self.laid})

    @property
    def twice(self) -> list[Card]:
        cards = [one.card for one in self.laid if one.card]
        return sorted({card for card in cards if cards.count(card) > 1})

    @property
    def doubtful(self) -> dict[int, SpreadCard]:
        numbered = enumerate(self.laid, 1)
        return {number: one for number, one in numbered if one.in_place_of or not self._good(one)}

    def _good(self, one: SpreadCard) -> bool:
        return one.confidence >= _GOOD

    def corrected(self, names: Mapping[int, Card | None]) -> "Spread":
        unknown = [number for number in names if not 1 <= number <= len(self.laid)]
        if unknown:
            raise RefereeError(
                Message(
                    "there is no card {number}; they run from 1 to {count}",
                    number=unknown[0],
                    count=len(self.laid),
                )
            )
        laid = (
            replace(one, card=names.get(number, one.card))
            for number, one in enumerate(self.laid, 1)
        )
        return replace(self, laid=tuple(laid))

    def drawn(self) -> Picture:
        picture = self.picture.copy()
        for number, one in enumerate(self.laid, 1):
            is_sure = number not in self.doubtful
            words = str(one.card) if is_sure else f"{number}: {one.card or ''}?"
            label(picture, [corner.seen() for corner in one.corners], words, is_sure)
        return picture


def check_spread(detector: CardDetector, picture: Picture, game: Game) -> Spread:
    found = [
        SpreadCard(tuple(corners)) for corners in find_cards(detector, picture, unread_too=True)
    ]
    laid = [one for one in found if _strength(one) > _FOUND]
    if not laid:
        raise RefereeError(Message("no cards were found; spread the pack face up under the camera"))
    laid = _apart(laid)
    named = _by_rows(laid, game) or [replace(one, card=one.read_as) for one in laid]
    length = _length(named)
    in_order = sorted(named, key=lambda one: (round(one.centre[1] / length), one.centre[0]))
    return Spread(game, picture, tuple(in_order))


def _strength(one: SpreadCard) -> float:
    return sum(corner.score for corner in one.corners)


def _length(laid: Sequence[SpreadCard]) -> float:
    return float(np.median([one.corners[0].card_length for one in laid]))


def _apart(laid: list[SpreadCard]) -> list[SpreadCard]:
    """Joins a card's stray corners, and leaves out pips that were taken for indices."""
    kept: list[SpreadCard] = []
    length = _length(laid)

    def within(reach: float, one: SpreadCard) -> dict[int, SpreadCard]:
        return {
            number: other
            for number, other in enumerate(kept)
            if distance(one.centre, other.centre) / length < reach
        }

    for one in sorted(laid, key=lambda one: -_strength(one)):
        near = within(_SAME_PLACE, one).values()
        same = [n for n, other in within(_SAME_CARD, one).items() if other.read_as == one.read_as]
        if one.read_as and same:
            kept[same[0]] = SpreadCard((*kept[same[0]].corners, *one.corners))
        elif not near or (one.read_as and all(other.read_as for other in near)):
            kept.append(one)
    return kept


def _by_rows(laid: list[SpreadCard], game: Game) -> list[SpreadCard] | None:
    """If the pack lies in order, a row to each suit, its place names a card that is misread."""
    length = _length(laid)
    places = _places_in_order(laid, game, length)
    if not places:
        return None
    named = [replace(one, card=one.read_as) for one in laid]
    for card, place in places.items():
        nearest = int(np.argmin([distance(one.centre, place) for one in laid]))
        if distance(laid[nearest].centre, place) < _NAMED_BY_PLACE * length:
            named[nearest] = replace(laid[nearest], card=card)
    rightly_placed = {one.card for one in named if one.confidence >= _GOOD}
    return [_unless_plainly_another(one, rightly_placed, game) for one in named]


def _unless_plainly_another(
    one: SpreadCard, rightly_placed: Collection[Card | None], game: Game
) -> SpreadCard:
    """A second copy, or a card of no use in the game, must not be taught under its place's name."""
    as_read = replace(one, card=one.read_as, in_place_of=one.card)
    does_not_belong = one.read_as in rightly_placed or one.read_as not in game.pack
    is_plain = one.read_as != one.card and as_read.confidence >= _GOOD
    return as_read if is_plain and does_not_belong else one


def _places_in_order(laid: list[SpreadCard], game: Game, length: float) -> dict[Card, Floats]:
    """Where each card lies in the order that fits best, or nothing if none fits well."""
    read = [(one.read_as, one.centre) for one in laid if one.read_as and one.read_as in game.pack]
    fewest = len(game.pack) / 3
    if len(read) < fewest:
        return {}
    centres = np.array([centre for _, centre in read], np.float32)
    most_fitting = 0
    best: dict[Card, Floats] = {}
    for ranks, suits in product(_rank_orders(game), permutations(SUITS)):
        cells = {
            card: (ranks.index(card.rank), suits.index(card.suit)) for card in sorted(game.pack)
        }
        grid = np.array([cells[card] for card, _ in read], np.float32)
        view, fits = cv2.findHomography(
            grid, centres, cv2.RANSAC, _ON_THE_GRID * length, maxIters=200
        )
        if view is not None and fits.sum() > most_fitting:
            most_fitting = int(fits.sum())
            points = cv2.perspectiveTransform(np.array([[*cells.values()]], np.float32), view)
            best = dict(zip(cells, points[0], strict=True))
    return best if most_fitting >= max(_LEAST_IN_ORDER * len(read), fewest) else {}


def _rank_orders(game: Game) -> list[list[str]]:
    """By number, the same with either end moved to the other, and by strength in the game."""
    ranks = [rank for rank in RANKS if rank in game.ranks]
    return [ranks, [*ranks[1:], ranks[0]], [ranks[-1], *ranks[:-1]], list(game.ranks)]
