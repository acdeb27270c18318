"""A card from a pack that an artist drew whole."""

import cv2
import numpy as np

from referee.cards import Card
from referee_models.drawing.art import Sheet
from referee_models.drawing.faces import LENGTH, Face, Pack, cut_out
from referee_models.layout import Picture


def _index_of(ace: Picture) -> list[tuple[int, int, int, int]]:
    """The boxes of the rank and the suit. An ace has nothing else near its corner."""
    corner = ace[: LENGTH * 2 // 5, : ace.shape[1] * 3 // 10]
    boxes = cv2.connectedComponentsWithStats((corner.min(2) < 130).astype(np.uint8))[2][1:]
    marks = [box for box in boxes if box[4] > 40 and min(box[:2]) > 0 and box[2] > 8]
    return [(x, y, width, height) for x, y, width, height, _ in sorted(marks, key=lambda b: b[1])]


def printed_face(card: Card, sheet: Sheet) -> Face:
    ace = sheet[Card("A", "H")]
    width = ace.shape[1]
    rank, suit = _index_of(ace)[:2]
    rank_at, suit_at = ((x + (w - 1) / 2, y + (h - 1) / 2) for x, y, w, h in (rank, suit))
    four_corners = bool(ace[rank[1] : suit[1], width - rank[0] - rank[2] : width - 6].min() < 90)
    blue, green, red = ace[LENGTH // 2, 14].tolist()
    inks = (30, 30, 200), (20, 20, 20)
    pack = Pack(
        width, (blue, green, red), *inks, rank[2:], suit[2:], rank_at, suit_at, 0, 0, four_corners
    )
    pips = np.array([(x * width, y * LENGTH) for x in (0.33, 0.5, 0.67) for y in (0.2, 0.5, 0.8)])
    return Face(card, pack, cut_out(sheet[card]), pack.indices, pips)
