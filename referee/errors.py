"""Errors whose message is one sentence, fit to show to the person who caused them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from referee.messages import Message


class RefereeError(Exception):
    """Input that the product cannot use."""

    field: str = ""  # the part of the input that is at fault, where that is known

    @property
    def words(self) -> str:
        """The message as it was given. `str` would keep only its English."""
        return self.args[0] if self.args and isinstance(self.args[0], Message) else str(self)


class RecordError(RefereeError):
    """A match record that cannot be a game."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(Message("line {line}: {cause}", line=line, cause=cause))
        self.line = line
        self.cause = cause

    def __reduce__(self) -> tuple[object, ...]:  # so that it can leave a process
        return RecordError, (self.line, self.cause), {"args": self.args}


class ImpossibleError(RefereeError):
    """Something that cannot have happened, as opposed to something against the rules."""


class UnsureError(RefereeError):
    """Input that may be a slip. Each answer, by its words, adds to the input what settles that."""

    def __init__(self, question: str, answers: Sequence[tuple[str, Mapping[str, str]]]) -> None:
        super().__init__(question)
        self.answers = answers


@contextmanager
def about(field: str) -> Iterator[None]:
    """Blames this field for any refusal that does not name another."""
    try:
        yield
    except RefereeError as error:
        error.field = error.field or field
        raise
