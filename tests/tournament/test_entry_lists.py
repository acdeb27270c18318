import io
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from referee.errors import RefereeError
from referee.tournament.entry_lists import read_entries
from referee.tournament.typed_entries import duplicates

CLEAN = "Team,Player 1,Player 2\nTigers,Asha Rahman,Émile\nবাঘ,চিত্রা,देव\nHerons,Gita,Hari\n"
ENTRIES = [
    ("Tigers", ["Asha Rahman", "Émile"]),
    ("বাঘ", ["চিত্রা", "देव"]),
    ("Herons", ["Gita", "Hari"]),
]
ROWS = [line.split(",") for line in CLEAN.splitlines()]


def read(saved, team_size=2):
    saved = saved.encode() if isinstance(saved, str) else saved
    return [(one.team, one.players) for one in read_entries(saved, "a.csv", team_size).entries]


def workbook():
    book = Workbook()
    hidden = book.create_sheet("Last year")
    hidden.sheet_state, hidden["A1"] = "hidden", "Owls"
    sheet = book.create_sheet("Entries")
    for row in (["Spring Cup"], [], *([None, *row, 5] for row in ROWS)):
        sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def open_document():
    def row_of(cells):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        return f"<table:table-row>{''.join(map(cell.format, cells))}</table:table-row>"

    table = f'<table:table table:name="Entries">{"".join(map(row_of, ROWS))}</table:table>'
    with ZipFile(saved := io.BytesIO(), "w") as document:
        document.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        document.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        document.writestr("content.xml", f"<office:spreadsheet>{table}</office:spreadsheet>")
    return saved.getvalue()


SAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "title and blank rows": "Spring Cup, 2026;;\n;;\n"
    + CLEAN.replace(",", ";").replace("\n", "\n\n"),
    "stray spaces": CLEAN.replace(",", "\xa0 ,  ").replace("a R", "a   R"),
    "no headings": "Spring Cup\n" + CLEAN.partition("\n")[2],
    "numbered, with phones": "".join(
        f"{n},{','.join(r)},+91 98{n}\n" for n, r in enumerate(ROWS[1:])
    ),
    "other columns": "Captain,Club,Partner,Team name\n"
    + "".join(f"{a},Ours,{b},{t}\n" for t, a, b in ROWS[1:]),
    "partners in one cell": "Team;Players\n" + "".join(f"{t};{a} & {b}\n" for t, a, b in ROWS[1:]),
    "a total": f"{CLEAN}Total,3,\n",
    "xlsx": workbook(),
    "xls": Path(__file__).with_name("entries.xls").read_bytes(),
    "ods": open_document(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_list_as_people_save_it_reads_like_a_clean_one(how):
    assert read(SAVED[how]) == ENTRIES


def test_pairs_teams_and_single_players_need_no_headings():
    assert read("Asha and Dev\nGita / Hari\nTigers") == [
        ("", ["Asha", "Dev"]),
        ("", ["Gita", "Hari"]),
        ("Tigers", []),
    ]
    assert read("Asha\nDev", team_size=1) == [("", ["Asha"]), ("", ["Dev"])]
    assert read("Last name,First name\nRahman,Asha", team_size=1) == [("", ["Asha Rahman"])]


def test_a_workbook_keeps_its_row_numbers_and_its_whole_numbers():
    book = Workbook()
    book.active["B3"], book.active["B4"] = "Team", 29
    book.save(saved := io.BytesIO())
    (entry,) = read_entries(saved.getvalue(), "a.xlsx", 2).entries
    assert (entry.row, entry.team) == (4, "29")


def test_duplicates_are_pointed_out():
    listed = read_entries(f"{CLEAN}TIGERS,A,B\nOwls,hari,gita\nKoels,Ila,émile".encode(), "a", 2)
    assert duplicates(listed.entries, []) == {
        5: (True, "Tigers"),
        6: (True, "Herons"),
        7: (False, "émile"),
    }


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "has 0 entries"),
        (b"\xd0\xcf\x11\xe0\0\0", "save it as .xlsx or .csv"),
        (b"PK\3\4 cut short", "not a workbook"),
        (b"x\n" * 3000, "more than 2000 rows"),
        (f"Name\nAsha\n{'x' * 61}".encode(), "row 3: a name may have 60"),
        (b"Players\nA & B & C", "row 2: it has 3 players"),
    ],
)
def test_what_is_no_list_is_refused_with_its_cause(saved, cause):
    with pytest.raises(RefereeError, match=cause):
        read(saved)
