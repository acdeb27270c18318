"""Dates that can be read, but that the rest of their list shows may mean another day."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import date

from referee.lists.written_dates import is_ambiguous
from referee.messages import Message

_CENTURY = 2000
_MONTHS = 12
_THREE_PAIRS = re.compile(r"\D*(\d\d)[/. -]?(\d\d?)[/. -]?(\d\d)(?![\d/.-])")
_MONTH_AND_PAIR = re.compile(r"[a-z]{3,9}-(\d\d)", re.IGNORECASE)
_OF_A_SPREADSHEET = re.compile(r"\d{4}-\d\d-\d\d")  # as a cell that holds a date is read
_YEAR_LAST = re.compile(r"\d\d?[/.-]\d\d?[/.-]\d{2,4}")

Days = Mapping[str, date]  # what each date is taken for, by how it is written, in the list's order


def doubts_about(days: Days, latest: date) -> dict[str, str]:
    """By how each date is written. No result is later than `latest`."""
    doubts: dict[str, str] = {}
    for text in (*_changed_over_by_a_spreadsheet(days), *_out_of_step(days, latest)):
        doubts[text] = Message(
            "{text} is taken for {day}, but its day and month may have been changed over",
            text=text,
            day=days[text].isoformat(),
        )
    for text in (*_with_the_year_first(days, latest), *_of_a_whole_month(days, latest)):
        doubts[text] = Message(
            "{text} is taken for {day}, but another of its numbers may be the year. "
            "Write the year in full",
            text=text,
            day=days[text].isoformat(),
        )
    return doubts


def _with_the_year_first(days: Days, latest: date) -> Collection[str]:
    """Read that way, they would be closer together, or else as close and more recent."""
    others = {}
    for text in days:
        if found := _THREE_PAIRS.match(text):
            year, month, day = map(int, found.groups())
            try:
                others[text] = date(_CENTURY + year, month, day)
            except ValueError:
                return ()
    if not others or max(others.values()) > latest:
        return ()
    as_taken = [days[text] for text in others]
    is_likelier = _spread(others.values(), latest) < _spread(as_taken, latest)
    return [text for text in others if is_likelier and others[text] != days[text]]


def _spread(days: Collection[date], latest: date) -> tuple[int, int]:
    return (max(days) - min(days)).days, abs(latest - max(days)).days


def _of_a_whole_month(days: Days, latest: date) -> Iterator[str]:
    """Excel shows February 2026 as Feb-26."""
    for text in days:
        found = _MONTH_AND_PAIR.fullmatch(text)
        if found and _CENTURY + int(found[1]) in (latest.year - 1, latest.year):
            yield text


def _changed_over_by_a_spreadsheet(days: Days) -> list[str]:
    """One that expects the month first takes 03/02 for a day in March, and leaves 17/02 as text."""
    taken = [text for text in days if _OF_A_SPREADSHEET.match(text)]
    left = [text for text in days if _YEAR_LAST.match(text)]
    could_all_be = all(days[text].day <= _MONTHS for text in taken)
    if not (left and could_all_be and all(days[text].day > _MONTHS for text in left)):
        return []
    return [text for text in taken if days[text].day != days[text].month]


def _out_of_step(days: Days, latest: date) -> list[str]:
    """The list would run in order of time, and does not, if those that can be were changed over."""
    unsure = [text for text in days if is_ambiguous(text)]
    others = dict(days)
    for text in unsure:
        with suppress(ValueError):
            others[text] = days[text].replace(month=days[text].day, day=days[text].month)
    is_likelier = _is_in_order(others) and not _is_in_order(days) and max(others.values()) <= latest
    return unsure if is_likelier else []


def _is_in_order(days: Days) -> bool:
    return sorted(days.values()) in (list(days.values()), list(days.values())[::-1])
