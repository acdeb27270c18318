"""A result as it is written in a message, such as "25 Nov Asha & Dev beat Gita & Hari 6-2"."""

import re
from dataclasses import dataclass, field

from referee.lists.written_dates import A_DATE

POINTS = r"[-+−]?\d{1,3}"
BOTH_SCORES = re.compile(rf"({POINTS})\s*(?:[-–—:]|to)\s*({POINTS})")
VERSUS = re.compile(r"[\s,]+(?:v|vs|v/s|versus|বনাম|बनाम)\.?[\s,]+", re.IGNORECASE)
WALKOVER = re.compile(r"(?:by )?\(?\b(?:w/o|w\.?o\b\.?|walk[- ]?over|forfeit)\)?", re.IGNORECASE)
_BEAT = re.compile(
    r"[\s,]+(?:(?P<won>beats?|bt|def|defeat(?:ed|s)?|won (?:against|over|vs?))"
    r"|lost (?:to|against|vs?))\.?[\s,]+",
    re.IGNORECASE,
)
_SCORE = re.compile(rf"(?:by )?\(?(?<![\w-]){BOTH_SCORES.pattern}(?!\w)\)?")
_EACH_ITS_SCORE = re.compile(
    rf"(.*?[^\W\d].*?)[ :(]+({POINTS})\)?(?:{VERSUS.pattern}|[ ,;–—-]+)(\D.*?)[ :(]+({POINTS})\)?",
    re.IGNORECASE,
)
_LOOSE_ENDS = " ,;:-–—.!|"


@dataclass
class WrittenResult:
    """What a row says, before its names are parted and its date is read."""

    day: str = ""
    sides: list[str] = field(default_factory=list)  # each has a side, or one of its players
    score: list[int] = field(default_factory=list)  # in the order of the sides
    odd_score: str = ""  # what stands where a score should be
    aside: str = ""  # any words that follow the result
    winners_are_first: bool = False
    winner: str = ""  # as a column of its own names them
    is_walkover: bool = False
    is_called_off: bool = False
    is_in_words: bool = False  # and not in columns


def points_in(text: str) -> int:
    return int(text.replace("−", "-"))


def has_a_verb(line: str) -> bool:
    return bool(_BEAT.search(line))


def result_in_line(line: str) -> WrittenResult:
    """One that is no result has no sides. It may still have a date."""
    written = WrittenResult(is_in_words=True)
    # "2 May" in "Om & Dev 6-2 May & Hari" is no date, so one is looked for only at the ends.
    for found in A_DATE.finditer(line):
        before = re.sub(r"(?i)\b(?:on|results?|for|of|from|date)\W*", "", line[: found.start()])
        if not before.strip(_LOOSE_ENDS + "(") or not line[found.end() :].strip(_LOOSE_ENDS + ")"):
            written.day = found[0]
            rest = line[found.end() :].strip(_LOOSE_ENDS + ")")
            line = rest or re.sub(r"(?: on)? ?\(?$", "", line[: found.start()])
            break
    line, walkovers = WALKOVER.subn(" ", line)
    written.is_walkover = bool(walkovers)
    _read_sides(written, line.strip(_LOOSE_ENDS))
    written.sides = [side.strip(_LOOSE_ENDS) for side in written.sides]
    return written


def _read_sides(written: WrittenResult, line: str) -> None:
    if score := _SCORE.search(line):
        written.score = [points_in(score[1]), points_in(score[2])]
        around = [part.strip(_LOOSE_ENDS) for part in (line[: score.start()], line[score.end() :])]
        if _BEAT.search(around[0]) or VERSUS.search(around[0]):  # both sides have been named
            written.aside = around.pop()
        line = " v ".join(filter(None, around))
    if verb := _BEAT.search(line):
        sides = [line[: verb.start()], line[verb.end() :]]
        written.sides, written.winners_are_first = sides if verb["won"] else sides[::-1], True
        if not verb["won"]:  # "lost 2-6" and "lost 6-2" are both said
            written.score.sort(reverse=True)
    elif not score and (each := _EACH_ITS_SCORE.fullmatch(line)):
        written.sides, written.score = [each[1], each[3]], [points_in(each[2]), points_in(each[4])]
    elif len(sides := VERSUS.split(line)) > 1:
        written.sides = sides
