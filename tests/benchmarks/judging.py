"""How fast deals are judged, and what one more play costs as a match grows.

Usage: python3 run.py benchmark judging
The baselines are the tests' own random players, and judging the whole match again.
"""

import time
from random import Random
from statistics import median

from referee import parse_record
from referee.entries import Tap
from referee.events import Verb
from referee.games.registry import GAMES
from referee.match.state import MatchState
from support.players import play_deal, record_of
from support.thunee_players import play_thunee

DEALS = 2000


def seconds(work):
    began = time.process_time()
    result = work()
    return time.process_time() - began, result


def throughput(game):
    rng, seats = Random(1), "".join(game.seats)
    play = play_thunee if game.family == "Thunee" else play_deal
    dealing, deals = seconds(lambda: [play(rng, seats, "N") for _ in range(DEALS)])
    reading, record = seconds(lambda: parse_record(record_of(seats, deals)))
    judging, _ = seconds(record.judge)
    rates = (f"{DEALS / spent:,.0f}" for spent in (dealing, reading, judging))
    print(f"| `{game.name}` | {' | '.join(rates)} |")


def one_more_play(length):
    rng = Random(2)
    record = parse_record(record_of("NWSE", [play_deal(rng, "NWSE", "N") for _ in range(length)]))
    state = MatchState(record.setup)
    for event in (event for deal in record.deals[:-1] for event in deal):
        state.add(event)
    state.deals()

    def add(tap):
        state.add(tap)
        return state.deals()[-1].standing.score

    plays = [event for event in record.deals[-1] if event.verb is Verb.PLAY]
    taps = [Tap(length, play, place // 4 + 1) for place, play in enumerate(plays)]
    each = median(seconds(lambda tap=tap: add(tap))[0] for tap in taps)
    print(f"| {length:,} | {each * 1000:.2f} ms | {seconds(record.judge)[0] * 1000:,.1f} ms |")


if __name__ == "__main__":
    print("| deals a second | played at random | read from text | judged |\n|---|---|---|---|")
    for game in GAMES.values():
        throughput(game)
    print("\n| deals in the match | adding a play | judging it all again |\n|---|---|---|")
    for length in (1, 10, 100, 1000):
        one_more_play(length)
