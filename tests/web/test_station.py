"""A real station and a real server, with a cable between them."""

import os
import time
from datetime import timedelta

import pytest

from referee import parse_record
from referee.cards import Card
from referee.entries import Entry, Role, Tap
from referee.events import Event, Verb
from referee.match.match import Match
from referee.observations import Observation, Seen
from referee.store.log import Log, new_id
from referee_vision.camera.process import Health, Preview, Status
from referee_vision.camera.station.messages import news_json, seen_json
from support.brief_video import BRIEF_PLAYS
from support.cable import Cable
from support.helpers import assert_refused, eventually, plays
from support.servers import cards_on, kill
from support.stand_ins import StandIn, refusing_writes, station_link

OUTAGE = float(os.environ.get("STATION_OUTAGE", 8))  # seconds


def stored(server, id_):
    with Log(server.db, create=False) as log:
        return Match(log, id_)


def reports(server, id_):
    return [
        entry.body for entry in stored(server, id_).entries if isinstance(entry.body, Observation)
    ]


@pytest.mark.long
def test_a_station_cut_off_and_restarted_ends_with_the_same_record(
    serve, station, brief_video, run
):
    server = serve()
    director = server.client(Role.DIRECTOR)
    for table in "12":
        director("/", game="twenty-nine", table=table)
    cable = Cable(port := int(server.other_address.rpartition(":")[2]))
    through_it = station_link(server, 2).replace(f":{port}/", f":{cable.port}/")
    station(station_link(server, 1), brief_video)
    unlucky = station(through_it, brief_video)
    eventually(lambda: len(reports(server, 2)) > 3)
    cable.loses_answers = True  # so what arrives is sent again
    time.sleep(3)
    cable.plugged_in, cut_at = False, time.monotonic()
    eventually(lambda: b"the station is not in touch" in director("/desk"))
    kill(unlucky)
    station(through_it, brief_video)
    time.sleep(max(0, cut_at + OUTAGE - time.monotonic()))
    assert len(reports(server, 2)) < len(reports(server, 1))
    cable.plugged_in, cable.loses_answers = True, False
    eventually(lambda: director("/tables").count(b"Ended") == 2, 120)
    eventually(lambda: reports(server, 2) == reports(server, 1))
    cable.close()
    cut_off, sound = (run("export", id_, "--db", "m.db").stdout for id_ in (2, 1))
    assert cut_off == sound
    (deal,) = parse_record(sound).judge().to_json()["deals"]
    assert plays(deal) == BRIEF_PLAYS
    assert sorted(cards_on(server.client()("/matches/2").decode())) == ["10H", "7H", "JH", "KH"]
    last = deal["tricks"][-1]["plays"][-1]["at"]
    eventually(lambda: any(v.start < last < v.end for v in stored(server, 1).videos))
    assert run("verify", "--db", "m.db").returncode == 0


def test_a_station_tells_only_the_referee_that_gave_its_link(serve, station, brief_video, run):
    server = serve()
    server.client(Role.DIRECTOR)("/tables", name="1")
    link = station_link(server, 1)
    assert (
        "is not the referee that gave"
        in station(link[:-32] + "0" * 32, brief_video).stdout.readline()
    )
    assert (
        "unknown or out of date"
        in station(link.replace("/station/", "/station/x"), brief_video).stdout.readline()
    )
    assert_refused(run("station", "--table", server.address, "0"), "not a station's link")
    assert_refused(run("station", "--table", link, "gone.mp4"), "no video file")


@pytest.mark.long
def test_a_link_that_was_idle_is_answered_at_the_first_try(serve):
    server = serve()
    server.client(Role.DIRECTOR)("/tables", name="1")
    quiet = StandIn(station_link(server, 1))
    server.client(Role.DIRECTOR)("/", game="twenty-nine", table=1)
    time.sleep(12)
    quiet.send()
    assert quiet.match == 1


@pytest.fixture
def send(app, club, client):
    client.post("/", data={"game": "twenty-nine", "table": "1"})
    token = {"Authorization": f"Bearer {club.passes.grant(Role.STATION, 1).key}"}

    def send(id_, at, card, match=1, age=0, first=True, **spoilt):
        seen = seen_json(Observation(Seen.LANDED, at, {Card.parse(card): 1}, {"E": 1})) | spoilt
        report = {"id": id_, "match": match, "age": age, "seen": seen}
        news = news_json("a", first, Status(Health.WATCHING), Preview(), [report])
        return app.test_client().post("/api/station", json=news, headers=token)

    return send


def cards(club, id_):
    with club.matches.open(id_) as match:
        return [str(e.body.card) for e in match.entries if getattr(e.body, "cards", None)]


def test_what_was_seen_in_an_outage_goes_to_the_match_that_was_then_at_the_table(
    send, client, club
):
    assert send("a-1", 0, "JH").json["orders"]["match"] == 1
    client.post("/", data={"game": "twenty-nine", "table": "1"})
    client.post("/", data={"game": "twenty-nine", "table": "2"})
    for _ in range(2):
        assert send("a-2", 0, "9H", age=5).json["orders"]["match"] == 2
        send("a-3", 500, "AS", age=5)
        send("a-4", 500, "KS", match=3)
    assert [cards(club, id_) for id_ in (1, 2, 3)] == [["JH", "9H"], ["AS"], []]


def test_a_report_that_goes_to_a_later_match_is_put_on_that_ones_clock(send, client, club):
    client.post("/", data={"game": "twenty-nine", "table": "1"})
    began = club.log.match(2).started - timedelta(seconds=100)
    club.log.change(1, started=began.isoformat())
    send("a-1", 99, "JH")
    send("a-2", 130, "9H")
    assert [club.log.read(id_).entries[-1].body.at for id_ in (1, 2)] == [99, 30]


def test_a_report_is_left_out_of_a_match_that_has_another_camera_now(send, club):
    send("a-1", 1, "JH")
    club.log.change(1, camera="phone")
    assert send("a-2", 2, "9H", first=False).status_code == 200
    assert cards(club, 1) == ["JH"]


def test_a_report_is_acknowledged_only_once_it_is_stored(send, club):
    send("a-1", 1, "JH")
    with refusing_writes(club.log):
        assert send("a-2", 2, "9H").status_code == 400  # and so the station keeps it
    assert cards(club, 1) == ["JH"]
    assert send("a-2", 2, "9H").status_code == 200
    assert str(club.log.read(1).entries[-1].body.card) == "9H"


def test_late_cards_do_not_join_the_next_deal_once_the_table_has_tapped_on(send, club):
    send("a-1", 1, "JH")
    club.matches.add(1, Entry(new_id(), Tap(2, Event(Verb.CONTRACT, "N", number=16))))
    send("a-2", 2, "9H", age=60)
    send("a-3", 70, "AS")
    assert cards(club, 1) == ["JH", "AS"]


@pytest.mark.parametrize(
    "spoilt", [{"sides": {"X": 1}}, {"cards": {"JH": 7}}, {"kind": "dealt!"}, {"mark": "a"}]
)
def test_a_report_that_could_not_be_read_back_is_refused(send, club, spoilt):
    assert (send("a-1", 1, "JH", **spoilt).status_code, cards(club, 1)) == (400, [])
