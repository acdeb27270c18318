"""What a table gives in place of a deal's cards (C8)."""

from dataclasses import dataclass, replace
from typing import Self

from referee.events import Event, Verb

RESULT_VERBS = (Verb.TOOK, Verb.LAST_TRICK, Verb.WON, Verb.CAUGHT)


@dataclass(frozen=True)
class GivenResult:
    """A deal's `took`, `last-trick`, `won` and `caught` lines."""

    lines: tuple[Event, ...] = ()
    heeds_winner: bool = True  # if not, the deal is left to its count and its cards

    def with_line(self, line: Event) -> Self:
        """One that says the same again is not kept."""
        said = {(other.verb, other.seat, other.side, other.number) for other in self.lines}
        is_a_repeat = (line.verb, line.seat, line.side, line.number) in said
        return self if is_a_repeat else replace(self, lines=(*self.lines, line))

    @property
    def points(self) -> dict[str, int]:
        """The card points of each side that gave them."""
        return {line.side: line.number for line in self.lines if line.verb is Verb.TOOK}

    @property
    def last_trick(self) -> str | None:
        """The seat that took it."""
        return next((line.seat for line in self.lines if line.verb is Verb.LAST_TRICK), None)

    @property
    def catcher(self) -> str | None:
        return next((line.seat for line in self.lines if line.verb is Verb.CAUGHT), None)

    @property
    def winners(self) -> str | None:
        sides = (line.side for line in self.lines if line.verb is Verb.WON)
        return next(sides, None) if self.heeds_winner else None

    def contradicts(self, line: Event) -> bool:
        """Whether one of these lines answers the same question differently."""
        if line.verb is Verb.TOOK:
            return self.points.get(line.side, line.number) != line.number
        answers = {(other.seat, other.side) for other in self.lines if other.verb is line.verb}
        return bool(answers - {(line.seat, line.side)})


NO_RESULT = GivenResult()
