"""Ending, abandoning and hiding a match; its players; the club's tables; and signing out."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee import parse_record
from referee.entries import Role
from referee.store.checking import faults
from support.phone import Phone, refusal_in, words_of
from support.servers import pass_for

NAMES = {"N": "Asha", "W": "Bina", "S": "Chitra", "E": "Dev"}
MADE = {"bidder": "W", "contract": 17, "took": 18}


@pytest.fixture
def phone(club, holding):
    club.settings.set("passphrase", "chosen")
    return Phone(club, holding, **NAMES).save(1, **MADE)


def manage(phone, do, who=None, why="Out of time"):
    return (who or phone.client).post(f"{phone.address}/manage", data={"do": do, "why": why})


def seat(phone, since="now", **names):
    form = {**NAMES, **names, "since": since}
    return phone.client.post(f"{phone.address}/manage/players", data=form)


@pytest.mark.parametrize(
    ("how", "winner", "listed"), [("ended", "EW", "Final"), ("abandoned", None, "Abandoned")]
)
def test_a_match_is_stopped_with_a_reason_and_reopened_as_it_was(phone, how, winner, listed):
    before = phone.say("N contract 16", deal=2).cards("JH 9H").verdict
    assert refusal_in(manage(phone, how, why=""))[:2] == ("Give a reason.", "typed")
    assert [manage(phone, how).status_code for _ in range(2)] == [303, 303]
    verdict = phone.verdict
    assert (verdict["stopped"], verdict["winner"], verdict["final"]) == (how, winner, bool(winner))
    assert listed in phone.page("/")
    assert "reopen it" in refusal_in(phone.send(result="save", deal=3, **MADE))[0]
    record = parse_record(phone.client.get(f"{phone.address}/record").text)
    imported = phone.club.log.import_record(record)
    assert phone.client.get(f"/api/matches/{imported}").json["stopped"] == how
    manage(phone, "reopen", why="They came back")
    assert phone.verdict == before
    history = phone.page("history", phone.director)
    assert re.search(
        f"Undone: .*They came back.*The match was {how} .*Table 1.*Out of time", history
    )


def test_a_level_match_cannot_be_ended_and_a_directed_table_stops_nothing(club, holding):
    assert "level" in refusal_in(manage(Phone(club, holding), "ended"))[0]
    directed = Phone(club, holding, directed=True)
    assert [manage(directed, "abandoned").status_code, seat(directed).status_code] == [403, 403]
    assert club.players.find("Asha") is None


def test_a_hidden_match_leaves_every_list_and_can_be_brought_back(phone, app):
    def listed():
        pages = [app.test_client().get(path).text for path in ("/", "/library", "/hall")]
        # She stays on the roster as a guest, but the match is not counted there.
        is_counted = "Asha · 1" in phone.page("/players", app.test_client())
        return [*("Asha" in page for page in pages), is_counted]

    assert manage(phone, "hide").status_code == 403
    assert all(listed())
    manage(phone, "hide", phone.director)
    assert not any(listed())
    assert "Asha" in phone.page("/library?hidden=1", phone.director)
    assert "Asha" not in app.test_client().get("/library?hidden=1").text
    manage(phone, "unhide", phone.director)
    assert (all(listed()), phone.verdict["stopped"], faults(phone.club.log)) == (True, None, {})


def test_a_player_who_is_replaced_keeps_the_deals_that_they_played(phone):
    assert seat(phone, W="Esha", N="Chitra", S="Asha").status_code == 303
    verdict = phone.save(2, **MADE).verdict
    assert verdict["players"] == {"N": "Chitra", "W": "Esha", "S": "Asha", "E": "Dev"}
    assert [deal["reason"][:10] for deal in verdict["deals"]] == ["Dev & Bina", "Dev & Esha"]
    assert re.search("1 Bina 17.*2 Esha 17", phone.page("sheet"))
    assert "West: Esha" in phone.page("history", phone.director)
    assert "Esha" in phone.page("/library?player=esha")
    record = parse_record(phone.client.get(f"{phone.address}/record").text)
    imported = phone.club.log.import_record(record)
    assert phone.client.get(f"/api/matches/{imported}").json == verdict


def test_a_player_changes_sides_only_for_the_whole_match(phone):
    assert refusal_in(seat(phone, N="Bina", W="Asha"))[1] == "N"
    seat(phone, "start", N="Bina", W="Asha")
    assert phone.deal["reason"].startswith("Dev & Asha")


def test_one_name_cannot_take_two_seats(phone):
    started = phone.director.post("/", data={"game": "thunee", "N": "Asha", "E": "asha"})
    for answer in (started, seat(phone, E="ASHA")):
        words, field, _ = refusal_in(answer)
        assert ("is in two seats" in words, field) == (True, "E")


def test_a_tables_phone_is_sent_back_to_its_match_and_two_phones_start_one(phone, holding):
    assert "Back to the match" in phone.page("/")
    assert phone.client.post("/", data={"game": "thunee"}).location == f"{phone.address}/table"
    manage(phone, "ended")
    phones = [phone.client, holding(Role.TABLE, "1")]
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(lambda one: one.post("/", data={"game": "thunee"}), phones)
    assert [answer.location for answer in answers] == ["/matches/2/table"] * 2


def test_the_director_is_asked_before_a_match_in_play_is_displaced(phone):
    form = {"game": "thunee", "table": "Table 1", "if-busy": "ask"}
    _, field, (answer,) = refusal_in(phone.director.post("/", data=form))
    assert (field, phone.director.post("/", data=form | answer).location) == ("table", "/matches/2")


def test_a_table_is_renamed_retired_and_brought_back(phone, club):
    director = phone.director
    director.post("/tables", data={"name": "Table 2"})
    assert "Table Table" not in phone.page("/tables", director)
    assert refusal_in(director.post("/tables/1", data={"name": "2"}))[1] == "name"
    director.post("/tables/1", data={"name": "By the window"})
    assert "By the window ·" in phone.page("/")
    assert "being played" in refusal_in(director.post("/tables/1/retire"))[0]
    manage(phone, "ended")
    director.post("/tables/1/retire")
    assert "By the window is no longer in use" in phone.page()
    assert (club.scorelines.free_table_name(), "window" in phone.page("/hall")) == (
        "Table 2",
        False,
    )
    director.post("/tables/1/retire", data={"back": ""})
    assert "Start the next match" in phone.page()


def test_a_phone_whose_code_was_replaced_is_told_why(phone):
    phone.director.post("/club/table/1")
    why = "The director has replaced the QR code for Table 1"
    assert why in phone.page()
    assert why in phone.page("/")
    assert why in refusal_in(phone.send(undo=""))[0]


@pytest.mark.parametrize(
    ("role", "path"),
    [(Role.DIRECTOR, "/desk"), (Role.PLAYER, "/upload"), (Role.TABLE, "/matches/1/deals")],
)
def test_signing_out_kills_a_copy_of_the_cookie_and_no_other_browser(
    phone, app, holding, role, path
):
    leaving, staying, thief = holding(role, "1"), holding(role, "1"), app.test_client()
    cookie = leaving.get_cookie(app.config["SESSION_COOKIE_NAME"])
    thief.set_cookie(cookie.key, cookie.value)
    assert thief.get(path).status_code == 200
    assert "Sign out" in leaving.get("/").text
    leaving.post("/sign-out")
    assert [one.get(path).status_code for one in (leaving, thief, staying)] == [403, 403, 200]
    held = app.session_interface.get_signing_serializer(app).loads(cookie.value)
    assert pass_for(phone.club.log, role, "1").key not in str(held)


def test_a_director_does_not_become_a_player_by_opening_their_link(club, holding):
    link = f"/join/{pass_for(club.log, Role.PLAYER, 'Asha').key}"
    private = club.log.start(parse_record("game thunee").setup, owner=club.players.find("Asha"))
    director = holding(Role.DIRECTOR)
    assert "sign out first" in words_of(director.get(link).text)
    player = holding(Role.PLAYER, "Asha")
    assert player.get(f"/matches/{private}").status_code == 200
    player.get(f"/join/{club.passes.grant(Role.DIRECTOR).key}")
    assert [one.get(f"/matches/{private}").status_code for one in (director, player)] == [404, 404]
