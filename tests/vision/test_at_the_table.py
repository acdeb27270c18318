"""What goes wrong at real tables, acted out on the simulated one and followed by the real model."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from referee import parse_record
from referee.cards import Card
from referee.events import Verb
from referee.match.calls_file import VISIBLE_VERBS
from referee.observations import Seen
from referee_models.drawing.paint import placement
from referee_vision.pipeline import Pipeline
from referee_vision.simulator.film import shoot
from referee_vision.simulator.habits import LOOSE, TIDY
from referee_vision.simulator.room import any_room, tidy_room
from referee_vision.simulator.script import Script
from referee_vision.simulator.stage import MovingThing
from support.helpers import SHORT_DEAL, findings, plays, questions
from support.marking import marks, with_calls, without
from support.players import play_deal, record_of

SHORT = parse_record(SHORT_DEAL)
TRUE = SHORT.judge().to_json()["deals"][0]
FIRST_TRICK = parse_record(SHORT_DEAL.partition("E play JD")[0])
HEAPED = replace(TIDY, out=LOOSE.out, scatter=LOOSE.scatter, askew=LOOSE.askew)
AFTER_DEALING = 5.2  # seconds; a test that does not turn on the dealing leaves it out


@cache
def usual_room():
    """Each test is given a shallow copy, so it may replace a field but not change one in place."""
    return tidy_room(3, size=(1120, 630))


class FilmedTable:
    def __init__(self, detector, record=SHORT, habits=TIDY, start=AFTER_DEALING, **room):
        self.detector, self.room = detector, replace(usual_room(), **room)
        self.script, self.start = Script(record, 3, habits, self.room.edges), start
        self.plays = [event for event in self.script.timed.deals[0] if event.verb is Verb.PLAY]

    def thing(self, card):
        return next(thing for thing in self.script.things if thing.what == Card.parse(card))

    def observations(self):
        pipeline = Pipeline(self.detector)
        return [
            seen
            for frame in shoot(self.script, self.room, self.start)
            for seen in pipeline.see(frame)
        ]

    def deal(self, observations=None):
        record = with_calls(
            observations or self.observations(), without(self.script.timed, VISIBLE_VERBS)
        )
        (deal,) = record.judge().to_json()["deals"]
        return deal


def assert_followed(deal):
    assert (plays(deal), deal["trump"], questions(deal)) == (plays(TRUE), "S", [])
    assert findings(deal) == findings(TRUE)


@pytest.fixture
def table(detector):
    return lambda *arguments, **room: FilmedTable(detector, *arguments, **room)


@pytest.mark.parametrize(
    "habits",
    [
        "toss cover",
        "snatch",
        "nudge look_back",
        "hover_card trump_flashed",
        "hover_hand trump_in_middle",
        "early_lead sweep_past",
    ],
)
def test_a_habit_adds_no_play_and_loses_none(table, habits):
    assert_followed(
        table(SHORT, replace(HEAPED, **dict.fromkeys(habits.split(), 1)), start=0).deal()
    )


def test_cards_played_two_at_once_are_seated_and_an_unclear_seat_only_asks(table):
    filmed = table(SHORT, replace(HEAPED, at_once=1, snatch=1))
    observations = filmed.observations()
    true_seats = {play.card: play.seat for play in filmed.plays}
    landed = [seen for seen in observations if seen.kind is Seen.LANDED]
    assert {seen.card: max(seen.seats, key=seen.seats.get) for seen in landed} == true_seats
    assert plays(filmed.deal(observations)) == plays(TRUE)

    # The film's own chances lie near the border of doubt, so they are put on each side of it.
    sure = {card: {seat: 1} for card, seat in true_seats.items()}
    unsure = {Card("9", "H"): {"E": 0.8, "N": 0.2}, Card("8", "H"): {"N": 0.8, "E": 0.2}}

    def deal_with(seats):
        return filmed.deal(
            [replace(seen, seats=seats.get(seen.card, seen.seats)) for seen in observations]
        )

    assert_followed(deal_with(sure))
    doubted = deal_with(sure | unsure)
    assert (plays(doubted), findings(doubted)) == (plays(TRUE), [])
    assert "it was not clear who played 9♥" in doubted["questions"][0]["sentence"]


def test_in_a_heap_the_arm_shows_a_card_out_of_turn(table):
    record = parse_record(
        SHORT_DEAL.replace("trick E 9H 8H QH 7C", "E play 9H\nW play QH\nN play 8H\nS play 7C")
    )
    deal = table(record, replace(TIDY, out=(0, 0), askew=1.1)).deal()
    assert findings(deal) == [("out-of-turn", "W", 1), *findings(TRUE)]


def test_a_card_that_was_never_seen_is_inferred_and_counted_tricks_are_no_plays(table):
    record = parse_record(record_of("NWSE", [play_deal(Random(1), "NWSE", "N")]))
    filmed = table(
        record, replace(HEAPED, count_tricks=1, toss_last_trick=1, early_gather=0.5), start=0
    )
    unseen = filmed.plays[5].card
    filmed.script.things = [thing for thing in filmed.script.things if thing.what != unseen]
    deal = filmed.deal()
    assert (plays(deal), findings(deal)) == (plays(record.judge().to_json()["deals"][0]), [])
    assert deal["tricks"][1]["plays"][1]["inferred"]


def test_several_winners_laid_down_ask_about_a_claim(table):
    filmed = table(parse_record(SHORT_DEAL.rpartition("trick W")[0] + "W claim"))
    filmed.script.timed = without(filmed.script.timed, [Verb.CLAIM])
    deal = filmed.deal()
    assert (plays(deal), findings(deal), questions(deal)) == (plays(TRUE)[:2], [], ["claim"])
    assert deal["questions"][0]["seat"] == "W"


@pytest.mark.parametrize("fault", ["mirrored", "clockwise"])
def test_a_table_that_goes_the_other_way_gets_one_question_and_no_findings(table, fault):
    filmed = table(mirrored=fault == "mirrored")
    if fault == "clockwise":
        for thing in filmed.script.things:
            thing.poses = [p._replace(at=p.at * (-1, 1), angle=-p.angle) for p in thing.poses]
    deal = filmed.deal()
    assert (plays(deal), findings(deal)) == (plays(TRUE), [])
    assert questions(deal) == ["unfinished", "set-up"]  # the revoke no longer ends the deal


def test_two_identical_cards_far_apart_are_a_faulty_pack(table):
    filmed = table()
    filmed.script.things.append(MovingThing(Card("9", "H")).go(0, np.array([-4, 1.8])).go(99))
    deal = filmed.deal()
    assert (plays(deal), findings(deal)) == (plays(TRUE), [])
    assert "Is the pack faulty? 9♥" in deal["questions"][-1]["sentence"]


def glare_on(filmed, card, corners):
    _, at, angle = filmed.thing(card).poses[1]
    place = filmed.room.view @ placement((0, 0), at, angle, 1)
    spots = [(-0.26, -0.35, 1), (0.26, 0.35, 1), (0.26, -0.35, 1), (-0.26, 0.35, 1)][:corners]
    filmed.room.glare = [((place @ spot)[:2], filmed.room.card_length * 0.2) for spot in spots]
    return filmed


def test_glare_on_one_index_leaves_the_other(table):
    assert plays(glare_on(table(FIRST_TRICK), "8H", 1).deal())[0] == plays(TRUE)[0]


def test_glare_on_every_index_is_a_question_and_the_next_trick_is_unharmed(table):
    deal = glare_on(table(), "8H", 4).deal()
    assert plays(deal)[0] == [("E", "9H"), ("N", None), ("W", "QH"), ("S", "7C")]
    assert (plays(deal)[1][0], "card" in questions(deal)) == (("E", "JD"), True)


def test_the_light_halves_and_the_camera_is_knocked_mid_trick(table):
    filmed = table()
    filmed.room.lights = [(filmed.plays[1].at + 0.3, 0.5)]
    filmed.room.knocks = [(filmed.plays[9].at + 0.3, np.array([30, -25, 0.02]))]
    assert_followed(filmed.deal())


def test_the_trick_area_and_card_size_are_found_wherever_they_are(table):
    room = tidy_room(3, size=(980, 550))
    view = placement((0, 0), (620, 560), 0, room.card_length)
    cloth = tidy_room(3, size=(1920, 1080)).cloth
    assert_followed(table(size=(1920, 1080), card_length=100, view=view, cloth=cloth).deal())


def test_both_corners_are_one_card_which_lands_once_and_on_time(table):
    filmed = table()
    landed = [seen for seen in filmed.observations() if seen.kind is Seen.LANDED]
    assert [(seen.card, seen.seat) for seen in landed] == [(p.card, p.seat) for p in filmed.plays]
    assert all(abs(s.at - p.at) < 0.15 for s, p in zip(landed, filmed.plays, strict=True))


def test_a_whole_loose_deal_in_any_room(detector):
    record = parse_record(record_of("NWSE", [play_deal(Random(2), "NWSE", "N", "revoke")]))
    filmed, room = FilmedTable(detector, start=0), any_room(2)
    filmed.room, filmed.script = room, Script(record, 2, LOOSE, room.edges)
    got = marks(filmed.script.timed, filmed.observations())
    assert (got["perfect"], got["found"], got["questions"]) == (1, 1, 0)
