"""How far into the video the players may see, now that any picture may show a hand (P7)."""

from random import Random

import pytest

from referee.desk.public_video import public_until
from referee.entries import Freeze
from referee.inference.tuning import Tuning
from referee.match.state import MatchState
from support.players import play_deal
from support.scenes import Scene

A_MINUTE, MUCH_LATER = 61, 700
DEAL = [line.split() for line in play_deal(Random(1), "NWSE", "N").lines]
PLAYS = [words[0] + words[2] for words in DEAL if words[1] == "play"]


def played(scene, first, last):
    """These cards of the deal, with each whole trick swept."""
    for place in range(first, last):
        scene.land(PLAYS[place] + " |" * (place % 4 == 3))
    return scene


def last_card(scene):
    return max(seen.at for seen in scene.seen if seen.kind == "landed")


@pytest.fixture
def scene():
    return Scene().tap("deal N").tap("W contract 17")


def test_a_deal_opens_with_its_last_card_and_the_next_stays_closed(scene):
    assert public_until(played(scene, 0, 31).state, MUCH_LATER) == 0
    end = last_card(played(scene, 31, 32)) + 2
    assert public_until(scene.state, 0) == end
    played(scene.see("dealt", after=10), 0, 20)
    assert public_until(scene.state, 0) == public_until(scene.state, MUCH_LATER) == end


def test_the_video_stops_at_the_next_deals_first_card_however_soon_that_comes(scene):
    end = last_card(played(scene, 0, 32))
    scene.tap("deal W", deal=2).land("SJH", after=0.3)
    assert public_until(scene.state, 0) == last_card(scene) < end + 2


def test_a_long_think_does_not_shorten_the_video_of_a_whole_deal(scene):
    played(scene, 0, 13).now += 45
    assert public_until(played(scene, 13, 32).state, 0) == last_card(scene) + 2


@pytest.mark.parametrize(
    "seem_to_end",
    [
        lambda scene: scene.tap("S concede"),
        lambda scene: scene.tap("redeal"),
        lambda scene: scene.tap("deal W", deal=2),
        lambda scene: scene.see("dealt", after=9),
    ],
    ids=["a concession", "a void", "the next deal", "the camera"],
)
def test_a_deal_that_only_looks_ended_stays_closed_while_cards_are_played(scene, seem_to_end):
    seem_to_end(played(scene, 0, 12))
    for place in range(12, 28):
        assert scene.state.has_ended(1)
        assert public_until(scene.state, 20) == 0
        played(scene, place, place + 1)


def test_a_thunee_that_seems_caught_stays_closed_while_cards_are_played():
    scene = Scene("thunee").tap("deal N").tap("E thunee").land("E9H NJH WQH SKH | NAS")
    assert scene.state.has_ended(1)
    assert public_until(scene.state, 20) == 0


def test_a_deal_that_ended_early_opens_after_a_minute_unless_play_is_frozen(scene):
    played(scene, 0, 12).tap("S concede")
    assert public_until(scene.state, A_MINUTE) == last_card(scene) + 2
    scene.state.add(Freeze(1))
    assert public_until(scene.state, MUCH_LATER) == 0


def test_a_deal_that_ended_early_opens_once_its_cards_come_round_again(scene):
    end = last_card(played(scene, 0, 16).tap("S concede")) + 2
    played(scene.see("dealt", after=10), 0, 2)
    assert public_until(scene.state, 0) == end


@pytest.mark.parametrize("cards", [1, 6])
@pytest.mark.parametrize(("tuning", "deals"), [(Tuning(counting=None), 1), (Tuning(), 2)])
def test_the_next_deal_is_not_shown_with_the_one_before_noticed_or_not(cards, tuning, deals):
    scene = Scene()
    scene.state = MatchState(scene.state.setup, tuning=tuning)
    scene.tap("deal N").tap("W contract 17")
    end = last_card(played(scene, 0, 12).tap("S concede")) + 2
    scene.now += 10
    played(scene, 20, 20 + cards)
    assert len(scene.deals) == deals and public_until(scene.state, A_MINUTE) == end


def test_the_next_deals_lead_does_not_stand_in_for_a_last_card_that_was_missed(scene):
    end = last_card(played(scene, 0, 31)) + 2
    scene.land(PLAYS[31], after=30)
    assert scene.state.has_ended(1) and public_until(scene.state, A_MINUTE) == end
    assert public_until(scene.state, MUCH_LATER) == last_card(scene) + 2


def test_what_is_seen_after_a_frozen_deal_was_ruled_on_is_not_shown_with_it(scene):
    end = last_card(played(scene, 0, 12).tap("S concede")) + 2
    scene.state.add(Freeze(1))
    played(scene, 0, 8).state.add(Freeze(1, frozen=False))
    assert public_until(scene.state, A_MINUTE) == end
