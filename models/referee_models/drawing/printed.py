"""A card from a pack that an artist drew whole."""

from typing import NamedTuple

import cv2
import numpy as np

from referee.cards import Card
from referee_models.drawing.art import Sheet
from referee_models.drawing.faces import LENGTH, Face, Pack, cut_out
from referee_models.drawing.paint import Point
from referee_models.layout import Picture

_INK, _DARK_INK = 130, 90  # the grey levels below which a pixel is printed, and surely so
_LEAST_AREA, _LEAST_WIDTH = 40, 8  # pixels, of a rank or a suit sign
_BORDER = 6  # pixels
_BARE_COLUMN = 14  # where, half way down, an ace has only paper


class _Mark(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    area: int

    @property
    def centre(self) -> Point:
        return self.left + (self.width - 1) / 2, self.top + (self.height - 1) / 2


def _marks_in_corner(ace: Picture) -> list[_Mark]:
    """From the top, so the rank and then the suit. An ace has nothing else near its corner."""
    corner = ace[: LENGTH * 2 // 5, : ace.shape[1] * 3 // 10]
    _, _, boxes, _ = cv2.connectedComponentsWithStats((corner.min(2) < _INK).astype(np.uint8))
    marks = [_Mark(*box) for box in boxes[1:]]  # the first is the paper
    inside = [mark for mark in marks if mark.left > 0 and mark.top > 0]
    large = [mark for mark in inside if mark.area > _LEAST_AREA and mark.width > _LEAST_WIDTH]
    return sorted(large, key=lambda mark: mark.top)


def printed_face(card: Card, sheet: Sheet) -> Face:
    ace = sheet[Card("A", "H")]
    width = ace.shape[1]
    rank, suit = _marks_in_corner(ace)[:2]
    other_corner = ace[rank.top : suit.top, width - rank.left - rank.width : width - _BORDER]
    blue, green, red = ace[LENGTH // 2, _BARE_COLUMN].tolist()
    pack = Pack(
        width=width,
        paper=(blue, green, red),
        red=(30, 30, 200),
        black=(20, 20, 20),
        rank_size=(rank.width, rank.height),
        suit_size=(suit.width, suit.height),
        rank_at=rank.centre,
        suit_at=suit.centre,
        pip_height=0,
        clearance=0,
        four_corners=bool(other_corner.min() < _DARK_INK),
    )
    pips = np.array([(x * width, y * LENGTH) for x in (0.33, 0.5, 0.67) for y in (0.2, 0.5, 0.8)])
    return Face(card, pack, cut_out(sheet[card]), pack.indices, pips)
