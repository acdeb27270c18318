import gc
import re
import socket
import weakref

import pytest

from referee import parse_record
from referee.entries import Entry, Tap
from referee.events import Event, Verb
from referee.lists.entry_lists import TypedEntry
from referee.match.match import Match
from referee.store.log import new_id, typed_entries
from referee.tournament import directing
from referee.tournament.plan import Format, Plan
from referee_web.app import create_app
from referee_web.http import rates
from support.helpers import SHORT_DEAL, assert_refused, findings, plays
from support.stand_ins import refusing_writes

LISTS = ["/", "/library", "/hall"]
PAGES = [
    "/",
    *(f"/matches/1{page}" for page in ("", "/table", "/table?deal=1", "/camera", "/record")),
]


@pytest.fixture
def say(client):
    client.post("/", data={"game": "twenty-nine", "dealer": "N"})

    def say(line, **fields):
        return client.post("/matches/1/table", data={"say": line, "deal": 1, "trick": 1, **fields})

    return say


def test_health_and_a_missing_match(client):
    assert client.get("/healthz").status_code == 200
    for id_ in (1, 10**30):
        assert client.get(f"/api/matches/{id_}").status_code == 404
    assert client.get("/api/matches/1").json == {"error": "There is no such match."}


def test_a_match_imported_while_serving_is_given_as_check_gives_it(client, run, tmp_path):
    text = SHORT_DEAL + "S concede"
    (tmp_path / "a.record").write_text(text)
    run("import", "a.record", "--db", "m.db")
    assert client.get("/api/matches/1").json == parse_record(text).judge().to_json()
    assert parse_record(client.get("/matches/1/record").text) == parse_record(text)


def test_an_idle_match_leaves_memory_and_comes_back_whole(client, club, say):
    say("W bid 16")
    before = client.get("/api/matches/1").json
    with club.matches.open(1) as match:
        held = weakref.ref(match)
    del match
    club.matches.put_away()
    gc.collect()
    assert held()
    club.matches.put_away(idle=0)
    gc.collect()
    assert not held()
    assert before["deals"]
    assert client.get("/api/matches/1").json == before


def test_a_match_that_is_opened_in_passing_is_not_kept_and_never_doubled(club, say):
    club.matches.put_away(idle=0)
    with club.matches.open(1, in_passing=True) as match:
        held = weakref.ref(match)
    del match
    gc.collect()
    assert not held()
    with club.matches.open(1) as kept, club.matches.open(1, in_passing=True) as passing:
        assert passing is kept


def test_the_desk_shows_what_waits_in_an_idle_match_without_opening_it(client, club, monkeypatch):
    client.post("/", data={"game": "twenty-nine", "dealer": "N", "N": "Asha"})
    client.post("/matches/1/table", data={"call": "director"})
    assert "Asha" in client.get("/desk").text
    club.matches.put_away(idle=0)
    with monkeypatch.context() as patch:
        patch.delattr(club.log.__class__, "read")
        assert "Asha" in client.get("/desk").text
    client.post("/players/1/forget", data={"sure": "on"})
    page = client.get("/desk").text
    assert ("1 waiting" in page, "Asha" in page) == (True, False)


def test_no_response_gives_away_a_deal_in_play(client, import_record):
    import_record(SHORT_DEAL)
    for path in [*PAGES, "/api/matches/1"]:
        answer = client.get(path)
        assert answer.status_code == 200
        for secret in ("evoke", 'data-card="7C"', ':"7C"', "S play 7C", "+1</output>", '"EW":1'):
            assert secret not in answer.text, path


def test_no_list_or_standing_has_the_penalty_of_a_deal_in_play(app, club):
    club.organiser.create(Plan("Cup", "twenty-nine", Format.KNOCKOUT), 1, "")
    club.organiser.enter(1, [TypedEntry("Owls", []), TypedEntry("Koels", [])], "")
    club.organiser.do(1, lambda now: directing.draw(now, 1), "")
    club.organiser.start_matches(1, "")
    for entry in typed_entries(parse_record(SHORT_DEAL)):
        club.matches.add(1, entry)
    spectator = app.test_client()

    def shown():
        lists = [re.findall(r">\s*\+1\s*<", spectator.get(path).text) for path in LISTS]
        return [*map(bool, lists), "Koels,0,1," in spectator.get("/tournaments/1/results.csv").text]

    assert not any(shown())
    club.matches.add(1, Entry(new_id(), Tap(2, Event(Verb.DEAL))))  # which ends that deal
    assert all(shown())


def test_a_tap_that_could_not_be_stored_is_refused_and_can_be_sent_again(client, club, say):
    with refusing_writes(club.log):
        assert say("W contract 17", entry="a").status_code == 400
    assert client.get("/api/matches/1").json["deals"][0]["bid"] is None
    assert say("W contract 17", entry="a").status_code == 303
    assert Match(club.log, 1).state.verdict().deals[0].bid == 17


