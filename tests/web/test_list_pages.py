"""Looking over a list of results or of entries, and what the director is asked about it."""

import html
import re
from datetime import date, timedelta

import pytest

from referee.games.registry import game_named
from referee.rules.setup import Setup
from referee_web.forms.unlikely_scores import slip_in
from support.pages import fits_every_screen, go
from support.phone import refusal_in, words_of

DAY = date.today() - timedelta(days=3)
DATES = {"first_day": DAY.isoformat(), "last_day": (DAY + timedelta(weeks=20)).isoformat()}
LEAGUE = {"name": "Winter", "game": "twenty-nine", "table": "teams", "meetings": 2} | DATES
TEAMS = "Tigers, Asha, Dev\nOwls, Gita, Hari"


class Preview:
    """A list of results that has been sent. Each row is given without its date."""

    def __init__(self, client, *rows, season=None):
        self.client = client
        form = {"game": "twenty-nine", "typed": "\n".join(f"{DAY}, {row}" for row in rows)}
        self.address = client.post(
            "/results/list", query_string={"season": season}, data=form
        ).location
        self.page = client.get(self.address).text
        self.words, self.ticked = words_of(self.page), ticked_in(self.page)

    def enter(self, rows=None, **more):
        return self.client.post(self.address, data={"row": rows or self.ticked, **more})


def ticked_in(page):
    return re.findall(r'name="row" value="([\d-]+)" checked', page)


def scores(client, club):
    matches = sorted(row.id for row in club.log.latest(9))
    found = [client.get(f"/api/matches/{id_}").json["score"] for id_ in matches]
    return [[score["NS"], score["EW"]] for score in found]


def test_a_corrected_row_replaces_its_result_and_does_not_take_the_next_fixture(client, club):
    client.post("/seasons", data=LEAGUE | {"teams": TEAMS})
    Preview(client, "Tigers, Owls, 6, 2", season=1).enter()
    corrected = Preview(client, "Owls, Tigers, 6, 3", season=1)
    assert corrected.ticked == [] and "Replace the result 2 : 6" in corrected.words
    assert refusal_in(corrected.enter(["1"]))[2] == [{"how-1": "1"}, {"how-1": "add"}]
    for _ in range(2):  # sent twice
        assert corrected.enter(["1"], **{"how-1": "1"}).status_code == 303
    assert scores(client, club) == [[3, 6]]
    assert [bool(one.result) for one in club.seasons.so_far(1).meetings] == [True, False]
    assert "already entered" in Preview(client, "Owls, Tigers, 6, 3", season=1).words


def test_a_second_match_on_one_day_is_no_correction_and_a_repeated_row_is_unticked(client, club):
    first, second = "Asha & Dev, Gita & Hari, 6, 2", "Gita & Hari, Asha & Dev, 6, 1"
    sheet = Preview(client, first, "Hari & Gita, Dev & Asha, 2, 6")
    assert sheet.ticked == ["1"] and "It repeats row 1" in sheet.words
    sheet.enter()
    grown = Preview(client, first, second)
    assert grown.ticked == ["2"] and "Replace" not in grown.words
    grown.enter()
    assert scores(client, club) == [[6, 2], [6, 1]]


def test_one_result_that_is_typed_again_with_another_score_may_replace_the_first(client, club):
    form = {"game": "twenty-nine", "day": DAY.isoformat(), "N": "A", "S": "B", "E": "C", "W": "D"}
    client.post("/results", data=form | {"first": 6, "second": 2})
    form |= {"first": 6, "second": 4}
    replace, add = refusal_in(client.post("/results", data=form))[2]
    client.post("/results", data=form | replace)
    assert (scores(client, club), add) == ([[6, 4]], {"anyway": "yes"})


def test_the_preview_queries_an_impossible_score_and_words_a_walkover(client):
    sheet = Preview(client, "A & B, C & D, 66, 4", "Mala & Roy beat Gita & Hari w/o", "A, B, 6, 2")
    assert sheet.ticked == ["2"]
    for words in (
        "1 of 3 rows are ticked",
        "66 is a long way past the winning score of 6",
        "Mala & Roy had a walkover against Gita & Hari",
    ):
        assert words in sheet.words


@pytest.mark.parametrize(
    ("game", "options", "score", "is_a_slip"),
    [
        ("thunee", {}, (21, 15), True),
        ("thunee", {}, (13, 12), True),
        ("thunee", {}, (12, -1), True),
        ("thunee", {}, (17, 11), False),
        ("thunee", {}, (7, 5), False),
        ("thunee", {"two-to-clear": "on"}, (17, 15), False),
        ("twenty-nine", {}, (16, 4), True),
        ("twenty-nine", {}, (7, 6), True),
        ("twenty-nine", {}, (9, 5), False),
        ("twenty-nine", {}, (2, -7), False),
        ("twenty-nine", {"ends": "deals"}, (66, 4), True),
        ("twenty-nine", {"ends": "deals"}, (11, 7), False),
    ],
)
def test_a_score_that_no_match_can_reach_is_a_slip(game, options, score, is_a_slip):
    setup = Setup(game_named(game), options)
    assert bool(slip_in(dict(zip(setup.game.sides, score, strict=True)), setup)) == is_a_slip


def test_a_namesake_and_a_correction_are_settled_in_the_preview(visit, serve, club):
    for name in ("Anil (senior)", "Anil (junior)"):
        club.members.add(name)
    server = serve()
    page = visit(f"{server.address}/results")

    def look_over(score):
        page.goto(f"{server.address}/results?game=twenty-nine")
        page.fill("[name=typed]", f"{DAY} Anil & Dev beat Gita & Hari {score}")
        go(page, "Look them over")

    look_over("6-2")
    page.get_by_role("button", name="Enter them").click()
    page.locator("#mistake").wait_for()
    page.get_by_label("Which Anil is it?").select_option(label="Anil (junior)")
    go(page, "Enter them")
    look_over("6-4")
    assert fits_every_screen(page)
    page.locator("[name=row]").check()
    go(page, "Enter them")
    match = page.request.get(f"{server.address}/api/matches/1").json()
    assert (match["players"]["N"], match["score"]) == ("Anil (junior)", {"NS": 6, "EW": 4})
    assert len(club.log.latest(9)) == 1


def test_a_league_asks_which_namesake_is_meant(client, club):
    club.members.add("Asha")
    second = club.members.add("Asha")
    form = LEAGUE | {"teams": TEAMS}
    words, _, answers = refusal_in(client.post("/seasons", data=form))
    assert "Which Asha" in words and len(club.members.everyone()) == 2
    client.post("/seasons", data=form | answers[1])
    assert club.seasons.season(1).teams[0].players[0] == second


def test_a_player_who_is_entered_twice_is_left_unticked(client):
    client.post(
        "/tournaments", data={"name": "Cup", "game": "thunee", "format": "swiss", "tables": 1}
    )
    entries = "/tournaments/1/entries"
    client.post(entries, data={"row": "1", "player-1": ["Asha", "Dev"]})
    typed = "Entries so far: Gita & Hari, Ila & asha, Hari & Om, Ila & Om"
    page = client.get(client.post(f"{entries}/preview", data={"typed": typed}).location).text
    assert ticked_in(page) == ["1-1", "1-4"]
    assert "Row 1, part 3: Hari is entered twice" in html.unescape(words_of(page))
    picked = client.post(entries, data={"do": "add", "N": "Dev", "S": "Zara"})
    assert "Dev is entered twice" in refusal_in(picked)[0]
