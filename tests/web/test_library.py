"""Finding matches and players, and what may be uploaded."""

import io
import re
from datetime import date, timedelta
from random import Random

import pytest

from referee import parse_record
from referee.entries import Role
from referee.store.log import typed_entries
from support.helpers import SHORT_DEAL, eventually, record_text
from support.players import play_deal, record_of


@pytest.fixture
def stored(club):
    def store(text, **columns):
        record = parse_record(text)
        return club.starter.start(record.setup, typed_entries(record), **columns)

    deal = record_of("NWSE", [play_deal(Random(7), "NWSE", "N")])
    store(f"{deal}player N Asha\nplayer S Émile\nplayer W Dev", event="Spring Cup")
    won = "deal N; N contract 18; W concede"
    store(record_text(f"option match-points 1; player N ASHA R; player S Émile; {won}"))
    store("game thunee\nplayer N Dev")
    store(f"{deal}player N Asha\nplayer W Secret", owner=club.players.find_or_add("Asha"))


def test_matches_are_found_by_player_date_game_and_event(app, stored):
    def found(**wanted):
        page = app.test_client().get("/library", query_string=wanted).text
        return [int(id_) for id_ in re.findall(r"/matches/(\d+)/replay", page)]

    assert (found(), found(player="asha"), found(player="ÉMI")) == ([3, 2, 1], [2, 1], [2, 1])
    assert (found(player="dev", game="thunee"), found(event="spring")) == ([3], [1])
    assert found(player="%") == found(player="Secret") == found(player="' or 1=1 --") == []
    assert found(since=date.today(), until=date.today()) == [3, 2, 1]
    assert found(since=date.today() + timedelta(1)) == found(until="0001-01-01") == []
    assert app.test_client().get("/library?since=soon").status_code == 400
    assert "Secret" not in app.test_client().get("/players").text


def test_a_players_page_gathers_merged_names_and_leaves_out_private_matches(client, stored):
    def career():
        return eventually(
            lambda: "being worked" not in (page := client.get("/players/1").text) and page, 180
        )

    ids = {
        name: id_
        for id_, name in re.findall(r'players/(\d+)"><bdi>(.*?)<', client.get("/players").text)
    }
    assert career().count("/replay") == 1
    assert "won 0, lost 0" in career() and "<rect" in career()
    assert client.post("/players/1", data={"other": ids["Dev"]}).status_code == 400
    client.post("/players/1", data={"other": ids["ASHA R"]})
    for shown in ("won 1, lost 0", "<td>18</td><td>1</td><td>1</td>", "</a>: won 1 of 1"):
        assert shown in career()
    assert client.get("/api/matches/2").json["players"]["N"] == "Asha"
    client.post("/players/1", data={"other": ids["ASHA R"], "separate": ""})
    assert client.get("/api/matches/2").json["players"]["N"] == "ASHA R"


def test_a_link_opens_the_video_of_the_matches_that_its_player_was_in(holding, stored):
    for name, status in (("Dev", 400), ("Someone", 403)):  # 400: it was let in, and asked for none
        assert holding(Role.PLAYER, name).get("/matches/1/clips/0-0.mp4").status_code == status


def test_a_spectator_replays_and_takes_home_only_deals_that_have_ended(app, club):
    record = parse_record(SHORT_DEAL)
    club.starter.start(record.setup, typed_entries(record))
    spectator = app.test_client()
    assert spectator.get("/matches/1/replay.json").json["deals"] == []
    assert spectator.get("/matches/1/review.json").json["deals"] == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\0\0\0\x18ftypmp42 and nothing more", "not a video"),
        (b"%PDF-1.7\n\xe2\xe3\0\0", "neither a video nor"),
        (b"#EXTM3U\n#EXTINF:1,\nm.db\n", "must begin with its game"),
        (b"", "is empty"),
    ],
)
def test_a_bad_upload_is_refused_and_leaves_nothing(client, club, content, cause):
    form = {"file": (io.BytesIO(content), "a.mp4"), "game": "thunee"}
    answer = client.post("/upload", data=form)
    assert (answer.status_code, cause in answer.text) == (400, True)
    assert (club.log.latest(1), list(club.uploads.folder.glob("*"))) == ([], [])
    too_much = {"CONTENT_LENGTH": str(5 * 10**9)}
    assert client.post("/upload", environ_overrides=too_much).status_code == 413
