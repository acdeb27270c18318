"""The players' names in one cell or line, and what stands where a name is not known."""

import re

from referee.lists.headings import vocabulary
from referee.messages import Message
from referee.rules.setup import folded
from referee.text import garbled_word, has_lost_its_letters

LOST_LETTERS = Message(
    "it has question marks in place of a name. If the name was there, save the list again as "
    ".xlsx or as CSV UTF-8"
)
AND = r"\s*[&+]\s*|\s+(?:and|And|AND|aur|Aur|ebong|এবং|ও|আর|और|व|तथा|एवं)\s+"
BETWEEN_NAMES = re.compile(rf"{AND}|\s*[/,;\n]\s*|\s+(?:n|'n'?|with)\s+")
_NOT_A_NAME = re.compile(
    r"[\W\d_]*|(?:rs\.?|r|inr|tk)\s*[\d.,/-]+|\S+@\S+|https?:\S+|\d{1,4}[/.-]\d{1,2}[/.-]\d.*"
    r"|\d{1,2}(?:st|nd|rd|th)?[ -][a-z]{3,9}[ ,-]+\d{2,4}.*",
    re.IGNORECASE,
)
_ANSWERS = vocabulary(
    "y n x yes no true false ok paid unpaid due pending confirmed cash upi card eft member members "
    "guest guests visitor non-member new male female veg non-veg cancelled withdrawn reserve "
    "sub substitute waitlist waitlisted "
    "হ্যাঁ না সদস্য অতিথি हाँ हां नहीं सदस्य अतिथि मेहमान"
)
_STAND_IN = re.compile(
    r"[\W_]*|#?n[/.]?a\.?|none|nil|null|t\.?b\.?[acd]\.?|unknown|any ?one|some ?one|x{2,5}"
    r"|to be (?:confirmed|announced|advised|decided)|not (?:applicable|known|sure|decided)(?: yet)?"
    r"|no (?:team|name|team name)(?: yet)?|(?:a |my |his |her )?(?:partner|friend|wife|husband)"
    r"|(?:looking|needs?|needed|wanted)\b.*|নেই|জানি না|पता नहीं|कोई नहीं"
)
_THE_WRITER = vocabulary("me myself i self আমি मैं")
_TITLE = r"(?:Mr|Mrs|Ms|Miss|Dr|Prof|Shri|Sri|Smt|শ্রী|শ্রীমতী|श्री|श्रीमती)\.?"
_TWO_TITLES = re.compile(rf"({_TITLE})(?:{AND}|/)({_TITLE}) (\S.*)", re.IGNORECASE)
_WORD = r"[^\s\d,&+/:()]+"
_SURNAME_FIRST = rf"((?:(?:van|de|der|du|le|la) )*{_WORD}), ?({_WORD}(?: {_WORD})?)"
_TWO_SURNAMES_FIRST = re.compile(rf"{_SURNAME_FIRST}(?:{AND}|\s*[/;\n]\s*){_SURNAME_FIRST}")


def is_a_name(cell: str) -> bool:
    return not (_NOT_A_NAME.fullmatch(cell) or folded(cell) in _ANSWERS or is_a_stand_in(cell))


def is_a_stand_in(cell: str) -> bool:
    """Such as "?", "N/A" or "TBC"."""
    return bool(_STAND_IN.fullmatch(folded(cell)))


def has_a_lost_name(cell: str) -> bool:
    return any(map(has_lost_its_letters, BETWEEN_NAMES.split(cell)))


def about_garbled_letters(text: str) -> str:
    """Empty if it has none."""
    if not (word := garbled_word(text)):
        return ""
    return Message(
        "the letters of “{word}” were spoilt when the list was saved. Correct them, and save it "
        "as .xlsx or as CSV UTF-8",
        word=word,
    )


def is_the_writer(name: str) -> bool:
    return folded(name) in _THE_WRITER


def has_surnames_first(cell: str) -> bool:
    found = _TWO_SURNAMES_FIRST.fullmatch(cell)
    return found is not None and all(map(is_a_name, found.groups()))


def has_several_names(cell: str) -> bool:
    return bool(BETWEEN_NAMES.search(cell)) and not is_a_stand_in(cell)


def names_in(cell: str) -> list[str]:
    """
    >>> names_in("Govender, Roy & Singh, Ashwin"), names_in("Mr & Mrs Naidoo")
    (['Roy Govender', 'Ashwin Singh'], ['Mr Naidoo', 'Mrs Naidoo'])
    """
    if is_a_stand_in(cell):
        return [cell] if cell else []
    if couple := _TWO_TITLES.fullmatch(cell):
        if not has_several_names(couple[3]):
            return [f"{title} {couple[3]}" for title in (couple[1], couple[2])]
    elif has_surnames_first(cell) and (found := _TWO_SURNAMES_FIRST.fullmatch(cell)):
        return [f"{found[2]} {found[1]}", f"{found[4]} {found[3]}"]
    whole = re.sub(r"(?i)\bn/a\b", "?", cell)  # whose stroke does not part two names
    names = (re.sub(r"^\d[.)]\s*", "", name) for name in BETWEEN_NAMES.split(whole))
    return [name for name in names if name]
