"""Dates in a form."""

from collections.abc import Mapping
from datetime import date

from referee.errors import RefereeError, about
from referee.messages import Message
from referee.record.whole_match import read_day

_HOW = Message("write a date as in 2026-12-25")


def day_in(form: Mapping[str, str], field: str) -> date:
    with about(field):
        try:
            return read_day(form.get(field, "").split())
        except RefereeError as error:
            raise RefereeError(_HOW) from error


def day_played(form: Mapping[str, str]) -> date:
    day = day_in(form, "day")
    with about("day"):
        check_has_come(day)
    return day


def check_has_come(day: date) -> None:
    if day > date.today():
        raise RefereeError(Message("{day} has not come yet", day=day.isoformat()))
