"""What is struck through or hidden in an .xlsx workbook. calamine gives only its values."""

import posixpath
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

_WORKBOOK = "xl/workbook.xml"
_LETTERS = 26

Place = tuple[int, int]  # a row and a column, from 0


class Markings(NamedTuple):
    """Those of one sheet."""

    struck: list[Place]  # a cell counts if any of its words is struck through
    hidden_rows: list[int]  # numbered as a spreadsheet shows them


class MarkingReader:
    """It finds none in a workbook of another kind."""

    def __init__(self, parts: ZipFile) -> None:
        self._parts = parts
        styles = self._part("xl/styles.xml")
        fonts = _those_struck(styles.findall("{*}fonts/{*}font"))
        formats = enumerate(styles.findall("{*}cellXfs/{*}xf"))
        self._formats = {str(place) for place, one in formats if one.get("fontId") in fonts}
        self._texts = _those_struck(self._part("xl/sharedStrings.xml").findall("{*}si"))

    def in_sheet(self, name: str, rows: int) -> Markings:
        """Among its first rows."""
        found = Markings([], [])
        if not (path := self._path_of(name)):
            return found
        for _, element in iterparse(self._parts.open(path)):
            if element.tag.endswith("}row"):
                if (number := int(element.get("r", 0))) > rows:
                    break
                if element.get("hidden") in ("1", "true"):
                    found.hidden_rows.append(number)
                cells = filter(self._is_struck, element.iterfind("{*}c[@r]"))
                found.struck.extend(_place_of(cell.attrib["r"]) for cell in cells)
                element.clear()
        return found

    def _is_struck(self, cell: Element) -> bool:
        is_a_struck_text = cell.get("t") == "s" and cell.findtext("{*}v") in self._texts
        return is_a_struck_text or cell.get("s") in self._formats or _has_a_strike(cell)

    def _path_of(self, name: str) -> str | None:
        sheets = self._part(_WORKBOOK).iterfind("{*}sheets/{*}sheet")
        own = next((sheet.attrib for sheet in sheets if sheet.get("name") == name), {})
        ids = [value for key, value in own.items() if key.endswith("}id")]
        for link in self._part("xl/_rels/workbook.xml.rels"):
            path = posixpath.join("/xl", link.get("Target", "")).removeprefix("/")
            if link.get("Id") in ids and path in self._parts.namelist():
                return path
        return None

    def _part(self, path: str) -> Element:
        """Empty if the workbook lacks it."""
        return fromstring(self._parts.read(path)) if path in self._parts.namelist() else Element("")


def _has_a_strike(element: Element) -> bool:
    return any(one.get("val") not in ("0", "false") for one in element.iterfind(".//{*}strike"))


def _those_struck(elements: list[Element]) -> set[str]:
    """By their places, as cells refer to them."""
    return {str(place) for place, element in enumerate(elements) if _has_a_strike(element)}


def _place_of(address: str) -> Place:
    """
    >>> _place_of("AB12")
    (11, 27)
    """
    letters, digits = re.split(r"(?=\d)", address.upper(), maxsplit=1)
    column = 0
    for letter in letters:
        column = column * _LETTERS + ord(letter) - ord("A") + 1
    return int(digits) - 1, column - 1
