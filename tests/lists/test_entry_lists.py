import io
import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from referee.errors import RefereeError, UnsureError
from referee.lists.entry_lists import read_entries
from referee.tournament.typed_entries import Repeated, not_yet_entered, repeats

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


def test_repeats_are_pointed_out_and_one_name_for_two_teams_is_asked_about():
    listed = read_entries(f"{CLEAN}TIGERS,A,B\nOwls,hari,gita\nKoels,Ila,émile".encode(), "a", 2)
    assert repeats(listed.entries, []) == {
        5: (Repeated.TEAM_NAME, "another entry is called TIGERS, and has other players"),
        6: (Repeated.ENTRY, "it is the same as Herons"),
        7: (Repeated.PLAYER, "émile is entered twice"),
    }
    with pytest.raises(UnsureError, match="two entries are called TIGERS"):
        not_yet_entered(listed.entries, [], is_sure=False)
    teams = [entry.team for entry in not_yet_entered(listed.entries, [], is_sure=True)]
    assert teams == ["Tigers", "বাঘ", "Herons", "TIGERS 2", "Koels"]


@pytest.mark.parametrize(
    ("saved", "doubt"),
    [
        (f"Name\nAsha\n{'x' * 61}", "a name may have 60 characters"),
        ("Players\nA & B\nC & D & E", "it has 3 players, and this game has 2 a side"),
        ("Ann & Bo\nCy & Di\nWho else is coming on Friday?", "it reads like a remark"),
    ],
)
def test_a_row_that_is_no_entry_is_kept_with_its_cause(saved, doubt):
    last = read_entries(saved.encode(), "a.csv", 2).rows[-1]
    assert (last.number, last.is_an_entry, last.doubt) == (3, False, doubt)


def long_workbook():
    book = Workbook()
    book.active["A1"], book.active["A2001"] = "Asha", "Dev"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "has nothing in it"),
        (b"\xd0\xcf\x11\xe0\0\0", "save it as .xlsx or .csv"),
        (b"PK\3\4 cut short", "not a workbook"),
        (b"x\n" * 3000, "more than 2000 rows"),
        (long_workbook(), "more than 2000 rows"),
    ],
    ids=range(5),
)
def test_what_is_no_list_is_refused_with_its_cause(saved, cause):
    with pytest.raises(RefereeError, match=cause):
        read(saved)


def test_the_shared_lists_give_their_right_entries(shared, run):
    folder = shared / "awkward" / "lists"
    right = json.loads((folder / "right.json").read_text("utf-8"))
    assert len(right) >= 15
    for name, entries in right.items():
        found = read_entries((folder / name).read_bytes(), name, 2).entries
        wanted = [(entry.get("team", ""), entry["players"]) for entry in entries]
        assert [(entry.team, entry.players) for entry in found] == wanted, name
    told = run("entries", folder / name, "--game", "thunee", "--json")
    assert json.loads(told.stdout) == {"entries": entries}


TEAMS = [("Red Foxes", "Mira Shah", "Om Patel"), ("Lotus", "Ravi Nair", "Sita Rao")]
TEAMS += [("The Aces", "Tom Moodley", "Uma Govender"), ("Durban Two", "Vik Singh", "Zara Ali")]
# Each is its heading, and the pattern of a row or of a team's rows.
IN_OTHER_WORDS = {
    "a form": (
        "Timestamp,Email address,Your full name,Who is your partner?",
        "2026/01/0{n} 9:30,a{n}@b.c,{a},{b}",
    ),
    "a form with a team": (
        "Submitted at,Name of your team,First player,Second player,Mobile",
        "0{n}/01/2026,{t},{a},{b},082 555 010{n}",
    ),
    "a captain": (
        "Team Name,Captain's name,Captain's phone,Teammate's name",
        "{t},{a},+27 82 555 010{n},{b}",
    ),
    "both in a cell": ("Squad;Names of team members;Paid?", "{t};{a}, {b};Yes"),
    "a row each": ("Team\tPlayer\tMember?", "{t}\t{a}\tY\n{t}\t{b}\tN"),
    "a team's number": ("Pair no,Name", "{n},{a}\n{n},{b}"),
    "split names": ("P1 first name,P1 surname,P2 first name,P2 surname", "{a0},{a1},{b0},{b1}"),
    "a status": ("Player,Status,Partner,Status", "{a},Member,{b},Visitor"),
    "serials": ("Sl. No.,Team,Player A,Player B,Fee", "{n},{t},{a},{b},R50"),
    "Bengali headings": ("ক্রমিক,দলের নাম,প্রথম খেলোয়াড়,দ্বিতীয় খেলোয়াড়", "{n},{t},{a},{b}"),
    "Hindi headings": ("टीम का नाम,खिलाड़ी 1,खिलाड़ी 2,मोबाइल", "{t},{a},{b},98300 0000{n}"),
    "a numbered chat": ("*Sunday's 29* 🃏 add your names below", "{n}) {a} + {b} ✅"),
    "bullets": ("Entries so far:", "• {a} / {b}"),
    "dashes": ("Teams for Friday", "- {t} - {a} and {b}"),
    "brackets": ("", "{n}. {t} ({a}, {b})"),
    "a copied chat": ("", "[12/01, 19:0{n}] Secretary: {t}: {a} & {b}"),
}


@pytest.mark.parametrize("kind", IN_OTHER_WORDS)
def test_lists_of_the_same_kinds_in_other_words(kind):
    heading, pattern = IN_OTHER_WORDS[kind]
    rows = []
    for n, (t, a, b) in enumerate(TEAMS, 1):
        parts = dict(zip(("a0", "a1", "b0", "b1"), f"{a} {b}".split(), strict=True))
        rows.append(pattern.format(n=n, t=t, a=a, b=b, **parts))
    wanted = [(t if "{t}" in pattern else "", [a, b]) for t, a, b in TEAMS]
    assert read("\n".join([heading, *rows])) == wanted
