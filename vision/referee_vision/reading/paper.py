"""The colour of the cards' paper in this light, learnt from cards that have been read."""

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture
from referee_vision.reading.grid import count, grown, shrunk

_LEVEL = 200  # the grey level that paper is scaled to
_DARKEST = 90  # the least that it may then be, as it may be in shadow
_TINT = 6  # its three colours differ by less than one part in this many
_ANY_TINT = 3  # the same, before its colour is known
_PALEST = 5  # one in so many of a card's cells is taken for bare paper
_LEARNING = 0.3  # the share of the colour that each card replaces
_PALE_TABLE = 0.2  # of the picture
_INK = 24  # grey levels
_NEAR_INK = 2  # cells


class Paper:
    """Tells cards from hands by colour, loosely until a card has been read."""

    def __init__(self) -> None:
        self._colour: Floats | None = None
        self.cloth_is_as_pale = False

    @property
    def is_known(self) -> bool:
        return self._colour is not None

    def learn(self, card: Picture) -> None:
        cells = card.reshape(-1, 3)
        palest = cells[np.argsort(cells.min(1))[-max(1, len(cells) // _PALEST) :]].mean(0) + 1
        before = palest if self._colour is None else self._colour
        self._colour = before + _LEARNING * (palest - before)

    def relight(self, by: float) -> None:
        if self._colour is not None:
            self._colour = np.clip(self._colour * by, 1, 255)

    def find_cards(self, thumbnail: Picture, paper: Mask) -> Mask:
        """On a cloth as pale as the cards, only their print tells them from it."""
        self.cloth_is_as_pale = count(paper) >= _PALE_TABLE * paper.size
        if not self.cloth_is_as_pale:
            return paper
        green = cv2.extractChannel(thumbnail, 1)  # in which red ink is dark too
        unprinted = shrunk(grown(green, 1), 1)
        ink = cv2.threshold(cv2.subtract(unprinted, green), _INK, 255, cv2.THRESH_BINARY)[1]
        return paper & grown(ink & grown(paper, 1), _NEAR_INK)

    def find(self, thumbnail: Picture) -> Mask:
        if self._colour is not None:
            thumbnail = cv2.transform(thumbnail, np.diag(_LEVEL / self._colour))
        blue, green, red = cv2.split(thumbnail)
        least, most = cv2.min(cv2.min(blue, green), red), cv2.max(cv2.max(blue, green), red)
        pale = cv2.threshold(least, _DARKEST, 255, cv2.THRESH_BINARY)[1]
        tint = most // (_TINT if self.is_known else _ANY_TINT)
        return cv2.bitwise_and(pale, cv2.compare(most - least, tint, cv2.CMP_LT))
