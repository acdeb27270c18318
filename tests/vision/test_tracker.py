"""The tracker, given sightings and no model."""

import numpy as np

from referee.cards import ALL_CARDS, Card
from referee_vision.following.tracker import Tracker
from referee_vision.reading.sightings import Back, Index, Sightings

CENTRE = np.array([960.0, 540.0])
NORTH, EAST, ASIDE = (0, -140), (150, 0), (-480, -200)


def corners(name, offset, chance=0.99):
    chances = np.full(52, (1 - chance) / 51)
    chances[ALL_CARDS.index(Card.parse(name))] = chance
    centre = CENTRE + offset
    return [
        Index(
            centre + np.multiply(way, (-50, -70)),
            centre + np.multiply(way, (-50, -48)),
            centre,
            0.8,
            chances,
        )
        for way in (1, -1)
    ]


def follow(*spells):
    """Each spell is (seconds, indices, places of backs)."""
    tracker, now, seen = Tracker(1920, 1080), 0, []
    for seconds, indices, *backs in spells:
        for _ in range(round(seconds / 0.125)):
            now += 0.125
            sightings = Sightings(indices, [Back(CENTRE + place) for place in backs])
            seen += tracker.update(sightings, now, lambda point: True)
    return [" ".join(str(part) for part in (o.kind, o.likeliest, o.side) if part) for o in seen]


def test_two_corners_are_one_card_with_a_side():
    lead = corners("JH", NORTH)
    seen = follow((1, lead), (1, lead + corners("7H", EAST)), (1, []))
    assert seen == ["landed JH N", "landed 7H E", "cleared"]


def test_a_card_that_hovers_and_is_withdrawn_is_no_play():
    assert follow((0.375, corners("JH", NORTH)), (0.5, []), (1, corners("9H", NORTH))) == [
        "landed 9H N"
    ]


def test_a_nudged_card_is_no_new_play():
    assert follow((1, corners("JH", NORTH)), (1, corners("JH", (40, -110)))) == ["landed JH N"]


def test_a_card_hidden_by_a_hand_is_no_new_play():
    lead, second = corners("JH", NORTH), corners("7H", EAST)
    seen = follow((1, lead), (1, lead + second), (3, second), (1, lead + second))
    assert seen == ["landed JH N", "landed 7H E"]


def test_a_clear_corner_outweighs_a_misread_one():
    both = [corners("8H", NORTH)[0], corners("3H", NORTH, chance=0.5)[1]]
    assert follow((2, both)) == ["landed 8H N"]


def test_a_card_is_turned_up_only_where_one_lay_face_down():
    assert follow((2, [], ASIDE), (1, corners("2S", ASIDE))) == ["turned-up 2S W"]
    assert follow((2, []), (1, corners("2S", ASIDE))) == ["shown 2S W"]


def test_piles_on_opposite_sides_are_a_deal_and_one_pile_is_not():
    assert follow((2, []), (2, [], (0, -400), (0, 400))) == ["dealt"]
    assert follow((2, []), (5, [], (0, -400)), (2, [], (0, -400), (0, 400))) == []
