"""The solver's own process. It reads the database, and leaves the writing to the server."""

import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from referee.match.match import Match
from referee.priority import give_way_to_the_cameras
from referee.review.story import Played, key_of, played_in
from referee.rules.verdict import Json
from referee.store.log import Log, MatchRow
from referee.store.reviews import Reviews


class Job(NamedTuple):
    match: int
    deal: int = 0  # 0 is the match's summary, and then each deal that has ended


class Summary(NamedTuple):
    match: MatchRow
    summary: Json


class Analysed(NamedTuple):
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
                state = log.match(job.match), log.merges()
                if loaded != (loaded := state):
                    match = Match(log, job.match)
            pipe.send(_next_piece(Reviews(log), state[0], match, job.deal))


def _next_piece(
    reviews: Reviews, stored: MatchRow, match: Match, number: int
) -> Summary | Analysed | None:
    deals = played_in(match.state)
    ended = [played for played in deals if played.verdict.ended]
    if not number and not reviews.summary(stored):
        return Summary(stored, _summary(match, ended))
    wanted = {
        key_of(played): played for played in (deals[number - 1 : number] if number else ended)
    }
    done = reviews.given_away(wanted)
    for key, played in ((key, played) for key, played in wanted.items() if key not in done):
        from referee.review.analysis import analyse  # numba, which the server never loads

        analysis = analyse(played.deal, played.events, played.verdict, luck=True)
        return Analysed(key, analysis, _given_away(played, analysis))
    return None


def _summary(match: Match, ended: list[Played]) -> Json:
    verdict, game = match.state.spectators_verdict(), match.setup.game
    deals = [
        {
            "key": key_of(played),
            "bidder": deal.bidder if deal.won_by else None,
            "bid": deal.bid,
            "made": deal.bidder is not None and deal.won_by == game.side_of(deal.bidder),
        }
        for played, deal in ((played, played.verdict) for played in ended)
    ]
    return {"winner": verdict.winner, "score": dict(verdict.score), "deals": deals}


def _given_away(played: Played, analysis: Json) -> Json:
    costs: dict[str, list[int | None]] = {}
    for play, found in zip(played.deal.plays, analysis["plays"], strict=True):
        costs.setdefault(play.seat, []).extend([found["cost"], found["ask_cost"] or 0])
    whole = played.deal.played_out
    return {
        seat: sum(filter(None, own)) for seat, own in costs.items() if whole and None not in own
    }
