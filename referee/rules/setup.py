"""What is agreed before the first deal."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from referee.errors import RefereeError
from referee.messages import Message, joined
from referee.rules.game import Game
from referee.rules.options import Option
from referee.seats import SEAT_NAMES

LONGEST_NAME = 60


@dataclass(frozen=True)
class Setup:
    """The game of one match, with its house rules and its players."""

    game: Game
    options: Mapping[str, str] = field(default_factory=dict)
    players: Mapping[str, str] = field(default_factory=dict)  # their names, by seat
    scorekeepers: tuple[str, ...] = ()  # at most one seat of each side
    # By seat, who the club knows them as. A record has only their names.
    player_ids: Mapping[str, int] = field(default_factory=dict, compare=False)

    def rule(self, option: Option) -> str:
        return self.options.get(option.name, option.default)

    def on(self, option: Option) -> bool:
        return self.rule(option) == "on"

    def name(self, seat: str) -> str:
        return self.players.get(seat) or SEAT_NAMES[seat]

    def side_name(self, side: str) -> str:
        return joined(" & ", map(self.name, side))


def one_line(text: str) -> str:
    """Text without the control characters that would end a line or steer a terminal."""
    printable = "".join(" " if unicodedata.category(char) == "Cc" else char for char in text)
    return " ".join(printable.split())


def player_name(text: str) -> str:
    name = one_line(text)
    if len(name) > LONGEST_NAME:
        raise RefereeError(
            Message(
                "a name may have {most} characters, and this has {count}",
                most=LONGEST_NAME,
                count=len(name),
            )
        )
    return name
