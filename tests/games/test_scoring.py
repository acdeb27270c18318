import json
from random import Random

import pytest

from referee import parse_record, read_record
from support.helpers import assert_holds, deal_of, findings, match_of, questions
from support.players import play_deal, record_of

EAST_TAKES_14 = "trick E JH 9H AH 10H; trick E JD 9D AD 10D"


@pytest.mark.parametrize(
    ("lines", "status", "award"),
    [
        (f"W contract 16; {EAST_TAKES_14}; trick E 9C 7C 8C QC", "scored", {"NS": 0, "EW": 1}),
        (f"N contract 16; {EAST_TAKES_14}", "scored", {"NS": -1, "EW": 0}),
        (f"W contract 16; {EAST_TAKES_14}", "unfinished", {"NS": 0, "EW": 0}),
        ("W contract 16; N double; E concede", "scored", {"NS": 0, "EW": -2}),
        ("W contract 16; N claim", "scored", {"NS": 0, "EW": -1}),
        ("W contract 16; E ask; redeal a card was seen", "void", {"NS": 0, "EW": 0}),
    ],
)
def test_a_deal_that_stops_early_is_scored_only_once_it_is_decided(lines, status, award):
    deal = deal_of(lines)
    assert (deal["status"], deal["award"]) == (status, award)
    assert questions(deal) == ["unfinished"] * (status == "unfinished")


def test_nothing_carries_into_the_next_deal():
    lines = "deal N; W contract 16; trick E JH 7C AH 10H; N concede; deal W; trick N 9H 7H 8H QH"
    second = match_of(lines)["deals"][1]
    assert (second["points"], findings(second)) == ({"NS": 2, "EW": 0}, [])


def doubled(ending, dealers="NWS"):
    return "; ".join(f"deal {seat}; W contract 16; N double; {ending}" for seat in dealers)


@pytest.mark.parametrize(
    ("ending", "points", "winner"), [("W claim", 6, "EW"), ("W concede", -6, "NS")]
)
def test_six_up_wins_and_six_down_loses(ending, points, winner):
    assert match_of(doubled(ending, "NW"))["winner"] is None
    assert_holds(
        {"score": {"EW": points}, "winner": winner, "final": True}, match_of(doubled(ending))
    )


def test_a_win_is_provisional_while_a_finding_is_open():
    lines = f"{doubled('W claim', 'NW')}; {doubled('N offence signals', 'S')}"
    assert_holds({"winner": "EW", "final": False}, match_of(lines))
    assert match_of(f"{lines}; uphold offence N 1")["final"]


def test_a_wrong_dealer_and_a_deal_after_the_win_are_only_noted():
    match = match_of(doubled("W claim", "NSEN"))
    assert "West's turn to deal" in match["deals"][1]["notes"][0]
    assert "already won" in match["deals"][3]["notes"][0]
    assert match["score"]["EW"] == 6


def test_the_one_card_left_over_names_an_unread_play():
    played = play_deal(Random(1), "NWSE", "N")
    seat, _, card = played.lines[-1].split()
    played.lines[-1] = f"{seat} play ?"
    (deal,) = parse_record(record_of("NWSE", [played])).judge().to_json()["deals"]
    assert deal["tricks"][-1]["plays"][-1] == {"seat": seat, "card": card, "inferred": True}
    assert (deal["points"], deal["questions"]) == (played.points, [])


def test_every_shared_record_gives_its_verdict(shared):
    paths = sorted(shared.glob("records/*.record"))
    assert paths
    for path in paths:
        expected = json.loads(path.with_suffix(".json").read_text())
        assert_holds(expected, read_record(path).judge().to_json(), path.name)
