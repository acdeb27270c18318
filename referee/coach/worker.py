"""The processes that solve and advise. They read the database, and the server does the writing."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from referee.coach.lessons import lessons_key
from referee.match.match import Match
from referee.priority import give_way_to_the_cameras
from referee.review.story import Played, key_of, played_in
from referee.rules.setup import Setup
from referee.rules.verdict import Json
from referee.store.coaching import ToldTrumps
from referee.store.log import Log, MatchRow
from referee.store.reviews import Reviews


class Job(NamedTuple):
    """Something for the solver's process to work out."""

    match: int
    deal: int = 0  # 0 is the match's summary, and then each deal that has ended
    is_for_lessons: bool = False  # or else it is for the costs, with all hands open


class Summary(NamedTuple):
    """A match's result and contracts, for the pages of its players."""

    match: MatchRow
    summary: Json


class Analysed(NamedTuple):
    """One deal's lessons, or its analysis with the points that each seat gave away in it."""

    key: str
    analysis: Json
    given_away: Json


@contextmanager
def _in_the_background() -> Iterator[None]:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    give_way_to_the_cameras()
    with suppress(EOFError, OSError):  # the server has gone
        yield


def advise_forever(pipe: Connection) -> None:
    """Answers each `Question` with a `Choice`."""
    with _in_the_background():
        from referee.coach.choosing import answer  # numba, which the server never loads

        while True:
            pipe.send(answer(pipe.recv()))


def review_forever(database: Path, pipe: Connection) -> None:
    """Answers each job with one piece of it, or with None if it is all done."""
    loaded = None
    with Log(database, create=False) as log, _in_the_background():
        while True:
            job = pipe.recv()
            with log.reading():
                row = log.match(job.match)
                version = row, log.merges()
                if version != loaded:
                    match = Match(log, job.match)
                    loaded = version
            pipe.send(_next_piece(log, row, match, job))


def _next_piece(log: Log, stored: MatchRow, match: Match, job: Job) -> Summary | Analysed | None:
    reviews = Reviews(log)
    deals = played_in(match.state, ToldTrumps(log).of(match.id))
    ended = [played for played in deals if played.verdict.ended]
    if not job.deal and not reviews.summary(stored):
        return Summary(stored, _summary(match, ended))
    asked_for = deals[job.deal - 1 : job.deal] if job.deal else ended
    wanted = {key_of(played): played for played in asked_for}
    if job.is_for_lessons:
        wanted = {lessons_key(key): played for key, played in wanted.items()}
    done = reviews.given_away(wanted)
    key = next((key for key in wanted if key not in done), None)
    if key is None:
        return None
    from referee.coach.examining import examine  # numba, which the server never loads
    from referee.review.analysis import analyse

    played = wanted[key]
    if job.is_for_lessons:
        return Analysed(key, examine(played).to_json(), {})
    analysis = analyse(played.deal, played.events, played.verdict, luck=True)
    return Analysed(key, analysis, _given_away(played, analysis))


def _summary(match: Match, ended: list[Played]) -> Json:
    verdict = match.state.spectators_verdict()
    deals = [_contract_of(played, match.setup) for played in ended]
    return {"winner": verdict.winner, "score": dict(verdict.score), "deals": deals}


def _contract_of(played: Played, at_the_end: Setup) -> Json:
    deal, game = played.verdict, played.deal.game
    then = played.deal.setup
    return {
        "key": key_of(played),
        "bidder": deal.bidder if deal.won_by else None,
        "bid": deal.bid,
        # The seat that each of those who finished the match had in this deal.
        "seats": {
            now: seat
            for now in then.game.seats
            for seat in then.game.seats
            if then.name(seat) == at_the_end.name(now) and (seat == now or then is not at_the_end)
        },
        "made": deal.bidder is not None and deal.won_by == game.side_of(deal.bidder),
    }


def _given_away(played: Played, analysis: Json) -> Json:
    costs: dict[str, list[int | None]] = {}
    for play, found in zip(played.deal.plays, analysis["plays"], strict=True):
        costs.setdefault(play.seat, []).extend([found["cost"], found["ask_cost"] or 0])
    whole = played.deal.played_out
    return {
        seat: sum(filter(None, own)) for seat, own in costs.items() if whole and None not in own
    }
