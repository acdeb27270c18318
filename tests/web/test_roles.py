"""Who may do what."""

import io
import re

import pytest
from flask import url_for

from referee import parse_record
from referee.cards import Card
from referee.entries import Entry, Role
from referee.observations import Observation, Seen
from referee.store.log import Log, new_id, typed_entries
from referee.tournament.plan import Format, Plan
from referee_web.app import create_app
from referee_web.http.roles import allowed_at
from referee_web.service.club import Club
from support.helpers import SHORT_DEAL
from support.servers import PASSPHRASE, pass_for

EVERYONE = {"spectator", "table", "other table", "player", "other player", "station", "director"}
KEEPERS, DIRECTOR = {"table", "director"}, {"director"}
# Written out again here, so that loosening a route takes two changes.
ADMITTED = {
    **dict.fromkeys(
        ["static", "replay.static", "replay.show", "replay.story", "replay.export"], EVERYONE
    ),
    **dict.fromkeys(["library.show", "players.show", "players.career", "ladder.show"], EVERYONE),
    **dict.fromkeys(["language.choose", "rules.show"], EVERYONE),
    **dict.fromkeys(["desk.answer", "tables.retire"], DIRECTOR),
    **dict.fromkeys(["table.preview", "table.choose_way", "table.agree"], KEEPERS),
    **{
        f"manage.{page}": KEEPERS for page in ("show", "change", "seat", "give_result", "give_date")
    },
    **dict.fromkeys(["accuracy.show", "accuracy.case"], DIRECTOR),
    **dict.fromkeys(["players.add", "players.change", "players.forget", "video.erase"], DIRECTOR),
    **{f"tournaments.{page}": EVERYONE for page in ("show", "page", "printed", "results")},
    **dict.fromkeys(["tournaments.slips", "find.show", "find.poster", "night.show"], EVERYONE),
    **{f"share.{page}": EVERYONE for page in ("match", "ladder", "season", "tournament", "night")},
    **{f"seasons.{page}": EVERYONE for page in ("show", "page", "workbook")},
    **{f"seasons.{page}": DIRECTOR for page in ("create", "change", "site")},
    **{f"results.{p}": DIRECTOR for p in ("show", "enter", "send_list", "preview", "enter_list")},
    **dict.fromkeys(["night.change", "tables.codes"], DIRECTOR),
    **dict.fromkeys(["hall.show", "tables.call_cards"], EVERYONE),
    **dict.fromkeys(["tournaments.create", "tournaments.change"], DIRECTOR),
    **{f"entries.{page}": DIRECTOR for page in ("show", "send_list", "preview", "change")},
    **{f"tables.{p}": DIRECTOR for p in ("show", "add", "set_up", "change", "picture", "webcam")},
    **{f"phone.{page}": KEEPERS for page in ("show", "start", "take")},
    **{f"station.{page}": {"station"} for page in ("hear", "keep_segment", "pack")},
    **dict.fromkeys(["api.health", "api.match", "home.show", "printouts.sheet"], EVERYONE),
    **dict.fromkeys(["scoreboard.show", "scoreboard.record"], EVERYONE),
    **dict.fromkeys(["table.show", "camera.show", "packs.show"], EVERYONE),  # which say to sign in
    **dict.fromkeys(["sign_in.show", "sign_in.enter", "sign_in.leave", "sign_in.join"], EVERYONE),
    **dict.fromkeys(
        ["practice.show", "practice.play", "again.from_a_play", "again.play"], EVERYONE
    ),
    **dict.fromkeys(["bidding.of_the_bidder", "bidding.show"], EVERYONE),
    "bidding.tell_trumps": KEEPERS,
    **{f"member.{p}": {"player", "other player"} for p in ("show", "match", "puzzle", "answer")},
    **{f"upload.{page}": DIRECTOR for page in ("correct", "judge_again", "remove")},
    "home.start": {"table", "other table", "director"},
    **{f"upload.{p}": {"player", "other player", "director"} for p in ("show", "check", "take")},
    **dict.fromkeys(["table.enter", "printouts.report"], KEEPERS),
    **{f"video.{page}": KEEPERS for page in ("clip", "frames", "still")},
    **{f"deals.{page}": KEEPERS for page in ("show", "deal", "change", "trick", "play")},
    **dict.fromkeys(["deals.finding", "deals.hands"], KEEPERS),
    **dict.fromkeys(["deals.move", "printouts.history", "video.show"], DIRECTOR),
    **dict.fromkeys(["desk.show", "desk.attend", "camera.change", "camera.picture"], DIRECTOR),
    **{f"packs.{p}": DIRECTOR for p in ("check", "result", "picture", "teach", "teach_from_match")},
    **{
        f"settings.{p}": DIRECTOR
        for p in ("show", "set_video_policy", "change_passphrase", "grant", "code", "renew")
    },
    **dict.fromkeys(["help.show", "network.hello"], EVERYONE),
    **dict.fromkeys(["settings.name_the_club", "network.show", "network.change"], DIRECTOR),
    **{f"guide.{p}": DIRECTOR for p in ("show", "step", "add_tables", "start_practice", "finish")},
    "guide.ready": DIRECTOR,
    **{f"care.{page}": DIRECTOR for page in ("show", "start", "download", "log")},
    **{f"restore.{page}": DIRECTOR for page in ("show", "from_a_folder", "from_a_file")},
    # All of these visitors are at the laptop. test_care.py has those who are not.
    **dict.fromkeys(["laptop.show", "laptop.open_with_key"], EVERYONE),
    "laptop.stop": DIRECTOR,
    **dict.fromkeys(["laptop.forgotten", "laptop.reset_passphrase"], frozenset()),
}
VALUES = {"number": 1, "trick": 1, "seat": "S", "kind": "revoke", "start": 0, "end": 1000}
VALUES |= {"form": "csv", "player": 99, "tournament": 1, "table": 1, "webcam": 99, "match": 1}
VALUES |= {"name": "a", "key": "a", "role": "player", "holder": 99, "filename": "base.css"}
VALUES |= {"season": 1, "step": 1}
OTHER_VALUES = {"guide.step": {"step": "phone"}}
REFUSAL = re.compile(
    r"This is for the director|is started by the director|needs your own link|station's token"
    r"|and use the page that opens"
)


