"""Text as people save it, and as a spreadsheet must be given it."""

import codecs
import csv
import io
from collections.abc import Iterable

_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\u2060\x1a")


def decoded(saved: bytes) -> str | None:
    """None if it is not text."""
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in saved[:2]:
        encodings = ["utf-16-le" if saved[0] else "utf-16-be"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            text = saved.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    return None


def visible(text: str) -> str:
    return text.translate(_INVISIBLE)


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    csv.writer(text := io.StringIO()).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    runs = isinstance(cell, str) and cell.startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if runs else cell
