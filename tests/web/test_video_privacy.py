"""No picture of a deal in play reaches a player, a table's phone or a spectator (P7)."""

import time
from datetime import UTC, datetime, timedelta
from io import BytesIO

import av
import pytest

from referee import parse_record
from referee.cards import Card
from referee.entries import Entry, Role
from referee.match import match as stored_match
from referee.observations import Observation, Seen
from referee.store.log import new_id
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.sources import frames_of
from support.awkward_videos import RATE, encoded, number_in

LAST_CARD = 8.05  # seconds. The video goes on to 20, through the next deal's dealing
PICTURES = ("image/", "video/")


@pytest.fixture
def conceded(club, holding, tmp_path, monkeypatch):
    """Films a trick at table 1, so many seconds ago. The table concedes, and gives its phone."""

    def conceded(ago):
        then = (datetime.now(UTC) - timedelta(seconds=ago)).isoformat()
        monkeypatch.setattr(stored_match, "now", lambda: then)
        setup = parse_record("game twenty-nine\nplayer N Asha").setup
        club.starter.start(setup, at_table=club.passes.for_table_named("1").holder)
        (tmp_path / "a.mp4").write_bytes(encoded(range(20 * RATE), "mp4", keyframe_every=70))
        recorder = Recorder(club.archive.folder(1), 0, False)
        list(frames_of(str(tmp_path / "a.mp4"), 0, recorder))
        recorder.close()
        for place, (seat, card) in enumerate(zip("ENWS", ["9H", "8H", "QH", "7H"], strict=True)):
            still, at = club.stills.keep(card.encode()), LAST_CARD - 3 + place
            seen = Observation(Seen.LANDED, at, {Card.parse(card): 1}, {seat: 1}, still=still)
            club.matches.add(1, Entry(new_id(), seen))
        phone = holding(Role.TABLE, "1")
        phone.post("/matches/1/table", data={"say": "S concede", "deal": 1})
        return phone

    return conceded


def clips_in_the_replay(client):
    return [
        clip["video"] for clip in client.get("/matches/1/replay.json").json["deals"][0]["clips"]
    ]


def test_a_tap_that_ends_the_deal_opens_no_picture_at_once(conceded, holding, client, club, app):
    phone = conceded(ago=0)
    pictures = [*clips_in_the_replay(client), "/matches/1/clips/5000-6000.mp4"]
    pictures.append(f"/matches/1/stills/{club.stills.keep(b'9H')}.jpg")
    assert all(client.get(path).mimetype.startswith(PICTURES) for path in pictures)
    for other in (phone, holding(Role.PLAYER, "Asha"), app.test_client()):
        assert clips_in_the_replay(other) == []
        for path in (
            *pictures,
            "/matches/1/camera.jpg",
            "/tables/1/camera.jpg",
            "/matches/1/video",
        ):
            assert other.get(path).status_code in (403, 404), path
    assert "opens a little later" in phone.get("/matches/1/deals/1/tricks/1").text
    for page in ("camera", "table", "deals/1/tricks/1", "deals/1/tricks/1/E", "deals/1/report"):
        answer = phone.get(f"/matches/1/{page}")
        assert answer.status_code == 200 and "<video" not in answer.text
        assert "<img" not in answer.text


@pytest.mark.parametrize(("role", "name"), [(Role.TABLE, "1"), (Role.PLAYER, "Asha")])
def test_no_clip_holds_a_frame_from_the_next_dealing(conceded, holding, role, name):
    conceded(ago=100)
    visitor, limit = holding(role, name), LAST_CARD + 2
    (clip,) = clips_in_the_replay(visitor)
    # With its edit list ignored, so that a frame that players would hide counts too.
    with av.open(BytesIO(visitor.get(clip).data), options={"ignore_editlist": "1"}) as video:
        last = max(number_in(f.to_ndarray(format="bgr24")) for f in video.decode(video=0))
    assert LAST_CARD < last / RATE <= limit
    for form in ("mp4", "json"):
        assert visitor.get(f"/matches/1/clips/9000-10100.{form}").status_code == 403


def test_a_station_is_sent_no_picture(conceded, club, app):
    conceded(ago=100)
    token = {"Authorization": f"Bearer {club.passes.grant(Role.STATION, 1).key}"}
    for path in ("/matches/1/clips/5000-6000.mp4", "/tables/1/camera.jpg", "/matches/1/camera.jpg"):
        assert app.test_client().get(path, headers=token).status_code == 403


def test_a_phone_that_films_a_match_is_told_to_cover_its_picture_once_it_is_aimed(holding, club):
    def is_covered():
        return phone.post("/tables/1/phone?session=a").json["covered"]

    phone = holding(Role.TABLE, "1")
    phone.post("/", data={"game": "thunee"})
    phone.post("/tables/1/phone/start?session=a")
    assert not is_covered()
    club.phones.at(1).started_at = time.monotonic() - 61
    assert is_covered()
