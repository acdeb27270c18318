import json
from random import Random

import pytest

from referee import parse_record
from support.helpers import SHORT_DEAL, findings, plays, questions
from support.players import play_deal
from support.scenes import Scene

FIRST = [("E", "9H"), ("N", "8H"), ("W", "QH"), ("S", "7H")]


@pytest.fixture
def scene():
    return Scene().tap("deal N").tap("W contract 17")


def test_a_play_that_is_tapped_and_seen_is_one_play(scene):
    scene.tap("E play 9H", 1).land("E9H N8H").tap("N play 8H", 1).land("WQH S7H")
    assert plays(scene.deal) == [FIRST]


def test_a_missed_play_tapped_late_takes_its_place_in_turn(scene):
    scene.land("E9H WQH S7H | EJC").tap("N play 8H", 1)
    assert (plays(scene.deal), findings(scene.deal)) == ([FIRST, [("E", "JC")]], [])


def test_a_tap_corrects_the_camera_and_the_finding_goes(scene):
    assert findings(scene.land("E9H N8H WQH S7D | EJH NAH W10H SKH").deal)
    assert findings(scene.tap("S play 7H", 1).deal) == []


def test_tapping_carries_a_deal_while_the_camera_is_away(scene):
    scene.land("E9H N8H")
    for line in ("W play QH", "S play 7H"):
        scene.tap(line, 1)
    scene.tap("E play JC", 2).land("N7C W8C S9C")
    assert plays(scene.deal) == [FIRST, [("E", "JC"), ("N", "7C"), ("W", "8C"), ("S", "9C")]]


def test_a_request_tapped_late_goes_before_the_askers_card(scene):
    scene.land("E9H N7S WQH S7H | NJC").tap("reveal S", 1, asker="N")
    assert [trick["winner"] for trick in scene.deal["tricks"]] == ["N", None]
    assert (findings(scene.deal), scene.deal["trump"]) == ([], "S")


def test_a_pair_tapped_after_its_king_is_played_is_not_false(scene):
    scene.land("E9H").see("turned-up", "2S", "W").land("N7S WQH S7H | NKS").tap("N pair")
    assert (scene.deal["target"], findings(scene.deal)) == (21, [])


def test_a_contract_may_come_after_the_deal_and_be_changed():
    played = play_deal(Random(3), "NWSE", "N")
    scene = Scene().watch(played.lines).see("dealt", after=6)
    assert scene.deal["status"] == "unfinished"
    assert scene.tap("N contract 28").tap(played.lines[1]).deal["bid"] == int(played.lines[1][-2:])
    assert scene.deal["status"] == "scored"


def test_an_imported_deal_can_be_corrected_and_continued():
    scene = Scene()
    for event in parse_record(SHORT_DEAL).deals[0]:
        scene.state.add(event)
    deal = scene.tap("S play 10H", 1).tap("E play JC", 4).deal
    assert (plays(deal)[0][3], plays(deal)[3], findings(deal)) == (("S", "10H"), [("E", "JC")], [])


def test_spectators_see_no_earlier_trick_points_or_finding_until_the_deal_ends(scene):
    scene.land("E9H N8H WQH S7C | EJH N7H W10H SKH")
    seen = scene.state.spectators_verdict().to_json()
    assert seen["score"] == seen["deals"][0]["points"] == {"NS": 0, "EW": 0}
    assert not any(secret in json.dumps(seen) for secret in ("9H", "7C", "7♣", "revoke"))
    seen = scene.tap("deal W", deal=2).state.spectators_verdict().to_json()
    assert (seen["score"]["EW"], findings(seen["deals"][0])) == (1, [("revoke", "S", 1)])


def test_adding_a_play_leaves_earlier_deals_alone(scene):
    first = scene.land("E9H N8H WQH S7H |").tap("deal W", deal=2).state.deals()[0]
    assert scene.land("NJC").state.deals()[0] is first


def test_a_club_can_have_the_counting_shown():
    scene = Scene(options="option counting shown").tap("W contract 17")
    scene.land("E9H N8H WQH S7C | EJH N7H W10H SKH")
    (deal,) = scene.state.spectators_verdict().to_json()["deals"]
    assert (deal["points"]["EW"], findings(deal)) == (6, [("revoke", "S", 1)])


def test_a_single_hand_tapped_late_makes_tricks_of_three():
    scene = Scene(options="option single-hand on").land("WJH SQH N7H | W9H SKH N8H |")
    deal = scene.tap("W single-hand").deal
    assert [trick["winner"] for trick in deal["tricks"]] == ["W", "W"]


def test_a_tapped_pair_waits_for_the_trick_that_it_needs():
    scene = Scene(options="option pair-needs-trick on").tap("deal N").tap("W contract 20")
    scene.land("E9H").see("turned-up", "2S", "W").land("N7S WQH S7H | N7C WJC S8C E9C").tap(
        "W pair"
    )
    assert (scene.deal["target"], findings(scene.deal)) == (16, [])


class TestAJodhi:
    """West holds K and Q of trumps, and that side's first trick is trick 2."""

    @pytest.fixture
    def scene(self):
        """West and East have the same name."""
        scene = Scene("thunee", "player W Asha; player E Asha")
        scene.tap("deal N").land("SJH").see("turned-up", "9S", "W")
        scene.land("EQH N9H WKH | SQC EJC NKC W9C | EQD NKD WJD SJS | SAH E10S N10H WQS |")
        return scene.land("EAS N9D WKS SAC | E10D NAD W9S S10C |")

    def test_is_never_late_or_false_for_being_tapped_late(self, scene):
        deal = scene.tap("W jodhi 40", 6, placed=False).deal
        assert (findings(deal), deal["count"]["total"]) == ([], 70)

    def test_is_late_when_a_person_places_it_at_the_wrong_trick(self, scene):
        assert findings(scene.tap("W jodhi 40", 3).deal) == [("late-jodhi", "W", 3)]

    def test_is_a_question_when_it_is_true_of_the_partner(self, scene):
        deal = scene.tap("E jodhi 40", 2, placed=False).deal
        assert (findings(deal), questions(deal)) == ([], ["doubt"])

    def test_is_settled_with_the_partners_seat_and_shown_with_their_name(self, scene):
        state = scene.tap("E jodhi 40", 2, placed=False).state
        (settled,) = (line.doubt for line in state.settlement_of(1).lines if line.doubt)
        (shown,) = (line.doubt for line in state.record().deals[0] if line.doubt)
        assert (settled.values, shown) == ({"name": "W"}, "it may have been Asha's call")

    def test_is_false_when_neither_held_it(self, scene):
        assert findings(scene.tap("E jodhi 20", 2, placed=False).deal) == [("false-jodhi", "E", 2)]
