"""Running a tournament, and the hall's screen."""

import re

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from referee.entries import Role
from referee.tournament import directing, steps
from referee.tournament.plan import Format, Plan
from referee_vision.reading.markers import find_markers
from support.helpers import eventually
from support.pages import go
from support.phone import refusal_in, words_of

LIST = """Spring Cup;;

Team;Player 1;Player 2
=1+1;Asha;Dev
<img src=x>;Gita;Hari
বাঘ;চিত্রা;देव
Owls;dev;asha
"""


def win(server, match, side):
    """At the table, by one deal."""
    director = server.client(Role.DIRECTOR)
    for say in (f"{side[0]} contract 16", f"{'W' if side == 'NS' else 'N'} concede"):
        director(f"/matches/{match}/table", say=say, deal=1)


def test_a_knockout_is_run_from_a_phone_through_a_late_entry_and_a_correction(
    visit, serve, tmp_path
):
    (tmp_path / "list.csv").write_text(LIST, "utf-8-sig")
    server = serve()
    page, hall = visit(f"{server.address}/tournaments"), visit(f"{server.address}/hall", "tv", None)
    page.get_by_label("Its name").fill("Spring Cup")
    page.locator("[value=knockout]").check()
    page.select_option("[name=ends]", "deals")
    page.fill("[name=deals]", "1")
    page.fill("[name=tables]", "1")
    page.get_by_role("button", name="Go on to the entries").click()
    page.set_input_files("[name=file]", tmp_path / "list.csv")
    page.get_by_role("button", name="Look them over").click()
    expect(page.locator(".question")).to_contain_text("Row 7: it is the same as =1+1")
    page.get_by_role("button", name="Enter them").click()
    page.get_by_role("button", name="Draw round 1").click()
    expect(hall.locator("#live")).to_contain_text("Next")
    page.get_by_role("link", name="Entries and withdrawals").click()
    page.fill("[name=typed]", "Ila & Jamal")
    go(page, "Look them over", "Enter them")
    page.get_by_role("button", name="Start the matches (1)").click()
    expect(hall.locator(".live")).to_contain_text("Deal 1")
    win(server, 1, "NS")
    page.locator(".board-1").get_by_text("Type a result").click()
    for field, points in (("first", "-1"), ("second", "2")):
        page.locator(f".board-1 [name={field}]").fill(points)
    page.locator(".board-1").get_by_role("button", name="Save the score").click()
    page.get_by_role("button", name="Draw round 2").click()
    expect(hall.locator("#live .boards").first).to_contain_text("<img src=x>")

    server.client(Role.DIRECTOR)(
        "/matches/1/deals/1", do="say award EW POINTS", points=1, why="Misscored"
    )
    page.get_by_role("button", name="Put বাঘ in place of <img src=x>").click()
    page.get_by_role("button", name="Start the matches (1)").click()
    eventually(lambda: b"Finished" not in server.client()("/hall"))
    assert server.match(3)["players"] == {"N": "Ila", "S": "Jamal", "E": "চিত্রা", "W": "देव"}
    win(server, 3, "EW")
    expect(hall.locator(".winner")).to_have_text("Won by বাঘ")
    assert (
        "1,'=1+1,Ila & Jamal,-1,2,Ila & Jamal,"
        in server.client()("/tournaments/1/results.csv").decode()
    )
    for shown in (page, hall, visit(f"{server.address}/tournaments/1/print", role=None)):
        assert shown.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert shown.locator("img").count() == 0


@pytest.fixture
def timed(club):
    plan = Plan("Cup", "twenty-nine", Format.SWISS, {"ends": "time"}, minutes=30)
    organiser, entries = club.organiser, [steps.Entered(name, []) for name in "ABCD"]
    organiser.do(organiser.create(plan, 2, ""), lambda now: directing.enter(now, entries), "")
    organiser.do(1, lambda now: directing.draw(now, 1), "")


def test_the_clock_calls_time_once_and_the_deal_in_play_is_the_last(timed, club, client):
    for _ in range(2):
        client.post("/tournaments/1", data={"do": "start"})
    assert (len(club.log.latest(9)), len(re.findall("30:00|29:5", client.get("/hall").text))) == (
        2,
        3,
    )
    client.post("/matches/1/table", data={"say": "N contract 16", "deal": 1})
    club.log.change(1, started="2020-01-01T00:00:00+00:00")
    for _ in range(2):
        club.timekeeper.call_time()
    assert ["Time has been called" in client.get(f"/matches/{n}").text for n in (1, 2)] == [
        True,
        False,
    ]
    client.post("/matches/1/table", data={"say": "N concede", "deal": 1})
    assert club.organiser.tournament(1).pairing(1, 1).winner == 3
    assert (
        client.get("/matches/1/record").text.split().count("time") == 2
    )  # the option, and the line


