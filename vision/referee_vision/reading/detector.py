"""The model's two steps: find each corner index, then read it from an upright crop."""

from collections.abc import Callable

import cv2
import numpy as np

from referee.cards import SUITS
from referee_models.layout import (
    BACK,
    CROP_HEIGHT,
    CROP_SPAN,
    CROP_WIDTH,
    HALF_HEIGHT,
    HALF_REACH,
    HALF_WIDTH,
    INDEX,
    NOT_AN_INDEX,
    Floats,
    Picture,
    crop_transform,
    half_transform,
)
from referee_models.networks import Networks
from referee_vision.evidence import INDEX_TO_CENTRE
from referee_vision.reading.sightings import Back, Index, Sightings, distance

_FAINTEST_INDEX = 0.12  # the finder's score
_FAINTEST_BACK = 0.1
_LEAST_SPAN, _MOST_SPAN = 5.0, 45.0  # that the finder was trained on, in its own pixels
_MOST = 200  # things of one kind in a picture
_SAME_THING = 0.4  # box widths between two anchors of one thing
_SAME_POINTS = 0.2  # box widths between the keypoints of two anchors that agree
_COLOURS = [[SUITS.index(suit) for suit in pair] for pair in ("SC", "HD")]
_MAY_BE_AN_INDEX = 0.1  # a chance, below which the large pips are not worth reading
_IN_DOUBT = 0.002  # the chance of a colour's lesser suit, above which the large pips are read
_BY_THE_INDEX = 1.5  # log odds from the pips that may be only the index counted again
_MOST_BY_PIPS = 5.0  # log odds, as the pips can be another card's
# The reader's answer is averaged over crops that are a little off, as the finder's points are.
_NUDGES = np.array([(0, 0, 0, 0), (1, -1, 1, 1), (-1, -1, -1, 1), (1, 1, -1, 0), (-1, 1, 1, 0)])
_NUDGE = 0.04  # spans
# In spans of a crop. Warping would alias print above the first, so it is shrunk to the second.
_ALIASES, _SHRUNK_TO = 1.4, 1.2

# The columns of one of the finder's rows.
_CENTRE = slice(0, 2)
_WIDTH = 2
_FIRST_SCORE = 4  # followed by one for each further class
_SCORES = slice(4, 6)
_KEYPOINTS = slice(6, 12)
_RANK, _SUIT, _RANK_AND_SUIT = slice(6, 8), slice(8, 10), slice(6, 10)