def filmed(club, id_, lines):
    for at, line in enumerate(lines.split(", "), 10):
        seat, card = line.split()
        still = club.stills.keep(line.encode())
        seen = Observation(Seen.LANDED, at, {Card.parse(card): 0.999}, {seat: 1}, at, still=still)
        club.matches.add(id_, Entry(new_id(), seen))
    return still


@pytest.fixture
def visitors(app, club, holding):
    """Match 1 is at table 1, with one deal ended. Match 2 is Asha's own."""
    record = parse_record(f"{SHORT_DEAL}S concede")
    table, asha = club.passes.for_table_named("1"), pass_for(club.log, Role.PLAYER, "Asha")
    club.starter.start(record.setup, typed_entries(record), at_table=table.holder)
    club.starter.start(record.setup, typed_entries(record), owner=asha.holder)
    filmed(club, 1, "S JS")
    club.settings.set("passphrase", "is set")
    club.organiser.create(Plan("Cup", "twenty-nine", Format.SWISS), 1, "")

    def station():
        client = app.test_client()
        client.environ_base["HTTP_AUTHORIZATION"] = (
            f"Bearer {club.passes.grant(Role.STATION, 1).key}"
        )
        return client

    return {
        "station": station,
        "spectator": app.test_client,
        "table": lambda: holding(Role.TABLE, "1"),
        "other table": lambda: holding(Role.TABLE, "2"),
        "player": lambda: holding(Role.PLAYER, "Asha"),
        "other player": lambda: holding(Role.PLAYER, "Dev"),
        "director": lambda: holding(Role.DIRECTOR),
    }


def routes(app, id_):
    for rule in app.url_map.iter_rules():
        with app.test_request_context():
            values = {name: (VALUES | {"id_": id_})[name] for name in rule.arguments}
            path = url_for(rule.endpoint, **values | OTHER_VALUES.get(rule.endpoint, {}))
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield rule, method, path


def test_every_route_states_who_it_is_for_and_admits_only_them(app, visitors):
    assert [name for name in app.view_functions if not allowed_at(app, name)] == []
    assert app.view_functions.keys() == ADMITTED.keys()
    for rule, method, path in routes(app, 1):
        for who, visitor in visitors.items():
            answer = visitor().open(path, method=method, data={"table": "1"})
            refused = answer.status_code == 403 and bool(REFUSAL.search(answer.text))
            assert answer.status_code < 500
            assert refused is (who not in ADMITTED[rule.endpoint]), f"{who}: {method} {path}"


def test_a_route_that_states_nothing_is_closed_to_all(club):
    app = create_app(club)
    app.add_url_rule("/forgotten", "forgotten", lambda: "open")
    client = app.test_client()
    client.get(f"/join/{club.passes.grant(Role.DIRECTOR).key}")
    assert (allowed_at(app, "forgotten"), client.get("/forgotten").status_code) == (None, 403)


def test_a_private_match_does_not_exist_for_anyone_else(app, visitors):
    for rule, method, path in routes(app, 2):
        for who in EVERYONE - {"player"} if "id_" in rule.arguments else ():
            assert "no such match" in visitors[who]().open(path, method=method).text, path
    for page in ("/", "/desk", "/library"):
        assert "/matches/2" not in visitors["director"]().get(page).text
    assert "/matches/2" not in visitors["other player"]().get("/upload").text
    for page in ("/upload", "/matches/2/deals/1/findings/revoke/S/1", "/matches/2/history"):
        assert visitors["player"]().get(page).status_code == 200


