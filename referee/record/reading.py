"""Reads a match record, however it was typed or saved."""

import csv
import re
from dataclasses import replace
from datetime import date
from pathlib import Path

from referee.errors import RecordError, RefereeError
from referee.events import Event, FinalScore, Stop, Verb
from referee.games.registry import game_named
from referee.record.lines import read_event, read_played, read_seat, read_words
from referee.record.record import Record
from referee.record.whole_match import RESULT, WALKOVER, read_day, read_final_score
from referee.rules.game import Game
from referee.rules.options import Takes
from referee.rules.setup import EarlierPlayers, Setup, player_name
from referee.rules.variant import AnyVariant
from referee.text import decoded, garbled_word, has_lost_its_letters, visible

LARGEST_RECORD = 4_000_000  # bytes; a long match is a few thousand
_LONGEST_LINE = 2_000
_BEFORE_COMMENT = re.compile(r"(?:\\.|[^#])*")
_TIME = re.compile(r"(?:^|\s)@\s*(\S*)\s*$")
_QUOTED_CELL = re.compile(r'"(?:[^"]|"")+"')
_MOST_QUOTED = 40  # characters of a line, in a refusal
_SECONDS = re.compile(r"\d{1,9}(?:[.,]\d*)?|\.\d+")


def read_record(path: Path | str) -> Record:
    """The record in a file, checked to be a possible game."""
    with Path(path).open("rb") as file:
        return decode_record(file.read(LARGEST_RECORD + 1), str(path))


def decode_record(saved: bytes, path: str) -> Record:
    try:
        if len(saved) > LARGEST_RECORD:
            raise RefereeError(f"a record may be {LARGEST_RECORD // 10**6} MB at most")
        if (text := decoded(saved)) is None:
            raise RecordError(1, "this is not a text file; save the record as UTF-8")
        record = parse_record(text)
        record.judge()
    except RefereeError as error:
        error.args = (f"{path}: {error}",)
        raise
    return record


def spoilt_names(record: Record) -> list[str]:
    """Those whose letters a wrong encoding has spoilt. The match is whole all the same."""
    setup = record.setup
    seatings = [setup.players, *(earlier.players for earlier in setup.earlier_players)]
    names = dict.fromkeys(name for players in seatings for name in players.values())
    return [name for name in names if has_lost_its_letters(name) or garbled_word(name)]


def parse_record(text: str) -> Record:
    reader = _Reader()
    for number, line in enumerate(visible(text).splitlines(), 1):
        try:
            reader.read(line, number)
        except RefereeError as error:
            raise RecordError(number, str(error)) from error
    if reader.game is None:
        raise RecordError(1, "the record is empty; it must begin with a game line")
    setup = Setup(
        reader.game,
        reader.options,
        reader.players,
        tuple(reader.scorekeepers),
        earlier_players=tuple(map(EarlierPlayers._make, reader.earlier_players.items())),
        day=reader.day,
    )
    return Record(setup, tuple(map(tuple, reader.deals)), reader.stop, reader.final_score)


def _split(line: str) -> tuple[list[str], float | None]:
    """Its words and its time, without any comment."""
    if "\t" in line and '"' in line and len(line) <= _LONGEST_LINE:
        line = " ".join(map(_unquoted, line.split("\t")))
    if len(line) <= _LONGEST_LINE and "#" not in line and "@" not in line:
        return line.split(), None
    found = _BEFORE_COMMENT.match(line[: _LONGEST_LINE + 1])
    said = found.group() if found else ""
    if len(said) > _LONGEST_LINE:
        raise RefereeError(f"a line may have {_LONGEST_LINE} characters at most")
    time = _TIME.search(said)
    if time and _SECONDS.fullmatch(time[1]):
        return said[: time.start()].split(), float(time[1].replace(",", "."))
    if time and not time[1][:1].isalpha():
        raise RefereeError(f"'@{time[1]}' is not a time; write seconds, as in @12.5")
    return said.split(), None


def _unquoted(cell: str) -> str:
    """A spreadsheet puts quotation marks round a cell that has one, or a comma."""
    return next(csv.reader([cell]))[0] if _QUOTED_CELL.fullmatch(cell) else cell


def _not_a_game_line(words: list[str]) -> RefereeError:
    said = " ".join(words)[:_MOST_QUOTED]
    advice = "take out whatever comes before the game, or put # before a title"
    if re.match(r'(?i)"?(?:sep=|game\b.*[,;])', said):
        advice = "save it with spaces or tabs between its words, and not as CSV"
    return RefereeError(
        f"a record must begin with its game, as in: game twenty-nine. This has {said!r}; {advice}"
    )


