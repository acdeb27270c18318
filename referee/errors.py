"""Errors whose message is one sentence, fit to show to the person who caused them."""


class RefereeError(Exception):
    """Input that the product cannot use."""


class RecordError(RefereeError):
    """A match record that cannot be a game."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line
        self.cause = cause


class ImpossibleError(RefereeError):
    """Something that cannot have happened, as opposed to something against the rules."""
