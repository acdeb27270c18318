"""The solver's own process. It reads the database, and leaves the writing to the server."""

import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from referee.match.match import Match
from referee.priority import give_way_to_the_cameras
from referee.review.story import Played, key_of, played_in
from referee.rules.setup import Setup
from referee.rules.verdict import Json
from referee.store.log import Log, MatchRow
from referee.store.reviews import Reviews


class Job(NamedTuple):
    """Something for the solver's process to work out."""

    match: int
    deal: int = 0  # 0 is the match's summary, and then each deal that has ended


class Summary(NamedTuple):
    """A match's result and contracts, for the pages of its players."""

    match: MatchRow
    summary: Json


class Analysed(NamedTuple):
    """One deal's analysis, with the points that each seat gave away in it."""

    key: str
    analysis: Json
    given_away: Json


def work(database: Path, pipe: Connection) -> None:
    """Answers each job with one piece of it, or with None if it is all done."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    give_way_to_the_cameras()
    loaded = None
    with Log(database, create=False) as log, suppress(EOFError, OSError):  # the server has gone
        while True:
            job = pipe.recv()
            with log.reading():
                row = log.match(job.match)
                version = row, log.merges()
                if version != loaded:
                    match = Match(log, job.match)
                    loaded = version
            pipe.send(_next_piece(Reviews(log), row, match, job.deal))


def _next_piece(
    reviews: Reviews, stored: MatchRow, match: Match, number: int
) -> Summary | Analysed | None:
    deals = played_in(match.state)
    ended = [played for played in deals if played.verdict.ended]
    if not number and not reviews.summary(stored):
        return Summary(stored, _summary(match, ended))
    asked_for = deals[number - 1 : number] if number else ended
    wanted = {key_of(played): played for played in asked_for}
    done = reviews.given_away(wanted)
    key = next((key for key in wanted if key not in done), None)
    if key is None:
        return None
    from referee.review.analysis import analyse  # numba, which the server never loads

    played = wanted[key]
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
