"""Seasons and leagues, results that are entered afterwards, and what is shared or exported."""

import io
import re
from datetime import date, timedelta
from zipfile import ZipFile

import cv2
import numpy as np
import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from referee import parse_record
from referee.entries import Role
from referee.store.log import typed_entries
from support.helpers import SHORT_DEAL
from support.pages import fits_every_screen, go, press, tap
from support.phone import refusal_in, words_of

FIRST = date.today() - timedelta(weeks=4)
DATES = {"first_day": FIRST.isoformat(), "last_day": (FIRST + timedelta(weeks=20)).isoformat()}
TEAMS = "=1+1, Asha, Bilal\nবাঘ, চিত্রা, देव\n<i>Owls, Esha, Farid\nGita, Hari"


def week(number):
    return (FIRST + timedelta(weeks=number)).isoformat()


def test_a_league_is_run_from_a_phone(visit, serve, tmp_path):
    server = serve()
    page = visit(f"{server.address}/seasons")
    page.get_by_label("Its name").fill("Winter")
    for field, day in DATES.items():
        page.fill(f"[name={field}]", day)
    page.get_by_label("A league of fixed pairs").check()
    page.fill("[name=teams]", TEAMS)
    go(page, "Start the season")
    expect(page.locator("#fixtures summary")).to_have_count(6)

    tap(page.get_by_text("=1+1 v Gita & Hari"))
    go(page, "Enter its result")
    page.fill("[name=first]", "2")
    page.fill("[name=second]", "6")
    go(page, "Save the result")
    expect(page.locator("#fixtures")).to_contain_text("Gita & Hari beat =1+1 6 : 2")

    fixture = page.locator("details", has_text="বাঘ v <i>Owls")
    tap(fixture.locator("summary"))
    fixture.locator("[name=day]").fill(week(9))
    press(fixture, "Move to that day")
    expect(page.locator("#fixtures .results").last).to_contain_text("বাঘ v <i>Owls")

    rows = [f"{week(1)};বাঘ;Gita / Hari;1;6", f"{week(0)};Hari & Gita;=1+1;6;2", "soon;A;B;1;2"]
    (tmp_path / "r.csv").write_text("\n".join(["Date;Home;Away;For;Against", *rows]), "utf-16")
    go(page, "Enter results")
    page.set_input_files("[name=file]", tmp_path / "r.csv")
    go(page, "Look them over")
    expect(page.locator("label.question")).to_contain_text("already entered")
    expect(page.locator(".finding")).to_contain_text("Row 4 cannot be entered")
    assert fits_every_screen(page)
    go(page, "Enter them")
    expect(page.locator(".standings tbody tr").first).to_have_text(
        re.compile(r"Gita\s+&\s+Hari\s+2\s+0\s+\+9")
    )
    assert fits_every_screen(page)
    go(page, "Gita")
    expect(page.locator(".graph polyline")).to_have_attribute("points", re.compile(r"^(\S+ ){3}$"))
    for shown in ("Hari: won 2 of 2", "Asha: won 1 of 1", "Provisional"):
        expect(page.locator("#career")).to_contain_text(shown)
    assert page.locator("i").count() == 0 and fits_every_screen(page)


@pytest.fixture
def league(client):
    form = {
        "name": "Winter",
        "game": "twenty-nine",
        "table": "teams",
        "teams": TEAMS,
        "meetings": 1,
    }
    for _ in range(2):  # sent twice
        assert client.post("/seasons", data=form | DATES).location == "/seasons/1"

    def enter(day=None, players="Asha Bilal Gita Hari", season=1, **more):
        seats = dict(zip("NSEW", players.split(), strict=True))
        fields = (
            {"game": "twenty-nine", "day": day or week(1), "first": 6, "second": 2} | seats | more
        )
        return client.post("/results", query_string={"season": season}, data=fields)

    return enter


def test_what_cannot_be_a_leagues_result_is_refused_or_asked_about(league, club):
    assert refusal_in(league(week(-1)))[1] == refusal_in(league(week(8)))[1] == "day"
    assert "not two of the league" in refusal_in(league(players="Asha Gita Bilal Hari"))[0]
    assert [league(entry="a").status_code for _ in range(2)] == [303, 303]
    assert "already entered" in refusal_in(league())[0]
    assert len(club.log.latest(9)) == 1


def test_a_friendly_counts_for_players_and_only_on_its_fixtures_day_for_a_league(
    league, client, club
):
    client.post(
        "/seasons", data={"name": "Open", "game": "twenty-nine", "table": "players"} | DATES
    )
    for day in (week(-1), week(3)):
        league(day, season="")

    def counted():
        return [len(club.seasons.so_far(season).results) for season in (1, 2)]

    assert counted() == [0, 1]
    client.post("/matches/1/manage/date", data={"day": week(0)})
    assert counted() == [1, 2]
    assert f"date {week(0)}" in client.get("/matches/1/record").text


