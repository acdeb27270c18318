"""House rules. Each is declared once, for the notation, the set-up page and the manual."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from referee.errors import RefereeError
from referee.messages import Message

OFF_OR_ON = ("off", "on")
_LARGEST_NUMBER = 999


class Takes(StrEnum):
    """What may be given as the value of an option."""

    ONE = "one"
    SEVERAL = "several"
    NUMBER = "number"


@dataclass(frozen=True)
class Option:
    """A house rule: one point on which clubs differ."""

    name: str
    values: tuple[str, ...]  # the default first
    meaning: str
    takes: Takes = Takes.ONE

    @property
    def default(self) -> str:
        return self.values[0]

    def value_of(self, words: Sequence[str]) -> str:
        """The value as it is stored, from the words that someone gave."""
        if self.takes is Takes.NUMBER:
            return str(self._number(words))
        if not self._accepts(words):
            raise RefereeError(
                Message(
                    "{name} cannot be {given!r}; its values are {values}",
                    name=self.name,
                    given=" ".join(words),
                    values=", ".join(self.values),
                )
            )
        return " ".join(value for value in self.values if value in words)

    def _accepts(self, words: Sequence[str]) -> bool:
        if not words or not set(words) <= set(self.values):
            return False
        return len(words) == 1 or (self.takes is Takes.SEVERAL and self.default not in words)

    def _number(self, words: Sequence[str]) -> int:
        if len(words) == 1 and words[0].isdecimal() and 1 <= int(words[0]) <= _LARGEST_NUMBER:
            return int(words[0])
        raise RefereeError(
            Message("{name} takes a number from 1 to {most}", name=self.name, most=_LARGEST_NUMBER)
        )


ENDS = Option(
    "ends",
    ("target", "deals", "time"),
    Message(
        "A match runs to its target, for so many deals, or until time is called; if level, it "
        "goes on"
    ),
)
DEALS = Option(
    "deals", ("8",), Message("How many deals, where a match ends by deals"), Takes.NUMBER
)
PENALTIES = Option(
    "penalties",
    ("automatic", "on-claim"),
    Message("A finding scores at once, or only when the other side claims it or it is upheld"),
)
COUNTING = Option(
    "counting",
    ("hidden", "shown"),
    Message("Whether pages show a deal's card points and findings while it is in play"),
)
IN_EVERY_GAME = (ENDS, DEALS, PENALTIES, COUNTING)
