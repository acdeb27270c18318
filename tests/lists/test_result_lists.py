"""Spreadsheets of results, as clubs keep them."""

import io
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from referee.lists.result_lists import DateOrder, read_results
from referee.lists.sheets import read_sheets

DAY = date(2026, 11, 25)
SIDES = [["Asha", "Dev"], ["Gita", "হরি"]]


def read(saved, order=None, size=2):
    saved = saved.encode() if isinstance(saved, str) else saved
    teams = {"Tigers": SIDES[0], "Owls": SIDES[1]}
    (sheet,) = read_sheets(saved, "a", may_be_a_chat=False)
    return read_results(sheet, size, order, lambda name: teams.get(name, ()))


def workbook():
    book = Workbook()
    for row in (["Winter league"], [], ["Date", "Home", "For", "Against", "Away"]):
        book.active.append(row)
    book.active.append([datetime(2026, 11, 25), "Asha / Dev", 6, -2, "Gita / হরি"])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        "2026-11-25, Asha & Dev, Gita & হরি, 6, -2",
        "Date;Player 1;Player 2;Player 3;Player 4;Score;Score\n25/11/2026;Asha;Dev;Gita;হরি;6;−2",
        "Week,Date,North,East,South,West,NS,EW,Notes\n3,11/25/26,Asha,Gita,Dev,হরি,6,-2,close one",
        "Results 2026\n\nPlayed\tMatch\tResult\n25 Nov 2026\tTigers v Owls\t6 : -2".replace(
            "Match", "Teams"
        ).encode("utf-16"),
        'When,Losers,Winners,Score,Score\n"November 25, 2026",Gita and হরি,Asha and Dev,-2,6',
        "Date,Home,Away,Score,Winner\n25.11.2026,Tigers,Owls,6 to -2,Tigers",
        workbook(),
    ],
    ids=range(7),
)
def test_a_result_is_read_however_it_was_kept(saved):
    (row,) = read(saved).results
    assert (row.day, row.sides, row.score) == (DAY, SIDES, [6, -2])


def test_a_date_that_could_be_read_two_ways_is_asked_about():
    text = "01/02/2026,A,B,6,2\n03/03/2026,A,B,6,2"
    unsure = read(text, size=1)
    assert (unsure.needs_an_order, [row.number for row in unsure.results]) == (True, [2])
    assert read(text, DateOrder.MONTH_FIRST, 1).results[0].day == date(2026, 1, 2)
    settled = read(f"{text}\n25/02/2026,A,B,6,2", DateOrder.MONTH_FIRST, 1)
    assert (settled.needs_an_order, settled.results[0].day) == (False, date(2026, 2, 1))


@pytest.mark.parametrize(
    ("row", "doubt"),
    [
        ("2026-11-25,A,B,4,4", "cannot end level"),
        ("2026-11-25,A,B,4,", "two scores"),
        ("2026-11-25,A,a,4,2", "2 different players"),
        (",A,B,4,2", "no date"),
        ("25 Nov,A,B,4,2", "not a whole date"),
        ("2026-02-30,A,B,4,2", "not a whole date"),
    ],
)
def test_a_row_that_cannot_be_a_result_says_why(row, doubt):
    (listed,) = read(f"Date,Home,Away,For,Against\n{row}", size=1).rows
    assert doubt in listed.doubt
