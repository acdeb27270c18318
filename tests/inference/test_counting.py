"""Counting the won cards, throwing hands in and gathering the pack are not plays."""

from collections import Counter
from random import Random

import pytest

from referee.entries import FIRST_EDITION, Entry, Settled
from referee.inference.editions import EDITIONS
from referee.match.match import Match
from referee.match.state import MatchState
from referee.store.log import new_id
from support.counts import Evening
from support.helpers import findings, plays, questions
from support.noisy_matches import quick_log
from support.players import play_deal
from support.scenes import ANY_SEAT, Scene

PLAYED = play_deal(Random(2), "NWSE", "N")
CARDS = [line.split()[2] for line in PLAYED.lines if " play " in line]
TWO_TRICKS = "E9H N8H WQH S7H | EJC N7C W8C S9C |"


def count(scene, cards, seats, wait, pace=0.5):
    """`seats` lay the cards by turns."""
    for place, card in enumerate(cards):
        scene.see("landed", card, seats[place % len(seats)], pace if place else wait)
    return scene


@pytest.fixture
def ended():
    return Scene().watch(PLAYED.lines)


@pytest.mark.parametrize("wait", [1, 5.5, 9, 20])
@pytest.mark.parametrize("seats", ["N", "EN", [ANY_SEAT]], ids=["one", "both", "unsure"])
def test_a_count_changes_nothing_and_the_next_lead_shows_at_once(ended, wait, seats):
    before = ended.deals
    assert count(ended, CARDS[:16], seats, wait).deals == before
    assert [*map(plays, ended.land("WJH", after=9).deals)] == [plays(before[0]), [[("W", "JH")]]]


def test_a_count_looks_like_a_lead_for_one_card_only(ended):
    assert len(ended.land(f"N{CARDS[0]}", after=10).deals) == 2
    assert len(ended.land(f"N{CARDS[1]}", after=0.6).deals) == 1


def test_a_count_after_the_next_contract_was_tapped_is_not_that_deals_play(ended):
    count(ended.tap("E contract 16", deal=2), CARDS[:8], "S", 3)
    assert (ended.deal["bid"], plays(ended.deal)) == (16, [])


def test_a_count_does_not_fill_in_for_a_card_that_was_missed():
    last = max(place for place, line in enumerate(PLAYED.lines) if " play " in line)
    scene, seat = Scene().watch(PLAYED.lines[:last]), PLAYED.lines[last][0]
    count(scene, [*CARDS[-8:], *CARDS[:4]], seat, 1)
    assert list(map(len, plays(scene.deal)))[6:] == [4, 3]
    assert len(scene.land("WJH", after=9).deals) == 2


def test_a_last_trick_that_is_picked_up_to_be_counted_stays_as_it_was_played():
    scene = Scene()
    for seen in Scene().watch(PLAYED.lines).seen[:-1]:
        scene.state.add(seen)
    scene.now, before = seen.at, scene.deal["tricks"]
    for card in CARDS[-4:]:
        scene.see("lifted", card, after=0.3)
    assert count(scene, CARDS[:-13:-1], "E", 1).deal["tricks"] == before


def test_misread_cards_in_a_count_are_no_reveal_pair_or_play():
    scene = Scene().tap("deal N").tap("W contract 17").land(TWO_TRICKS)
    count(scene, ["9H", "8H", {"QH": 0.4, "QD": 0.6}, "7H"], "W", 3)
    scene.see("turned-up", {"JC": 0.05, "JS": 0.95}, "W", after=0.5)
    deal = count(scene, ["7C", "8C", "9C"], "W", 0.5).deal
    assert (len(plays(deal)), deal["trump"], questions(deal)) == (2, None, ["unfinished"])


def test_hands_thrown_in_fill_no_trick_and_show_no_pair():
    scene = Scene().tap("deal N").tap("W contract 17").land("E9H").see("turned-up", "2S", "W")
    scene.land("N7S WQH S7H | NJC W8C").land("SKS", after=2).land("SQS", after=0.1)
    deal = scene.land("EAH", after=2.1).land("EAD EKD", after=0.3).see("cleared").deal
    assert {card for trick in plays(deal) for _, card in trick}.isdisjoint({"KS", "QS", "AH", "AD"})
    assert (deal["pair"], findings(deal)) == (None, [])
    assert plays(scene.land("W10D", after=9).deal) == [[("W", "10D")]]


def test_play_goes_on_after_a_look_at_the_last_trick_and_a_long_think():
    scene = count(Scene().land(TWO_TRICKS), ["JC", "7C", "8C", "9C"], "E", 2).see("cleared")
    assert [len(deal["tricks"]) for deal in scene.land("EJD", after=12).deals] == [3]


def test_a_card_that_turns_over_as_the_pack_is_gathered_does_not_spoil_the_next_deal(ended):
    ended.see("landed", "AS", ANY_SEAT, after=9).land("EJH", after=15).land("N7H W8H S9H |")
    assert plays(ended.deal) == [[("E", "JH"), ("N", "7H"), ("W", "8H"), ("S", "9H")]]


def test_quick_play_by_two_is_not_a_count():
    scene = Scene("twenty-nine-2")
    for trick in ("SJH N7H", "S9H N8H", "SAH NQH"):
        scene.land(trick, after=0.5).see("cleared", after=0.4)
    assert len(plays(scene.deal)) == 3


def test_a_stored_deal_is_settled_once_whatever_is_counted_after_it(ended, tmp_path):
    count(count(ended, CARDS[:12], "N", 2), CARDS[12:], "E", 8)
    with quick_log(tmp_path / "m.db") as log:
        match = Match(log, log.start(ended.state.setup))
        for seen in ended.seen:
            match.add(Entry(new_id(), seen))
        assert Match(log, 1).state.verdict().to_json()["deals"] == ended.deals[:1]
    assert sum(isinstance(entry.body, Settled) for entry in match.entries) == 1


def test_the_first_edition_still_takes_a_count_for_a_deal(ended):
    state = MatchState(ended.state.setup, tuning=EDITIONS[FIRST_EDITION])
    for seen in count(ended, CARDS[:8], "N", 9).seen:
        state.add(seen)
    assert len(state.deals()) == 2


def test_random_evenings_are_followed_as_if_nobody_counted():
    """A pile of one trick that is badly seen can still pass for a lead, for a while."""
    total = Counter()
    for seed in range(1000, 1030):
        total.update(Evening(seed).marks())
    assert total["the same"] >= 29
    assert min(total.values()) >= 27


def test_hands_that_show_one_card_or_fall_wide_are_thrown_in_with_the_rest():
    scene = Scene().land(TWO_TRICKS).land("WAS", after=2)
    scene.see("shown", "AH", "N", after=0.3).see("shown", "JH", "N", after=0)
    scene.land("EKD", after=0.6).land("EAD", after=0)
    scene.see("shown", "8S", "S", after=0.5).see("shown", "10C", "S", after=0)
    assert len(plays(scene.deal)) == 2


def test_a_play_that_was_read_as_two_cards_is_no_hand_once_its_trick_is_swept():
    scene = Scene().land("E9H N8H WQH S7H").see("landed", {"10H": 0.9}, "S", after=0).see("cleared")
    scene.land("NAH", after=1).land("NKS", after=0).land("WKD", after=1).land("WJD", after=0)
    assert plays(scene.deal) == [[("E", "9H"), ("N", "8H"), ("W", "QH"), ("S", "7H")]]
