"""Deleting what was filmed, and a player's name."""

import hashlib

import pytest

from referee import parse_record
from referee.cards import Card
from referee.entries import Entry, Role, Video
from referee.lists.entry_lists import TypedEntry
from referee.observations import Observation, Seen
from referee.players.members import Membership
from referee.store.backup import back_up
from referee.store.checking import faults
from referee.store.log import new_id, typed_entries
from referee.store.restoring import restore
from referee.tournament.plan import Format, Plan
from support.helpers import SHORT_DEAL, plays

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


def test_deleting_a_name_says_so_and_deletes_that_players_uploads(filmed, club, client):
    dev = club.players.find("Dev")
    club.roster.set_membership(dev, Membership.MEMBER)
    assert "Any video that they uploaded is deleted too" in client.get(f"/players/{dev}").text
    client.post(f"/players/{dev}/forget", data=SURE)
    assert (kept(club), faults(club.log)) == ([b"both", b"only 1", b"video 1"], {})


def test_an_upload_is_removed_by_its_owner_alone(filmed, club, client, holding):
    dev = holding(Role.PLAYER, "Dev")
    assert "Correct or remove this upload" in dev.get("/matches/2/deals").text
    assert client.post("/upload/2/remove", data=SURE).status_code == 404
    assert client.post("/upload/1/remove", data=SURE).status_code == 404  # which is no upload
    assert dev.post("/upload/2/remove").status_code == 400
    dev.post("/upload/2/remove", data=SURE)
    assert (kept(club), faults(club.log)) == ([b"both", b"only 1", b"video 1"], {})
    assert not any("/matches/2" in dev.get(page).text for page in ("/me", "/upload"))


def test_an_upload_with_the_wrong_game_or_names_is_judged_again(filmed, club, holding):
    club.log.change(2, reading="It is readable.")
    for at, (seat, card) in enumerate(zip("NWSE", ("JS", "9S", "AS", "KS"), strict=True), 10):
        seen = Observation(Seen.LANDED, at, {Card.parse(card): 0.999}, {seat: 1}, at)
        club.matches.add(2, Entry(new_id(), seen))
    dev = holding(Role.PLAYER, "Dev")
    assert "Judge it again" in dev.get("/upload/2").text
    for _ in range(2):  # as with a double tap
        answer = dev.post("/upload/2", data={"game": "thunee", "S": "Dev", "entry": "a"})
        assert answer.location == "/matches/3/deals"
    with club.matches.open(3) as match:
        verdict = match.state.verdict().to_json()
    assert (verdict["game"], verdict["players"]) == ("thunee", {"S": "Dev"})
    assert plays(verdict["deals"][0]) == [[("N", "JS"), ("W", "9S"), ("S", "AS"), ("E", "KS")]]
    assert kept(club) == [b"both", b"only 1", b"only 2", b"video 1", b"video 2"]
    assert (faults(club.log), club.log.match(2).hidden) == ({}, True)
    assert holding(Role.DIRECTOR).get("/matches/3").status_code == 404
