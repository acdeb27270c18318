"""A camera that has lost the table accuses nobody until the seats are vouched for."""

from dataclasses import replace
from random import Random

import pytest

from referee import format_record, parse_record
from referee.entries import Entry, Freeze, Tap
from referee.match.match import Match
from referee.match.state import MatchState
from referee.record.lines import read_event
from referee.store.checking import faults
from referee.store.log import new_id
from support.helpers import findings, questions
from support.noisy_matches import quick_log
from support.players import play_deal
from support.scenes import Scene

TURNED = dict(zip("NWSE", "WSEN", strict=True))
REVOKE = "E9H N8C WQH S7H | EJH N8H WKH S10H |"


def watch(scene, number, cheat=None, turned=False, moved_at=None, named=False):
    """One whole deal, perhaps with the picture a quarter turn round from some line on."""
    dealer = "NWSE"[(number - 1) % 4]
    attempts = (play_deal(Random(seed), "NWSE", dealer, cheat) for seed in range(number, 99))
    played = next(one for one in attempts if bool(one.findings) == bool(cheat))
    source = Scene()
    source.now = scene.now
    for place, seen in enumerate(source.watch(played.lines).seen):
        if place == moved_at:
            scene.see("moved", after=seen.at - scene.now - 0.1)
        if turned and place >= (moved_at or 0):
            seen = replace(seen, seats={TURNED[seat]: p for seat, p in seen.seats.items()})
        scene.state.add(seen)
        scene.now = seen.at
        for line in () if place else played.lines:
            if line.split()[1] == "contract" or (named and line.startswith("deal")):
                scene.tap(line, deal=number)
    return scene


def asked(scene):
    return [questions(deal).count("set-up") for deal in scene.deals]


def test_one_question_is_asked_however_the_seats_have_moved_round():
    scene = watch(Scene(), 1, turned=True, moved_at=18)
    assert not findings(scene.deal)
    assert questions(scene.deal).count("set-up") == 1
    assert "doubt" not in questions(scene.deal)
    assert "North at the top" in scene.deal["questions"][-1]["sentence"]


def test_a_later_offence_is_not_pinned_on_the_wrong_seat():
    scene = watch(Scene(), 1, turned=True, moved_at=18)
    for number in (2, 3, 4):
        watch(scene, number, "revoke", turned=True)
    assert not any(map(findings, scene.deals))
    assert asked(scene) == [0, 0, 0, 1]
    assert "doubt" in questions(scene.deal)


def test_a_first_lead_from_the_predicted_seat_vouches():
    scene = watch(watch(Scene(), 1).see("moved"), 2, "revoke")
    assert findings(scene.deal)
    assert asked(scene) == [0, 0]
    assert findings(watch(scene, 3, "revoke").deal)


def test_a_dealer_who_is_known_only_from_the_moved_camera_predicts_nothing():
    scene = Scene().see("moved")
    for number in (1, 2, 3):
        watch(scene, number, "revoke", turned=True)
    assert not any(map(findings, scene.deals))
    assert findings(watch(scene, 4, "revoke", named=True).deal)


def test_a_deal_that_was_played_out_before_the_move_keeps_its_finding():
    scene = watch(Scene(), 1, "revoke").see("moved")
    assert findings(scene.deal)
    assert asked(scene) == [1]


def test_a_person_vouches_for_the_deals_that_follow_until_the_next_move():
    scene = Scene().see("moved").tap("W contract 17").land(REVOKE).tap("seated")
    assert (findings(scene.deal), asked(scene)) == ([], [0])
    assert findings(scene.see("dealt", after=6).tap("W contract 17", deal=2).land(REVOKE).deal)
    assert (findings(scene.see("moved").deal), asked(scene)) == ([], [0, 1])


def test_an_answer_before_the_first_lead_counts_for_that_deal():
    scene = Scene().tap("W contract 17").see("moved").tap("seated").land(REVOKE)
    assert findings(scene.deal)


def test_cards_that_were_tapped_in_are_in_no_doubt():
    scene = Scene().see("moved").tap("deal N").tap("W contract 17")
    for place, play in enumerate(REVOKE.replace("|", "").split()):
        scene.tap(f"{play[0]} play {play[1:]}", trick=place // 4 + 1)
    assert findings(scene.deal)


@pytest.mark.parametrize("when", ["before dealing", "frozen", "seemingly dealt"])
def test_the_move_is_never_dropped(when):
    scene = Scene().tap("W contract 17")
    if when == "before dealing":
        scene.see("moved").see("dealt", after=6).land(REVOKE)
    elif when == "frozen":
        scene.land(REVOKE).state.add(Freeze(1, True))
        scene.see("moved")
    else:
        scene.land(REVOKE).see("dealt", after=2).see("moved", after=0.1).land("EJC")
    assert (findings(scene.deal), asked(scene)) == ([], [1])


def test_the_doubt_survives_export_and_import():
    scene = watch(watch(Scene(), 1, turned=True, moved_at=18), 2, "revoke", turned=True)
    record = parse_record(format_record(scene.state.record()))
    again = record.judge().to_json()["deals"]
    assert list(map(questions, again)) == list(map(questions, scene.deals))
    assert not any(map(findings, again))
    imported = MatchState(record.setup)
    for event in (event for deal in record.deals for event in deal):
        imported.add(event)
    imported.add(Tap(2, read_event(["seated"])))
    assert "set-up" not in questions(imported.verdict().to_json()["deals"][1])


def test_the_doubt_survives_storage(tmp_path):
    scene, bodies = Scene(), []
    scene.state.add = bodies.append
    watch(watch(scene, 1, turned=True, moved_at=18), 2, "revoke", turned=True)
    with quick_log(tmp_path / "m.db") as log:
        match = Match(log, log.start(scene.state.setup))
        for body in bodies:
            match.add(Entry(new_id(), body))
        again = Match(log, match.id)
        assert again.state.verdict() == match.state.verdict()
        assert again.state.draft_of(2).settlement.turn.moved
        deal = again.state.verdict().to_json()["deals"][1]
        assert not findings(deal)
        assert "set-up" in questions(deal)
        assert not faults(log)
