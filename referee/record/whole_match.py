"""The lines of a record that are about the whole match: its date, and a result that is given."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from referee.errors import RefereeError
from referee.events import FinalScore
from referee.rules.game import Game

RESULT, WALKOVER = "result", "walkover"
HIGHEST_SCORE = 999
EARLIEST_DAY, LATEST_DAY = date(1971, 1, 1), date(2999, 1, 1)


def read_day(words: Sequence[str]) -> date:
    """Only the year may come first, as 01/02 means one day here and another there."""
    found = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", " ".join(words))
    with suppress(ValueError):
        if found and EARLIEST_DAY <= (day := date(*map(int, found.groups()))) <= LATEST_DAY:
            return day
    raise RefereeError(f"'{' '.join(words)}' is not a date; write it as in: date 2026-12-25")


def read_final_score(game: Game, first: str, words: Sequence[str]) -> FinalScore:
    words = [word.upper().replace("−", "-") for word in words]
    sides, numbers = words[::2], words[1::2]
    if len(words) == 1 and words[0] in game.sides:
        return FinalScore(words[0], is_walkover=first == WALKOVER)
    if first == WALKOVER and not words:
        return FinalScore("", is_walkover=True)
    scores = [int(word) for word in numbers if re.fullmatch(r"[-+]?\d{1,3}", word)]
    if first == RESULT and sorted(sides) == sorted(game.sides) and len(scores) == len(sides):
        return FinalScore.of(dict(zip(sides, scores, strict=True)))
    one, other = game.sides
    example = f"{RESULT} {one} 6 {other} 2" if first == RESULT else f"{WALKOVER} {one}"
    raise RefereeError(f"write this line as in: {example}")


def write_final_score(given: FinalScore) -> str:
    if given.score:
        return " ".join([RESULT, *(f"{side} {points}" for side, points in given.score.items())])
    return f"{WALKOVER if given.is_walkover else RESULT} {given.winner}".rstrip()
