import json

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from referee import parse_record
from referee.cards import Card
from referee.games.registry import GAMES
from referee.observations import Seen
from referee_models import teaching
from referee_models.networks import Networks
from referee_models.teaching import PATCH_SIZE
from referee_vision.packs import taught_packs
from referee_vision.packs.commands import teach
from referee_vision.packs.examples import Example
from referee_vision.simulator.film import film, save_video
from referee_vision.simulator.room import tidy_room
from support.camera_process import reports_of
from support.helpers import assert_refused, plays
from support.spreads import in_rows, odd_room, spread

ROWS = in_rows(GAMES["twenty-nine"])


def test_a_check_names_the_missing_and_the_doubled(run, tmp_path):
    rows = [[{"9H": None, "KC": Card("7", "S")}.get(str(c), c) for c in row] for row in ROWS[::-1]]
    rows = [row[n:] + row[:n] for n, row in zip((0, 3, 5, 1), rows, strict=True)]  # in no order
    cv2.imwrite(str(tmp_path / "a.jpg"), spread(tidy_room(3).sprites, rows))
    checked = json.loads(run("pack", "a.jpg", "--json", "--draw", "b.jpg").stdout)
    assert (sorted(checked["missing"]), checked["twice"]) == (["9H", "KC"], ["7S"])
    assert (len(checked["good"]), checked["weak"]) == (30, [])
    assert cv2.imread(str(tmp_path / "b.jpg")).shape == cv2.imread(str(tmp_path / "a.jpg")).shape


def test_a_check_of_rows_in_order_names_foreign_cards_and_a_second_copy(run, tmp_path):
    rows = [[Card("K", "S") if str(card) == "AH" else card for card in row] for row in ROWS]
    cv2.imwrite(str(tmp_path / "a.jpg"), spread(tidy_room(3).sprites, rows))
    checked = json.loads(run("pack", "a.jpg", "--game", "thunee", "--json").stdout)
    assert sorted(checked["foreign"]) == sorted(rank + suit for rank in "78" for suit in "SHDC")
    assert (checked["twice"], checked["missing"], checked["weak"]) == (["KS"], ["AH"], [])
    told = run("pack", "a.jpg", "--game", "thunee").stdout
    assert "must be taken out" in told
    assert "KS, where AH belongs" in told


@pytest.mark.long
def test_a_taught_pack_is_read_in_play(run, tmp_path, monkeypatch):
    name = "../Club তাস"
    cv2.imwrite(str(tmp_path / "a.jpg"), spread(odd_room().sprites, ROWS))
    monkeypatch.setattr(teaching, "_CROPS", 1000)  # a fifth of the usual is enough for this pack
    taught = (
        CliRunner().invoke(teach, [name, str(tmp_path / "a.jpg")], catch_exceptions=False).stdout
    )
    assert "Before: 24 of 32" in taught
    assert "Now: 32 of 32" in taught
    assert taught_packs.names() == [name.lower()]

    record = parse_record("game twenty-nine\ndeal N\ntrick E 9H JH QH 7H")
    true = [("E", "9H"), ("N", "JH"), ("W", "QH"), ("S", "7H")]
    save_video(film(record, 3, room=odd_room(size=(1024, 576))), tmp_path / "a.mp4")

    def followed(*pack):
        printed = run("analyse", "a.mp4", "--game", "twenty-nine", "--json", *pack).stdout
        return plays(json.loads(printed)["deals"][0])

    assert followed() == [[("E", "9H"), ("N", "QH"), ("W", "JH"), ("S", "7H")]]
    assert followed("--pack", name.upper()) == [true]
    reports = reports_of(tmp_path / "a.mp4", pack=name, upload=True)  # which is read at full speed
    assert [(seen.seat, str(seen.card)) for seen in reports if seen.kind is Seen.LANDED] == true


def test_a_later_reader_learns_a_pack_again_from_its_pictures(monkeypatch):
    monkeypatch.setattr(teaching, "_CROPS", 100)  # how well it learns is tested above
    patches = np.random.default_rng(1).integers(0, 255, (2, PATCH_SIZE, PATCH_SIZE, 3), np.uint8)
    examples = [Example(patches[0], Card("J", "H")), Example(patches[1], Card("Q", "H"))]
    taught_packs.teach(first := Networks(), "red", examples)
    monkeypatch.setattr(teaching, "_STEPS", 5)  # so that a lesson which is learnt again differs

    taught_packs.use(same := Networks(), "red")
    np.testing.assert_array_equal(same.lesson, first.lesson)
    later = Networks()
    later.reader_hash = "another"
    taught_packs.use(later, "red")
    afresh = teaching.learn(Networks(), *zip(*examples, strict=True))
    np.testing.assert_allclose(later.lesson, afresh, atol=1e-6)
    assert not np.allclose(later.lesson, first.lesson, atol=1e-6)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (("pack", "bare.jpg"), "no cards were found"),
        (("pack", "none.jpg"), "none.jpg"),
        (("read", "bare.jpg", "--pack", "red"), "no pack called 'red'"),
        (("teach", " ", "bare.jpg"), "a pack needs a name"),
        (("teach", "red"), "give a SPREAD"),
        (("teach", "red", "bare.jpg", "--is", "QH"), "such as 12=QH"),
        (("teach", "red", "--match", "1"), "no database"),
    ],
)
def test_bad_input_is_refused(run, tmp_path, command, cause):
    cv2.imwrite(str(tmp_path / "bare.jpg"), np.full((360, 640, 3), (70, 105, 35), np.uint8))
    assert_refused(run(*command), cause)


def test_a_damaged_pack_is_named_and_left_alone(run, data_folder):
    (data_folder / "packs").mkdir(parents=True)
    (damaged := data_folder / "packs/pack-red.npz").write_bytes(b"PK\3\4 cut short")
    assert_refused(run("teach", "red", "a.jpg"), "pack-red.npz is damaged")
    assert damaged.read_bytes().endswith(b"cut short")
