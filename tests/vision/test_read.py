import json
import runpy
from pathlib import Path
from random import Random

import cv2
import numpy as np
import pytest

from referee.cards import ALL_CARDS, Card
from referee_models.drawing.art import NO_ART
from referee_models.drawing.backs import draw_back
from referee_models.drawing.faces import LENGTH, Pack, draw_face
from referee_models.drawing.paint import lay, placement
from referee_models.drawing.tables import draw_wood
from referee_models.layout import WEIGHTS
from referee_vision.reading.photos import SURE, name_cards
from support.helpers import assert_refused


def spread(cards, length=150, angle=0.4):
    """Cards in a row on a table; None lies face down."""
    rng = Random(3)
    pack, pitch = Pack.invent(rng), round(length * 1.4)
    table = draw_wood(rng, pitch * len(cards), pitch)
    for place, card in enumerate(cards):
        sprite = draw_face(rng, card, pack, NO_ART).sprite if card else draw_back(rng, pack, NO_ART)
        middle, at = (pack.width / 2, LENGTH / 2), ((place + 0.5) * pitch, pitch / 2)
        lay(table, sprite, placement(middle, at, angle, length / LENGTH), 0.3)
    return table


def names(detector, picture):
    return sorted(one.card for one in name_cards(detector, picture) if one.confidence >= SURE)


def test_all_52_cards_are_named_once_each(detector):
    for first in range(0, 52, 4):
        cards = ALL_CARDS[first : first + 4]
        assert names(detector, spread(cards)) == sorted(cards)


@pytest.mark.parametrize("length", [100, 300, 1100])
def test_no_hint_of_size_is_needed(detector, length):
    assert names(detector, spread([Card("J", "H")], length)) == [Card("J", "H")]


def king_and_ace(angle, scale, offset, corner_only):
    """A king of clubs photographed close, with an ace of spades or just its index laid on it."""
    rng, size = Random(3), 2.5
    pack, table = Pack.invent(rng), draw_wood(rng, 1200, 1200)
    king, ace = (draw_face(rng, Card(*card), pack, NO_ART).sprite for card in ("KC", "AS"))
    lay(table, king, placement((pack.width / 2, LENGTH / 2), (600, 600), angle, size), 0.3)
    if corner_only:
        right, bottom = (round(2 * pack.suit_at[0]), round(pack.suit_at[1] + pack.suit_size[1]))
        ace = ace[:bottom, :right].copy()
    at = np.add(600, offset).tolist()
    lay(table, ace, placement(pack.rank_at, at, angle + 0.2, size * scale), 0)
    return table


@pytest.mark.parametrize("angle", [0, 2.0])
def test_an_index_in_a_court_cards_picture_is_no_card(detector, angle):
    picture = king_and_ace(angle, 0.5, (40, -60), corner_only=True)
    spotted = detector.spot(picture, 1).indices
    assert any(index.card == Card("A", "S") and index.genuine > 0.9 for index in spotted)
    assert [one.card for one in name_cards(detector, picture)] == [Card("K", "C")]


@pytest.mark.parametrize(
    ("scale", "corner_only"), [(1, False), (1, True), (0.6, False)], ids=["on top", "fan", "small"]
)
def test_a_card_that_lies_on_another_is_still_read(detector, scale, corner_only):
    picture = king_and_ace(2.0, scale, (40, -60), corner_only)
    assert names(detector, picture) == sorted([Card("K", "C"), Card("A", "S")])


def test_six_and_nine_are_never_confused(detector):
    for degrees in range(0, 360, 15):
        picture = spread([Card("6", "S"), Card("9", "D")], angle=np.radians(degrees))
        assert names(detector, picture) == [Card("6", "S"), Card("9", "D")]


@pytest.mark.parametrize("picture", [spread([None, None]), np.zeros((1, 1, 3), np.uint8)])
def test_a_picture_with_no_face_up_card_gives_none(detector, picture):
    assert names(detector, picture) == []


def test_read_prints_json_and_draws_its_readings(run, tmp_path):
    picture = spread([Card("10", "C")], 300)
    (tmp_path / "তাস.png").write_bytes(cv2.imencode(".png", picture)[1].tobytes())
    reading = json.loads(run("read", "তাস.png", "--json", "--draw", "out").stdout)
    assert (reading["file"], [one["card"] for one in reading["cards"]]) == ("তাস.png", ["10C"])
    drawn = cv2.imdecode(np.fromfile(tmp_path / "out/তাস.read.jpg", np.uint8), cv2.IMREAD_COLOR)
    assert (cv2.absdiff(drawn, picture).max(2) > 80).sum() > 500


@pytest.mark.parametrize("saved", [b"", b"not a picture", b"\x89PNG\r\n\x1a\n broken"])
def test_an_unreadable_picture_is_named_and_the_others_are_still_read(run, tmp_path, saved):
    (tmp_path / "bad.png").write_bytes(saved)
    cv2.imwrite(str(tmp_path / "good.jpg"), spread([Card("A", "S")]))
    result = run("read", "bad.png", "good.jpg")
    assert_refused(result, "bad.png is not a picture")
    assert result.stdout == "good.jpg: AS\n"


def test_a_model_that_is_not_a_finder_is_refused(run):
    assert_refused(run("read", "a.jpg", "--model", "none.onnx"), "no model at none.onnx")
    assert_refused(run("read", "a.jpg", "--model", WEIGHTS / "reader.onnx"), "not a finder")


def test_the_weights_are_small_enough_to_ship():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 10_000_000


def test_real_photographs_are_read(shared, tries, tmp_path):
    lines = (shared / "photos/labels.jsonl").read_text("utf-8").splitlines()
    labels = map(json.loads, Random(1).sample(lines, tries(len(lines))))
    chosen = ({**label, "file": str(shared / "photos" / label["file"])} for label in labels)
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, chosen)), "utf-8")
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/measure_photos.py"))
    precision, recall = script["measure"](tmp_path, [])
    assert precision >= 0.995
    assert recall >= 0.99
