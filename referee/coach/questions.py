"""What the server asks the adviser's process, and what it is told. None of it needs the solver."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.events import Event
from referee.rules.coaching import Turn
from referee.rules.knowledge import Knowledge

Chances = Mapping[str, Mapping[int, float]]  # by the trump suit, and then by the bid


class Question(NamedTuple):
    """What should this seat do? With no turn, it asks only for the chances of its bids."""

    knowledge: Knowledge
    turn: Turn | None = None

    @property
    def key(self) -> object:
        """The same for all questions that have the same answer."""
        known, setup = self.knowledge, self.knowledge.setup
        rules = setup.game.name, tuple(sorted(setup.options.items()))
        own = known.seat, known.hand, known.trump, known.face_down, known.from_hand
        return rules, known.events, own, tuple(self.turn.options) if self.turn else None


class Choice(NamedTuple):
    """The adviser's decision."""

    option: Event
    chance: float | None = None  # that its side then wins the deal, where that was worked out
    bids: Chances | None = None
