"""What training and inference must agree on: files, classes and the geometry of a crop."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs return arrays of any element type, so these name the role and not the dtype.
Picture = NDArray[Any]  # rows x columns x BGR, uint8
Mask = NDArray[Any]  # rows x columns, uint8, 255 where there is ink
Floats = NDArray[Any]

WEIGHTS = Path(__file__).parent / "weights"
FINDER_FILE = "finder.onnx"
READER_FILE = "reader.onnx"
PIPS_FILE = "pips.onnx"

# The finder's classes. Its three keypoints are the centres of the rank, the suit and the card.
INDEX, BACK = 0, 1
FINDER_STRIDE = 32  # its input's width and height are multiples of this

# An index's "span" is the distance from the centre of its rank to the centre of its suit.
CROP_WIDTH, CROP_HEIGHT = 32, 48
CROP_SPAN = 18.0
CROP_RANK = (15.5, 15.5)
NOT_AN_INDEX = 13  # the reader's fourteenth rank

# The pips are read from the half of a card that lies between an index and its centre.
HALF_WIDTH, HALF_HEIGHT = 64, 56
HALF_REACH = 36.0
_HALF_RANK = (31.5, 3.5)


def crop_transform(rank: Floats, suit: Floats) -> Floats:
    """The 2x3 map from picture to crop that stands an index upright."""
    return _upright(rank, suit, CROP_RANK, CROP_SPAN)


def half_transform(rank: Floats, card_centre: Floats) -> Floats:
    """The 2x3 map from picture to crop that hangs a card from one corner."""
    return _upright(rank, card_centre, _HALF_RANK, HALF_REACH)


def _upright(top: Floats, below: Floats, top_at: tuple[float, float], apart: float) -> Floats:
    down = below - top
    sin, cos = down * apart / max(float(down @ down), 1e-6)
    turn = np.array([[cos, -sin], [sin, cos]])
    return np.column_stack([turn, np.array(top_at) - turn @ top])
