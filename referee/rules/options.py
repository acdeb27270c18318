"""House rules. Each is declared once, for the notation, the pages and the manual."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from referee.errors import RefereeError
from referee.messages import Message, joined, notated

OFF_OR_ON = {"off": Message("No"), "on": Message("Yes")}
_LARGEST_NUMBER = 999


class Takes(StrEnum):
    """What may be given as the value of an option."""

    ONE = "one"
    SEVERAL = "several"
    NUMBER = "number"


@dataclass(frozen=True)
class Option:
    """A house rule: one point on which clubs differ."""

    name: str  # as a record spells it
    title: str  # as players say it
    choices: Mapping[str, str] = field(
        compare=False
    )  # each value with its words, the default first
    meaning: str = ""  # where the title and the choices do not say it all
    takes: Takes = Takes.ONE

    @cached_property
    def values(self) -> tuple[str, ...]:
        return tuple(self.choices)

    @cached_property
    def default(self) -> str:
        return self.values[0]

    @property
    def named(self) -> str:
        """For a sentence. A page gives its title, and a command its name."""
        return notated(Message("“{title}”", title=self.title), self.name)

    @property
    def switched_on(self) -> str:
        """For a sentence about what a match lacks."""
        words = Message("the house rule {title}", title=self.named)
        return notated(words, f"option {self.name} on")

    def in_words(self, value: str) -> str:
        return joined(", ", (self.choices.get(one, one) for one in value.split()))

    def value_of(self, words: Sequence[str]) -> str:
        """The value as it is stored, from the words that someone gave."""
        if self.takes is Takes.NUMBER:
            return str(self._number(words))
        if not self._accepts(words):
            raise RefereeError(
                Message(
                    "{name} cannot be {given!r}; its values are {values}",
                    name=self.named,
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
            Message("{name} takes a number from 1 to {most}", name=self.named, most=_LARGEST_NUMBER)
        )


def numbers(*values: int) -> dict[str, str]:
    """Choices that need no words."""
    return {str(value): str(value) for value in values}


ENDS = Option(
    "ends",
    Message("The match ends"),
    {
        "target": Message("When a side reaches the winning score"),
        "deals": Message("After a set number of deals"),
        "time": Message("When time is called"),
    },
    Message("If the score is level by then, play goes on."),
)
DEALS = Option(
    "deals",
    Message("Number of deals"),
    numbers(8),
    Message("This matters only where a match ends after a set number."),
    Takes.NUMBER,
)
PENALTIES = Option(
    "penalties",
    Message("A penalty counts"),
    {
        "automatic": Message("At once"),
        "on-claim": Message("Once the other side claims it, or it is upheld"),
    },
)
COUNTING = Option(
    "counting",
    Message("Card points, earlier tricks and offences are shown"),
    {"hidden": Message("When the deal ends"), "shown": Message("During the deal")},
)
IN_EVERY_GAME = (ENDS, DEALS, PENALTIES, COUNTING)
