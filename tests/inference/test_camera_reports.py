from random import Random

import pytest

from referee import format_record, parse_record
from referee.cards import Card
from referee.observations import Observation, Seen
from support.helpers import findings, plays, questions
from support.players import play_deal
from support.scenes import ANY_SEAT, Scene
from support.thunee_players import play_thunee

GAMES = [("twenty-nine", "NWSE"), ("twenty-nine-2", "NS")]
FIRST = [("E", "9H"), ("N", "8H"), ("W", "QH"), ("S", "7H")]


@pytest.fixture
def scene():
    return Scene().tap("deal N").tap("W contract 17")


def with_calls(game, played):
    scene = Scene(game)
    for line in played.lines:
        if line.split()[0] == "deal" or line.split()[1] in ("contract", "double"):
            scene.tap(line)
    return scene


@pytest.mark.parametrize(("game", "seats"), GAMES)
def test_what_the_camera_sees_gives_the_verdict_of_what_was_played(game, seats):
    rng = Random(game)
    for _ in range(60):
        played = play_deal(rng, seats, rng.choice(seats), rng.choice([None, "revoke"]))
        scene = with_calls(game, played).watch(played.lines)
        deal = scene.deal
        assert (findings(deal), deal["points"]) == (played.findings, played.points), played.lines
        assert deal["award"] == played.award
        again = parse_record(format_record(scene.state.record())).judge().to_json()["deals"][0]
        assert (findings(again), again["award"]) == (findings(deal), deal["award"])


@pytest.mark.parametrize(("game", "seats"), GAMES)
def test_honest_players_are_never_accused_whatever_the_camera_misses(game, seats, tries):
    rng = Random(f"missed {game}")
    for _ in range(tries(400)):
        played = play_deal(rng, seats, rng.choice(seats))
        skip = rng.sample(range(len(played.lines)), rng.randint(1, 3))
        if rng.random() < 0.4:
            skip += [n for n, line in enumerate(played.lines) if line.startswith("reveal")]
        deal = with_calls(game, played).watch(played.lines, skip).deal
        assert findings(deal) == [], (played.lines, skip)


def test_with_two_players_a_trump_card_that_was_never_seen_is_asked_about():
    played = play_deal(Random(4), "NS", "N")
    skip = [n for n, line in enumerate(played.lines) if line.startswith("reveal")]
    assert "trump" in questions(with_calls("twenty-nine-2", played).watch(played.lines, skip).deal)


def test_a_missed_card_is_unknown_and_the_next_trick_is_unharmed(scene):
    deal = scene.land("E9H N8H S7H | EJC N7C W8C S9C").deal
    assert plays(deal)[0] == [("E", "9H"), ("N", "8H"), ("W", None), ("S", "7H")]
    assert (deal["tricks"][1]["winner"], findings(deal)) == ("E", [])
    assert "card" in questions(deal)


def test_the_pack_settles_a_weak_reading(scene):
    scene.land("E9H N8H WQH S7H |").see("landed", {"9H": 0.55, "9D": 0.44}, "E")
    assert plays(scene.deal)[1] == [("E", "9D")]


def test_following_suit_never_settles_a_weak_reading(scene):
    deal = scene.land("E9H").see("landed", {"8H": 0.55, "8D": 0.44}, "N").deal
    assert plays(deal)[0][1] == ("N", None)
    assert deal["questions"][0]["guesses"] == ["8H", "8D"]


def test_a_card_read_twice_accuses_nobody(scene):
    deal = scene.land("E9H N8H WQH S7C | EJH N7H W10H SKH | EJC N8C W9C S7C |").deal
    assert findings(deal) == []
    assert deal["questions"]


def test_a_card_out_of_turn_is_seen_by_where_it_lies(scene):
    assert findings(scene.land("E9H WQH N8H S7H").deal) == [("out-of-turn", "W", 1)]


def test_two_cards_within_half_a_second_are_not_out_of_turn(scene):
    deal = scene.land("E9H WQH").land("N8H", after=0.4).land("S7H").deal
    assert (plays(deal), findings(deal)) == ([FIRST], [])


