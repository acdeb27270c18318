"""Pictures of indices whose cards are known: what a pack is taught from."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import cv2
import numpy as np

from referee.cards import Card
from referee.observations import Observation
from referee.store.stills import Stills
from referee_models.layout import Picture
from referee_models.teaching import PATCH_INDEX, PATCH_SIZE
from referee_vision.packs.spread import Spread
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.photos import find_cards
from referee_vision.reading.sightings import Index, distance

_MOST_CARDS_TRIED = 8  # in a still
_IN_THE_MIDDLE = 0.12  # card lengths from the middle of a still
_SHRUNK_TO = 1.3  # spans of a patch; warping alone would alias larger print
_AROUND = 3  # spans


class Example(NamedTuple):
    """An upright picture of an index, and the card that it is of."""

    patch: Picture
    card: Card


def from_spread(spread: Spread) -> Iterator[Example]:
    for one in spread.laid:
        if one.card:
            yield from (Example(_patch(spread.picture, corner), one.card) for corner in one.corners)


def from_match(
    detector: CardDetector, known: Iterable[tuple[Observation, Card]], stills: Stills
) -> Iterator[Example]:
    """Each card's latest picture, or one that the camera got wrong if there is one."""
    plays = list(known)
    right = {card: seen for seen, card in plays if seen.card == card}
    wrong = {card: seen for seen, card in plays if seen.card != card}
    for card, seen in (right | wrong).items():
        jpeg = np.frombuffer(stills.read(seen.still) or b"?", np.uint8)
        if (picture := cv2.imdecode(jpeg, cv2.IMREAD_COLOR)) is None:
            continue
        middle = np.array(picture.shape[1::-1]) / 2
        for corners in find_cards(detector, picture, unread_too=True)[:_MOST_CARDS_TRIED]:
            centre = np.mean([corner.card_centre for corner in corners], 0)
            if distance(centre, middle) < _IN_THE_MIDDLE * corners[0].card_length:
                yield from (Example(_patch(picture, corner), card) for corner in corners)
                break


def _patch(picture: Picture, index: Index) -> Picture:
    points = np.array([index.rank_at, index.suit_at], np.float32)
    shrink = _SHRUNK_TO * distance(*PATCH_INDEX) / index.span
    if shrink < 1:
        origin = np.maximum(index.at - _AROUND * index.span, 0).astype(int)
        left, top = origin
        size = round(2 * _AROUND * index.span)
        picture = picture[top : top + size, left : left + size]
        picture = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        points = (points - origin + 0.5) * shrink - 0.5
    upright, _ = cv2.estimateAffinePartial2D(points, PATCH_INDEX)
    return cv2.warpAffine(picture, upright, (PATCH_SIZE,) * 2, borderMode=cv2.BORDER_REPLICATE)
