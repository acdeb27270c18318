"""Deleting what was filmed, and a player's name."""

import hashlib

import pytest

from referee import parse_record
from referee.cards import Card
from referee.entries import Entry, Role, Video
from referee.lists.entry_lists import TypedEntry
from referee.observations import Observation, Seen
from referee.store.backup import back_up, restore
from referee.store.checking import faults
from referee.store.log import new_id, typed_entries
from referee.tournament.plan import Format, Plan
from support.helpers import SHORT_DEAL

SURE = {"sure": "on"}


@pytest.fixture
def filmed(club):
    """Two matches, with one still in common. The second is Dev's own."""
    record = parse_record(f"{SHORT_DEAL}S concede\nplayer S Chitralekha")
    for id_, owner in ((1, None), (2, club.players.find_or_add("Dev"))):
        club.starter.start(record.setup, typed_entries(record), owner=owner)
        for jpeg in (b"both", b"only %d" % id_):
            seen = Observation(Seen.SHOWN, 1, {Card("2", "S"): 1}, still=club.stills.keep(jpeg))
            club.matches.add(id_, Entry(new_id(), seen))
        (folder := club.archive.folder(id_)).mkdir(parents=True)
        (folder / (name := "0000000000-a.mp4")).write_bytes(b"video %d" % id_)
        video = Video(name, 0, 60, 7, hashlib.sha256(b"video %d" % id_).hexdigest())
        club.matches.add(id_, Entry(new_id(), video))


def kept(club):
    return sorted(p.read_bytes() for p in club.log.path.parent.glob("m.db.*/*/*") if p.is_file())


def test_a_matchs_pictures_go_and_its_score_and_proof_stay(filmed, club, client, holding, tmp_path):
    before = client.get("/api/matches/1").json
    back_up(club.log.path, tmp_path / "stick")
    assert client.post("/matches/1/video").status_code == 400
    assert client.post("/matches/2/video", data=SURE).status_code == 404
    client.post("/matches/1/video", data=SURE)
    assert list(restore(tmp_path / "stick", club.log.path)) == []
    assert (kept(club), faults(club.log)) == ([b"both", b"only 2", b"video 2"], {})
    assert client.get("/api/matches/1").json == before
    assert "Every picture was deleted" in client.get("/matches/1/history").text
    holding(Role.PLAYER, "Dev").post("/matches/2/video", data=SURE)
    assert (kept(club), faults(club.log), club.archive.used()) == ([], {}, 0)


def test_a_forgotten_name_is_on_no_page_and_in_no_file(filmed, club, client):
    entries = [TypedEntry("", ["Chitralekha", "Asha"]), TypedEntry("Chitralekha", [])]
    cup = club.organiser.create(Plan("Cup", "twenty-nine", Format.SWISS), 1, "")
    club.organiser.enter(cup, entries, "")
    pages = ["/matches/1", "/players", "/tournaments/1/entries", "/api/matches/1"]
    assert all("Chitralekha" in client.get(page).text for page in pages)
    client.post("/players/2/forget", data=SURE)
    assert not any("Chitralekha" in client.get(page).text for page in pages)
    files = (path for path in club.log.path.parent.glob("m.db*") if path.is_file())
    assert not any(b"Chitralekha" in path.read_bytes() for path in files)
    assert faults(club.log) == {}