def test_the_last_trick_may_land_in_any_order():
    played = play_deal(Random(5), "NWSE", "N")
    deal = with_calls("twenty-nine", played).watch(played.lines[:-4] + played.lines[:-5:-1]).deal
    assert (findings(deal), questions(deal), deal["points"]) == ([], [], played.points)


def test_cards_in_the_middle_are_taken_in_turn_but_prove_nothing(scene):
    for card in ("9H", "8H", "QH", "7C", "JH", "7H", "10H", "KH"):
        scene.see("landed", card, ANY_SEAT)
    assert plays(scene.deal)[1][3] == ("S", "KH")
    assert findings(scene.deal) == []
    assert "doubt" in questions(scene.deal)


def test_an_unexpected_first_leader_is_a_question(scene):
    deal = scene.land("WQH S7H E9H N8H").deal
    assert (findings(deal), questions(deal)[0]) == ([], "doubt")


def test_with_no_dealer_named_the_first_lead_tells():
    assert Scene().land("WQH S7H E9H N8H").deal["dealer"] == "S"


def test_a_nudged_card_and_a_look_at_the_won_trick_are_not_plays(scene):
    assert plays(scene.land("E9H N8H E9H WQH S7H | E9H N8H WQH S7H |").deal) == [FIRST]


def test_a_card_taken_back_is_replaced(scene):
    scene.land("E9H N8H WQH S7C").see("lifted", "7C").land("S7H |")
    assert plays(scene.deal) == [FIRST]


def test_hands_thrown_in_are_not_plays(scene):
    scene.land("E9H N8H WQH S7C |").land("SKH").land("SAH SJC WKS WQS EJH N7D", after=0.1)
    assert (len(plays(scene.deal)), findings(scene.deal)) == (1, [])


def test_a_six_or_a_won_trick_on_its_pile_is_not_the_trump_card(scene):
    scene.land("E9H N8H WQH S7H |").see("turned-up", "7H", "E").land("EJC")
    assert scene.see("turned-up", "6S", "E").deal["trump"] is None


def test_a_lone_card_before_the_bidder_is_asked_about_and_accuses_nobody(scene):
    deal = scene.land("E9H").see("shown", "AS", "W").land("N8H").deal
    assert (deal["trump"], findings(deal)) == ("S", [])
    assert "trump" in questions(deal)


def test_a_spare_card_before_the_bidder_is_the_trump_card(scene):
    deal = scene.land("E9H").see("shown", "2S", "W").land("N8C").deal
    assert (deal["trump"], questions(deal)) == ("S", ["unfinished"])


def test_king_and_queen_among_other_cards_are_not_a_pair(scene):
    scene.land("E9H").see("turned-up", "2S", "W").land("N7S WQH S7H |")
    for card in ("KS", "QS", "7D"):
        scene.see("shown", card, "S", after=0.2)
    assert scene.deal["target"] == 17


def test_after_a_gap_the_camera_only_asks(scene):
    deal = scene.land("E9H N8H WQH S7C |").see("gap").land("EJH N7H W10H SKH").deal
    assert (findings(deal), questions(deal)[0]) == ([], "doubt")


def test_dealing_ends_a_deal_that_was_thrown_in(scene):
    scene.land("E9H N8H WQH S7C | EJD N7D W8D S9D |").see("dealt", after=5).land("NJH W7H SKH")
    assert [len(deal["tricks"]) for deal in scene.deals] == [2, 1]
    assert not any(map(findings, scene.deals))


def test_cards_that_come_round_again_show_that_the_dealing_was_missed(scene):
    scene.land("E9H N8H WQH S7C | EJD N7D W8D S9D |").land("NJH", after=12)
    scene.land("W9H SKH E8H |")
    assert [len(deal["tricks"]) for deal in scene.deals] == [2, 1]
    assert not any(map(findings, scene.deals))


def test_counting_the_tricks_afterwards_starts_no_deal():
    played = play_deal(Random(2), "NWSE", "N")
    scene = Scene().watch(played.lines).land("EJH E9H EAH E7C |").land("N7D", after=8)
    assert len(scene.see("dealt", after=6).deals) == 1


