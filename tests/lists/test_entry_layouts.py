"""Lists of entries in the shapes and the words that clubs use."""

import pytest

from referee.lists.entry_lists import read_entries, read_sheet
from referee.lists.sheets import read_sheets
from referee.lists.tables import Direction

TEAMS = "Foxes: Mira & Om | Lotus: Ravi & Sita"
PAIRS = "Mira & Om | Ravi & Sita"


def listed(text, size=2, known=()):
    return read_entries(text.encode(), "a list", size, lambda name: name in known)


def shown(found):
    entries = (
        ": ".join(filter(None, [one.team, " & ".join(one.players)])) for one in found.entries
    )
    return " | ".join(entries)


def flags(found):
    notes = (row.doubt or (row.caution if row.is_an_entry else "") for row in found.rows)
    return [note for note in (*notes, found.question) if note]


PLAIN_TEAMS = [
    "Team: Foxes\nPlayer 1: Mira\nPlayer 2: Om\nContact: 082 555 0101\n\n"
    "Team: Lotus\nPlayer 1: Ravi\nPlayer 2: Sita\nContact: 082 555 0102",
    "Spring Cup\nVenue: The hall\nTeam name - Foxes\nCaptain - Mira\nPartner - Om\n"
    "Team - Lotus\nPlayers - Ravi, Sita",
    "Team: Foxes / Player 1: Mira / Player 2: Om\nTeam: Lotus, Player 1: Ravi, Player 2: Sita",
    "Team,Foxes\nPlayer 1,Mira\nPlayer 2,Om\n,\nTeam,Lotus\nPlayer 1,Ravi\nPlayer 2,Sita",
    "Foxes\nPlayer: Mira\nPlayer: Om\nLotus\nPlayer: Ravi\nPlayer: Sita",
    "Name: Foxes\nP1: Mira\nP2: Om\nName: Lotus\nP1: Ravi\nP2: Sita",
    "দলের নাম: Foxes\nখেলোয়াড় ১: Mira\nখেলোয়াড় ২: Om\nদলের নাম: Lotus\nখেলোয়াড় ১: Ravi\nখেলোয়াড় ২: Sita",
    "Foxes\nMira\nOm\n\nLotus\nRavi\nSita",
    "Spring Cup\n\n*Foxes*\n1. Mira\n2. Om\n\n*Lotus*\n1. Ravi\n2. Sita\n"
    "082 555 0101\n\nThanks all",
    "Foxes:\n- Mira\n- Om\nLotus:\n- Ravi\n- Sita",
    "1. Foxes\nMira\nOm\n2. Lotus\nRavi\nSita",
    "Foxes\nMira & Om\n\nLotus\nRavi & Sita",
    "Group A,,,,Group B\nTeam,Player 1,Player 2,,Team,Player 1,Player 2\n"
    "Foxes,Mira,Om,,Lotus,Ravi,Sita",
    "No,Team,P1,P2,No,Team,P1,P2\n1,Foxes,Mira,Om,2,Lotus,Ravi,Sita",
    "Foxes,Mira,Om,,Lotus,Ravi,Sita",
    "Team,Foxes,Lotus\nPlayer 1,Mira,Ravi\nPlayer 2,Om,Sita\nPhone,0825550101,0825550102",
    ",Foxes,Lotus\nCaptain,Mira,Ravi\nPartner,Om,Sita",
    "Para,Team,Player 1,Player 2\nKasba,Foxes,Mira,Om\nBehala,Lotus,Ravi,Sita",
    "Foxes - Mira, Om\nLotus - Ravi, Sita",
    "Foxes - Mira - Om\nLotus – Ravi – Sita",
    "[1/3/26, 19:01] Mira: Foxes - Mira, Om\n[1/3/26, 19:05] Ravi: Lotus - me, Sita",
    "Venue: Hall A, Durban\nDate: 14 March\nFoxes: Mira & Om - R100 paid\n"
    "Lotus: Ravi & Sita (paid)",
    "Entries so far: Foxes - Mira & Om; Lotus - Ravi & Sita",
    "1. Foxes, Mira, Om\n2. Lotus, Ravi, Sita",
    "Foxes, Mira, Om\nLotus: Ravi & Sita",
    "Team,Player 1,Player 2\nFoxes,Mira 082 555 0101,Om (+27 82 555 0102)\n"
    "Lotus,Ravi (c),Sita - 9830000001",
]
PLAIN_PAIRS = [
    "১। Mira - Om\n২। Ravi - Sita",
    "Mira-Om\nRavi-Sita",
    "Mira aur Om\nRavi और Sita",
    "Mira\nOm\n\nRavi\nSita",
    "Name: Mira\nPartner: Om\nPhone: 0825550101\nName: Ravi\nPartner: Sita",
    "Group A,,Group B\nMira & Om,,Ravi & Sita",
    "Pool 1,,Pool 2,\nMira,Om,Ravi,Sita",
    "Group A\nMira & Om\nGroup B\nRavi & Sita",
    "Group A: Mira & Om, Ravi & Sita",
    "Player 1,Player 2,Para\nMira,Om,Kasba\nRavi,Sita,Behala",
    "পাড়া,খেলোয়াড় ১,খেলোয়াড় ২\nKasba,Mira,Om\nBehala,Ravi,Sita",
    "Player 1,Player 2,Temple\nMira,Om,Kasba\nRavi,Sita,Behala",
    "Team,Player 1,Player 2\nN/A,Mira,Om\n-,Ravi,Sita",
    "01/03/2026, 19:01 - Mira: Me and Om\n"
    "01/03/2026, 19:02 - ~ Sita: Please add Ravi and me, thanks",
    "Mira: Me and Om\nRavi: myself & Sita are in",
    "Mira and Om please\nRavi & Sita pls",
    "Mira 0825550101 & Om 083-555-0102\nRavi (082 555 0103) / Sita Ph: +91 98300 00001",
    "1. Mira & Om - R100 paid\n2. Ravi & Sita ₹200 paid by UPI ✅",
    "Entries so far: Mira & Om, Ravi & Sita",
    "Entries: Mira and Om; Ravi and Sita.",
    "1. Mira & Om 2. Ravi & Sita",
    "Mira & Om (sub: Zara)\nRavi, Sita, Vik (sub)",
    "Venue: Town Hall\nDate: Saturday\nContact: Uma and Vik\nMira & Om\nRavi & Sita",
]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [(one, TEAMS) for one in PLAIN_TEAMS] + [(one, PAIRS) for one in PLAIN_PAIRS],
)
def test_what_is_plain_is_read_with_nothing_to_ask(text, wanted):
    found = listed(text)
    assert (shown(found), flags(found)) == (wanted, [])


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("Hi all", "remark"),
        ("Thanks & see you there", "remark"),
        ("Names by Friday please", "remark"),
        ("Tea and snacks provided", "remark"),
        ("Cards and boards supplied free", "remark"),
        ("সবাইকে ধন্যবাদ", "remark"),
        ("~Uma & Vik~", "withdrawn"),
        ("~Uma & Vik~ withdrawn", "withdrawn"),
        ("Uma & Vik ❌", "withdrawn"),
        ("Uma & Vik - can't make it", "withdrawn"),
        ("Uma & Vik (reserve)", "reserve"),
        ("Reserves: Uma & Vik", "reserve"),
        ("Reserves\nUma & Vik", "reserve"),
        ("*Waiting list:*\nUma & Vik", "reserve"),
        ("Uma & Vik (tbc)", "not yet sure"),
        ("Uma & ?", "partner"),
        ("Uma + TBC", "partner"),
        ("Uma & partner TBC", "partner"),
        ("Uma - need a partner", "partner"),
        ("Owls: Uma", "partner"),
        ("Me and Vik", "“me”"),
    ],
)
@pytest.mark.parametrize("pairs", ["Mira & Om\nRavi & Sita", "Mira, Om\nRavi, Sita"])
def test_a_line_that_is_no_entry_is_left_out_with_its_cause(pairs, line, doubt):
    found = listed(f"{pairs}\n{line}")
    (flag,) = flags(found)
    assert (shown(found), doubt in flag) == (PAIRS, True), flag


