"""What is agreed before the first deal."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from referee.errors import RefereeError
from referee.rules.games import Game
from referee.rules.options import FIRST_LEAD
from referee.seats import SEAT_NAMES

LONGEST_NAME = 60


@dataclass(frozen=True)
class Setup:
    game: Game
    options: Mapping[str, str] = field(default_factory=dict)
    players: Mapping[str, str] = field(default_factory=dict)

    def name(self, seat: str) -> str:
        return self.players.get(seat) or SEAT_NAMES[seat]

    def side_name(self, side: str) -> str:
        return " & ".join(map(self.name, side))

    def first_leader(self, dealer: str) -> str:
        """T14, and T10: with two players, left and right are the same seat."""
        left = FIRST_LEAD.chosen_in(self.options) == "left"
        return self.game.left_of(dealer) if left else self.game.right_of(dealer)


def one_line(text: str) -> str:
    """Text without the control characters that would end a line or steer a terminal."""
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())


def player_name(text: str) -> str:
    name = one_line(text)
    if len(name) > LONGEST_NAME:
        raise RefereeError(f"a name may have {LONGEST_NAME} characters, and this has {len(name)}")
    return name