@pytest.mark.parametrize("seats", ["NWSE", "NS"])
def test_thunee_is_followed_with_its_calls_tapped_at_any_time(seats):
    rng, game = Random(seats), "thunee" if len(seats) == 4 else "thunee-2"
    for _ in range(150):
        played, scene = play_thunee(rng, seats, rng.choice(seats)), Scene(game)
        missed = rng.sample(range(len(played.lines)), rng.choice([0, 0, 1, 2]))
        scene.watch(played.lines, missed)
        for place, line in enumerate(played.lines):
            if line.split()[0] != "reveal" and " play " not in line:
                trick = sum(" play " in earlier for earlier in played.lines[:place]) // len(seats)
                scene.tap(line, trick, placed=False)
        assert not any(map(findings, scene.deals)), (played.lines, missed)
        assert missed or [deal["award"] for deal in scene.deals] == [played.award], played.lines


def test_in_thunee_an_unexpected_first_leader_asks_about_a_bid():
    deal = Scene("thunee").tap("deal N").land("EJH N9H WAH S10H").deal
    assert findings(deal) == []
    assert "a bid, or a Thunee" in deal["questions"][0]["sentence"]


def test_the_cards_dealt_to_choose_a_dealer_are_not_plays():
    scene = Scene("thunee").land("W9H SKC EJD |").see("dealt", after=6).land("SJH")
    assert [plays(deal) for deal in scene.deals] == [[[("S", "JH")]]]


def test_weak_readings_are_settled_together(scene):
    """Neither is clear alone, but only one way round leaves a card for each."""
    scene.land("E9H N8H WQH S7H |").see("landed", {"JD": 0.6, "JH": 0.39}, "E")
    scene.see("landed", {"JD": 0.58, "8H": 0.41}, "N")
    assert plays(scene.deal)[1] == [("E", "JH"), ("N", "JD")]


def test_a_glimpse_is_a_play_only_where_the_trick_lacks_one(scene):
    scene.land("E9H").see("glimpsed", "AS", "N").land("N8H").see("glimpsed", "QH", "W")
    assert plays(scene.land("S7H |").deal) == [FIRST]


def test_a_trick_that_was_gathered_before_its_last_card_is_one_trick(scene):
    scene.land("E9H N8H WQH").see("cleared", after=0.4).land("S7H | EJC", after=0.8)
    assert plays(scene.deal) == [FIRST, [("E", "JC")]]


def test_more_frames_can_change_a_reading(scene):
    scene.state.add(Observation(Seen.LANDED, 1, {Card("9", "D"): 0.9}, {"E": 1}, mark=7))
    scene.state.add(Observation(Seen.REREAD, 1, {Card("9", "H"): 1}, mark=7))
    assert plays(scene.deal) == [FIRST[:1]]


def test_a_clockwise_match_has_one_question(scene):
    scene.land("W9H N8H EQH S7C | WJH N7H E10H SKH |").see("dealt", after=6)
    scene.land("N9H EQH S7C W8H |")
    assert [questions(deal).count("set-up") for deal in scene.deals] == [0, 1]
    assert not any(map(findings, scene.deals))
    again = parse_record(format_record(scene.state.record())).judge().to_json()["deals"]
    assert questions(again[1]) == questions(scene.deal)


def test_a_card_held_out_before_its_turn_accuses_nobody(scene):
    scene.land("E9H")
    scene.state.add(Observation(Seen.LANDED, 1.5, {Card("Q", "H"): 1}, {"W": 1}, held=True))
    deal = scene.land("N8H S7H").deal
    assert (findings(deal), questions(deal)[0]) == ([], "doubt")


def test_two_missed_cards_are_asked_with_the_two_that_are_left():
    played = play_deal(Random(5), "NWSE", "N")
    skip = [n for n, line in enumerate(played.lines) if " play " in line][9:19:9]
    deal = with_calls("twenty-nine", played).watch(played.lines, skip).deal
    left = sorted(played.lines[n].split()[2] for n in skip)
    assert [sorted(q["guesses"]) for q in deal["questions"] if q["kind"] == "card"] == [left] * 2


def test_a_card_shown_after_a_pile_was_moved_does_not_displace_the_trump_card(scene):
    scene.land("E9H").see("turned-up", "AC", "S")
    assert "trump" in questions(scene.deal)
    assert scene.see("turned-up", "2S", "W").deal["trump"] == "S"
