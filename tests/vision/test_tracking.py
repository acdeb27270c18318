"""What the tracker promises, on short scenes of evidence with no model and no video."""

from cmath import rect
from itertools import count
from math import radians, sin

import pytest

from referee.cards import Card
from referee.observations import Seen
from referee_vision.evidence import Evidence, SeenBack, SeenIndex
from referee_vision.tracking.plays import PlayList
from referee_vision.tracking.tracker import Tracker
from support.misreading import chances_of
from support.sighting import INDEX, SPAN, Projection

LENGTH, FRAME = 100, 1 / 15  # pixels, and seconds
PICTURE = Projection((1280, 960), 640 + 480j, LENGTH)
HAND = ("JS", "9S", "AH", "10D", "KC")
TOWARDS = {"N": -1j, "W": -1, "S": 1j, "E": 1}  # as the manual says: North at the top, West at left


class Film:
    """Places are in card lengths from the middle, with South at 1j."""

    def __init__(self, lying=()):
        self.now, self.told, self.list, self._ids = 0, [], PlayList(), count(1)
        self.indices, self.backs, self.arms = {}, [], {}
        for card, at in lying:
            self.put(card, at)
        self.tracker = Tracker(self._evidence())
        self.wait(2.5)

    def _evidence(self, **more):
        indices, arms = list(self.indices.values()), list(self.arms.values())
        return Evidence(self.now, PICTURE.size, LENGTH, indices, self.backs, (), arms, **more)

    def frame(self, **more):
        self.now += FRAME
        self.told += self.tracker.update(self._evidence(**more))
        self.list.update(self.tracker)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.frame()

    def put(self, card, at, turn=1, touched=False):
        """Shows a card, or slides it if it is already in view."""
        place = PICTURE.point(at + INDEX * turn), 1j * SPAN * turn * LENGTH, PICTURE.point(at)
        chances = chances_of({Card.parse(card): 1})
        index = SeenIndex(next(self._ids), *place, chances, 0.8, 2, self.now, touched=touched)
        if old := self.indices.get(card):
            index = index._replace(id=old.id, slid_at=self.now)
        self.indices[card] = index

    def fan(self, at, cards=HAND):
        """South's hand."""
        self.arms["fan"] = PICTURE.arm(PICTURE.point(at), 1j)
        for place, card in enumerate(cards):
            turn = rect(1, 0.22 * (place - 2))
            self.put(card, at + 0.42j - 0.42j * turn, turn, touched=True)

    def reach(self, way, to, back=False):
        for share in (0.2, 0.4, 0.6, 0.8, 1) if back else (1, 0.75, 0.5, 0.25, 0):
            self.arms["playing"] = PICTURE.arm(PICTURE.point(to + way * (0.2 + 3 * share)), way)
            self.frame()
        if back:
            del self.arms["playing"]

    def let_go(self, card, way, at):
        self.indices[card] = self.indices[card]._replace(touched=False)
        self.reach(way, at, back=True)
        self.wait(1)

    def play(self, card, way, at):
        self.reach(way, at)
        self.put(card, at, touched=True)
        self.frame()
        self.let_go(card, way, at)

    def reports(self, *kinds):
        return [seen for seen in self.told if seen.kind in kinds]

    @property
    def plays(self):
        return [(str(seen.card), seen.seat) for seen in self.reports(Seen.LANDED)]

    @property
    def cards(self):
        return {str(seen.likeliest) for seen in self.told if seen.cards}


@pytest.mark.parametrize("out", [3, 1.5])
@pytest.mark.parametrize("sway", [0, 0.08])
def test_a_fan_is_never_reported_however_still_and_however_near_the_trick(out, sway):
    film = Film()
    film.fan(out * 1j)
    for _ in range(150):
        if sway:
            film.fan(out * 1j + sway * sin(2 * film.now))
        film.frame()
    film.indices.clear()
    film.wait(3)
    assert film.told == []


@pytest.mark.parametrize("seat", TOWARDS)
def test_a_card_is_a_play_when_it_is_let_go(seat):
    film, way = Film(), TOWARDS[seat]
    film.reach(way, 0.3 * way)
    film.put("JH", 0.3 * way, touched=True)
    came = film.now
    film.wait(0.4)
    assert film.told == []
    film.let_go("JH", way, 0.3 * way)
    assert film.plays == [("JH", seat)]
    assert film.told[0].at == pytest.approx(came, abs=0.1)


def souths_chance(seen_in_hand, at):
    """For a card that no arm is seen to bring."""
    film = Film()
    film.fan(3j, HAND if seen_in_hand else HAND[1:])
    film.wait(3)
    film.indices.pop("JS", None)
    film.wait(0.6)
    film.put("JS", at)
    film.wait(1.5)
    (landed,) = film.reports(Seen.LANDED)
    return landed.seats["S"]


def test_a_card_seen_in_a_hand_settles_an_unclear_seat():
    between_south_and_east = 0.6 + 0.7j
    assert souths_chance(False, between_south_and_east) < 0.6
    assert souths_chance(True, between_south_and_east) > 0.9


@pytest.mark.parametrize("at", [0, 0.5, -0.5j])
def test_but_by_itself_it_makes_no_seat_clear(at):
    assert souths_chance(False, at) < souths_chance(True, at) < 0.9


