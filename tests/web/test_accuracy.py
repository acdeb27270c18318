"""The page on how the camera did, and a deal saved as a case and measured."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import av
import pytest
from playwright.sync_api import expect

from referee import parse_record
from referee.cards import Card
from referee.entries import Entry, Role
from referee.match.match import Match
from referee.observations import Observation, Seen
from referee.store.log import Log, new_id
from referee.store.passes import Passes
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.sources import frames_of
from support.awkward_videos import RATE, encoded, number_in
from support.helpers import eventually

SCRIPT = Path(__file__).parents[2] / "scripts/measure_videos.py"
FIRST, SECOND = "E9H NAH WQH SKH", "N9S WAS SQS EKS"


def land(match, plays, first):
    """One a second. A card such as "N9S/9C" is one that the camera cannot choose between."""
    for at, play in enumerate(plays.split(), first):
        cards = play[1:].split("/")
        chances = {Card.parse(card): 1 / len(cards) for card in cards}
        match.add(Entry(new_id(), Observation(Seen.LANDED, at, chances, {play[0]: 1}, at)))
    match.add(Entry(new_id(), Observation(Seen.CLEARED, first + 4)))


@pytest.fixture
def filmed(club, client):
    """Starts a match whose first deal is one trick, with these taps."""

    def filmed(table, plays, *taps, game="twenty-nine"):
        setup = parse_record(f"game {game}\nplayer N Asha\nplayer E Dev").setup
        at_table = table and club.passes.for_table_named(table).holder
        id_ = club.starter.start(setup, at_table=at_table)
        with club.matches.open(id_) as match:
            land(match, plays, 3)
        for say in taps:
            client.post(f"/matches/{id_}/table", data={"say": say, "deal": 1, "trick": 1})
        return id_

    return filmed


def record_video(club, tmp_path, seconds):
    (tmp_path / "a.mp4").write_bytes(encoded(range(seconds * RATE), "mp4", keyframe_every=40))
    recorder = Recorder(club.archive.folder(1), 0, sound=True)
    recorder.no_sound_cause = ""  # so that it records silence
    list(frames_of(str(tmp_path / "a.mp4"), 0, recorder))
    recorder.close()


def totals(client, club):
    client.get("/accuracy")
    eventually(lambda: not club.tallying.waiting)
    return [tuple(total) for total in club.tallying.tallies.by_table()]


def test_cards_read_corrected_and_asked_about_are_counted_by_table(filmed, client, club):
    filmed("1", FIRST, "W play QH", "S concede")  # a tap that agrees corrects nothing
    filmed("1", FIRST, "W play JH", "S concede")
    filmed("2", "E9H NAH WQH/QD SKH", "W play QD", "S concede")
    filmed("2", FIRST)  # still in play
    filmed(None, FIRST, "S concede")
    club.log.import_record(parse_record("game thunee\ndeal N\nE play 9H\nS concede"))
    private = filmed(None, FIRST, "S concede")
    club.log.change(private, owner=club.players.find_or_add("Asha"))
    assert totals(client, club) == [(None, 1, 4, 0, 0), (1, 2, 8, 1, 0), (2, 1, 3, 1, 1)]
    page = client.get("/accuracy").text
    assert [f"/matches/{n}/deals/1/case.zip" in page for n in (1, 2, 3)] == [False, True, True]


def test_a_card_that_nobody_knows_after_all_counts_as_corrected(filmed, client, club):
    filmed("1", FIRST, "W play ?", "S concede")
    assert totals(client, club) == [(1, 1, 4, 1, 0)]


def test_only_a_match_that_has_changed_is_counted_again(filmed, client, club):
    for _ in range(2):
        filmed("1", FIRST, "S concede")
    assert totals(client, club) == [(1, 2, 8, 0, 0)]
    client.post("/matches/1/table", data={"say": "W play JH", "deal": 1, "trick": 1})
    assert club.tallying.tallies.uncounted() == [1]
    assert totals(client, club) == [(1, 2, 8, 1, 0)]


def test_a_case_is_the_corrected_deal_from_its_own_start_with_no_names(
    filmed, client, club, tmp_path
):
    filmed("1", FIRST, "S concede", game="thunee")
    with club.matches.open(1) as match:
        match.add(Entry(new_id(), Observation(Seen.DEALT, 12)))
        land(match, SECOND, 18)
    for say in ("deal S", "W play JS", "W jodhi 20", "N offence Dev winked", "E concede"):
        client.post("/matches/1/table", data={"say": say, "deal": 2, "trick": 1})
    record_video(club, tmp_path, 25)
    answer = client.get("/matches/1/deals/2/case.zip")
    assert "attachment; filename=match-1-deal-2.zip" in answer.headers["Content-Disposition"]
    with ZipFile(BytesIO(answer.data)) as case:
        files = {name.rpartition(".")[2]: case.read(name) for name in case.namelist()}
    assert not any(name in text for text in files.values() for name in (b"Asha", b"Dev"))
    assert b"W jodhi 20 @" in files["calls"] and b"play" not in files["calls"]
    true = json.loads(files["json"])
    assert parse_record(files["record"].decode()).judge().to_json() == true
    lead, second, *_ = true["deals"][0]["tricks"][0]["plays"]
    assert second["card"] == "JS"
    with av.open(BytesIO(files["mp4"])) as video:
        assert not video.streams.audio
        shown = {f.time: number_in(f.to_ndarray(format="bgr24")) for f in video.decode(video=0)}
    assert shown[lead["at"]] == 18 * RATE
    assert min(shown.values()) > 7 * RATE  # the last card of deal 1 came at 6


@pytest.mark.parametrize(
    ("plays", "taps", "seconds", "cause"),
    [
        (FIRST, (), 10, "once it has ended"),
        ("E9H NAH WQH/QD SKH", ("S concede",), 10, "trick 1 was not read; name it first"),
        (FIRST, ("deal W", "E contract 16", "S concede"), 10, "answer it first"),
        (FIRST, ("S concede",), 0, "video of this deal is missing"),
        (FIRST, ("S concede",), 3, "video of this deal is missing"),
    ],
)
def test_a_deal_that_is_no_case_says_why(
    filmed, client, club, tmp_path, plays, taps, seconds, cause
):
    filmed("1", plays, *taps)
    if seconds:
        record_video(club, tmp_path, seconds)
    answer = client.get("/matches/1/deals/1/case.zip")
    assert answer.status_code in (400, 404) and cause in answer.text


@pytest.mark.skipif(sys.platform == "win32", reason="the script measures as Linux does")
@pytest.mark.long
def test_a_simulated_deal_is_saved_from_the_desk_and_measured(serve, visit, brief_video, tmp_path):
    server = serve()
    page = visit(f"{server.address}/upload")
    page.locator("input[type=file]").set_input_files(brief_video)
    page.get_by_role("button", name="Upload it").click()
    expect(page.locator("#health")).to_have_text("Uploaded", timeout=120_000)
    with Log(server.db, create=False) as log:
        table = Passes(log).for_table_named("<i>Window</i>").holder
        log.change(1, at_table=table)
        assert len(Match(log, 1).state.deals()[0].deal.plays) == 8
    director = server.client(Role.DIRECTOR)
    for say in ("deal N", "W contract 17", "S play 7S", "S concede"):  # it was really a heart
        director("/matches/1/table", say=say, deal=1, trick=2)
    page.goto(f"{server.address}/desk")
    page.get_by_role("link", name="How the camera did").click()
    expect(page.locator("tbody tr > :not(:last-child)")).to_have_text(
        ["<i>Window</i>", "1", "8", "1"]
    )
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a case").click()
    download.value.save_as(case := tmp_path / download.value.suggested_filename)
    printed = subprocess.run([sys.executable, SCRIPT, case], capture_output=True, text=True)
    rows = [line.split(" | ")[:4] for line in printed.stdout.splitlines()[2:]]
    # The camera is right about all but the card that was changed.
    assert rows == [[name, "0/1", "0", "7/8"] for name in ("| match-1-deal-1", "| total")]
