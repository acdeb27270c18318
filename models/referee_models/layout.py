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

# The finder's classes. Its three keypoints are the centres of the rank, the suit and the card.
INDEX, BACK = 0, 1
FINDER_STRIDE = 32  # its input's sides are multiples of this

# An index's "span" is the distance from the centre of its rank to the centre of its suit.
CROP_WIDTH, CROP_HEIGHT = 32, 48
CROP_SPAN = 18.0
CROP_RANK = (15.5, 15.5)
NOT_AN_INDEX = 13  # the reader's fourteenth rank


def crop_transform(rank: Floats, suit: Floats) -> Floats:
    """The 2x3 map from picture to crop that stands an index upright."""
    down = suit - rank
    sin, cos = down * CROP_SPAN / max(float(down @ down), 1e-6)
    turn = np.array([[cos, -sin], [sin, cos]])
    return np.column_stack([turn, np.array(CROP_RANK) - turn @ rank])
