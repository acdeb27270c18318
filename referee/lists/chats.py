"""The marks of a chat: who sent each line, its numbers and bullets, and what is struck out."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

_DAY = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?"
_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\.?)?"
# What a chat puts before each message that is copied or exported.
_STAMP = re.compile(
    rf"(?:\[({_DAY}),? {_TIME}\]|\[{_TIME},? ({_DAY})\]|({_DAY}),? {_TIME} -|\[{_TIME}\])"
    r" (?:(?P<sender>[^:]{1,60}):(?: |$))?",
    re.IGNORECASE,
)
_MARKER = re.compile(
    r"(?:[#(\[]?\d{1,3}(?:\ufe0f?\u20e3|[.)\]।]+(?!\d)|\s*[-–—:](?!\d))|#\d{1,3}"
    r"|\(?(?:[a-zক-ঙक-ङ]|[ivx]{1,4})\)|[-–—*>·‣⁃]+(?=\s)|[-•·](?=[^\W\d]))\s*"
)
_BARE_NUMBER = re.compile(r"\d{1,3} +(?=[^\W\d])")
_EMPHASIS = re.compile(r"(?<!\w)([*_~]{1,2})(\S(?:.*?\S)?)\1(?!\w)")
_STRUCK_OUT = re.compile(r"(?<!\w)~\S(?:.*?\S)?~(?!\w)|[❌❎✖✗✘🚫\u0336]")
_BULLETS = "•●○◦▪■□►▶➤➡→✓✔\uf0b7\uf0a7\uf0d8\uf0fc"  # the last are Word's, from its own fonts
_EDITED = " <This message was edited>"


class Line(NamedTuple):
    """A line of a chat, with its marks taken off."""

    words: str
    is_marked: bool  # with a number or a bullet
    is_struck_out: bool
    sender: str  # if the line begins a message that was copied
    sent_on: str  # that message's date, as it is written


def read_lines(texts: Sequence[str]) -> list[Line]:
    # Numbers with nothing after them are marks only where they count the lines.
    numbers = [int(found[0]) for text in texts if (found := _BARE_NUMBER.match(text))]
    counts_up = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return [read_line(text, counts_up) for text in texts]


def read_line(text: str, may_have_a_bare_number: bool = False) -> Line:
    sender = sent_on = ""
    if stamp := _STAMP.match(text):
        sender = without_pictures(stamp["sender"] or "").strip("~ ")
        sent_on = stamp[1] or stamp[2] or stamp[3] or ""
        text = text[stamp.end() :]
    text = text.removesuffix(_EDITED)
    is_struck_out = bool(_STRUCK_OUT.search(text))
    text = _EMPHASIS.sub(r"\2", text)
    marker = _MARKER.match(text) or (_BARE_NUMBER.match(text) if may_have_a_bare_number else None)
    has_a_bullet = bool(text) and _is_a_picture(text[0]) and not _is_a_picture(text[-1])
    words = without_pictures(text[marker.end() if marker else 0 :])
    if has_a_bullet and (second := _MARKER.match(words)):
        words = words[second.end() :]
    return Line(words, bool(marker) or has_a_bullet, is_struck_out, sender, sent_on)


def are_struck_out(cells: Sequence[str]) -> bool:
    """Any of a row's. A cross in a column of its own may only mean that a fee is unpaid."""
    return bool(_STRUCK_OUT.search(", ".join(cell for cell in cells if without_pictures(cell))))


def outside_the_list(lines: Sequence[Line]) -> list[bool]:
    """For each line, whether it lacks the number or the bullet that the list's own lines have."""
    marked = [place for place, line in enumerate(lines) if line.is_marked]
    is_a_list = len(marked) > 1 and 2 * len(marked) > marked[-1] - marked[0]
    return [is_a_list and not line.is_marked for line in lines]


def without_pictures(text: str) -> str:
    return "".join(char for char in text if not _is_a_picture(char)).strip(" \u200d")


def _is_a_picture(char: str) -> bool:
    is_a_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    is_a_symbol = unicodedata.category(char) in ("So", "Me")
    return is_a_symbol or is_a_skin_tone or char in _BULLETS or char in "\ufe0f\u0336"