def test_no_response_holds_the_trump_suit_before_the_table_shows_it(client, import_record):
    pages = []
    for suit in "HC":
        id_ = import_record(f"game thunee\ndeal N\nreveal J{suit}")
        paths = [path.replace("/1", f"/{id_}") for path in [*PAGES[1:], "/api/matches/1"]]
        differing = rf'matches/{id_}|data-version="\w+"'
        pages.append([re.sub(differing, "", client.get(path).text) for path in paths])
    assert pages[0] == pages[1]


def test_an_open_page_is_sent_nothing_until_something_changes(client, say):
    version = client.get("/matches/1").text.split('data-version="')[1].split('"')[0]
    assert client.get(f"/matches/1?since={version}").status_code == 204
    say("W contract 17")
    assert client.get(f"/matches/1?since={version}").status_code == 200


def test_a_tap_sent_twice_counts_once(client, say):
    assert [say("W bid 16", entry="a").status_code for _ in range(2)] == [303, 303]
    assert say("W bid 16", entry="b").status_code == 400


@pytest.mark.parametrize(
    ("line", "fields", "cause"),
    [
        ("SEAT contract 17", {}, "Choose a player first"),
        ("W contract 99", {}, "16 to 28"),
        ("N play 9H", {}, "already entered"),
        ("N play 8H", {"trick": "7"}, "not reached trick 7"),
        ("N play 8H", {"deal": "-1"}, "must be a number"),
        ("N play 8H", {"deal": "5"}, "not reached deal 5"),
        ("", {}, "Nothing was chosen"),
    ],
)
def test_a_bad_tap_is_explained_and_changes_nothing(client, say, line, fields, cause):
    say("E play 9H")
    answer = say(line, **fields)
    assert (answer.status_code, cause in answer.text) == (400, True)
    assert plays(client.get("/api/matches/1").json["deals"][0]) == [[("E", "9H")]]


def test_a_reported_offence_keeps_its_words_and_can_be_dismissed(client, say):
    say("W contract 17")
    say("SEAT offence", seat="S", words="tapped #1 @ 5")
    say("deal W", deal=2)
    deal = client.get("/api/matches/1").json["deals"][0]
    assert (findings(deal), deal["award"]["EW"]) == ([("offence", "S", 1)], 1)
    assert deal["findings"][0]["sentence"].endswith("tapped #1 @ 5.")
    say("dismiss offence S 1")
    assert client.get("/api/matches/1").json["score"]["EW"] == 0


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"camera": "99"}, "webcam 99"),
        ({"camera": "none.mp4"}, "no video file"),
        ({"N": "a" * 61}, "60 characters"),
        ({"game": "snap"}, "Unknown game"),
    ],
)
def test_a_match_that_cannot_start_keeps_what_was_typed(client, fields, cause):
    answer = client.post("/", data={"game": "twenty-nine", "S": "Chitra", **fields})
    assert answer.status_code == 400
    assert cause in answer.text
    assert 'value="Chitra"' in answer.text
    assert client.get("/api/matches/1").status_code == 404


def test_other_sites_and_other_machines_are_held_off(client):
    game = {"game": "twenty-nine"}
    assert client.post("/", data=game, headers={"Origin": "http://site.invalid"}).status_code == 403
    assert client.get("/", headers={"Host": "site.invalid"}).status_code == 403
    phone = {"REMOTE_ADDR": "192.0.2.7"}
    assert client.post("/", data={**game, "camera": "0"}, environ_base=phone).status_code == 403
    assert client.post("/", data={**game, "N": "a" * 100_000}).status_code == 413


def test_a_taken_port_is_refused_before_any_database_is_made(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_refused(
            run("serve", "--db", "new.db", "--host", "127.0.0.1", "--port", port), f"port {port}"
        )
    assert not (tmp_path / "new.db").exists()


def test_one_database_has_one_server(run, serve, tmp_path):
    serve()
    (tmp_path / "link.db").symlink_to("m.db")
    for name in ("m.db", "link.db"):
        again = run("serve", "--db", name, "--host", "127.0.0.1", "--port", 0)
        assert_refused(again, "already serving")


def test_one_device_may_not_ask_without_end_and_the_laptop_may(club, monkeypatch):
    monkeypatch.setattr(rates, "MOST_REQUESTS", 5)
    monkeypatch.setattr(rates, "WITHIN_SECONDS", 3600)
    client = create_app(club).test_client()

    def ask(address, path):
        with client.get(path, environ_base={"REMOTE_ADDR": address}) as answer:
            return answer

    for address, last in (("192.0.2.7", 429), ("192.0.2.8", 429), ("127.0.0.1", 200)):
        paths = ["/static/base.css", "/no-such-page", "/players", *["/healthz"] * 3]
        statuses = [ask(address, path).status_code for path in paths]
        assert statuses == [200, 404, 200, 200, 200, last]
    in_english, in_bengali = (
        client.get("/", environ_base={"REMOTE_ADDR": "192.0.2.7"}, headers=headers)
        for headers in ({}, {"Accept-Language": "bn", "Accept": "application/json"})
    )
    assert "asking too often" in in_english.text
    assert in_bengali.headers["Retry-After"] == "3600"
    assert not re.search("[a-z]", in_bengali.json["error"])
