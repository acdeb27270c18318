"""The main job: from a video file, through `referee analyse`, to the right verdict.

The simulator films every video here, so none of this needs the material in ../shared.
"""

import json
from random import Random

import pytest

from referee import format_record, parse_record
from referee.match.calls_file import VISIBLE_VERBS
from referee_vision.simulator.film import save_video, shoot
from referee_vision.simulator.habits import TIDY
from referee_vision.simulator.room import tidy_room
from referee_vision.simulator.script import Script
from support.helpers import assert_holds, findings, plays, record_text
from support.marking import without
from support.players import play_deal, record_of
from support.thunee_deals import FOR_TWO, lines
from support.thunee_players import play_thunee

SMALL = (1024, 576)  # pixels, in which a card is just over the least length that the manual asks
MOST_SEEDS = 2000


@pytest.fixture
def analysed(run, tmp_path):
    """Films a record. Gives the true verdict, with its times, and the verdict on the video."""

    def analysed(text, seed, with_calls=True):
        room = tidy_room(seed, size=SMALL)
        script = Script(parse_record(text), seed, TIDY, room.edges)
        save_video(shoot(script, room), tmp_path / "a.mp4")
        (tmp_path / "a.calls").write_text(
            format_record(without(script.timed, VISIBLE_VERBS)), "utf-8"
        )
        given = ("--calls", "a.calls") if with_calls else ("--game", script.timed.setup.game.name)
        result = run("analyse", "a.mp4", *given, "--json")
        assert (result.returncode, result.stderr) == (0, "")
        return script.timed.judge().to_json(), json.loads(result.stdout)

    return analysed


def first_deal(play, seats, dealer, suits, cheat=None):
    deals = (play(Random(seed), seats, dealer, cheat) for seed in range(MOST_SEEDS))
    return next(deal for deal in deals if suits(deal))


def says(deal, verb):
    return any(verb in line.split() for line in deal.lines)


def stopped_after(deal, tricks):
    played = [number for number, line in enumerate(deal.lines) if "play" in line.split()]
    deal.lines = deal.lines[: played[tricks * len(deal.seats) - 1] + 1]
    return deal


def with_revoke(play, seats, dealer):
    """A deal that ends with its third trick, by when a revoke has come to light."""

    def revokes_early(deal):
        if [kind for kind, *_ in deal.findings] != ["revoke"]:
            return False
        (judged,) = (
            parse_record(record_of(seats, [stopped_after(deal, 3)])).judge().to_json()["deals"]
        )
        return findings(judged) == deal.findings

    return first_deal(play, seats, dealer, revokes_early, cheat="revoke")


@pytest.mark.parametrize("seats", ["NWSE", pytest.param("NS", marks=pytest.mark.long)])
def test_twenty_nine_with_a_thrown_in_deal_a_pair_and_a_revoke(analysed, seats):
    thrown = stopped_after(play_deal(Random(1), seats, "N"), tricks=2)
    second_dealer, third_dealer = seats[1], seats[2 % len(seats)]
    honest = first_deal(play_deal, seats, second_dealer, lambda deal: says(deal, "pair"))
    cheated = with_revoke(play_deal, seats, third_dealer)
    true, seen = analysed(record_of(seats, [thrown, honest, cheated]), seed=len(seats))
    assert [findings(deal) for deal in seen["deals"]] == [[], [], cheated.findings]
    assert [deal["status"] for deal in seen["deals"][:2]] == ["unfinished", "scored"]
    assert_holds(true, seen)


def test_thunee_with_a_jodhi_and_a_revoke(analysed):
    honest = first_deal(play_thunee, "NWSE", "N", lambda deal: says(deal, "jodhi"))
    cheated = with_revoke(play_thunee, "NWSE", "W")
    true, seen = analysed(record_of("NWSE", [honest, cheated]), seed=1)
    assert [findings(deal) for deal in seen["deals"]] == [[], cheated.findings]
    assert seen["deals"][0]["status"] == "scored"
    assert_holds(true, seen)


@pytest.mark.long
def test_two_hands_of_thunee_are_one_deal_and_with_no_calls_its_score_stays_open(analysed):
    text = record_text(lines(FOR_TWO, "deal N"), "thunee-2")
    true, seen = analysed(text, seed=0, with_calls=False)
    (deal,) = seen["deals"]
    assert (plays(deal), findings(deal)) == (plays(true["deals"][0]), [])
    assert (deal["dealer"], deal["trump"], deal["status"]) == ("N", "H", "unfinished")
