"""A refusal that the match's own errors do not cover."""

from referee.errors import RefereeError


class NotFoundError(RefereeError):
    """What was asked for does not exist, or no longer does."""
