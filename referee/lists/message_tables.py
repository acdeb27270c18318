"""A message as a table, with a row for each entry in it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.lists.chats import Line, outside_the_list
from referee.lists.entry_lines import DASH, WrittenEntry, entries_in, label_of
from referee.lists.headings import TEAM, words_in
from referee.lists.names import has_several_names, is_a_name, is_the_writer, names_in
from referee.lists.notes import WITHDRAWN, section_titled, without_notes
from referee.lists.remarks import A_REMARK, is_about_the_event
from referee.lists.sheets import Row
from referee.lists.tables import Holds, Table
from referee.messages import Message
from referee.rules.setup import folded

_CUT_SHORT = Message("the line is too long to read to its end. Put each entry on its own line")


def table_of_message(rows: Sequence[Row], lines: Sequence[Line], size: int) -> Table:
    if size > 1:
        lines = _with_partners_joined(lines)
    found = list(_rows_of(rows, lines, size))
    if not any(row.cells[0] for row in found):
        return Table([row._replace(cells=row.cells[1:]) for row in found])
    has_pairs = any(has_several_names(row.cells[1]) for row in found if not row.is_chatter)
    return Table(found, [Holds.TEAM, Holds.PLAYER] if has_pairs else None)


def _with_partners_joined(lines: Sequence[Line]) -> Sequence[Line]:
    """A dash joins "Asha - Dev", unless dashes also follow teams' names, or names come again."""
    outside = outside_the_list(lines)
    listed = {
        place: without_notes(line.words).words
        for place, line in enumerate(lines)
        if not outside[place] and not is_about_the_event(label_of(line.words))
    }
    # A hyphen with no spaces is part of a name, unless nearly every line has one.
    hyphens = [one for one in listed.values() if one.count("-") == 1 and not has_several_names(one)]
    hyphens_join = len(hyphens) > 1 and 2 * len(hyphens) > len(listed)
    dashed = {
        place: parts
        for place, words in listed.items()
        if len(parts := DASH.split(words.replace("-", " - ") if hyphens_join else words)) == 2
        and ":" not in words
    }
    names = Counter(folded(name) for parts in dashed.values() for name in parts)
    come_again = sum(count for count in names.values() if count > 1) >= len(dashed)
    if come_again or any(has_several_names(name) or words_in(name) & TEAM for name in names):
        return lines
    return [
        line._replace(words=_first_dash_as_and(line.words)) if place in dashed else line
        for place, line in enumerate(lines)
    ]


def _first_dash_as_and(words: str) -> str:
    plain, doubt = without_notes(words)
    if doubt:
        return DASH.sub(" & ", words, count=1)
    return DASH.sub(" & ", plain) if DASH.search(plain) else plain.replace("-", " & ")


def _rows_of(rows: Sequence[Row], lines: Sequence[Line], size: int) -> Iterator[Row]:
    sender = ""
    for row, line, is_outside in zip(rows, lines, outside_the_list(lines), strict=True):
        sender = line.sender or sender
        row = row._replace(written=row.text, is_chatter=is_outside, cells=["", line.words])
        if is_about_the_event(label_of(line.words)):
            yield row._replace(is_a_notice=True)
        elif section_titled(line.words) is not None:
            yield row
        elif line.words:
            # Anyone may have added to a numbered list, so its "me" need not be the sender.
            writer = sender if line.sender or not line.is_marked else ""
            yield from _entries_of(row, line, writer, size)


def _entries_of(row: Row, line: Line, writer: str, size: int) -> Iterator[Row]:
    entries = entries_in(line.words, size)
    if len(entries) == 1:
        words, doubt = without_notes(line.words)
        cells = list(_with_the_writer(entries_in(words, size)[0], writer))
        # Among messages, a word or two on their own are more often a reply than a team.
        if line.sender and not (doubt or cells[0]) and len(names_in(cells[1])) < size:
            doubt = A_REMARK
        yield row._replace(cells=cells, doubt=WITHDRAWN if line.is_struck_out else doubt)
        return
    # Each keeps its own notes, but it is not known which of them was struck out.
    for part, entry in enumerate(entries, 1):
        doubt = _CUT_SHORT if row.is_cut_short and part == len(entries) else ""
        cells = list(_with_the_writer(entry, writer))
        yield row._replace(cells=cells, part=part, doubt=WITHDRAWN if line.is_struck_out else doubt)


def _with_the_writer(entry: WrittenEntry, sender: str) -> WrittenEntry:
    """Whoever writes "me" is the sender, or else has the name before the colon."""
    names = names_in(entry.players)
    if not any(map(is_the_writer, names)):
        return entry
    if not sender and not words_in(entry.team) & TEAM:
        entry, sender = entry._replace(team=""), entry.team
    if not is_a_name(sender):  # a chat shows a phone number for somebody whom it does not know
        return entry
    names = [sender if is_the_writer(name) else name for name in names]
    return entry._replace(players=" & ".join(names))