def test_what_cannot_be_done_is_refused_with_its_cause(timed, client):
    def refusal(**form):
        return refusal_in(client.post("/tournaments/1", data=form))[0]

    assert refusal(do="draw", round=2) == "Every match needs a result first."
    assert "cannot end level" in refusal(do="score", pairing="1-1-1-3", first=2, second=2)
    assert "whole number" in refusal(do="score", pairing="1-1-1-3", first="--2", second=2)
    assert "no longer in the draw" in refusal(do="first", pairing="1-1-1-2")
    assert "its tournament's tables" in refusal(do="move", pairing="1-1-1-3", table=9)
    assert client.get("/tournaments/99999999999999999999").status_code == 404


def test_a_tournament_outlives_a_restart_and_comes_back_from_a_backup(timed, club, run, serve):
    assert run("backup", "stick", "--db", "m.db").returncode == 0
    with club.log.writing() as db:
        db.table("steps").delete_where("position > 4")
    assert "3 steps of tournaments" in run("restore", "stick", "--db", "m.db").stdout
    assert serve().client()("/tournaments/1").count(b"<bdi>Table ") == 2


def test_entries_follow_a_merge_and_a_new_name_is_a_guest(client, import_record):
    for name in ("Asha", "ASHA R"):
        import_record(f"game thunee\nplayer N {name}")
    client.post(
        "/tournaments", data={"name": "Cup", "game": "thunee", "format": "swiss", "tables": 1}
    )
    typed = {"row": ["1", "2"], "player-1": ["ASHA R", "Gita"], "team-2": "Owls"}
    client.post("/tournaments/1/entries", data=typed)
    assert "Guests (1) Gita" in words_of(client.get("/players").text)
    version = re.search(r'data-version="(\w+)"', client.get("/tournaments/1").text)[1]
    client.post("/players/1", data={"other": 2})
    assert "Asha &amp; Gita" in client.get(f"/tournaments/1?since={version}").text
    client.post("/tournaments/1/entries", data=typed)  # sent twice
    client.post("/tournaments/1/entries", data={"entry": 1, "player-1": ["Asha", "Hari"]})
    for button in ({"do": "draw", "round": 1}, {"do": "start"}):
        client.post("/tournaments/1", data=button)
    client.post("/players/1", data={"other": 2, "separate": ""})
    assert "Entries: 2" in client.get("/tournaments/1").text
    seated = {"N": "ASHA R", "S": "Hari", "E": "Owls 1", "W": "Owls 2"}
    assert client.get("/api/matches/3").json["players"] == seated


def test_the_call_cards_that_are_printed_can_be_read(visit, serve):
    server = serve()
    for game, numbers in (("twenty-nine", range(1, 19)), ("thunee", range(19, 37))):
        page = visit(f"{server.address}/call-cards?game={game}", "tv", None)
        page.emulate_media(media="print")
        sheet = cv2.imdecode(np.frombuffer(page.screenshot(full_page=True), np.uint8), 0)
        assert sorted(marker.number for marker in find_markers(sheet, 333)) == list(numbers)


def test_the_scoreboard_speaks_a_result_and_chimes_for_a_question(visit, serve):
    server = serve()
    (director := server.client(Role.DIRECTOR))("/", game="twenty-nine", N="Asha")
    page = visit(f"{server.address}/matches/1", "tv", None)
    page.evaluate("""() => {
      window.sounds = [];
      speechSynthesis.getVoices = () => [
        {lang: "en", name: "remote"}, {lang: "en", localService: true}];
      window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
      speechSynthesis.speak = ({text, voice}) => sounds.push(voice.name ?? text);
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => sounds.push("chime");
    }""")
    page.get_by_role("button", name="Speak results").press("Enter")
    win(server, 1, "NS")
    page.wait_for_function("() => sounds.some((words) => words.includes('Asha & South: 1.'))")
    assert "chime" not in page.evaluate("sounds")
    director("/matches/1/table", say="E play ?", deal=2, trick=1)
    page.wait_for_function("() => sounds.includes('chime')")