def test_a_card_that_is_sorted_is_not_reported():
    film = Film()
    film.fan(2.2j)
    film.wait(3)
    for step in range(24):
        film.put("AH", 2.2j + (0.6 - 0.8j) * sin(step * 0.136), touched=True)
        film.frame()
    film.wait(3)
    assert film.told == []


def test_a_card_that_hovers_over_the_trick_is_no_play():
    film = Film()
    film.reach(1j, 0.3j)
    for step in range(18):
        film.put("QD", 0.3j + 0.03 * sin(step), touched=True)
        film.frame()
    del film.indices["QD"]
    film.reach(1j, 0.3j, back=True)
    film.wait(1)
    film.play("JH", 1j, 0.5j)
    assert film.plays == [("JH", "S")]
    assert [str(play.card) for play in film.list.plays()] == ["JH"]


@pytest.mark.parametrize("degrees", [-35, 35])
def test_the_seats_follow_the_dealt_piles_of_a_turned_table(degrees):
    film, turn = Film(), rect(1, radians(degrees))
    ways = {seat: way * turn for seat, way in TOWARDS.items()}
    piles = enumerate(ways.values())
    film.backs = [SeenBack(id_, PICTURE.point(2.6 * way), film.now) for id_, way in piles]
    film.wait(2)
    assert len(film.reports(Seen.DEALT)) == 1
    for seat, way in film.tracker.weigher.seats.towards.items():
        assert abs(way - ways[seat]) < radians(12)
    film.backs = []
    film.wait(4)
    for card, way in zip(HAND, ways.values(), strict=False):
        film.play(card, way, 0.8 * way)
    assert film.plays == list(zip(HAND, ways, strict=False))


def test_a_lost_table_is_told_once_and_play_is_followed_afterwards():
    film = Film()
    film.play("JH", 1j, 0.5j)
    film.indices.clear()
    film.frame(table_lost=True, after_gap=True)
    film.wait(3)
    film.play("9H", -1j, -0.5j)
    assert [seen.kind for seen in film.told] == [Seen.LANDED, Seen.MOVED, Seen.LANDED]
    assert film.told[0].mark != film.told[-1].mark


def test_a_gap_is_told_once_and_what_lies_on_the_table_is_not_played_again():
    film = Film()
    film.play("JH", 1j, 0.5j)
    film.frame(after_gap=True)
    film.wait(2)
    assert [seen.kind for seen in film.told] == [Seen.LANDED, Seen.GAP]


def test_the_list_of_plays_leaves_out_what_lay_there_at_the_start():
    film = Film(lying=[("AS", -0.8)])
    film.play("JH", 1j, 0.6 + 0.5j)
    assert "AS" in film.cards
    assert [(str(play.card), play.seat) for play in film.list.plays()] == [("JH", "S")]


def held_out(*cards):
    film = Film()
    for step in range(24):
        film.fan(2j + 0.01 * step, cards)
        film.frame()
    film.indices.clear()
    film.wait(2)
    return film.cards


def test_a_pair_that_is_held_out_is_reported_and_any_other_two_cards_are_not():
    assert held_out("KH", "QH") == {"KH", "QH"}
    assert held_out("KH", "QS") == held_out("9H", "JH") == set()


def test_the_last_card_of_a_fan_stays_private_when_its_hand_rests():
    film = Film()
    film.fan(3j)
    film.wait(3)
    film.indices.clear()
    film.put("JS", 0.8 + 2.4j, touched=True)
    film.wait(4)
    assert film.told == []


def test_a_card_that_is_swept_up_with_the_trick_before_it_is_let_go_is_a_play():
    film = Film()
    film.play("JH", -1j, -0.6j)
    film.reach(1j, 0.6j)
    film.put("9H", 0.6j, touched=True)
    film.wait(0.4)
    film.indices.clear()
    film.wait(2)
    assert film.plays == [("JH", "N"), ("9H", "S")]
    assert len(film.reports(Seen.CLEARED)) == 1


def test_a_trump_card_is_turned_up_though_it_was_seen_in_a_hand_before_it_was_laid():
    film = Film()
    film.fan(3j)
    film.wait(2)
    del film.indices["KC"]
    film.wait(1)
    film.backs = [SeenBack(1, PICTURE.point(2 + 2j), film.now)]
    film.wait(4)
    film.backs = []
    for step in range(8):
        film.put("KC", 1.6 + 1.6j + 0.02 * step, touched=True)
        film.frame()
    del film.indices["KC"]
    film.wait(2)
    assert [str(seen.card) for seen in film.reports(Seen.TURNED_UP)] == ["KC"]


@pytest.mark.parametrize(("card", "reported"), [("3D", {"3D"}), ("KD", set())])
def test_of_the_cards_held_out_beside_the_trick_only_a_spare_is_reported(card, reported):
    film = Film()
    for step in range(8):
        film.put(card, 2.2 + 1.6j + 0.01 * (step > 3), touched=True)
        film.frame()
    del film.indices[card]
    film.wait(2)
    assert film.cards == reported


def test_a_trump_card_is_turned_up_where_it_lay_though_a_resting_hand_touches_it():
    film = Film()
    film.fan(3j)
    film.backs = [SeenBack(1, PICTURE.point(2 + 2j), film.now, free=False)]
    film.wait(3)
    del film.indices["KC"]
    film.wait(1)
    film.put("KC", 2 + 2j, touched=True)
    film.backs = []
    film.wait(2)
    assert [str(seen.card) for seen in film.reports(Seen.TURNED_UP)] == ["KC"]
