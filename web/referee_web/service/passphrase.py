"""The director's passphrase."""

import unicodedata

from werkzeug.security import check_password_hash, generate_password_hash

from referee.entries import Role
from referee.errors import RefereeError
from referee.messages import Message
from referee.store.log import Log
from referee.store.passes import Pass, Passes
from referee.store.settings import Settings

_SHORTEST = 8  # characters
_LONGEST = 200
_SETTING = "passphrase"


def stored_hash(log: Log) -> str:
    return Settings(log).get(_SETTING)


def is_set(log: Log) -> bool:
    return bool(stored_hash(log))


def set_passphrase(log: Log, typed: str) -> Pass:
    """Every director who was signed in must sign in again."""
    passphrase = _normalised(typed)
    if not _SHORTEST <= len(passphrase) <= _LONGEST:
        raise RefereeError(
            Message(
                "a passphrase needs from {least} to {most} characters",
                least=_SHORTEST,
                most=_LONGEST,
            )
        )
    Settings(log).set(_SETTING, generate_password_hash(passphrase))
    passes = Passes(log)
    return passes.renew(passes.grant(Role.DIRECTOR))


def is_right(log: Log, typed: str) -> bool:
    return check_password_hash(stored_hash(log), _normalised(typed))


def _normalised(typed: str) -> str:
    """A phone's keyboard adds a space, and may compose a letter differently from a laptop's."""
    return unicodedata.normalize("NFKC", typed).strip()
