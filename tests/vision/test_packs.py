import json

import cv2
import numpy as np
import pytest

from referee import parse_record
from referee.cards import Card
from referee.games.registry import GAMES
from referee_models.networks import Networks
from referee_vision.packs import taught_packs
from referee_vision.simulator.film import film, save_video
from referee_vision.simulator.room import tidy_room
from support.helpers import SHORT_DEAL, assert_refused, plays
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


@pytest.mark.long
def test_a_taught_pack_is_read_in_play_and_by_a_later_reader(run, tmp_path):
    room, name = odd_room(), "../Club তাস"
    cv2.imwrite(str(tmp_path / "a.jpg"), spread(room.sprites, ROWS))
    save_video(film(parse_record(SHORT_DEAL), 3, room=room), tmp_path / "a.mp4")

    def followed(*pack):
        printed = run("analyse", "a.mp4", "--game", "twenty-nine", "--json", *pack).stdout
        return plays(json.loads(printed)["deals"][0])

    true = plays(parse_record(SHORT_DEAL).judge().to_json()["deals"][0])
    assert followed() != true
    taught = run("teach", name, "a.jpg").stdout
    assert "Before: 24 of 32" in taught
    assert "Now: 32 of 32" in taught
    assert followed("--pack", name.upper()) == true
    assert taught_packs.names() == [name.lower()]

    taught_packs.use(now := Networks(), name)
    later = Networks()
    later.reader_hash = "another"
    taught_packs.use(later, name)
    np.testing.assert_allclose(later.lesson, now.lesson, atol=1e-3)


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
    cv2.imwrite(str(tmp_path / "bare.jpg"), tidy_room(1).cloth)
    assert_refused(run(*command), cause)


def test_a_damaged_pack_is_named_and_left_alone(run, data_folder):
    (data_folder / "packs").mkdir(parents=True)
    (damaged := data_folder / "packs/pack-red.npz").write_bytes(b"PK\3\4 cut short")
    assert_refused(run("teach", "red", "a.jpg"), "pack-red.npz is damaged")
    assert damaged.read_bytes().endswith(b"cut short")