@pytest.mark.parametrize(
    ("row", "doubt"),
    [
        ("Owls,Uma,Vik,Cancelled", "withdrawn"),
        ("Owls,Uma,Vik,Waitlisted", "reserve"),
        ("Owls,Uma,?,", "partner"),
        ("Owls,Uma,Need a partner,", "partner"),
        (",Uma,,Need a partner", "partner"),
        ("Owls,Uma,N/A,", "partner"),
        ("Reserves,,,\nOwls,Uma,Vik,", "reserve"),
        ("Owls,Uma & Tom,Vik,", "3 players"),
    ],
)
def test_a_row_that_is_not_to_play_is_left_out_with_its_cause(row, doubt):
    found = listed(f"Team,Player 1,Player 2,Status\nFoxes,Mira,Om,Paid\nLotus,Ravi,Sita,\n{row}")
    (flag,) = flags(found)
    assert (shown(found), doubt in flag) == (TEAMS, True), flag


@pytest.mark.parametrize(
    ("text", "wanted", "flag"),
    [
        ("Shah, Mira & Patel, Om", "Mira Shah & Om Patel", "surname"),
        (
            "1. Ravi & Sita\n2. Shah, Mira & Patel, Om",
            "Ravi & Sita | Mira Shah & Om Patel",
            "surname",
        ),
        ('Team,Players\nFoxes,"Shah, Mira & Patel, Om"', "Foxes: Mira Shah & Om Patel", "surname"),
        ("Mira & Om (Phoenix)\nRavi & Sita", PAIRS, "Phoenix"),
        ("Mira & Om\nRavi & Sita - arriving late", PAIRS, "arriving late"),
        ("[1/3/26, 19:01] Mira: Me & Om\n[1/3/26, 19:02] Uma: Great", "Mira & Om", "remark"),
        ("Name,Partner\nMira,Om - by bus", "Mira & Om - by bus", "not read like a name"),
        ("Name\nMira\nOm", "Mira | Om", "taken for a team"),
        ("Mira & Om (Phoenix)\nRavi & Sita (Phoenix)", PAIRS, "Phoenix"),
        ("Foxes: Mira (Phoenix) & Om (Verulam)\nLotus: Ravi & Sita", TEAMS, "left out of the name"),
        ("Mira & Om (Foxes)\nRavi & Sita (Lotus)", TEAMS, "follows each pair"),
        ("Outfit,Player 1,Player 2\nFoxes,Mira,Om\nLotus,Ravi,Sita", TEAMS, "Outfit"),
        (
            "Team,Player\nFoxes,Mira\nFoxes,Om\nFoxes,Uma (sub)\nLotus,Ravi\nLotus,Sita",
            TEAMS,
            "reserve",
        ),
        ("Team,Name,Role\nFoxes,Mira,\n,Om,\n,Uma,Sub\nLotus,Ravi,\n,Sita,", TEAMS, "reserve"),
        ("1. Mira & Om\n2. Ravi & Sita\nOwls - Uma, Vik", f"{PAIRS} | Owls: Uma & Vik", "Check"),
        ("1. Mira & Om\n2. Ravi & Sita\nUma & Vik", PAIRS, "Check"),
        ("Mira & Om\nRavi & Sita\nUma", f"{PAIRS} | Uma", "only one name"),
        ("Foxes\nMira\nOm\n\nLotus\nRavi\nSita\n\nUma\nVik", TEAMS, "same lines"),
        ("[1/3/26, 19:01] +27 82 555 0101: Me and Om", "", "“me”"),
        ("Name,Partner,Attending?\nMira,Om,Yes\nRavi,Sita,Yes\nUma,Vik,No", PAIRS, "withdrawn"),
    ],
)
def test_a_guess_is_pointed_out(text, wanted, flag):
    found = listed(text)
    assert shown(found) == wanted
    assert flags(found) and all(flag in one for one in flags(found)), flags(found)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("৩। রহিম - করিম", "রহিম & করিম"),
        ("Mr & Mrs Naidoo\nDr and Mrs. Sen", "Mr Naidoo & Mrs Naidoo | Dr Sen & Mrs. Sen"),
        ("Mira & Om\nOwls - Uma, Vik\nRavi & Sita", "Mira & Om | Owls: Uma & Vik | Ravi & Sita"),
        ("Foxes - Mira\nFoxes - Om\nLotus - Ravi\nLotus - Sita", TEAMS),
        ("Sub Zero: Johnny Cash & Will May", "Sub Zero: Johnny Cash & Will May"),
        ("Salt & Pepper: Mary-Jane & Om (senior)", "Salt & Pepper: Mary-Jane & Om (senior)"),
        ("Om (Phoenix) & Mira\nOm (Verulam) & Sita", "Om (Phoenix) & Mira | Om (Verulam) & Sita"),
        ("mira shah & om patel\nravi & sita", "mira shah & om patel | ravi & sita"),
        ("Team: Foxes\nPlayer 1: Mira\nPlayer 2: Om", "Foxes: Mira & Om"),
        ("Pair 1,Mira & Om\nPair 2,Ravi - Sita", "Pair 1: Mira & Om | Pair 2: Ravi & Sita"),
        ("Teams\nTeam 1: Mira & Om\nTeam 2: Uma, Vik", "Team 1: Mira & Om | Team 2: Uma & Vik"),
        ("Group A,,Group B\nAces,,Owls\nFoxes,,Lotus", "Aces | Foxes | Owls | Lotus"),
        ("Foxes\nMira\nOm\nUma (sub)\n\nLotus\nRavi\nSita", TEAMS),
    ],
)
def test_names_come_out_whole(text, wanted):
    found = listed(text)
    assert (shown(found), flags(found)) == (wanted, [])


