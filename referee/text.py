"""Text as people save it, and as a spreadsheet must be given it."""

import csv
import io
from collections.abc import Iterable

from charset_normalizer import from_bytes

# The lowest is the likeliest. Left to itself, the library takes UTF-8 that has a zero-width space
# in it for Windows-1252, and a short list of names for UTF-16.
_ENCODINGS = {"utf_8": 0, "utf_16": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_MOST_NOISE = 1.0  # on the library's scale; its own limit misreads more short or accented files
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\u2060\x1a")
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


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    runs = isinstance(cell, str) and cell.startswith(_FORMULA_SIGNS)
    return f"'{cell}" if runs else cell
