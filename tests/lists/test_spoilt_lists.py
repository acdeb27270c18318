"""Lists that an editor or a spreadsheet has changed are read rightly, or the row is named."""

import io
from datetime import date, time

import pytest
import xlsxwriter
from openpyxl import Workbook
from openpyxl.styles import Font

from referee import RefereeError
from referee.lists.entry_lists import read_entries
from referee.lists.result_lists import read_results
from referee.lists.sheets import read_sheets

PAIRS = [["José", "Asha"], ["দেব", "Gita"]]
ENTRIES = "Team,Player 1,Player 2\nTigers,José,Asha\nOwls,দেব,Gita\n"
HEADINGS = "Date,Home,Away,Score"


def as_saved(text):
    return text.encode() if isinstance(text, str) else text


def entries(saved):
    return read_entries(as_saved(saved), "a", 2)


def pairs(listed):
    return [entry.players for entry in listed.entries]


def results(saved):
    (sheet,) = read_sheets(as_saved(saved), "a")
    return read_results(sheet, 1, None, {}, date(2026, 12, 30)).rows


def on_days(*days):
    return results("\n".join([HEADINGS, *(f"{day},A,B,6-3" for day in days)]))


def workbook(rows, struck=(), hidden=()):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for address in struck:
        book.active[address].font = Font(strike=True)
    for number in hidden:
        book.active.row_dimensions[number].hidden = True
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        "sep=:\n" + ENTRIES.replace(",", ":"),
        ENTRIES.replace("\n", "\v"),
        ENTRIES.replace("Asha\n", "Asha\u2028"),
        ENTRIES.replace("José", "“José”"),
        ENTRIES + "Grand Total,2,2",
        ENTRIES + "Total,2 teams,4 players",
        "1. José & Asha\n2. দেব & Gita <This message was edited>",
    ],
)
def test_entries_are_read_whatever_was_added_to_them(saved):
    assert pairs(entries(saved)) == PAIRS


@pytest.mark.parametrize(
    ("saved", "row", "cause"),
    [
        (ENTRIES.encode("cp1252", "replace"), 3, "question marks"),
        ("??? & ????\nAsha & Dev\nGita & Hari", 1, "question marks"),
        (ENTRIES.replace("é", "Ã©"), 2, "“JosÃ©” were spoilt"),
        (ENTRIES.replace("é", "\ufffd"), 2, "were spoilt"),
        (ENTRIES.encode("mac_roman", "ignore"), 2, "“JosŽ” were spoilt"),
        (ENTRIES + "Kites,#REF!,Om", 4, "not read like a name"),
        (ENTRIES + "Prepared by Om,,", 4, "only one name"),
    ],
)
def test_an_entry_that_may_be_wrong_is_named_with_the_cause(saved, row, cause):
    (listed,) = (one for one in entries(saved).rows if one.number == row)
    assert cause in (listed.doubt or listed.caution)


def test_a_quotation_mark_that_would_swallow_the_list_is_refused():
    with pytest.raises(RefereeError, match="row 2 of a has a quotation mark"):
        entries(ENTRIES.replace("Tigers", '"Tigers'))


def test_an_entry_that_is_struck_through_is_left_out():
    rows = [line.split(",") for line in f"{ENTRIES}Kites,Om,Ravi".splitlines()]
    in_rows = workbook(rows, struck=["A4", "B4", "C4"])
    in_columns = workbook(zip(*rows, strict=True), struck=["D2"])
    for listed in map(entries, (in_rows, in_columns)):
        assert pairs(listed) == PAIRS
        assert listed.rows[-1].players == ["Om", "Ravi"] and "withdrawn" in listed.rows[-1].doubt


def test_a_hidden_row_is_pointed_out():
    listed = entries(workbook((line.split(",") for line in ENTRIES.splitlines()), hidden=[3]))
    assert ["hidden" in row.caution for row in listed.rows] == [False, False, True]
    rows = results(workbook([[date(2026, 2, 3), "A", "B", 6, 3]] * 2, hidden=[1]))
    assert ["hidden" in row.warning for row in rows] == [True, False]


def test_words_that_are_struck_through_are_found_in_their_own_sheet_and_row():
    with xlsxwriter.Workbook(saved := io.BytesIO()) as book:
        book.add_worksheet("Cover").write("B5", "Winter cup")
        sheet = book.add_worksheet("Entries")
        for number, line in enumerate(ENTRIES.splitlines(), 3):
            sheet.write_row(f"B{number}", line.split(","))
        sheet.write_row("B6", ["Kites", "Om"])
        sheet.write_rich_string("D6", book.add_format({"font_strikeout": True}), "Ravi ", "Hari")
    listed = entries(saved.getvalue())
    assert pairs(listed) == PAIRS and "withdrawn" in listed.rows[-1].doubt


@pytest.mark.parametrize(
    "saved",
    [
        workbook([HEADINGS.split(","), [date(2026, 2, 3), "A", "B", "6-3"]], ["A2", "D2"]),
        "3 Feb 2026 ~A 6-3 B~",
        "1. ~3 Feb 2026 A 6-3 B~",
        "3 Feb 2026 A 6-3 B ❌",
    ],
    ids=range(4),
)
def test_a_result_that_is_struck_through_is_left_to_a_person(saved):
    (row,) = results(saved)
    assert (row.day, row.sides, row.score) == (date(2026, 2, 3), [["A"], ["B"]], [6, 3])
    assert "called off" in row.warning


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (f"{HEADINGS}\n46056,A,B,6-3", "own number for a date"),
        (f"{HEADINGS}\n2026-02-03,A,B,06-Mar", "made a date or a time of it"),
        ("Date,Home,Away,Result\n2026-02-03,A,B,46087", "own number for a date"),
        ("Date,Home,Away,Result\n2026-02-03,A,B,Jun-03", "made a date or a time of it"),
        (workbook([[date(2026, 2, 3), "A", "B", time(6, 3)]]), "made a date or a time of it"),
        (f"{HEADINGS}\n030226,A,B,6-3", "whether the day or the month"),
        (f"{HEADINGS}\n2026-02-03,???,B,6-3", "question marks"),
        (f"{HEADINGS}\n2026-02-03,JosÃ©,B,6-3", "were spoilt"),
    ],
    ids=range(8),
)
def test_a_result_that_a_spreadsheet_has_changed_says_so(saved, cause):
    (row,) = results(saved)
    assert cause in (row.doubt or row.warning)


@pytest.mark.parametrize(
    ("days", "doubted", "cause"),
    [
        (["26/02/03", "26/02/17"], [2, 3], "may be the year"),
        (["Feb-26"], [2], "may be the year"),
        (["2026-03-02", "17/02/2026", "2026-03-03"], [2], "changed over"),
        (["02/03/2026", "02/10/2026", "17/02/2026"], [2, 3], "changed over"),
        (["19/11/25", "26/11/25", "03/12/25"], [], ""),
        (["17/02/26", "24/02/26", "03/03/26"], [], ""),
        (["2026-02-03", "2026-02-17", "24/02/2026"], [], ""),
    ],
)
def test_dates_that_their_list_puts_in_doubt_are_left_to_a_person(days, doubted, cause):
    rows = on_days(*days)
    assert all(row.day for row in rows)
    assert [row.number for row in rows if row.warning] == doubted
    assert all(cause in row.warning for row in rows if row.warning)
