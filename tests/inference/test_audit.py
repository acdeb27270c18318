"""No finding rests on one card where the deal as a whole shows that something is amiss."""

from dataclasses import replace
from random import Random

import pytest

from referee import format_record, parse_record
from referee.cards import Card
from referee.entries import Order
from referee.observations import Seen
from support.helpers import findings, questions
from support.players import play_deal
from support.scenes import Scene

REVOKE = "E9H N8C WQH S7H | EJS N7S W8S S9S | EJD N7D W8D S9D | EJH N8H WKH S10H |"
SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}


def begun():
    return Scene().tap("deal N").tap("W contract 17")


def is_only_asked(scene):
    return not findings(scene.deal) and "doubt" in questions(scene.deal)


def filmed(cheat=None):
    """A whole deal's reports, and a function that gives the scene for any change to them."""
    played = play_deal(Random(5), "NWSE", "N", cheat)

    def scene_of(reports):
        scene = Scene()
        for line in played.lines:
            if line.split()[0] == "deal" or line.split()[1] == "contract":
                scene.tap(line)
        for seen in reports:
            scene.state.add(seen)
        return scene

    return Scene().watch(played.lines).seen, scene_of


def twin(card):
    return Card(card.rank, SAME_COLOUR[card.suit])


def landings(reports):
    return [seen for seen in reports if seen.kind is Seen.LANDED]


def test_a_clean_deal_keeps_its_finding_whether_or_not_it_is_played_out():
    reports, scene_of = filmed("revoke")
    assert findings(scene_of(reports).deal)
    assert findings(begun().land(REVOKE).deal) == [("revoke", "N", 1)]


def test_one_missed_card_far_from_an_offence_leaves_it_standing():
    reports, scene_of = filmed("revoke")
    others = ([seen for seen in reports if seen is not lost] for lost in landings(reports)[2::4])
    assert any(findings(scene_of(rest).deal) for rest in others)


@pytest.mark.parametrize("place", [1, 5, 6, 9, 12])
def test_a_card_that_is_read_as_the_one_that_was_missed_accuses_nobody(place):
    reports, scene_of = filmed()
    wrong = landings(reports)[place]
    rest = (seen for seen in reports if seen.card != twin(wrong.card))
    read = [replace(s, cards={twin(s.card): 1}) if s is wrong else s for s in rest]
    assert not findings(scene_of(read).deal)


@pytest.mark.parametrize("place", [1, 5, 6, 9, 12])
def test_two_cards_that_are_read_as_each_other_accuse_nobody(place):
    reports, scene_of = filmed()
    pair = {card := landings(reports)[place].card, twin(card)}
    read = [
        replace(seen, cards={twin(seen.card): 0.998, seen.card: 0.002})
        if seen.card in pair and seen.kind is Seen.LANDED
        else seen
        for seen in reports
    ]
    assert not findings(scene_of(read).deal)


def test_a_missed_card_in_an_unfinished_deal_makes_a_question_until_it_is_tapped():
    scene = begun().land(REVOKE.replace(" W8D", ""))
    assert is_only_asked(scene)
    assert findings(scene.tap("W play 8D", trick=3).deal)


def test_the_doubt_is_in_the_record():
    record = begun().land(REVOKE.replace(" W8D", "")).state.record()
    assert not findings(parse_record(format_record(record)).judge().to_json()["deals"][0])


def test_a_card_that_is_left_over_makes_a_question():
    assert is_only_asked(begun().see("shown", "AC", "S").land(REVOKE))


def test_a_card_that_looked_a_little_like_an_unplayed_one_makes_a_question():
    first, _, rest = REVOKE.partition(" N8C ")
    assert is_only_asked(
        begun().land(first).see("landed", {"8C": 0.99, "AH": 0.01}, "N").land(rest)
    )


def test_a_card_that_turns_up_in_a_hand_afterwards_was_misread():
    assert is_only_asked(begun().land(REVOKE).see("shown", "8C", "S", after=3))


def test_a_card_that_was_never_let_go_accuses_nobody_in_an_unfinished_deal():
    scene = begun()
    for seen in Scene().land(REVOKE).seen:
        scene.state.add(replace(seen, held=seen.card == Card("8", "C")))
    assert is_only_asked(scene)


def test_a_gap_may_have_hidden_the_first_trick():
    assert is_only_asked(begun().see("gap").land(REVOKE))
    assert findings(begun().see("gap").see("dealt", after=6).land(REVOKE).deal)


def test_cards_that_may_have_been_thrown_in_are_not_out_of_turn():
    scene = begun().land("E9H N8H WQH S7H | EJS N7S W8S S9S | EJD W8D N7D S9D |")
    assert is_only_asked(scene)
    assert findings(scene.land("EJH NAH WKH S10H").deal) == [("out-of-turn", "W", 3)]


@pytest.mark.parametrize(
    ("north_after", "south_after"),
    [(0.55, 1.2), (1.2, 0.1)],
    ids=["within the error of timing", "found in one look with the next"],
)
def test_a_card_that_may_have_been_noticed_late_puts_nobody_out_of_turn(north_after, south_after):
    scene = begun().land("E9H WQH").land("N8H", north_after).land("S7H", south_after)
    assert is_only_asked(scene)
    scene.state.add(Order(1, 1, "EWNS"))
    assert findings(scene.deal) == [("out-of-turn", "W", 1)]


def test_a_card_from_a_hand_that_is_being_picked_up_is_not_the_trump_card():
    scene = begun().see("turned-up", "AD", "W").land("E9H N8H", after=2)
    assert scene.see("turned-up", "2S", "W").deal["trump"] == "S"


def test_a_thunee_trump_card_that_is_seen_late_does_not_make_a_lead_wrong():
    scene = Scene("thunee").tap("deal E").land("WJC SAD E9C N10C | S10H EKH NQH WJH |")
    assert is_only_asked(scene.see("turned-up", "9H", "N").land("WQS SAS E9S N10S |"))
