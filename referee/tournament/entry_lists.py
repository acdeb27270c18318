"""Reads a list of entries, however it was typed or saved."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from zipfile import ZipFile

from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.setup import one_line, player_name
from referee.text import decoded, visible
from referee.tournament.plan import MOST_ENTRIES
from referee.tournament.rounds import Entry

LARGEST_LIST = 2_000_000  # bytes, and ten times that unpacked
_MOST_ROWS, _MOST_COLUMNS = 2000, 50
_TEAM = re.compile(r"(team|pair|entry|side|দল|দলের|টিম|टीम|दल|जोड़ी)( ?(name|নাম|का नाम))?")
_PLAYER = re.compile(
    r"((first|second|1st|2nd) )?(players?|partner|captain|members?|খেলোয়াড়|সঙ্গী|खिलाड़ी|साथी)"
    r"('s)? ?(\d|one|two|a|b)? ?((full |first )?names?)?|(full |first )?names? ?\d?|নাম|नाम"
)
_SURNAME = re.compile(r".*(surname|last ?name|family ?name) ?\d?")
_NO_NAME = re.compile(r"[\d\s.,:+()/#-]*|\S+@\S+|yes|no|true|false", re.IGNORECASE)
_JOINED = re.compile(r"\s*[&+/,;]\s*|\s+(?:and|এবং|ও|और)\s+", re.IGNORECASE)
Row = tuple[int, list[str]]  # with its number in the file


class Listed(NamedTuple):
    row: int
    team: str
    players: list[str]


class EntryList(NamedTuple):
    entries: list[Listed]
    left_out: list[Row]  # titles, headings and totals


class _Columns(NamedTuple):
    team: int | None
    players: list[list[int]]  # a name may be in two


def sameness(team: str, players: Sequence[str]) -> frozenset[str]:
    return frozenset(map(_folded, [team] if team else players))


def duplicates(listed: Sequence[Listed], entered: Iterable[Entry]) -> dict[int, tuple[bool, str]]:
    """By row: whether the whole entry has come before, and the name that has."""
    earlier: list[Entry | Listed] = [*entered]
    found = {}
    for one in listed:
        own = {*map(_folded, one.players)}
        for other in earlier:
            theirs = {*map(_folded, other.players)}
            same = sameness(one.team, one.players) == sameness(other.team, other.players)
            if same or (own and own == theirs):
                found[one.row] = True, other.team or " & ".join(other.players)
            for name in (name for name in one.players if _folded(name) in theirs):
                found.setdefault(one.row, (False, name))
        if len(own) < len(one.players):
            found.setdefault(one.row, (False, one.players[0]))
        earlier.append(one)
    return found


def read_entries(saved: bytes, name: str, side: int) -> EntryList:
    """`side` is how many players an entry has."""
    if len(saved) > LARGEST_LIST:
        raise RefereeError(
            Message(
                "{name} is larger than a list may be ({most} MB)",
                name=name,
                most=LARGEST_LIST // 10**6,
            )
        )
    if saved.startswith(b"PK\3\4"):
        table = _from_workbook(saved, name)
    elif (text := decoded(saved)) is not None:
        table = _from_text(visible(text), name)
    else:
        raise RefereeError(
            Message("{name} is not a list that can be read; save it as .xlsx or .csv", name=name)
        )
    cleaned = ([_tidy(cell) for cell in row[:_MOST_COLUMNS]] for row in table)
    rows = [(number, row) for number, row in enumerate(cleaned, 1) if any(row)]
    heading = next((place for place, (_, row) in enumerate(rows[:20]) if _headed(row)), None)
    if heading is None:
        first = _after_the_title(rows)
        columns = _guessed([row for _, row in rows[first:]], side)
    else:
        first, columns = heading + 1, _named(rows[heading][1])
    found = EntryList([], rows[:first])
    for number, row in rows[first:]:
        try:
            listed = Listed(number, *_entry(row, columns, side))
        except RefereeError as error:
            raise RefereeError(
                Message(
                    "{name}, row {number}: {cause}", name=name, number=number, cause=error.words
                )
            ) from error
        total = _folded(next(filter(None, row))).rstrip(":") in ("total", "totals")
        if (listed.team or listed.players) and not total and not _headed(row):
            found.entries.append(listed)
        else:
            found.left_out.append((number, row))
    if not 0 < len(found.entries) <= MOST_ENTRIES:
        count = len(found.entries)
        raise RefereeError(
            Message(
                "{name} has {count} entries; it needs from 1 to {most}",
                name=name,
                count=count,
                most=MOST_ENTRIES,
            )
        )
    return found


def _from_workbook(saved: bytes, name: str) -> list[list[str]]:
    """Its first sheet that has anything on it."""
    from openpyxl import load_workbook

    try:
        if (
            sum(part.file_size for part in ZipFile(io.BytesIO(saved)).infolist())
            > 10 * LARGEST_LIST
        ):
            raise ValueError("it is too large")
        for sheet in load_workbook(io.BytesIO(saved), read_only=True, data_only=True).worksheets:
            cells = sheet.iter_rows(1, _MOST_ROWS, 1, _MOST_COLUMNS, values_only=True)
            rows = [["" if cell is None else str(cell) for cell in row] for row in cells]
            if sheet.sheet_state == "visible" and any(map(any, rows)):
                return rows
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise RefereeError(
            Message(
                "{name} is not a workbook that can be read; save it as .xlsx or .csv", name=name
            )
        ) from error
    return []


def _from_text(text: str, name: str) -> list[list[str]]:
    """By the separator that gives the most rows one width."""
    text = re.sub(r"\Asep=.(?=[\r\n])", "", text)  # Excel's hint
    if len(text.splitlines()) > _MOST_ROWS:
        raise RefereeError(Message("{name} has more than {most} rows", name=name, most=_MOST_ROWS))

    def split(by: str) -> list[list[str]]:
        return list(
            csv.reader(io.StringIO(text, newline=None), delimiter=by, skipinitialspace=True)
        )

    def fit(rows: list[list[str]]) -> int:
        return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)

    try:
        return max(map(split, "\t;|,"), key=fit)
    except csv.Error as error:
        raise RefereeError(
            Message("{name} is not a list that can be read ({cause})", name=name, cause=error)
        ) from error


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", one_line(visible(cell)).strip("`"))  # as from a chat


def _folded(words: str) -> str:
    return unicodedata.normalize("NFKC", words).casefold()


def _headings(row: Sequence[str]) -> list[str]:
    return [" ".join(re.sub(r"[_:*.#-]", " ", _folded(cell)).split()) for cell in row]


def _headed(row: Sequence[str]) -> bool:
    known = [bool(_TEAM.fullmatch(cell) or _PLAYER.fullmatch(cell)) for cell in _headings(row)]
    return any(known)


def _named(row: Sequence[str]) -> _Columns:
    headings = _headings(row)
    team = next((n for n, cell in enumerate(headings) if _TEAM.fullmatch(cell)), None)
    players: list[list[int]] = []
    for place, cell in enumerate(headings):
        if _SURNAME.fullmatch(cell):
            first = place + (1 if not players or len(players[-1]) > 1 else -1)
            players = [own for own in players if own != [first]] + [[first, place]]
        elif _PLAYER.fullmatch(cell) and not any(place in own for own in players):
            players.append([place])
    plain = next((own for own in players if headings[own[0]] == "name"), None)
    if team is None and plain and len(players) > 2:  # Name, Player 1, Player 2
        return _Columns(plain[0], [own for own in players if own is not plain])
    return _Columns(team, players)


def _after_the_title(rows: Sequence[Row]) -> int:
    widths = [sum(map(bool, row)) for _, row in rows]
    wide = sum(width > 1 for width in widths) > len(widths) / 2
    return next(place for place, width in enumerate(widths) if width > 1) if wide else 0


def _guessed(rows: Sequence[Sequence[str]], side: int) -> _Columns:
    """With no headings: the columns that hold names, which are a team and then its players."""
    names = Counter(n for row in rows for n, cell in enumerate(row) if not _NO_NAME.fullmatch(cell))
    columns = sorted(names)[: side + (side > 1)]
    teams = len(columns) > side or (
        len(columns) == 2 and all(_JOINED.search("".join(row[columns[1] :][:1])) for row in rows)
    )
    return _Columns(columns[0] if teams else None, [[column] for column in columns[teams:]])


def _entry(row: Sequence[str], columns: _Columns, side: int) -> tuple[str, list[str]]:
    def cells(*places: int | None) -> Iterator[str]:
        return (row[n] for n in places if n is not None and n < len(row) and row[n])

    team = "".join(cells(columns.team))
    players = [name for own in columns.players if (name := " ".join(cells(*own)))]
    if side > 1 and len(players) == 1:
        players = [name for name in _JOINED.split(players[0]) if name]
    if not team and len(players) < side:  # one name for two seats is a team's
        team, players = "".join(players), []
    if len(players) > side:
        raise RefereeError(
            Message(
                "it has {count} players, and this game has {side} a side",
                count=len(players),
                side=side,
            )
        )
    return player_name(team), [*map(player_name, players)]
