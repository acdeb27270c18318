"""The words that clubs put at the top of a list's columns, in English, Bengali and Hindi."""

import re
from collections.abc import Sequence

from referee.lists.sheets import Row
from referee.rules.setup import folded


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(folded(words).split())


TEAM = vocabulary(
    "team teams teamname pair pairs pairing entry entries side squad crew duo partnership couple "
    "group দল দলের টিম টিমের জুটি জুটির टीम दल जोड़ी"
)
PLAYER = vocabulary(
    "player players partner partners captain capt skipper vice leader lead member members "
    "participant participants competitor competitors contestant entrant entrants person people "
    "mate teammate teammates p who north south east west seat forename forenames firstname "
    "খেলোয়াড় খেলোয়াড়ের খেলোয়াড়দের সঙ্গী সঙ্গীর পার্টনার পার্টনারের অধিনায়ক অধিনায়কের সদস্য সদস্যের "
    "खिलाड़ी खिलाड़ियों साथी पार्टनर कप्तान सदस्य प्रतिभागी"
)
NAME = vocabulary("name names fullname called নাম नाम")
SURNAME = vocabulary("surname surnames lastname last family পদবি পদবী उपनाम कुलनाम")
# A heading with one of these is about something else, whoever's it is.
OTHER = vocabulary(
    "timestamp time date phone mobile cell tel telephone whatsapp email mail address club city "
    "town area village fee fees paid payment amount status type category membership notes note "
    "comments comment remarks age gender sex seed seeding rank rating score table reserve "
    "substitute sub signature username food meal diet dietary sl sr serial nickname hear heard "
    "role position para locality location place district suburb ward region state country "
    "branch colony street mohalla thana upazila zone school college company office venue "
    "withdrawn cancelled attending "
    "পাড়া এলাকা গ্রাম জেলা শহর থানা মহল্লা मोहल्ला इलाका गाँव गांव शहर ज़िला जिला क्षेत्र "
    "ফোন মোবাইল ঠিকানা সময় তারিখ ক্রমিক মন্তব্য ক্লাব फ़ोन फोन मोबाइल पता समय तारीख़ तारीख क्रम क्रमांक क्लब"
)
_SMALL_WORDS = vocabulary(
    "of the your you my our their his her s is are be will what please enter give and or with "
    "playing for in to a b c d e n w one two first second third st nd rd th full given christian "
    "other both no number id contact optional required if any guest details list co "
    "প্রথম দ্বিতীয় ম য় আপনার পুরো নম্বর নং का के की पहला पहले दूसरा दूसरे आपका आपके आपकी पूरा नंबर संख्या"
)
_HEADINGS_WITHIN = 20  # rows from the top
ABOUT_ENTRIES = TEAM | PLAYER | NAME | SURNAME | OTHER


def words_in(heading: str) -> set[str]:
    """Without numbers, or any remark in brackets."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"(?<=\S)\s*\(.*\)", "", heading))
    return set(re.sub(r"[\d!-/:-@\[-`{-~’–—।]", " ", folded(spaced)).split())


def heading_row(rows: Sequence[Row], known: frozenset[str]) -> int | None:
    """The place of the row that has the most headings made of these words, if any is such a row."""
    best, most = None, 0
    for place, row in enumerate(rows[:_HEADINGS_WITHIN]):
        # A heading may come again, above another group or on another page.
        below = [
            one for one in rows[place + 1 :] if len(one.filled) < 2 or one.filled != row.filled
        ]
        count = sum(_heads(row, column, below, known) for column in range(len(row.cells)))
        is_as_wide = not below or 2 * len(row.filled) > len(below[len(below) // 2].filled)
        is_enough = count > 1 or (count == 1 and len(row.filled) <= 2 and is_as_wide)
        is_a_remark = count == 1 and "?" in row.filled[0] and place > len(below)
        is_numbered = count == 1 and len(row.filled) > 1 and row.filled[0][-1].isdecimal()
        if is_enough and not (is_a_remark or is_numbered) and count > most:
            best, most = place, count
    return best


def is_a_heading(cell: str, known: frozenset[str]) -> bool:
    words = words_in(cell)
    is_a_question = cell.rstrip("* ").endswith("?")
    return bool(words & known) and (is_a_question or words <= known | _SMALL_WORDS)


def _heads(row: Row, column: int, below: Sequence[Row], known: frozenset[str]) -> bool:
    """ "Member" or "Team 1" is no heading if the cells below it are of the same kind."""
    if not is_a_heading(row.cell(column), known):
        return False
    cells = [other.cell(column) for other in below[:_HEADINGS_WITHIN] if other.cell(column)]
    alike = [cell for cell in cells if is_a_heading(cell, known) or folded(cell) in _SMALL_WORDS]
    is_bare = not re.search(r"\s\w$|\d$", row.cell(column))  # as "Team" is, above "Team 1"
    is_repeated = any(folded(cell) == folded(row.cell(column)) for cell in cells[:3])
    return not is_repeated and (is_bare or 2 * len(alike) <= len(cells))
