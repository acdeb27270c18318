"""Runs a club night: who is there, its draws, and its matches."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from random import Random

from referee.entries import Author, Body, Entry, Hidden
from referee.errors import RefereeError, UnsureError
from referee.events import Stop
from referee.match.stopping import stop_match
from referee.messages import Message
from referee.players.club_night import MOST_PRESENT, Board, Night, NightRound, Sides, draw_night
from referee.players.ratings import FIRST_RATING
from referee.rules.setup import Setup
from referee.store.documents import Document, Documents
from referee.store.log import Log, new_id
from referee_web.service.errors import NotFoundError
from referee_web.service.keeping import Keeping
from referee_web.service.ladder_keeper import LadderKeeper
from referee_web.service.open_matches import OpenMatches
from referee_web.service.organiser import Organiser
from referee_web.service.scoreline import AN_EVENING, Scorelines
from referee_web.service.starter import Starter

EVENT = Message("Club night")


class ClubNights:
    """The way to tonight's draws. Every change goes through here, one at a time."""

    def __init__(
        self,
        log: Log,
        matches: OpenMatches,
        scorelines: Scorelines,
        starter: Starter,
        keeping: Keeping,
        ladder: LadderKeeper,
        organiser: Organiser,
    ) -> None:
        self._nights = Documents(log, "nights", Night)
        self._log = log
        self._matches = matches
        self._scorelines = scorelines
        self._starter = starter
        self._keeping = keeping
        self._ladder = ladder
        self._organiser = organiser
        self._changing = threading.RLock()

    def latest(self) -> Document[Night] | None:
        """Its players are as they are known now."""
        found = self._nights.latest(1)
        return found[0]._replace(value=found[0].value.merged(self._log.merges())) if found else None

    def tonight(self) -> Night | None:
        latest = self.latest()
        return latest.value if latest and _is_on(latest) else None

    def begin(self, night: Night) -> None:
        """While one is on, this is a form that was sent twice."""
        with self._changing:
            if self.tonight() is None:
                _check_count(night.present)
                self._nights.add(night)

    def change_who_is_here(self, come: Sequence[int], gone: Sequence[int] = ()) -> None:
        with self._changed() as night:
            night.present = [
                one for one in dict.fromkeys([*night.present, *come]) if one not in gone
            ]
            _check_count(night.present)

    def use_tables(self, count: int) -> None:
        with self._changed() as night:
            night.most_tables = count

    def end(self) -> None:
        with self._changed() as night:
            night.ended = True

    def may_reopen(self) -> bool:
        latest = self.latest()
        return latest is not None and latest.value.ended and _is_this_evening(latest)

    def reopen(self) -> None:
        with self._changing:
            latest = self.latest()
            if latest and self.may_reopen():
                latest.value.ended = False
                self._nights.replace(latest.id, latest.value)

    def unfinished(self, night: Night) -> list[Board]:
        rows = self._log.among([board.match for board in night.boards])
        lines = {row.id: self._scorelines.of(row) for row in rows}
        open_ = {match for match, line in lines.items() if line and not line.is_over}
        return [board for board in night.boards if board.match in open_]

    def draw(self, number: int, by: Author, if_unfinished: str = "") -> None:
        """`if_unfinished` answers what is asked when some tables have no result yet."""
        with self._changed() as night:
            if number <= len(night.rounds):
                return
            unfinished = self.unfinished(night)
            if unfinished and if_unfinished not in ("leave", "abandon"):
                raise _what_of_the_unfinished(len(unfinished))
            if if_unfinished == "abandon":
                for board in unfinished:
                    self._abandon(board.match, by)
                unfinished = []
            playing = {player for board in unfinished for player in board.players}
            free = [player for player in night.present if player not in playing]
            tables = self._free_tables(night, len(free))
            ratings = self._ladder.current().ratings(night.game_name)
            points = {one: ratings[one].points if one in ratings else FIRST_RATING for one in free}
            drawn = draw_night(night, free, len(tables), points, Random())
            boards = [self._start(night, *one) for one in zip(tables, drawn, strict=False)]
            seated = {player for board in boards for player in board.players}
            night.rounds.append(NightRound(boards, [one for one in free if one not in seated]))

    def undraw(self, number: int, by: Author) -> None:
        with self._changed() as night:
            if number != len(night.rounds) or not number:
                return
            matches = [board.match for board in night.rounds[-1].boards]
            results = self._ladder.results.of(matches).values()
            if any(result.has_deals or result.winner is not None for result in results):
                raise RefereeError(
                    Message("this round has results, so its draw cannot be taken back")
                )
            for match in matches:
                self._abandon(match, by, Hidden())
            night.rounds.pop()

    @contextmanager
    def _changed(self) -> Iterator[Night]:
        with self._changing:
            latest = self.latest()
            if latest is None or not _is_on(latest):
                raise NotFoundError(Message("No club night is on."))
            yield latest.value
            self._nights.replace(latest.id, latest.value)

    def _free_tables(self, night: Night, players: int) -> list[int]:
        seats = len(night.game.seats)
        if players < seats:
            raise RefereeError(
                Message(
                    "a table needs {seats} players, and {count} are free",
                    seats=seats,
                    count=players,
                )
            )
        own = [board.table for board in night.boards]
        in_use = [table for table in set(own) if self._scorelines.being_played_at(table)]
        count = min(night.most_tables, len(in_use) + players // seats)
        chosen = self._starter.choose_tables(count, self._organiser.held_tables(), in_use)
        free = [table for table in chosen if not self._scorelines.being_played_at(table)]
        if not free:
            raise RefereeError(Message("every table has a match that is not over"))
        return free

    def _start(self, night: Night, table: int, sides: Sides) -> Board:
        seats = "".join(night.game.sides)
        ids = dict(zip(seats, (player for side in sides for player in side), strict=True))
        previous = self._log.newest_at(table)
        match = self._starter.start(
            Setup(night.game, night.options, player_ids=ids),
            at_table=table,
            event=str(EVENT),
            pack=previous.pack if previous else None,
            kept_by=previous.kept_by if previous else None,
        )
        return Board(table, match, sides)

    def _abandon(self, id_: int, by: Author, *more: Body) -> None:
        act = new_id()
        with self._matches.open(id_) as match:
            bodies = [*stop_match(match.state, Stop.ABANDONED), *more]
            if bodies:
                match.add(*(Entry(f"{act}+{n}", body, by) for n, body in enumerate(bodies, 1)))
        self._keeping.after_a_stop(self._log.match(id_))


def _is_on(night: Document[Night]) -> bool:
    return not night.value.ended and _is_this_evening(night)


def _is_this_evening(night: Document[Night]) -> bool:
    return (datetime.now(UTC) - night.started).total_seconds() < AN_EVENING


def _check_count(present: Sequence[int]) -> None:
    if len(present) > MOST_PRESENT:
        raise RefereeError(Message("a club night may have {most} players", most=MOST_PRESENT))


def _what_of_the_unfinished(count: int) -> UnsureError:
    answers = [
        (Message("Let them play on, and draw those who are free"), {"unfinished": "leave"}),
        (Message("Abandon those matches, and draw everyone"), {"unfinished": "abandon"}),
    ]
    return UnsureError(Message("matches with no result yet: {count}", count=count), answers)
