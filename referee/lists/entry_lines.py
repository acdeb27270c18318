"""The entries in one line of a message, such as "Tigers: Asha & Dev"."""

import re
from typing import NamedTuple

from referee.lists.names import (
    AND,
    has_several_names,
    has_surnames_first,
    is_a_name,
    is_the_writer,
    names_in,
)
from referee.lists.remarks import is_about_the_list, reads_like_a_remark, without_courtesies

DASH = re.compile(r"\s+[-–—]+\s*|\s*[-–—]+\s+|[–—]")
_TEAM = r"(?P<team>[^,;|():=]*?[^\s,;|():=](?: \([^()]*\))?)"
_PLAYERS = r"(?P<players>(?:[^\W\d]|\?)[^:]*)"
_WITH_A_TEAM = re.compile(rf"{_TEAM}(?:\s*(?::-?|=>?|->|→)\s*|{DASH.pattern}){_PLAYERS}")
_IN_BRACKETS = re.compile(r"(?P<team>[^,;():]*[^\s,;():])\s*\((?P<players>[^\W\d][^:()]*)\)")
_NEXT_NUMBER = re.compile(r"[,;]? \d{1,2}[.)।] ?(?=[^\W\d])")
_COMMA = re.compile(r"\s*[,;|]\s*")
_LABEL = re.compile(r"(?P<label>[^:,]+):\s*(?:1[.)] ?)?(?P<rest>.+)")


class WrittenEntry(NamedTuple):
    """A team and its players, whose names are not yet parted."""

    team: str
    players: str


def label_of(line: str) -> str:
    """What comes before its colon or its dash, if it has one."""
    label, *rest = re.split(rf":|{DASH.pattern}", line)
    return label if rest else ""


def entries_in(line: str, size: int) -> list[WrittenEntry]:
    """A line that is nothing else is given back as the players of one entry."""
    labelled = _LABEL.fullmatch(line)
    is_headed = labelled is not None and is_about_the_list(labelled["label"])
    if labelled and is_headed:
        line = labelled["rest"].rstrip(".")
    if len(parts := _NEXT_NUMBER.split(line)) > 1:
        return [entry_in(part, size) for part in parts]
    if size == 1:
        return [entry_in(part, size) for part in (names_in(line) if is_headed else [line])]
    parts = _pairs_in(line)
    if labelled and not is_headed and ":" not in labelled["rest"]:
        parts = _pairs_in(labelled["rest"])  # the label is a group's, if it has several pairs
    return [entry_in(part, size) for part in parts or [line]]


def _pairs_in(line: str) -> list[str]:
    """None unless it has several. One name among them is somebody with no partner."""
    parts = [part.removeprefix("and ") for part in _COMMA.split(line.rstrip(".")) if part]
    if line.count("&") > len(parts):
        parts = [pair for part in parts for pair in part.split(" and ")]
    pairs = [part for part in parts if has_several_names(part)]
    return parts if len(pairs) > 1 else []


def entry_in(line: str, size: int) -> WrittenEntry:
    team, players = _team_and_players(line, size)
    asked_for = without_courtesies(players)
    names = names_in(asked_for)
    if len(names) == size and not any(map(reads_like_a_remark, names)):
        players = asked_for
    return WrittenEntry(team, players)


def _team_and_players(line: str, size: int) -> WrittenEntry:
    if found := _WITH_A_TEAM.fullmatch(line):
        team, players = found["team"], DASH.sub(" & ", found["players"].strip())
        if size == 1:  # what follows a player's name and a dash is a town or the like
            return WrittenEntry("", team if ":" not in line else players)
        if has_several_names(team) and not has_several_names(players):
            return WrittenEntry("", f"{team} ({players})")  # which may be a team, or only a note
        return WrittenEntry(team, players)
    found = _IN_BRACKETS.fullmatch(line)
    # Brackets round one name are a note, as in "Anil Das (senior)".
    if found and has_several_names(found["players"]) and not re.search(AND, found["team"]):
        return WrittenEntry(found["team"], found["players"].strip())
    first, *rest = _COMMA.split(without_courtesies(line))
    rest = [part for part in rest if is_a_name(part)]
    if size == 1 or has_surnames_first(line) or not rest:
        return WrittenEntry("", line)
    if has_several_names(first) and len(rest) == 1:
        return WrittenEntry("", f"{first} ({rest[0]})")
    if len(names_in(", ".join(rest))) == size and not is_the_writer(first):
        return WrittenEntry(first, ", ".join(rest))
    return WrittenEntry("", line)


def is_written_out(line: str, size: int) -> bool:
    """Whether its commas are those of a sentence, and so do not part the columns of a table."""
    found = _WITH_A_TEAM.fullmatch(line) or _IN_BRACKETS.fullmatch(line)
    return bool(found or has_surnames_first(line) or len(entries_in(line, size)) > 1)