class _Reader:
    """Gathers a record, one line at a time."""

    def __init__(self) -> None:
        self.game: AnyVariant | None = None
        self.options: dict[str, str] = {}
        self.players: dict[str, str] = {}
        self.earlier_players: dict[int, dict[str, str]] = {}  # by their last deal
        self.day: date | None = None
        self.stop: Stop | None = None
        self.final_score: FinalScore | None = None
        self.scorekeepers: list[str] = []
        self.deals: list[list[Event]] = []
        self._calls: dict[tuple[Verb, str], Event] = {}  # each seat's first of a kind, in this deal

    def read(self, line: str, number: int) -> None:
        words, at = _split(line)
        if not words:
            return
        first, rest = words[0].lower(), words[1:]
        if self.game is None:
            if first != "game" or len(rest) != 1:
                raise _not_a_game_line(words)
            self.game = game_named(rest[0])
        elif first in (RESULT, WALKOVER) and not self.final_score:
            self.final_score = read_final_score(self.game, first, rest)
        elif self.final_score:
            raise RefereeError("the match's result has been given, so nothing may follow")
        elif self.stop:
            raise RefereeError(f"the match was {self.stop}, so nothing may follow")
        elif first in list(Stop) and not rest:
            self.stop = Stop(first)
        elif first == "date":
            self._date(rest)
        elif first == "sits":
            self._sits(self.game, rest)
        elif first == "game":
            raise RefereeError("a record holds one match, and this is a second game line")
        elif first in ("option", "preset"):
            self._option(self.game, first, " ".join(rest).lower().replace(",", " ").split())
        elif first == "scorekeeper":
            self.scorekeepers += map(read_seat, rest)
            self.game.check_scorekeepers(self.scorekeepers)
        elif first == "player":
            self._player(self.game, rest)
        elif first == "doubt":
            deal = self._deal()
            deal[-1] = replace(deal[-1], doubt=read_words(rest) or "it is in doubt")
        else:
            if first == "trick":
                self._deal()  # which must have begun
                events = _trick(self.game.as_called(self._calls.values()), rest)
            else:
                events = [read_event(words)]
            for event in events:
                self._add(replace(event, at=at, line=number))

    def _add(self, event: Event) -> None:
        if event.verb is Verb.DEAL:
            self.deals.append([])
            self._calls.clear()
        self._deal().append(event)
        self._calls.setdefault((event.verb, event.seat), event)

    def _deal(self) -> list[Event]:
        if not self.deals:
            raise RefereeError("a deal line must come first, as in: deal N")
        return self.deals[-1]

    def _option(self, game: AnyVariant, first: str, words: list[str]) -> None:
        if self.deals:
            raise RefereeError(
                "a match keeps the rules it began with, so this must precede the deals"
            )
        if first == "preset":
            self.options |= game.preset_named(" ".join(words))
            return
        name, *values = words or [""]
        option = game.option_named(name)
        if option.takes is Takes.SEVERAL and values and option.default not in values:
            earlier = self.options.get(option.name, option.default).split()
            values += [value for value in earlier if value != option.default]
        self.options[option.name] = option.value_of(values)

    def _date(self, words: list[str]) -> None:
        day = read_day(words)
        if self.deals or self.day not in (None, day):
            raise RefereeError("a record has one date, which comes before its first deal")
        self.day = day

    def _player(self, game: Game, words: list[str]) -> None:
        if len(words) < 2:
            raise RefereeError("write this line as: player SEAT NAME")
        self.players[_seat_in(game, words[0])] = player_name(read_words(words[1:]))

    def _sits(self, game: Game, words: list[str]) -> None:
        """From the next deal on. With no name, the seat has none."""
        if not words:
            raise RefereeError("write this line as: sits SEAT NAME")
        if self.deals:
            self.earlier_players.setdefault(len(self.deals), dict(self.players))
        if len(words) > 1:
            self._player(game, words)
        else:
            self.players.pop(_seat_in(game, words[0]), None)


def _seat_in(game: Game, word: str) -> str:
    if (seat := read_seat(word)) not in game.seats:
        raise RefereeError(f"{game.name} has no seat {seat}")
    return seat


def _trick(game: Game, words: list[str]) -> list[Event]:
    words = " ".join(words).replace(",", " ").split()
    if len(words) != 1 + len(game.seats):
        raise RefereeError(f"a trick line has the leader's seat and {len(game.seats)} cards")
    seats = game.round_from(_seat_in(game, words[0]))
    return [
        Event(Verb.PLAY, seat, read_played(word))
        for seat, word in zip(seats, words[1:], strict=True)
    ]
