"""Dates as they are written in a list, where they may lack a year or be read in two ways."""

import re
from calendar import isleap
from collections.abc import Sequence
from datetime import date, datetime
from enum import StrEnum

from dateutil import parser

from referee.errors import RefereeError
from referee.messages import Message
from referee.record.whole_match import EARLIEST_DAY

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?,? "
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"(?:,? \d{4}|[-/]\d{2,4}| '?\d\d(?=$|[,:]| [^\W\d]))"
# A date among other words. "6-2" is a score, so with no year it needs a stroke or a month's name.
A_DATE = re.compile(
    rf"(?<![\w/.-])(?:{_WEEKDAY})?(?:\d{{1,4}}([/.-])\d\d?\1\d{{1,4}}|\d\d?/\d\d?"
    rf"|{_DAY}(?: of)?[ /-]?{_MONTH}{_YEAR}?|{_MONTH} {_DAY}(?:,? \d{{4}})?)(?![^\W_T]|[/-]\d)",
    re.IGNORECASE,
)
_TWO_NUMBERS = re.compile(r"(?<![\d/.:-])(\d\d?)[/.-] ?(\d\d?)(?![\d:])")
_YEAR_FIRST = re.compile(r"\D*(?:\d{4}(?!\d)|\d{8})")
_SERIAL_NUMBER = re.compile(r"\d{5}(?:[.,]\d+)?")  # a spreadsheet counts the days from 1900
_MONTHS = 12
# A date that lacks a part comes out differently with each of these. Both are in leap years.
_STAND_INS = (datetime(2000, 1, 1), datetime(2004, 3, 2))
_YEARS_TO_A_LEAP_DAY = 8  # at the most


class DateOrder(StrEnum):
    """What 01/02/2026 means."""

    DAY_FIRST = "day"
    MONTH_FIRST = "month"


def _readings(cell: str, order: DateOrder) -> list[date]:
    """One for each stand-in, or none if it lacks a day or a month."""
    is_day_first = order is DateOrder.DAY_FIRST and not _YEAR_FIRST.match(cell)
    plain = re.sub(r"\d", lambda digit: str(int(digit[0])), cell)  # from Bengali or Hindi digits
    plain = re.sub(r"^(\d\d?)\.(\d\d?)\.?$", r"\1/\2", plain)  # which is no decimal fraction
    try:
        days = [
            parser.parse(plain, default=stand_in, dayfirst=is_day_first, ignoretz=True).date()
            for stand_in in _STAND_INS
        ]
    except (ValueError, OverflowError):
        return []
    return days if len({(day.month, day.day) for day in days}) == 1 else []


def is_ambiguous(cell: str) -> bool:
    return len({tuple(_readings(cell, order)) for order in DateOrder}) > 1


def lacks_a_year(cell: str) -> bool:
    return len(set(_readings(cell, DateOrder.DAY_FIRST))) > 1


def orders_that_fit(cells: Sequence[str]) -> list[DateOrder]:
    """One date such as 25/12 settles it for the whole list."""
    numbers = [_TWO_NUMBERS.search(cell) for cell in cells]
    month_at = {DateOrder.DAY_FIRST: 2, DateOrder.MONTH_FIRST: 1}
    return [
        order
        for order in DateOrder
        if all(int(found[month_at[order]]) <= _MONTHS for found in numbers if found)
    ]


def check_is_no_serial_number(cell: str) -> None:
    """It does not say which day it counts from, nor whether it was typed as a score."""
    if _SERIAL_NUMBER.fullmatch(cell):
        raise RefereeError(
            Message(
                "{text} is a spreadsheet's own number for a date. Give a column of dates the "
                "format “Date”, and a column of scores the format “Text”",
                text=cell,
            )
        )


def day_in(cell: str, order: DateOrder | None, latest: date) -> date:
    """With no year, it is the last such day up to `latest`."""
    if not cell:
        raise RefereeError(Message("it has no date"))
    check_is_no_serial_number(cell)
    if order is None and is_ambiguous(cell):
        raise RefereeError(
            Message("say whether the day or the month comes first in {text}", text=cell)
        )
    days = _readings(cell, order or DateOrder.DAY_FIRST)
    if not days or days[0] < EARLIEST_DAY:
        raise RefereeError(Message("{text!r} is not a whole date, such as 2026-12-25", text=cell))
    return days[0] if len(set(days)) == 1 else _last_up_to(days[0], latest)


def _last_up_to(day: date, latest: date) -> date:
    years = range(latest.year, latest.year - _YEARS_TO_A_LEAP_DAY - 1, -1)
    is_a_leap_day = (day.month, day.day) == (2, 29)
    days = (day.replace(year=year) for year in years if isleap(year) or not is_a_leap_day)
    return next(one for one in days if one <= latest)
