"""Whatever the camera reports and people tap, the match stays whole."""

from random import Random

import pytest

from referee import RefereeError, format_record, parse_record
from referee.cards import ALL_CARDS
from referee.entries import Entry, Tap
from referee.games.registry import GAMES
from referee.match.state import MatchState
from referee.observations import Observation, Seen
from referee.rules.setup import Setup
from referee_web.forms.taps import tap_from
from support.random_play import random_rules

SAID = [
    *["SEAT play CARD"] * 12,
    *(
        "deal SEAT",
        "SEAT contract 20",
        "SEAT contract 0",
        "SEAT bid 20",
        "SEAT pass",
        "SEAT double",
    ),
    *("SEAT redouble", "SEAT single-hand", "SEAT seventh-card", "reveal CARD", "reveal none"),
    *("SEAT pair", "SEAT jodhi 20", "SEAT jodhi 50", "SEAT thunee", "SEAT khanuck", "SEAT concede"),
    *("redeal", "SEAT offence", "dismiss revoke SEAT 1"),
]
HOW_OFTEN = {"landed": 30, "cleared": 7, "dealt": 0.4, "twice": 0.2, "gap": 0.2, "joined": 0.1}


def observation(rng, game, now):
    kind = rng.choices(list(Seen), [HOW_OFTEN.get(kind, 2) for kind in Seen])[0]
    first, second = rng.choice(sorted(game.pack)), rng.choice(ALL_CARDS)
    cards = {second: 0.3, first: 0.6} if rng.random() < 0.15 else {first: 1.0}
    sure = rng.choice([0.997, 0.997, 0.4])
    player = rng.choice("NWSE")
    seats = {seat: sure if seat == player else (1 - sure) / 3 for seat in "NWSE"}
    return Observation(
        kind, round(now, 2), cards, seats, rng.randint(0, 3), marker=rng.randint(0, 40)
    )


def tap(rng, game, deals):
    seat, trick = rng.choice(game.seats), str(rng.randint(1, 4))
    say = rng.choice(SAID).replace("CARD", str(rng.choice(sorted(game.pack))))
    deal = str(max(1, deals - (rng.random() < 0.1)))
    return tap_from(
        Setup(game),
        {"say": say, "seat": seat, "deal": deal, "trick": rng.choice([trick, trick, ""])},
    )


def run_log(game, seed):
    rng = Random(f"{game.name} {seed}")
    setup = Setup(game, random_rules(rng, game))
    state, entries, now = MatchState(setup), [], 0
    for number in range(70):
        now += rng.choice([0.1, 1.2, 1.2, 1.2, 1.2, 9])
        body = observation(rng, game, now)
        try:
            body = tap(rng, game, state.deals_begun) if rng.random() < 0.3 else body
        except RefereeError:
            continue
        try:
            state.add(body)
            state.spectators_verdict()
            entries.append(Entry(str(number), body))
        except RefereeError:
            assert isinstance(body, Tap), "only a person's entry may be refused"
            state = MatchState(setup, entries)
    assert MatchState(setup, entries).record() == state.record()
    again = parse_record(format_record(state.record())).judge()
    assert again.score == state.verdict().score
    return len(entries)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_report_is_refused_and_the_log_reopens_and_exports_to_the_same_score(game, tries):
    assert min(run_log(game, seed) for seed in range(tries(25))) > 35
