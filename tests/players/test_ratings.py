"""Ratings, from results in the order of their dates."""

import json
from datetime import date
from random import Random

import pytest

from referee import parse_record
from referee.entries import Dated, Entry, Hidden
from referee.events import FinalScore
from referee.match.match import Match
from referee.players.ladder import Ladder
from referee.players.results import Results
from referee.store.log import Log, new_id
from referee.store.players import Players
from support.seasons import as_record, rank_correlation, simulated_season

DAY = date(2026, 3, 1)


@pytest.fixture
def log(tmp_path):
    with Log(tmp_path / "m.db") as log:
        yield log


def follower(log):
    """Gives the ratings by name, from one ladder that is brought up to date each time."""
    results = Results(log, lambda row: Match(log, row.id).state.spectators_verdict())
    ladder = Ladder(log, results)

    def ratings():
        results.work_out(results.behind())
        ladder.update()
        latest = ladder.ratings("twenty-nine")
        return {Players(log).names([id_])[id_]: one[:4] for id_, one in latest.items()}

    return ratings


def store(log, *matches):
    return [log.import_record(parse_record(as_record(*match))) for match in matches]


def test_a_season_finds_the_true_order_in_whatever_order_it_was_entered(tmp_path, run):
    strengths, played = simulated_season(seed=0)
    printed = []
    for name, matches in (("a.db", played), ("b.db", Random(1).sample(played, len(played)))):
        with Log(tmp_path / name) as log:
            store(log, *matches)
        printed.append(
            json.loads(run("ratings", "--game", "twenty-nine", "--db", name, "--json").stdout)
        )
    assert printed[0] == printed[1]
    players = printed[0]["players"]
    assert rank_correlation(strengths, [int(one["name"][1:]) for one in players]) >= 0.9
    assert (sum(one["played"] for one in players), sum(one["won"] for one in players)) == (
        2400,
        1200,
    )


def test_a_correction_or_a_back_dated_result_gives_what_starting_afresh_would(log):
    rng, ratings = Random(3), follower(log)
    _, played = simulated_season(seed=3, players=8, matches=60)
    stored = store(log, *played[30:])
    for match in played[:30]:
        before = ratings()
        stored += store(log, match)
        corrections = [Hidden(), Dated(match[0]), FinalScore.of({"NS": 1, "EW": 6})]
        Match(log, rng.choice(stored)).add(Entry(new_id(), rng.choice(corrections)))
        assert before != ratings()
    assert ratings() == follower(log)()


def test_a_win_counts_for_more_against_the_strong_or_beside_the_weak(log):
    store(log, *[(date(2026, 1, 1), [1, 2, 3, 4], 0)] * 6)
    upset, expected, carried = [5, 6, 1, 2], [7, 8, 3, 4], [9, 3, 10, 11]
    store(
        log, (DAY, [12, 2, 13, 14], 0), *((DAY, seats, 0) for seats in (upset, expected, carried))
    )
    points = {name: rating[0] for name, rating in follower(log)().items()}
    assert points["P5"] > points["P7"] > 1500
    assert points["P9"] > points["P12"] > 1500


@pytest.mark.parametrize("ending", ["walkover NS", "abandoned", ""])
def test_a_match_that_nobody_won_at_the_table_is_not_rated(log, ending):
    text = as_record(DAY, [1, 2, 3, 4], 0).rpartition("\n")[0]
    log.import_record(parse_record(f"{text}\n{ending}"))
    log.start(parse_record(text).setup, [Entry("a", FinalScore("NS"))], owner=1)
    assert follower(log)() == {}


def test_the_command_says_so_when_there_is_no_such_game_or_no_result(log, run):
    assert "No match of that game" in run("ratings", "--game", "thunee", "--db", "m.db").stdout
    refused = run("ratings", "--game", "rummy", "--db", "m.db")
    assert (refused.returncode, "rummy" in refused.stderr) == (2, True)
