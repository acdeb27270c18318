"""What a browser's cookie holds. Anybody who has it can read it, so it holds no key."""

import hashlib
from secrets import token_urlsafe
from typing import NamedTuple

from flask import session

from referee.entries import Role
from referee.store.passes import Pass
from referee_web.http.current import club

_VISIT = "visit"
_NAME = "name"


class Claim(NamedTuple):
    """A pass that this browser was once given."""

    pass_: Pass  # as it is now
    is_current: bool  # or else its key has since been replaced


def admit(pass_: Pass) -> None:
    if not _is_live():
        session.clear()
        session[_VISIT] = token_urlsafe()
    session.permanent = True
    session[pass_.role.value] = [pass_.holder, _digest(pass_)]
    if pass_.role is Role.DIRECTOR:  # who must not see a player's uploads, nor add to them
        session.pop(Role.PLAYER.value, None)


def claims() -> dict[Role, Claim]:
    found = {}
    for role in Role if _is_live() else ():
        holder, digest = session.get(role.value, (None, None))
        if digest and (pass_ := club().passes.held_by(role, holder)):
            found[role] = Claim(pass_, digest == _digest(pass_))
    return found


def sign_out() -> None:
    if _is_live():
        club().visits.end(session[_VISIT])
    session.clear()


def directors_name() -> str:
    """As it was typed at signing in."""
    return str(session.get(_NAME, ""))


def name_the_director(name: str) -> None:
    session[_NAME] = name


def _is_live() -> bool:
    return _VISIT in session and not club().visits.has_ended(session[_VISIT])


def _digest(pass_: Pass) -> str:
    return hashlib.sha256(pass_.key.encode()).hexdigest()