def test_a_player_uploads_a_record_once_however_often_it_is_sent(visitors):
    def upload(text, entry):
        form = {"file": (io.BytesIO(text.encode("utf-16")), "a.record"), "entry": entry}
        return visitors["other player"]().post("/upload", data=form)

    assert [upload(SHORT_DEAL, "a").location for _ in range(2)] == ["/matches/3/deals"] * 2
    assert "line 13" in upload(f"{SHORT_DEAL}E play 9H", "b").text
    assert upload("#" * 2_100_000, "c").status_code == 400


def test_no_write_is_taken_from_another_site(app, visitors):
    for _, method, path in routes(app, 1):
        for header in ({"Origin": "http://localhost:81"}, {"Sec-Fetch-Site": "cross-site"}):
            if method == "POST":
                assert "Another web site" in visitors["director"]().post(path, headers=header).text


def test_nobody_but_the_director_is_given_anything_of_a_deal_in_play(app, club, visitors):
    club.starter.start(parse_record("game twenty-nine").setup, at_table=1)
    filmed(club, 3, "E 9H, N 8H, W QH, S 7C")
    hidden = club.stills.keep(b"S 7C")
    seen = Observation(Seen.CLEARED, 14)
    club.matches.add(3, Entry(new_id(), seen))
    for at, (seat, card) in enumerate(zip("ENWS", ["JH", "7H", "10H", "KH"], strict=True), 16):
        club.matches.add(
            3, Entry(new_id(), Observation(Seen.LANDED, at, {Card.parse(card): 1}, {seat: 1}))
        )
    assert "then played K♥" in visitors["director"]().get("/desk").text
    assert visitors["director"]().get(f"/matches/3/stills/{hidden}.jpg").data == b"S 7C"
    paths = [(m, p) for rule, m, p in routes(app, 3) if "static" not in rule.endpoint]
    for who in EVERYONE - DIRECTOR:
        for method, path in [*paths, ("GET", f"/matches/3/stills/{hidden}.jpg")]:
            text = visitors[who]().open(path, method=method).text.replace(path, "")
            for secret in ("then played", "played 7♣", 'data-card="7C"', ':"7C"', "S 7C", hidden):
                assert secret not in text, f"{who}: {path}"
    assert visitors["table"]().get("/matches/3/clips/11000-15000.mp4").status_code == 403
    guess = {"say": "dismiss revoke S 1", "deal": 1}
    answers = [guess, guess | {"say": "dismiss revoke W 1"}]
    assert len({visitors["table"]().post("/matches/3/table", data=a).text for a in answers}) == 1


def test_a_table_acts_only_for_its_newest_match_and_a_new_code_shuts_out_the_old(visitors):
    table, tap = visitors["table"](), {"say": "W contract 17", "deal": 1}
    table.post("/matches/1/manage", data={"do": "abandoned", "why": "Out of time"})
    assert table.post("/", data={"game": "thunee", "entry": "a"}).location == "/matches/3/table"
    assert table.post("/", data={"game": "thunee", "entry": "a"}).location == "/matches/3/table"
    assert table.post("/matches/1/table", data=tap).status_code == 403
    assert table.get("/matches/3/deals").status_code == 200
    visitors["director"]().post("/club/table/1")
    assert table.get("/matches/3/deals").status_code == 403


def choose(client, **more):
    return client.post("/sign-in", data={"passphrase": PASSPHRASE, "again": PASSPHRASE}, **more)


def test_the_first_passphrase_is_chosen_once_and_only_at_the_laptop(app):
    phone = app.test_client()
    assert choose(phone, environ_base={"REMOTE_ADDR": "192.0.2.7"}).status_code == 403
    assert phone.post("/sign-in", data={"passphrase": "short", "again": "short"}).status_code == 400
    assert phone.get("/desk").status_code == 403
    laptop = app.test_client()
    assert "HttpOnly" in choose(laptop).headers["Set-Cookie"]
    assert laptop.get("/desk").status_code == 200
    other = {"passphrase": "something else", "again": "something else"}
    assert phone.post("/sign-in", data=other).status_code == 403
    assert (
        phone.post(
            "/sign-in?next=//elsewhere.invalid", data={"passphrase": f"{PASSPHRASE} "}
        ).location
        == "/desk"
    )
    laptop.post("/club/passphrase", data={"old": PASSPHRASE, **other})
    assert [one.get("/desk").status_code for one in (laptop, phone)] == [200, 403]


def test_guessing_is_throttled_and_the_laptop_is_not_shut_out(app):
    def guess(address, words="a guess"):
        form, origin = {"passphrase": words}, {"REMOTE_ADDR": address}
        return app.test_client().post("/sign-in", data=form, environ_base=origin)

    choose(app.test_client())
    assert [guess("192.0.2.7").status_code for _ in range(6)] == [403] * 5 + [429]
    assert guess("192.0.2.7", PASSPHRASE).headers["Retry-After"] == "60"
    assert [guess(f"192.0.2.{n}").status_code for n in range(100, 126)][-2:] == [403, 429]
    assert guess("127.0.0.1", PASSPHRASE).status_code == 303


def test_two_clubs_share_no_secret(club, tmp_path):
    with Log(tmp_path / "other.db") as log:
        assert create_app(Club(log)).secret_key != create_app(club).secret_key
