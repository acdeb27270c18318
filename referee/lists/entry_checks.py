"""Leaves out the rows that are not plainly entries, and says why."""

import re
from collections import Counter
from collections.abc import Sequence

from referee.lists.listed_rows import IsKnown, ListedRow, TypedEntry
from referee.lists.names import about_garbled_letters, is_the_writer
from referee.lists.notes import NO_PARTNER
from referee.lists.remarks import A_REMARK, count_small_words, reads_like_a_remark
from referee.lists.sheets import HIDDEN, Sheet
from referee.messages import Message
from referee.rules.setup import LONGEST_NAME, folded

_A_NUMBER = re.compile(r"\W*\d*\W*")
_NOT_OF_A_NAME = re.compile(r" [-–—] |[:@?]|\d{3}|^[#\d]")
_SMALL_WORDS_IN_A_SENTENCE = 2
_ONE_NAME = Message("it has only one name, which is taken for a team's")


def leave_out_remarks(entries: Sequence[ListedRow], is_known: IsKnown) -> None:
    in_capitals = sum(not count_small_words(" ".join(entry.players)) for entry in entries)
    has_capitals = 2 * in_capitals >= len(entries)
    for entry in entries:
        if entry.is_free_text and is_a_remark(entry, is_known, has_capitals):
            entry.leave_out(A_REMARK)


def is_a_remark(row: ListedRow, is_known: IsKnown, has_capitals: bool = True) -> bool:
    """`has_capitals` is whether the list's names are written with them."""
    names = [name for name in row.players or [row.team] if not is_known(name)]
    together = " ".join(names)
    is_a_sentence = (
        has_capitals
        and together[:1].isupper()
        and count_small_words(together) >= _SMALL_WORDS_IN_A_SENTENCE
    )
    return is_a_sentence or any(map(reads_like_a_remark, names))


def drop_labels(entries: Sequence[ListedRow], size: int, may_be_places: bool) -> None:
    """A number is no name for a team that has players. Nor is a town or a club that they share."""
    teams = Counter(folded(entry.team) for entry in entries if entry.team)
    shared = [count for count in teams.values() if count > 1]
    are_places = may_be_places and len(shared) > 1 and 2 * sum(shared) > len(entries)
    are_shared = are_places or (size == 1 and bool(shared))
    for entry in entries:
        if entry.players and (are_shared or _A_NUMBER.fullmatch(entry.team)):
            entry.team = ""


def settle_lone_names(entries: Sequence[ListedRow], size: int, has_two_columns: bool) -> None:
    """`has_two_columns` is whether headings ask for each player by name."""
    has_pairs = any(len(entry.players) == size for entry in entries)
    for entry in entries:
        if has_pairs and not entry.players:
            entry.caution = _ONE_NAME
        if not 0 < len(entry.players) < size:
            continue
        if has_two_columns or (has_pairs and entry.team):
            entry.leave_out(NO_PARTNER)
        elif not entry.team:  # one name for two seats is a team's
            entry.team, entry.players = entry.players[0], []
            entry.caution = _ONE_NAME if has_pairs else ""


def point_out_odd_names(entries: Sequence[ListedRow], is_known: IsKnown) -> None:
    """Such as one with a note on it of a kind that is not known."""
    for entry in entries:
        for name in entry.players:
            if _NOT_OF_A_NAME.search(name) and not is_known(name):
                entry.caution = Message("“{name}” does not read like a name", name=name)


def point_out_garbled_letters(entries: Sequence[ListedRow], sheet: Sheet) -> None:
    """It looks in the sheet too, as some of the signs are taken for pictures and left out."""
    as_sent = {row.number: row.text for row in sheet.rows}
    for row in entries:
        if cause := about_garbled_letters(f"{as_sent.get(row.number, '')} {row.text}"):
            row.caution = cause


def point_out_hidden_rows(entries: Sequence[ListedRow], sheet: Sheet) -> None:
    for row in entries:
        if row.number in sheet.hidden_rows:
            row.caution = HIDDEN


def check_entries(entries: Sequence[ListedRow], size: int) -> None:
    earlier: dict[object, int] = {}
    for row in entries:
        names = [name for name in (row.team, *row.players) if name]
        identity = TypedEntry(row.team, row.players).identity
        if not names:
            row.leave_out(Message("it has no name"))
        elif any(map(is_the_writer, row.players or names)):
            row.leave_out(Message("it says “me”, and not who that is"))
        elif len(row.players) > size:
            row.leave_out(
                Message(
                    "it has {count} players, and this game has {side} a side",
                    count=len(row.players),
                    side=size,
                )
            )
        elif any(len(name) > LONGEST_NAME for name in names):
            row.leave_out(Message("a name may have {most} characters", most=LONGEST_NAME))
        elif identity in earlier:
            row.leave_out(Message("it repeats row {row}", row=earlier[identity]))
        else:
            earlier[identity] = row.number
