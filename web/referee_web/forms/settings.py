"""The forms of the club's settings, and of the director's passphrase."""

from flask import request

from referee.entries import Role
from referee.errors import RefereeError, about
from referee.messages import Message
from referee.store.settings import VideoPolicy
from referee_web.forms.numbers import optional_count
from referee_web.forms.players import name_in


def chosen_video_policy() -> VideoPolicy:
    return VideoPolicy(
        days=optional_count("days"),
        gigabytes=optional_count("gigabytes"),
        free_gigabytes=optional_count("free") or VideoPolicy().free_gigabytes,
        sound="sound" in request.form,
    )


def new_passphrase() -> str:
    passphrase = request.form.get("passphrase", "")
    if passphrase != request.form.get("again"):
        with about("again"):
            raise RefereeError(Message("the two passphrases differ"))
    return passphrase


def holders_name(role: Role) -> str:
    if name := name_in(request.form, "name"):
        return name
    with about("name"):
        if role is Role.TABLE:
            raise RefereeError(Message("give the table a name"))
        raise RefereeError(Message("give the player a name"))
