"""How a long job ended, for the page that asked for it."""

import errno
from typing import NamedTuple

from referee.cli import explain
from referee.errors import RefereeError
from referee.messages import Message
from referee.store.database import DamagedError
from referee_web.service.wording import sentence


class Outcome(NamedTuple):
    """A sentence for the secretary, and lines for someone who helps."""

    is_good: bool
    words: str
    details: tuple[str, ...] = ()


def cause_of(error: RefereeError | OSError) -> str:
    """As a sentence."""
    if isinstance(error, DamagedError):
        return Message("The file {path} is damaged.", path=error.path)
    if isinstance(error, RefereeError):
        return sentence(error.words)
    if error.errno == errno.ENOSPC:
        return Message("The disk is full.")
    if error.errno in (errno.EROFS, errno.EACCES):
        return Message("The disk is locked, or this folder may not be used.")
    if error.errno in (errno.EIO, errno.ENOENT, errno.ENODEV, errno.ENXIO):
        return Message("The stick may have been taken out. Plug it in again, and try once more.")
    return sentence(explain(error))
