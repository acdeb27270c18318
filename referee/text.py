"""Text as people save it, and as a spreadsheet must be given it."""

import csv
import io
import re
from collections.abc import Iterable

from charset_normalizer import from_bytes

# The lowest is the likeliest. Left to itself, the library takes UTF-8 that has a zero-width space
# in it for Windows-1252, and a short list of names for UTF-16.
_ENCODINGS = {"utf_8": 0, "utf_16": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_MOST_NOISE = 1.0  # on the library's scale; its own limit misreads more short or accented files
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\u2060\x1a\u200e\u200f\u202a\u202b\u202c")
# What a wrong encoding leaves of a letter, and no name has.
_GARBLED = re.compile(
    r"[^\W\d]\ufffd|\ufffd[^\W\d]"  # an editor could not read it
    r"|[ÂÃ][\xa1-\xbf‡ˆ‰–œ]|â€|à[¤-·]"  # UTF-8, taken for Windows-1252
    r"|[a-z][‚ƒˆ‰¤ŠŽŸ]|[a-z]‡[a-z]|[a-z]‘(?!\w)"  # those of DOS and old Macs, taken for it too
)
_LOST = re.compile(r"\?{2,}(?: \?+)*")
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def decoded(saved: bytes) -> str | None:
    """None if it is not text."""
    readings = from_bytes(
        saved, cp_isolation=list(_ENCODINGS), threshold=_MOST_NOISE, enable_fallback=False
    )
    likeliest = min(readings, key=lambda reading: _ENCODINGS[reading.encoding], default=None)
    return None if likeliest is None else str(likeliest)


def visible(text: str) -> str:
    return text.translate(_INVISIBLE)


def garbled_word(line: str) -> str | None:
    """The first word that shows that its file was once read in a wrong encoding.

    >>> garbled_word("Asha,JosÃ© Pillay"), garbled_word("JOÃO & Zoë")
    ('JosÃ©', None)
    """
    words = re.split(r"[\s,;]", line) if not line.isascii() else []
    return next(filter(_GARBLED.search, words), None)


def has_lost_its_letters(name: str) -> bool:
    """A file that is saved as ANSI has a question mark for each Bengali or Hindi letter."""
    return bool(_LOST.fullmatch(name))


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    runs = isinstance(cell, str) and cell.startswith(_FORMULA_SIGNS)
    return f"'{cell}" if runs else cell
