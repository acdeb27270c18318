"""Lists in which an entry has several lines, with a label on each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from referee.lists import headings
from referee.lists.chats import Line
from referee.lists.entry_lines import DASH
from referee.lists.headings import is_a_heading, words_in
from referee.lists.names import names_in
from referee.lists.notes import WITHDRAWN, section_titled, status_in, without_notes
from referee.lists.remarks import is_about_the_event
from referee.lists.sheets import Row
from referee.lists.tables import Holds, Table

_HOLDS = [Holds.TEAM, Holds.PLAYER]
_FIELD = re.compile(rf"(?P<label>[^:,]{{1,40}}?)\s*(?::-?|=|,|{DASH.pattern})[\s,]*(?P<value>.*)")
_NEXT_FIELD = re.compile(r"\s*[,;/|]\s*(?=[^,;/|:]{1,20}:)")


@dataclass
class _Block:
    """The labelled lines of one entry."""

    first: Row
    team: str | None = None
    players: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)  # of its players
    doubt: str = ""

    def is_full(self, size: int) -> bool:
        return sum(max(1, len(names_in(players))) for players in self.players) >= size

    def as_row(self) -> Row:
        players = "\n".join(player or "?" for player in self.players)
        return self.first._replace(cells=[self.team or "", players], doubt=self.doubt)


@dataclass
class _Field:
    """A label and what follows it. A line that has no label has no `holds`."""

    row: Row
    label: str
    value: str
    holds: Holds | None
    is_struck_out: bool


def labelled_blocks(rows: Sequence[Row], lines: Sequence[Line], size: int) -> Table | None:
    """As in "Team: Tigers", "Player 1: Asha", "Player 2: Dev" and "Contact: 555 0101"."""
    fields = [one for row, line in zip(rows, lines, strict=True) for one in _fields_in(row, line)]
    _settle_names(fields, size)
    held = [one.holds for one in fields]
    are_players = [one for one in fields if one.holds is Holds.PLAYER]
    # "Players: A & B, C & D" is a whole list.
    if not are_players or any(len(names_in(one.value)) > size + 1 for one in are_players):
        return None
    if Holds.TEAM not in held:
        _take_titles_for_teams(fields)
    if 2 * sum(one.holds is not None for one in fields) <= len(fields):
        return None
    return Table(list(_gathered(fields, size)), _HOLDS)


def _fields_in(row: Row, line: Line) -> Iterator[_Field]:
    parts = _NEXT_FIELD.split(line.words)
    for part, words in enumerate(parts, 1):
        own = row._replace(part=part if len(parts) > 1 else 0, written=row.text)
        found = _FIELD.fullmatch(words)
        holds = _label_holds(found["label"]) if found else None
        is_a_heading_row = found and is_a_heading(found["value"], headings.ABOUT_ENTRIES)
        if found and holds and not (is_a_heading_row and ":" not in words):
            yield _Field(own, found["label"], found["value"], holds, line.is_struck_out)
        else:
            yield _Field(own, "", words, None, line.is_struck_out)


def _label_holds(label: str) -> Holds | None:
    words = words_in(label)
    if is_about_the_event(label):
        return Holds.NOTHING
    if not is_a_heading(label, headings.ABOUT_ENTRIES):
        return None
    if words & (headings.OTHER | {"contact"}):
        return Holds.NOTHING
    if words & headings.SURNAME:
        return Holds.SURNAME
    return Holds.TEAM if words & headings.TEAM and not words & headings.PLAYER else Holds.PLAYER


def _settle_names(fields: Sequence[_Field], size: int) -> None:
    """A bare "Name" is the team's, if its players have labels of their own."""
    players = [one for one in fields if one.holds is Holds.PLAYER]
    names = [one for one in players if words_in(one.label) <= headings.NAME]
    others = sum(len(names_in(one.value)) for one in players if one not in names)
    if size > 1 and others >= size * len(names):
        for one in names:
            one.holds = Holds.TEAM


def _take_titles_for_teams(fields: Sequence[_Field]) -> None:
    """Where several blocks begin with a line that has no label."""
    titles = [
        one
        for one, after in pairwise(fields)
        if one.holds is None and after.holds is Holds.PLAYER and section_titled(one.value) is None
    ]
    for one in titles if len(titles) > 1 else ():
        one.holds = Holds.TEAM


def _gathered(fields: Sequence[_Field], size: int) -> Iterator[Row]:
    order = [one.holds for one in fields if one.holds in _HOLDS]
    block = None
    for one in fields:
        if one.holds is None:
            if block:
                yield block.as_row()
            block = None
            yield one.row._replace(cells=["", one.value], is_chatter=True)
            continue
        if one.holds in _HOLDS and (block is None or _begins_another(block, one, order[0], size)):
            if block:
                yield block.as_row()
            block = _Block(one.row._replace(written=""))
        if block is None:
            yield one.row._replace(cells=["", one.value], is_a_notice=True)
        else:
            _add(block, one)
    if block:
        yield block.as_row()


def _begins_another(block: _Block, one: _Field, comes_first: Holds | None, size: int) -> bool:
    if one.holds is Holds.TEAM:
        return block.team is not None or comes_first is Holds.TEAM
    if size > 1 and block.labels and one.label not in block.labels:
        return False  # a third player is one too many, and no new entry
    is_numbered = bool(re.search(r"\d", one.label)) or len(set(block.labels)) > 1
    return block.is_full(size) or (is_numbered and one.label in block.labels)


def _add(block: _Block, one: _Field) -> None:
    doubt = ""
    if one.holds is Holds.TEAM:
        block.team = one.value
    elif one.holds is Holds.PLAYER:
        name, doubt = without_notes(one.value)
        block.players.append(name)
        block.labels.append(one.label)
    elif one.holds is Holds.SURNAME and block.players:
        block.players[-1] += f" {one.value}"
    else:
        doubt = status_in(one.value)
    block.doubt = block.doubt or (WITHDRAWN if one.is_struck_out else doubt)
