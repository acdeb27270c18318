"""Whole numbers in a form."""

import re
from collections.abc import Mapping

from flask import request

from referee.errors import RefereeError, about
from referee.messages import Message


def number_in(form: Mapping[str, str], name: str) -> int:
    """A deal's or a trick's, which the page itself has filled in."""
    text = form.get(name, "")
    if not re.fullmatch(r"\d{1,6}", text) or int(text) == 0:
        raise RefereeError(Message("the {name} must be a number from 1", name=name))
    return int(text)


def whole_number(field: str, least: int, most: int, if_empty: int | None = None) -> int:
    text = request.form.get(field, "").strip().replace("−", "-")
    if not text and if_empty is not None:
        return if_empty
    if not re.fullmatch(r"[-+]?\d{1,8}", text) or not least <= int(text) <= most:
        cause = Message(
            "{text!r} is not a whole number from {least} to {most}",
            text=text,
            least=least,
            most=most,
        )
        with about(field):
            raise RefereeError(cause)
    return int(text)


def optional_count(field: str) -> int | None:
    text = request.form.get(field, "").strip()
    if not text:
        return None
    if not re.fullmatch(r"\d{1,5}", text):
        with about(field):
            raise RefereeError(Message("{text!r} is not a whole number below 100,000", text=text))
    return int(text)
