"""What is decided before a tournament's first round."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from referee.games.registry import GAMES
from referee.rules.game import Game

MOST_ENTRIES = 128


class Format(StrEnum):
    """How it is decided who plays whom."""

    ROUND_ROBIN = "round-robin"
    KNOCKOUT = "knockout"
    GROUPS = "groups"
    SWISS = "swiss"


@dataclass(frozen=True)
class Plan:
    """A tournament's name, game, house rules and format."""

    name: str
    game_name: str
    format: Format
    options: Mapping[str, str] = field(default_factory=dict)
    minutes: int = 0  # on the clock, if there is one
    rounds: int = 0  # of a Swiss; 0 is as many as a knockout would take
    group_size: int = 4
    qualifiers: int = 2  # from each group
    # One from before format 7 keeps its standings. docs/storage.md says what differs.
    has_new_rules: bool = True

    @property
    def game(self) -> Game:
        return GAMES[self.game_name]

    @property
    def team_size(self) -> int:
        return len(self.game.sides[0])
