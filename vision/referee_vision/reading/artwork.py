"""Tells a card from a shape in another card's picture that only looks like an index."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from referee_vision.evidence import LIKELY, PLAIN, pooled
from referee_vision.reading.sightings import Index

_FAR_SMALLER = 0.65  # of a card's own span; a pack's indices are of one size, but for perspective


def without_artwork(cards: Sequence[list[Index]]) -> list[list[Index]]:
    """Each card is given as its corners.

    A real card that lies on another has an index as large, and usually one beyond its edge.
    """
    sure = [card for card in cards if pooled([corner.chances for corner in card]).max() > PLAIN]
    return [card for card in cards if not any(_is_artwork_of(host, card) for host in sure)]


def _is_artwork_of(host: Sequence[Index], card: Sequence[Index]) -> bool:
    return all(_is_drawn_on(host, corner) for corner in _legible(card))


def _legible(card: Sequence[Index]) -> Sequence[Index]:
    """Its corners, less any faint shape that was taken for its other one by chance."""
    return [corner for corner in card if corner.chances.max() > LIKELY] or card


def _is_drawn_on(host: Sequence[Index], index: Index) -> bool:
    """Whether it is far smaller than the host's indices, and in the rectangle between them."""
    if index.span > _FAR_SMALLER * fmean(corner.span for corner in _legible(host)):
        return False
    first = host[0]
    centre = (first.rank_at + host[1].rank_at) / 2 if len(host) > 1 else first.card_centre
    down_and_across = np.array([first.down, (first.down[1], -first.down[0])])
    reach = abs(down_and_across @ (first.rank_at - centre))
    return bool((abs(down_and_across @ (index.at - centre)) < reach).all())
