"""What the server asks the coach's process, and what it is told. None of it needs the solver."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.events import Event


class Choice(NamedTuple):
    """The adviser's decision."""

    option: Event
    chance: float | None = None  # that its side then wins the deal, where that was worked out
    bids: Mapping[str, Mapping[int, float]] | None = None  # the chance of each, by the trump suit
