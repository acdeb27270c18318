"""How large the cards are in this picture, learnt from those that lie on the table."""

from collections import deque
from statistics import median

# Until a card has been measured.
LENGTHS_IN_VIEW = 7  # along the picture's short edge
_SPANS_IN_A_LENGTH = 9

_REMEMBERED = 25  # measurements
_GUESSES = 6  # lengths, after which only exact ones are kept
_EXACT_VOTES = 3


class CardSize:
    """A card's length and an index's span, in pixels."""

    def __init__(self, picture_size: tuple[int, int]) -> None:
        self.length = min(picture_size) / LENGTHS_IN_VIEW
        self.span = self.length / _SPANS_IN_A_LENGTH
        self._lengths: deque[float] = deque(maxlen=_REMEMBERED)
        self._spans: deque[float] = deque(maxlen=_REMEMBERED)

    @property
    def is_measured(self) -> bool:
        return bool(self._spans)

    def measure(self, length: float, span: float, exact: bool) -> None:
        """A length from two opposite corners is `exact`, and soon outvotes those from one."""
        if exact:
            self._lengths.extend([length] * _EXACT_VOTES)
        elif len(self._lengths) < _GUESSES:
            self._lengths.append(length)
        self._spans.append(span)
        self.length, self.span = median(self._lengths), median(self._spans)

    def rescale(self, by: float) -> None:
        self.length, self.span = self.length * by, self.span * by
        self._lengths = deque((length * by for length in self._lengths), _REMEMBERED)
        self._spans = deque((span * by for span in self._spans), _REMEMBERED)
