"""What people write beside an entry: a phone number, that it has paid, or that it is not coming."""

import re
from typing import NamedTuple

from referee.lists.names import AND, BETWEEN_NAMES
from referee.messages import Message

WITHDRAWN = Message("it is marked as withdrawn")
RESERVE = Message("it is marked as a reserve")
NO_PARTNER = Message("it lacks a partner")
_UNSURE = Message("it is marked as not yet sure")

_OUT = (
    r"withdr[ae]wn?|cancell?ed|(?:pulled|dropped|backed) out|scratched|declined|no[- ]show"
    r"|(?:not|no longer) (?:coming|playing|attending|available)"
    r"|(?:can['’]?t|cannot|won['’]?t) (?:make it|come|play)|বাতিল|প্রত্যাহার|रद्द"
)
_SPARE = (
    r"reserves?|subs?|substitutes?|stand[- ]?by|wait(?:ing)?[- ]?list(?:ed)?|back[- ]?ups?"
    r"|রিজার্ভ|অপেক্ষমাণ|অতিরিক্ত|रिज़र्व|रिजर्व|प्रतीक्षा सूची"
)
_ALONE = (
    r"(?:i )?(?:need(?:s|ing)?|wants?|looking for|no|without) (?:a )?partner"
    r"|partner:? (?:tb[acd]|needed|wanted|required|to (?:be \w+|follow)|\?+)"
    r"|(?:সঙ্গী|পার্টনার) (?:চাই|নেই|লাগবে)|(?:साथी|पार्टनर) (?:चाहिए|नहीं)"
)
_DOUBTS = {
    WITHDRAWN: rf"(?<!\w)(?:{_OUT})(?!\w)|(?:\(|\s[-–—]\s*)out(?:\)|$)",
    NO_PARTNER: rf"(?<!\w)(?:{_ALONE})(?!\w)",
    # A team may be called "Sub Zero", so the word must stand apart.
    RESERVE: rf"(?<!\w)(?:{_SPARE})(?: ?\d)?(?=$|\s*[):]|\s+[-–—])",
    _UNSURE: r"(?<!\w)(?:maybe|unconfirmed|not confirmed|tentative)(?!\w)"
    r"|(?:\(|\s[-–—]\s*)tb[acd](?:\)|$)",
}
_STATUSES = {
    WITHDRAWN: rf".*(?<!\w)(?:{_OUT})(?!\w).*|out|cancel",
    RESERVE: rf"(?:on (?:the )?)?(?:{_SPARE})(?: (?:list|teams?|pairs?|players?))?(?: ?\d)?",
}
_TITLES = {**_STATUSES, WITHDRAWN: rf"{_OUT}|out|withdrawals|cancellations|apologies"}
_GROUP = re.compile(
    r"(?i:group|pool|section|division|div|গ্রুপ|বিভাগ|ग्रुप|समूह|पूल)[ -]+(?:\w|\d+|[IVX]+|বি|সি|बी|सी)"
)
_BACK_IN = re.compile(r"confirmed|playing|in|(?:late |more |new )?entries", re.IGNORECASE)

_PHONE = (
    r"(?:(?<!\w)(?:ph|phone|tel|cell|mob|mobile|contact|whatsapp)\b\.?:?\s*)?"
    r"(?<!\w)(?:\+|\((?=\d{2,5}\)))?\d(?:(?:[ .-]|\) ?| ?\()?\d){6,14}"
)
_MONEY = (
    r"(?:(?:rs\.?|r|inr|tk\.?|[₹৳£$]) ?\d[\d.,]*\d(?:/-)?"
    r"|\d+ ?(?:/-|rs|tk|taka|rand|rupees|টাকা|रुपये|रुपए))"
)
_PAID = rf"(?:{_MONEY}|not (?:yet )?paid|to pay|paid|unpaid|owes|owing|confirmed|জমা|जमा)"
# These are notes only in brackets, after a dash, or after a word about paying.
_ASIDE = r"(?:pd|due|cash|eft|upi|guests?|members?|new|c|vc|capt\.?|captain)"
_PAYMENT = rf"{_PAID}(?: (?:{_PAID}|{_ASIDE}|by|in|via|full|\d+)){{0,4}}"
_HARMLESS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:[,:–—-] ?)?(?:{_PHONE}|(?<!\S)[^\s@,]+@[^\s@,]+\.\w+)",
        rf"[(\[](?:{_PAYMENT}|{_ASIDE}|\W*)[)\]]",
        rf"(?:[,:–—-] ?| ){_PAYMENT}\.?(?= *(?:$|,|{AND}))",
        rf" [-–—] (?!c$){_ASIDE}(?: {_PAYMENT})?$",
    )
]
_SUBSTITUTE = re.compile(
    rf" ?\((?:{_SPARE})\b[ :-]+[^()\d]+\)$|[,;] ?(?:{_SPARE})[:-] ?[^,&]+$"
    rf"|(?:[,;/\n]|{AND})(?:(?!{AND})[^,;/\n()])+\((?:{_SPARE})\)$",
    re.IGNORECASE,
)
_LOOSE_ENDS = " ,;:-–—([\n"


class Noted(NamedTuple):
    """Words with their notes taken off."""

    words: str
    doubt: str = ""  # what a note said, if it was that the entry may not play


def without_notes(text: str) -> Noted:
    """
    >>> without_notes("Roy 082 555 0101 & Mala - R100 paid")
    Noted(words='Roy & Mala', doubt='')
    >>> without_notes("Roy & Mala (cancelled)")
    Noted(words='Roy & Mala', doubt='it is marked as withdrawn')
    """
    substitute = _SUBSTITUTE.search(text)
    if substitute and BETWEEN_NAMES.search(text[: substitute.start()]):
        text = text[: substitute.start()]  # the pair plays, whoever stands by for it
    for doubt, pattern in _DOUBTS.items():
        if found := re.search(pattern, text, re.IGNORECASE):
            before = text[: found.start()].strip(_LOOSE_ENDS)
            after = text[found.end() :].strip(_LOOSE_ENDS + ")")
            return Noted(_without_asides(before or after), doubt)
    return Noted(_without_asides(text))


def _without_asides(text: str) -> str:
    words = text
    for pattern in _HARMLESS:
        words = re.sub(" +", " ", pattern.sub(" ", words)).strip()
    return text if words == text else words.replace(" ,", ",").strip(_LOOSE_ENDS)


def status_in(cell: str) -> str:
    """The doubt, if a cell beside an entry says that it is not to play."""
    return _first_that_fits(_STATUSES, cell)


def is_a_group(cell: str) -> bool:
    return bool(_GROUP.fullmatch(cell.rstrip(": ")))


def section_titled(cell: str) -> str | None:
    """The doubt about the rows under this title, which may be empty. None if it is no title."""
    bare = re.sub(r"\s*\(.*\)", "", cell).strip(" :-–—=")
    if is_a_group(bare) or _BACK_IN.fullmatch(bare):
        return ""
    return _first_that_fits(_TITLES, bare) or None


def _first_that_fits(patterns: dict[Message, str], cell: str) -> str:
    bare = cell.strip("() .")
    fitting = (doubt for doubt, one in patterns.items() if re.fullmatch(one, bare, re.IGNORECASE))
    return next(fitting, "")