@pytest.mark.parametrize(
    "text",
    [
        "Hi all\n1. Mira - paid\n2. Om 082 555 0101\nThanks",
        "Entries so far: Mira, Om",
        "Name: Mira\nPhone: 0825550101\n\nName: Om\nPhone: 0825550102",
        "Group A,Group B\nMira,Om",
        "[1/3/26, 19:01] Mira: Me please\n[1/3/26, 19:02] Om: count me in",
        "Mira - Phoenix\nOm - Verulam",
    ],
)
def test_lists_for_a_game_of_two(text):
    assert shown(listed(text, size=1)) == "Mira | Om"


def test_a_members_name_is_left_as_it_is():
    found = listed("Om (Phoenix), Hi Lee\nRavi, Sita", known={"Om (Phoenix)", "Hi Lee"})
    assert (shown(found), flags(found)) == ("Om (Phoenix) & Hi Lee | Ravi & Sita", [])


def test_teams_across_columns_are_asked_about_and_a_person_can_say_which_way_they_run():
    text = "Foxes,Lotus,Owls,Aces\nMira,Ravi,Uma,Tom\nOm,Sita,Vik,Zara"
    found = listed(text)
    assert shown(found).startswith(TEAMS) and "Each column" in found.question
    (sheet,) = read_sheets(text.encode(), "a list")
    by_rows = read_sheet(sheet, 2, lambda _: False, direction=Direction.ROW)
    assert shown(by_rows).startswith("Foxes: Lotus & Owls") and "Column 4" in by_rows.question