def test_a_fixture_is_started_once_and_counts_when_it_is_won(league, client, club):
    for entry in "ab":
        started = client.post("/seasons/1", data={"do": "start", "fixture": 2, "entry": entry})
        assert started.location == "/matches/1"
    client.post("/matches/1/manage/result", data={"first": 6, "second": 0})
    assert "বাঘ beat <i>Owls 6 : 0" in words_of(client.get("/seasons/1").text)


def test_fixtures_that_do_not_fit_the_dates_are_refused_beside_the_last_day(client, club):
    form = {"name": "W", "game": "thunee", "table": "teams", "teams": TEAMS, "meetings": 2}
    words, field, _ = refusal_in(client.post("/seasons", data=form | DATES | {"last_day": week(3)}))
    assert (week(5) in words, field, club.members.everyone()) == (True, "last_day", {})


def test_the_spreadsheet_holds_names_as_text_and_can_be_entered_again(league, client, club):
    league()
    league(players="{=A1} http://a.b @x -y", anyway="yes", season="")
    saved = client.get("/seasons/1/season.xlsx").data
    book = load_workbook(io.BytesIO(saved))
    assert [cell.value for cell in book["Standings"][2]] == [1, "=1+1", "Asha & Bilal", 1, 1, 0, 4]
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.data_type for cell in cells} <= set("snd") and not any(c.hyperlink for c in cells)
    sent = client.post(
        "/results/list", data={"game": "thunee", "file": (io.BytesIO(saved), "a.xlsx")}
    )
    for _ in range(2):  # sent twice
        client.post(sent.location, data={"row": "2"})
    copy = client.get("/api/matches/3").json
    assert (copy["date"], copy["score"], copy["players"]["E"]) == (
        week(1),
        {"NS": 6, "EW": 2},
        "Gita",
    )
    assert len(club.log.latest(9)) == 3


def test_the_exported_site_stands_alone_and_holds_nothing_private(league, client, club):
    league()
    league(week(2), players="Asha Bilal Esha Farid")
    client.post("/matches/2/manage", data={"do": "hide", "typed": "SECRET reason"})
    own = parse_record("game twenty-nine\nplayer N Asha\nplayer E SECRET\nresult NS 6 EW 0")
    club.starter.start(own.setup, typed_entries(own), owner=1)
    key = club.passes.grant(Role.PLAYER, 1).key
    with ZipFile(io.BytesIO(client.get("/seasons/1/site.zip").data)) as site:
        pages = {name: site.read(name).decode() for name in site.namelist()}
    everything = "".join(pages.values())
    assert set(re.findall(r'(?:href|src)="(.*?)"', everything)) <= pages.keys()
    assert not [
        word for word in ("SECRET", key, "<i>", "<script", "localhost") if word in everything
    ]
    assert words_of(pages["index.html"]).count(" beat ") == 1
    assert "<polyline" in pages["player-1.html"]


def test_everything_that_is_shared_becomes_a_picture_and_a_text(
    league, client, visit, serve, import_record
):
    league(players="Asha Bilal চিত্রা देव")
    import_record(f"{SHORT_DEAL}S concede\ndeal W\nN contract 16\nN play JS")
    assert client.get("/matches/2/share?deal=2").status_code == 404
    client.post(
        "/tournaments", data={"name": "Cup", "game": "thunee", "format": "swiss", "tables": 1}
    )
    client.post("/tournaments/1/entries", data={"row": [1, 2], "team-1": "বাঘ", "team-2": "Owls"})
    client.post("/tournaments/1", data={"do": "draw", "round": 1})
    server = serve()
    page = visit(server.address, role=None)
    page.add_init_script(
        "navigator.canShare = () => true; navigator.share = async (what) => shared = what"
    )
    texts = {
        "/matches/1/share": "Asha & Bilal: +6\nচিত্রা & देव: +2",
        "/matches/2/share?deal=1": "West: bid 17 ♠ (8♠ A♥ Q♥)",
        "/ladder/share": "1. Asha: 15",
        "/seasons/1/share": "1. =1+1: won 1 of 1",
        "/tournaments/1/share?round=1": "বাঘ v Owls: Table 1",
        "/tournaments/1/share": "2. Owls",
    }
    for path, text in texts.items():
        page.goto(server.address + path)
        tap(page.get_by_role("button", name="Share"))
        assert text in page.evaluate("shared.text")
        saved = page.evaluate(
            "async () => [...new Uint8Array(await shared.files[0].arrayBuffer())]"
        )
        picture = cv2.imdecode(np.array(saved, np.uint8), 0)
        assert picture.shape[1] == 1080 and (picture > 180).mean() > 0.01
    assert "evoke" not in page.request.get(f"{server.address}/matches/2/share?deal=1").text()
    page.context.add_cookies([{"name": "language", "value": "bn", "url": server.address}])
    page.goto(f"{server.address}/tournaments/1/share?round=1")
    assert not re.search("[a-z]", page.input_value("#words").replace("Cup", "").replace("Owls", ""))
