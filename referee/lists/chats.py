"""A list as it is written in a chat: numbered or bulleted, among other remarks."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

BETWEEN_NAMES = re.compile(r"\s*[&+/,;\n]\s*|\s+(?:and|And|AND|n|with|এবং|ও|আর|और|व|तथा|एवं)\s+")
_LONGEST_LINE = 300  # characters. A longer one is a row of a table
_DAY = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?"
_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?m\.?)?"
# What a chat puts before each message that is copied or exported.
_SENDER = re.compile(
    rf"(?:\[(?:{_DAY},? {_TIME}|{_TIME},? {_DAY})\]|{_DAY},? {_TIME} -) [^:]{{1,60}}: ",
    re.IGNORECASE,
)
_MARKER = re.compile(
    r"(?:[#(\[]?\d{1,3}(?:\ufe0f?\u20e3|[.)\]।]+(?!\d)|\s*[-–—:](?!\d))|#\d{1,3}"
    r"|\(?(?:[a-z]|[ivx]{1,4})\)|[-–—*>·‣⁃]+(?=\s)|[-•·](?=[^\W\d]))\s*"
)
_BARE_NUMBER = re.compile(r"\d{1,3} +(?=[^\W\d])")
_EMPHASIS = re.compile(r"(?<!\w)([*_~])(\S(?:.*?\S)?)\1(?!\w)")
_REMARK = re.compile(
    r"\s*\((?:paid|not paid|unpaid|confirmed|tbc|guests?|members?|new|c|capt\.?|captain)\)"
    r"|\s+[-–—]\s+(?:paid|not paid|unpaid|confirmed|tbc)$|[\s:–—-]+\(?\+?\d[\d -]{6,}\d\)?$",
    re.IGNORECASE,
)
_TEAM = r"(?P<team>[^,;|\t\"():=]*[^\s,;|\"():=])"
_PLAYERS = r"(?P<players>[^\W\d][^:()]*)"
_WITH_A_TEAM = [
    re.compile(rf"{_TEAM}(?:\s*(?::-?|=>?|->|→)\s*|\s+[-–—]+\s*|\s*[-–—]+\s+){_PLAYERS}"),
    re.compile(rf"{_TEAM}\s*\({_PLAYERS}\)"),
    re.compile(rf"{_PLAYERS}\({_TEAM}\)"),
]
_BULLETS = "•●○◦▪■□►▶➤➡→✓✔"


class Chat(NamedTuple):
    """A text with the marks of a chat taken off."""

    lines: list[str]
    chatter: set[int]  # the numbers of the lines that are outside its list
    teams_and_players: list[list[str]]  # for each line, if it is of the form "Team: A & B"


def read_chat(lines: Sequence[str]) -> Chat:
    plain, marked = [], set()
    # Numbers with nothing after them are marks only where they count the lines.
    numbers = [int(found[0]) for line in lines if (found := _BARE_NUMBER.match(line))]
    counts_up = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    for number, line in enumerate(lines, 1):
        words, has_a_marker = _unmarked(line, counts_up)
        plain.append(words)
        if has_a_marker:
            marked.add(number)
    filled = {number for number, line in enumerate(plain, 1) if line}
    is_a_list = len(marked) > 1 and 2 * len(marked) >= len(filled) - _count_outside(marked, filled)
    chatter = filled - marked if is_a_list else set()
    teams = [_team_and_players(line) for line in plain]
    listed = filled - chatter
    has_teams = 2 * sum(bool(teams[number - 1][0]) for number in listed) >= len(listed)
    return Chat(plain, chatter, teams if has_teams else [])


def _count_outside(marked: set[int], filled: set[int]) -> int:
    first, last = min(marked), max(marked)
    return sum(not first <= number <= last for number in filled)


def _unmarked(line: str, counts_up: bool) -> tuple[str, bool]:
    """The line, and whether it had a number or a bullet."""
    if len(line) > _LONGEST_LINE or "\t" in line:
        return line, False
    line = line.strip()
    if sender := _SENDER.match(line):
        line = line[sender.end() :]
    line = _EMPHASIS.sub(r"\2", line)
    marker = _MARKER.match(line) or (_BARE_NUMBER.match(line) if counts_up else None)
    has_a_bullet = (
        bool(line) and _is_a_picture(line[0]) and not _is_a_picture(line.rstrip("\ufe0f")[-1])
    )
    words = "".join(
        char for char in line[marker.end() if marker else 0 :] if not _is_a_picture(char)
    )
    words = words.strip()
    if has_a_bullet and (second := _MARKER.match(words)):
        words = words[second.end() :]
    if not re.search("[,;|]", words):  # in a table, a phone number has a column of its own
        words = _REMARK.sub("", words)
    return words, bool(marker) or has_a_bullet


def _is_a_picture(char: str) -> bool:
    return char in _BULLETS or char == "\ufe0f" or unicodedata.category(char) in ("So", "Me")


def _team_and_players(line: str) -> list[str]:
    if len(line) <= _LONGEST_LINE:
        for pattern in _WITH_A_TEAM:
            found = pattern.fullmatch(line)
            # Brackets round one name are a note, as in "Anil Das (senior)".
            if found and BETWEEN_NAMES.search(found["players"]):
                return [found["team"], found["players"].strip()]
            if found and ")" not in line:
                parts = [found["team"], found["players"].strip()]
                return parts[::-1] if BETWEEN_NAMES.search(found["team"]) else parts
    return ["", line]
