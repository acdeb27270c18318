"""The roster, and a club night with whoever came."""

import pytest
from playwright.sync_api import expect

from referee.entries import Role
from support.pages import button, fits_every_screen, go, press, tap
from support.phone import refusal_in, words_of

MEMBERS = ["Asha", "Bilal", "Chitra", "Dev", "Esha", "Farid", "গীতা", "हरि", "Ila", "<b>Jamal"]


def finish(phone):
    tap(phone.get_by_text("Scored on paper?"))
    phone.fill("[name=first]", "6")
    phone.fill("[name=second]", "3")
    with phone.expect_navigation():
        tap(phone.locator("[name=side]").first)
    go(phone, "Yes, we agree")
    expect(phone.locator(".winner")).to_be_visible()


def test_a_club_night_takes_who_comes_and_goes_and_feeds_the_ladder(visit, serve):
    server = serve()
    page, hall = visit(f"{server.address}/players"), visit(f"{server.address}/hall", "tv", None)
    page.fill("[name=names]", "\n".join(MEMBERS))
    go(page, "Add them", "Club night")
    for name in MEMBERS[:9]:
        page.get_by_label(name, exact=True).check()
    go(page, "Begin the club night")
    press(page, "Draw round 1")
    expect(hall.locator(".live .pairing")).to_have_count(2)
    sat_out = page.locator("#round").get_by_text("Sitting out").locator("bdi").inner_text()
    expect(hall.locator("#live")).to_contain_text(f"Sitting out: {sat_out}")

    phones = [visit(server.link(Role.TABLE, name), role=None) for name in "12"]
    finish(phones[0])
    press(page, "Draw round 2")
    expect(page.locator(".mistake")).to_contain_text("no result yet: 1")
    finish(phones[1])

    leaving = next(name for name in MEMBERS if name != sat_out)
    for name in (leaving, "<b>Jamal"):
        press(page.locator("#here"), name)
    page.fill("[name=guest]", "Kavya")
    press(page, "Add a guest")
    expect(page.locator("#here h2")).to_have_text("Who is here: 10")
    press(page, "Draw round 2")
    seated = " ".join(page.locator("#round .boards").all_inner_texts())
    assert [name in seated for name in (sat_out, "<b>Jamal", "Kavya", leaving)] == [True] * 3 + [
        False
    ]

    finder = visit(f"{server.address}/find?name=kav", role=None)
    expect(finder.locator(".place-found")).to_contain_text("Partner:")
    for phone in phones:
        expect(phone.get_by_text("Scored on paper?")).to_be_visible()
        finish(phone)
    assert all(map(fits_every_screen, (page, hall, finder)))
    tap(page.get_by_text("End the club night"))
    go(page, "Yes, end it")
    expect(page.locator(".standings tbody tr")).to_have_count(11)
    go(page, "Ladder")
    played = page.locator(".standings tbody td:nth-child(4)").all_inner_texts()
    assert (len(played), sum(map(int, played))) == (11, 16)


def test_players_are_picked_in_a_tap_each_and_a_shared_name_is_asked_about(visit, serve):
    server = serve()
    director = server.client(Role.DIRECTOR)
    director(
        "/players", names="\n".join([*MEMBERS, "Anil", "Anil", "Zoya", "Yash"]), namesakes="add"
    )
    director("/", game="thunee-2", N="Zoya", S="Yash", table="9")
    page = visit(server.address)
    roster = page.locator(".roster")
    assert set(roster.locator("button:visible").all_inner_texts()[:2]) == {"Zoya", "Yash"}
    for name in ("Zoya", "Asha", "Asha", "Anil (2)", "Dev"):
        tap(button(roster, name))
    page.fill("[name=W]", "anil")
    tap(button(page, "Start the match"))
    expect(page.locator(".mistake")).to_contain_text("Which anil is it?")
    with page.expect_navigation():
        tap(button(page.locator(".mistake"), "Anil"))
    assert server.match(2)["players"] == {"N": "Zoya", "S": "Anil (2)", "E": "Dev", "W": "Anil"}


def test_the_first_tap_after_typing_a_name_lands(visit, serve):
    server = serve()
    server.client(Role.DIRECTOR)("/players", names="\n".join(MEMBERS))
    page = visit(server.address)
    page.fill("[name=N]", "Kavya")
    tap(page.locator("[name=S]"))
    expect(button(page.locator(".roster"), "Asha")).to_be_visible()
    page.keyboard.type("Lata")
    go(page, "Start the match")
    assert {"N": "Kavya", "S": "Lata"}.items() <= server.match()["players"].items()


@pytest.fixture
def night(client, club):
    here = [club.members.add(name) for name in MEMBERS[:9]]

    def do(do, **fields):
        return client.post("/night", data={"do": do, **fields})

    for _ in range(2):  # a double tap
        do("begin", game="thunee", tables=4, here=here)
        do("draw", round=1)
    return do


def test_a_draw_is_made_once_and_can_be_taken_back_until_it_has_a_result(night, club, client):
    assert (len(club.log.latest(9)), len(club.tables.all())) == (2, 2)
    night("undraw", round=1)
    assert (club.log.latest(9), club.nights.tonight().rounds) == ([], [])
    night("draw", round=1)
    client.post("/matches/3/manage/result", data={"first": 12, "second": 4})
    assert "cannot be taken back" in refusal_in(night("undraw", round=1))[0]


@pytest.mark.parametrize(
    ("answer", "tables", "stopped"), [("leave", 1, None), ("abandon", 2, "abandoned")]
)
def test_those_who_are_free_need_not_wait_for_a_slow_table(
    night, club, client, answer, tables, stopped
):
    client.post("/matches/1/manage/result", data={"first": 12, "second": 4})
    night("draw", round=2, unfinished=answer)
    assert len(club.nights.tonight().rounds[1].boards) == tables
    assert client.get("/api/matches/2").json["stopped"] == stopped


def test_the_hall_drops_a_table_that_finished_in_an_earlier_round(night, club, client):
    for match in (1, 2):
        client.post(f"/matches/{match}/manage/result", data={"first": 12, "second": 4})
    assert words_of(client.get("/hall").text).count("Finished") == 2
    night("", gone=club.nights.tonight().present[:2])
    night("draw", round=2)
    assert len(club.nights.tonight().rounds[1].boards) == 1
    assert "Finished" not in words_of(client.get("/hall").text)


def test_a_night_that_was_ended_by_mistake_goes_on(night, club):
    night("end")
    assert (club.nights.tonight(), night("draw", round=2).status_code) == (None, 404)
    night("reopen")
    assert len(club.nights.tonight().rounds) == 1


def test_a_guest_becomes_a_member_and_one_who_leaves_is_off_the_ladder(client):
    client.post(
        "/results",
        data={
            "game": "thunee-2",
            "N": "Asha",
            "S": "Dev",
            "day": "2026-01-01",
            "first": 12,
            "second": 3,
        },
    )
    assert "Guests (2)" in words_of(client.get("/players").text)
    client.post("/players", data={"names": "asha"})
    assert "Members (1) Asha · 1" in words_of(client.get("/players").text)
    assert refusal_in(client.post("/players", data={"names": "Asha"}))[2] == [
        {"namesakes": "skip"},
        {"namesakes": "add"},
    ]
    client.post("/players/2", data={"name": "Dev Pillay", "membership": "left"})
    assert "Dev" not in client.get("/ladder").text
    assert client.get("/api/matches/1").json["players"]["S"] == "Dev Pillay"
