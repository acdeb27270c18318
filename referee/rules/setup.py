"""What is agreed before the first deal."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from referee.errors import RefereeError
from referee.messages import Message, joined, notated
from referee.rules.game import Game
from referee.rules.options import Option
from referee.seats import SEAT_NAMES

LONGEST_NAME = 60
_JOINERS = "\u200c\u200d"  # between letters, these change how Bengali and Hindi are written
_STRAY_JOINERS = re.compile(rf"(?<!\S)[{_JOINERS}]+|[{_JOINERS}]+(?!\S)")


class EarlierPlayers(NamedTuple):
    """Who sat where, before somebody changed seats or was replaced."""

    last_deal: int
    players: Mapping[str, str]


@dataclass(frozen=True)
class Setup:
    """The game of one match, with its house rules and its players."""

    game: Game
    options: Mapping[str, str] = field(default_factory=dict)
    players: Mapping[str, str] = field(default_factory=dict)  # their names now, by seat
    scorekeepers: tuple[str, ...] = ()  # at most one seat of each side
    # By seat, who the club knows them as. A record has only their names.
    player_ids: Mapping[str, int] = field(default_factory=dict, compare=False)
    earlier_players: tuple[EarlierPlayers, ...] = ()  # in order of their deals
    day: date | None = None  # on which it was played, if that was given
    # A match from before edition 3 keeps its verdicts. docs/storage.md lists what differs.
    keeps_old_readings: bool = field(default=False, compare=False)

    def in_deal(self, number: int) -> "Setup":
        """With the players of that deal."""
        if then := _seated_in(number, self.earlier_players):
            return replace(self, players=then.players, earlier_players=())
        return self

    def reseated(self, changes: Iterable[tuple[int, Mapping[str, str]]]) -> "Setup":
        """Each change in turn puts its players in that deal and every later one."""
        earlier, latest = list(self.earlier_players), self.players
        for number, players in changes:
            before = _seated_in(number - 1, earlier)
            while earlier and earlier[-1].last_deal >= number - 1:
                earlier.pop()
            if number > 1:
                earlier.append(EarlierPlayers(number - 1, before.players if before else latest))
            latest = players
        return replace(self, players=latest, earlier_players=tuple(earlier))

    def rule(self, option: Option) -> str:
        return self.options.get(option.name, option.default)

    def on(self, option: Option) -> bool:
        return self.rule(option) == "on"

    def name(self, seat: str) -> str:
        return self.players.get(seat) or SEAT_NAMES[seat]

    def who(self, seat: str) -> str:
        """For a refusal. A page gives the player's name, and a command the seat's letter."""
        return notated(self.name(seat), seat)

    def side_name(self, side: str) -> str:
        return joined(" & ", map(self.name, side))


def _seated_in(number: int, earlier: Sequence[EarlierPlayers]) -> EarlierPlayers | None:
    """None if that deal is after the last change."""
    place = bisect_left(earlier, number, key=lambda one: one.last_deal)
    return earlier[place] if place < len(earlier) else None


def one_line(text: str) -> str:
    """Text without the control characters that would end a line or steer a terminal."""
    printable = "".join(" " if unicodedata.category(char) == "Cc" else char for char in text)
    return " ".join(printable.split())


def clean_name(text: str) -> str:
    """One spelling for all the ways of writing a name that look the same."""
    seen = (char for char in text if unicodedata.category(char) != "Cf" or char in _JOINERS)
    return unicodedata.normalize("NFC", one_line(_STRAY_JOINERS.sub("", "".join(seen))))


def folded(name: str) -> str:
    """The same for two names that differ only in case, or in how their letters are composed."""
    return unicodedata.normalize("NFKC", clean_name(name)).casefold()


def player_name(text: str) -> str:
    name = clean_name(text)
    if one_line(text) and not name:
        raise RefereeError(Message("that name has only characters that cannot be seen"))
    if len(name) > LONGEST_NAME:
        raise RefereeError(
            Message(
                "a name may have {most} characters, and this has {count}",
                most=LONGEST_NAME,
                count=len(name),
            )
        )
    return name
