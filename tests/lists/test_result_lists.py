"""Spreadsheets of results, as clubs keep them."""

import io
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from referee.lists.result_lists import read_results
from referee.lists.sheets import read_sheets
from referee.lists.written_dates import DateOrder

DAY = date(2026, 11, 25)
SIDES = [["Asha", "Dev"], ["Gita", "হরি"]]


def read(saved, order=None, size=2):
    saved = saved.encode() if isinstance(saved, str) else saved
    teams = {"Tigers": SIDES[0], "Owls": SIDES[1]}
    (sheet,) = read_sheets(saved, "a")
    return read_results(sheet, size, order, teams, date(2026, 12, 30))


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
        ("2026-11-25,A,B,about 6,2", "'about 6' is not a score"),
        ("2026-11-25,A,B,6,(2)", "'(2)' is not a score"),
        ("2026-11-25,A,a,4,2", "2 different players"),
        (",A,B,4,2", "no date"),
        ("Nov 2026,A,B,4,2", "not a whole date"),
        ("2026-02-30,A,B,4,2", "not a whole date"),
    ],
)
def test_a_row_that_cannot_be_a_result_says_why(row, doubt):
    (listed,) = read(f"Date,Home,Away,For,Against\n{row}", size=1).rows
    assert doubt in listed.doubt


HEADINGS = "Date,Home,Away,For,Against"


def outcome(row):
    """Who won, and each side's score."""
    scores = zip(map(tuple, row.sides), row.score or [1, 0], strict=True)
    return sorted(scores, key=lambda side: -side[1]), bool(row.score)


@pytest.mark.parametrize(
    "saved",
    [
        "25 Nov Asha & Dev beat Gita & হরি 6-2",
        "Results\n1. Wed 25th Nov: Tigers bt Owls (6–2)",
        "Gita and হরি lost to Asha and Dev 2-6 on 25/11/2026",
        "Nov 25, 2026 - Asha, Dev beat Gita, হরি 6:2",
        "*25 November*\nAsha & Dev 6 - 2 Gita & হরি",
        "25/11 Owls 2, Tigers 6",
        "2026-11-25, Tigers 6 Owls 2",
        "25-Nov-26 Owls v Tigers 2-6",
        "[25/11/26, 21:04] Mala: Tigers 6-2 Owls 🎉",
        "Date,Match\n25 Nov,Tigers beat Owls 6-2",
        "Date,Match,Score\n২৫/১১/২০২৬,Tigers v Owls,৬-২",
        f"{HEADINGS}\n25.11,Tigers,Owls,6.0,2.0",
        f"{HEADINGS}\nWed 25 Nov 2026,,,,\n,Tigers,Owls,6,2",
        "Date,Home,Away,Away score,Home score\n2026-11-25T19:30:00,Tigers,Owls,2,6",
        "Against,For,Away,Home,Date\n2,6,Owls,**Tigers**,2026-11-25",
        "Date,Away,Home,Score\n2026-11-25,Owls,Tigers,2-6",
        "Date,East,West,North,South,EW,NS\n2026-11-25,Gita,হরি,Asha,Dev,2,6",
        "Date,Team,Opponents,Won,Lost\n2026-11-25,Owls,Tigers,2,6",
        "Date,Winners,Opponents,Score\n2026-11-25,Tigers,Owls,6-2",
        "Date,Team A,Team B,Score,Winner\n2026-11-25,Owls,Tigers,2-6,B",
    ],
)
def test_a_result_is_read_however_it_was_written(saved):
    (row,) = read(saved).results
    wanted = [(tuple(SIDES[0]), 6), (tuple(SIDES[1]), 2)], True
    assert (row.day, outcome(row), row.warning) == (DAY, wanted, "")


@pytest.mark.parametrize("winner", ["Owls", "হরি & Gita", "gita", "Away", "Owls won"])
def test_a_winners_column_gives_the_result_and_is_checked_against_the_score(winner):
    rows = (f"2026-11-25,Tigers,Owls,{score},{winner}" for score in ("", "w/o", "2-6", "6-2"))
    plain, walkover, agreed, at_odds = read("\n".join(["Date,Home,Away,Score,Winner", *rows])).rows
    assert plain.sides == walkover.sides == SIDES[::-1] and walkover.is_walkover
    assert (agreed.score, agreed.warning) == ([2, 6], "")
    assert at_odds.score == [2, 6] and "Gita & হরি, but the lower score" in at_odds.warning


@pytest.mark.parametrize(
    ("saved", "warning"),
    [
        ("Date,Home,Away,Score,Winner\n2026-11-25,Tigers,Owls,6-2,Koels", "neither side"),
        ("Date,Winners,Losers,Score\n2026-11-25,Tigers,Owls,2-6", "lower score"),
        ("Date,Team,Opponents,Result,Score\n2026-11-25,Tigers,Owls,L,6-2", "lower score"),
        ("25 Nov Tigers beat Owls 2-6", "lower score"),
        ("25 Nov Tigers beat Owls 6-2, 6-3", "also says “6-3”"),
        ("25 Nov Yesterday Asha & Dev beat Owls 6-2", "not read like a name"),
        (f"{HEADINGS},Notes\n2026-11-25,Tigers,Owls,3,1,Abandoned", "called off"),
    ],
)
def test_a_row_that_is_at_odds_with_itself_is_left_to_a_person(saved, warning):
    (row,) = read(saved).results
    assert warning in row.warning


@pytest.mark.parametrize(
    ("saved", "doubt"),
    [
        ("2026-11-25,Tigres,Owls,6,2", "no team called Tigres. Is it Tigers?"),
        ("25 Nov Tigers beat Koels 6-2", "no team called Koels"),
        ("2026-11-25,A & B & C,D & E,6,2", "4 different players"),
        ("2026-11-25,A,B & C,D,6,2", "each side needs 2"),
        ("Asha & Dev 6 - 3 Gita & Hari", "no date"),
        ("See you next week", "does not read as a result"),
    ],
)
def test_a_refusal_names_what_is_wrong(saved, doubt):
    (row,) = read(saved).rows
    assert doubt in row.doubt


def test_what_a_date_leaves_out_is_supplied_and_said():
    days = ["31 Dec", "29 Feb", "28 Dec 2024", "", "ditto", "4 Jan", "soon", ""]
    rows = read("\n".join([HEADINGS, *(f"{day},A,B,6,2" for day in days)]), size=1).rows
    assert [str(row.day) for row in rows] == [
        *("2025-12-31", "2024-02-29", "2024-12-28", "2024-12-28", "2024-12-28", "2025-01-04"),
        *("None", "None"),
    ]
    assert rows[0].assumed == ["its year is taken to be 2025"]
    assert (rows[2].assumed, rows[3].assumed) == ([], ["its date is taken from above"])
    assert read("03/04 A beat B 6-2", size=1).needs_an_order