class CardDetector:
    """Finds the indices and backs in a picture, and reads the indices."""

    def __init__(self, networks: Networks) -> None:
        self._networks = networks

    def spot(
        self,
        picture: Picture,
        scale: float,
        wanted: Callable[[Floats], bool] | None = None,
        card_length: float | None = None,
    ) -> Sightings:
        """Search at `scale`, which should make cards 70 to 240 px long; read at full size.

        Video says where indices are `wanted`. Each is then read once, as more frames will come.
        """
        whole = np.array(picture.shape[1::-1])
        size = np.maximum(np.round(whole * scale), 1).astype(int)
        how = cv2.INTER_AREA if scale < 0.5 else cv2.INTER_LINEAR
        rows = self._networks.find(cv2.resize(picture, size.tolist(), interpolation=how))

        def placed(points: Floats) -> Floats:
            return np.asarray((points + 0.5) * whole / size - 0.5)

        found = [
            (placed(row[_KEYPOINTS].reshape(3, 2)), float(row[_FIRST_SCORE + INDEX]))
            for row in _distinct(rows, INDEX, _FAINTEST_INDEX)
            if _LEAST_SPAN < distance(row[_RANK], row[_SUIT]) < _MOST_SPAN
        ]
        nudges = _NUDGES[:1] if wanted else _NUDGES

        def chances(rank: Floats, suit: Floats, centre: Floats) -> Floats:
            ranks, suits = self._read(picture, rank, suit, nudges)
            if card_length:  # from a small index the finder takes the card to be small too
                reach = INDEX_TO_CENTRE * card_length / max(distance(rank, centre), 1)
                centre = rank + (centre - rank) * reach
            if ranks.sum() > _MAY_BE_AN_INDEX and any(
                suits[pair].min() > _IN_DOUBT for pair in _COLOURS
            ):
                suits = _with_pips(suits, self._networks.read_pips(_half(picture, rank, centre)))
            return np.outer(ranks, suits).ravel()

        indices = [
            Index(rank, suit, centre, score, chances(rank, suit, centre))
            for (rank, suit, centre), score in found
            if wanted is None or wanted((rank + suit) / 2)
        ]
        backs = [Back(placed(row[_CENTRE])) for row in _distinct(rows, BACK, _FAINTEST_BACK)]
        return Sightings(indices, backs)

    def _read(
        self, picture: Picture, rank: Floats, suit: Floats, nudges: Floats
    ) -> tuple[Floats, Floats]:
        span = float(np.hypot(*(suit - rank)))
        corner = np.clip((rank + suit) / 2 - 2 * span, 0, np.array(picture.shape[1::-1]) - 1)
        left, top = corner.astype(int)
        patch = picture[top : top + round(4 * span) + 2, left : left + round(4 * span) + 2]
        points = np.array([rank, suit]) - (left, top)
        if span > _ALIASES * CROP_SPAN and min(patch.shape[:2]) > span:
            shrink = _SHRUNK_TO * CROP_SPAN / span
            patch = cv2.resize(patch, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
            points = (points + 0.5) * shrink - 0.5
        down = points[1] - points[0]
        axes = np.array([(down[1], -down[0]), down]) * _NUDGE
        crops = [
            cv2.warpAffine(
                patch,
                crop_transform(*(points + nudge.reshape(2, 2) @ axes)),
                (CROP_WIDTH, CROP_HEIGHT),
                borderMode=cv2.BORDER_REPLICATE,
            )
            for nudge in nudges
        ]
        ranks, suits = self._networks.read(np.array(crops))
        return ranks.mean(0)[:NOT_AN_INDEX], suits.mean(0)


def _with_pips(suits: Floats, pips: Floats) -> Floats:
    """A small index shows its colour, but its ♠ and ♣ may be the same few pixels."""
    for pair in _COLOURS:
        against = np.clip(pips[pair].max() - pips[pair] - _BY_THE_INDEX, 0, _MOST_BY_PIPS)
        odds = suits[pair] * np.exp(-against)
        suits[pair] = suits[pair].sum() * odds / (odds.sum() + 1e-12)
    return suits


def _half(picture: Picture, rank: Floats, centre: Floats) -> Picture:
    finer = int(np.clip(distance(rank, centre) / HALF_REACH + 0.5, 1, 8))  # or it would alias
    size = HALF_WIDTH * finer, HALF_HEIGHT * finer
    place = half_transform(rank, centre) * finer
    place[:, 2] += (finer - 1) / 2
    half = cv2.warpAffine(picture, place, size, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(half, (HALF_WIDTH, HALF_HEIGHT), interpolation=cv2.INTER_AREA)


def _distinct(rows: Floats, kind: int, faintest: float) -> list[Floats]:
    """One row for each thing found: the mean of the anchors that agree on it."""
    rows = rows[rows[:, _FIRST_SCORE + kind] > faintest]
    rows = rows[np.argsort(-rows[:, _FIRST_SCORE + kind])]
    found: list[Floats] = []
    while len(rows) and len(found) < _MOST:
        best = rows[0]
        near = np.hypot(*(rows[:, _CENTRE] - best[_CENTRE]).T) <= abs(best[_WIDTH]) * _SAME_THING
        near[0] = True
        off = np.abs(rows[:, _RANK_AND_SUIT] - best[_RANK_AND_SUIT]).max(1)
        agree = off <= abs(best[_WIDTH]) * _SAME_POINTS
        voters = rows[near] if kind == BACK else rows[near & agree]  # a back has no rank or suit
        mean = np.average(voters, axis=0, weights=voters[:, _FIRST_SCORE + kind] ** 2)
        mean[_SCORES] = best[_SCORES]
        found.append(mean)
        rows = rows[~near]
    return found
