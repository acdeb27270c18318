"""Names the cards in a photograph, with no hint of their size."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from referee.cards import ALL_CARDS, Card
from referee_models.layout import Picture
from referee_vision.evidence import pooled
from referee_vision.reading.artwork import without_artwork
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.sightings import Index

SURE = 0.75  # the confidence that the product stands behind
# Of the log odds. The slope is from `tests/benchmarks/unseen_packs.py calibration`. All of its
# pictures hold a card, so its shift is too trusting; this one leaves SURE where it was.
_SHARPEN, _SHIFT = 1.46, -0.505
_WORTH_A_GUESS = 0.25  # a confidence
_SURELY_FOUND = 0.7  # the finder's scores, summed over a card's corners
_PLAINLY_READ = 0.95  # the chance of a card
# Pixels along the long edge of the pictures that the finder is shown.
_LARGEST_VIEW, _SMALLEST_VIEW = 2400, 110
_ENLARGED_BELOW = 800
_STEP = 1.5  # from one scale to the next


@dataclass(frozen=True)
class NamedCard:
    """A card that was read in a photograph, with the corners that it was read from."""

    card: Card
    confidence: float
    corners: tuple[Index, ...]


def name_cards(detector: CardDetector, photo: Picture) -> list[NamedCard]:
    """Each card once, the surest first, weak guesses included."""
    named: dict[Card, NamedCard] = {}
    for corners in find_cards(detector, photo):
        chances = pooled([corner.chances for corner in corners])
        # The finder's score is modest even for a plain index, so it only holds back faint ones.
        found = min(1.0, sum(corner.score for corner in corners) / _SURELY_FOUND)
        card = ALL_CARDS[int(chances.argmax())]
        confidence = _calibrated(chances.max() * found)
        if confidence > (named[card].confidence if card in named else _WORTH_A_GUESS):
            named[card] = NamedCard(card, confidence, tuple(corners))
    return sorted(named.values(), key=lambda one: -one.confidence)


def _calibrated(chance: float) -> float:
    odds = (chance / (1 - chance + 1e-6)) ** _SHARPEN * np.exp(_SHIFT)
    return float(odds / (1 + odds))


def find_cards(
    detector: CardDetector, photo: Picture, unread_too: bool = False
) -> list[list[Index]]:
    """The corners of each card."""
    views = (index for scale in _scales(photo) for index in detector.spot(photo, scale).indices)
    corners = _corners([view for view in views if view.is_legible or unread_too])
    return without_artwork(_cards(corners))


def _scales(photo: Picture) -> Iterator[float]:
    longest = max(photo.shape[:2])
    scale = min(_LARGEST_VIEW / longest, _STEP if longest < _ENLARGED_BELOW else 1)
    while True:
        yield scale
        scale /= _STEP
        if scale * longest <= _SMALLEST_VIEW:
            return


def _corners(views: list[Index]) -> list[Index]:
    """Joins the views of one corner at different scales."""
    groups: list[list[Index]] = []
    for view in sorted(views, key=lambda view: -view.weight):
        group = next((group for group in groups if group[0].is_at(view)), None)
        if group is None:
            groups.append([view])
        else:
            group.append(view)
    corners = []
    for group in groups:
        weights = [view.weight**2 for view in group]
        chances = np.average([view.chances for view in group], axis=0, weights=weights)
        corners.append(replace(group[0], chances=chances, score=sum(view.score for view in group)))
    return corners


def _cards(corners: list[Index]) -> list[list[Index]]:
    cards: list[list[Index]] = []
    for corner in corners:
        unpaired = (card for card in cards if len(card) == 1)
        card = next((card for card in unpaired if _one_card(card[0], corner)), None)
        if card is None:
            cards.append([corner])
        else:
            card.append(corner)
    return cards


def _one_card(a: Index, b: Index) -> bool:
    # In a fan, one card's top corner lies opposite another's bottom one.
    plainly_two = a.card != b.card and min(a.chances.max(), b.chances.max()) > _PLAINLY_READ
    return a.is_opposite(b) and not plainly_two
