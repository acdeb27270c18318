"""Seeded nonsense for every route. It may be refused, but never crashes or spoils the log."""

import json
import re
from datetime import date
from pathlib import Path
from random import Random

import pytest
from flask import url_for

from referee import parse_record
from referee.cards import Card
from referee.entries import Role
from referee.match.match import Match
from referee.observations import Observation, Seen
from referee.players.club_night import Night
from referee.players.seasons import Season, Team
from referee.store.checking import faults
from referee.store.log import typed_entries
from referee.tournament import directing, steps
from referee.tournament.plan import Format, Plan
from referee_vision.camera.process import Health, Preview, Status
from referee_vision.camera.station.messages import news_json, seen_json
from referee_web.app import __file__ as app_file
from support.helpers import SHORT_DEAL
from support.servers import pass_for

ODD = ["", " ", "-1", "0", "1", "2", "3", "9" * 30, "1e999", "nan", "²", "১", "\0", "a" * 3000]
ODD += ["<b>", "'; --", "{0}", "%s", "../..", "{}", "[]", "N", "S", "JH", "on", "thunee", "swiss"]
ODD += ["N play JH", "W contract 17", "say redeal", "card 9S", "give W", "order NWSE", "split 1"]
ODD += ["missed", "remove", "join", "freeze", "holds", "undo", "draw", "score", "1-1-1-3", "move"]
ODD += ["2026-12-25", "0000-00-00", "begin", "guest", "start", "save", "teams", "first", "A & B"]
ODD_JSON = [
    None,
    True,
    -1,
    10**400,
    1e308,
    float("nan"),
    "",
    "\ud800",
    "\0",
    [],
    [[]],
    {},
    {"a": 1},
]
# These would sign the fuzzer out, or start a process.
LEFT_ALONE = ("sign_in.leave", "settings.change_passphrase", "phone.start", "care.start")


def field_names():
    """Every name that the pages read, but for the camera: that is opened."""
    source = "".join(p.read_text("utf-8") for p in Path(app_file).parent.rglob("*.py"))
    readers = (
        r'(?:get|getlist|_number|_in|_count|_score|_text|_day|_players)\((?:[\w.]+, )?"([\w-]+)"'
    )
    names = set(re.findall(readers, source))
    assert names >= {"camera", "do", "say", "trick", "pairing", "passphrase", "days", "until"}
    return sorted(names - {"camera"})


@pytest.fixture
def club_night(club):
    record, table = parse_record(SHORT_DEAL), club.passes.for_table_named("1").holder
    club.starter.start(record.setup, typed_entries(record), at_table=table)
    pass_for(club.log, Role.PLAYER, "Asha")
    organiser, entries = club.organiser, [steps.Entered(name, []) for name in "ABCD"]
    organiser.create(Plan("Cup", "twenty-nine", Format.SWISS), 2, "")
    organiser.do(1, lambda now: directing.enter(now, entries), "")
    organiser.do(1, lambda now: directing.draw(now, 1), "")
    members = [club.members.add(name) for name in "PQRS"]
    teams, days = (
        [Team("", members[:2]), Team("", members[2:])],
        (date(2020, 1, 1), date(2999, 1, 1)),
    )
    club.seasons.add(Season("Winter", "thunee", *days, teams=teams, meetings=2))
    club.nights.begin(Night("thunee", {}, members, 1))


def assert_whole(club):
    assert faults(club.log) == {}
    for stored in club.log.latest(500):
        json.dumps(Match(club.log, stored.id).state.verdict().to_json(), allow_nan=False)


@pytest.mark.parametrize(
    "seed", [8, pytest.param(9, marks=pytest.mark.long(reason="it is more fuzzing"))]
)
def test_no_path_query_or_form_crashes_a_route(app, club, client, club_night, seed):
    rng, names, statuses = Random(seed), field_names(), set()
    app.testing = True  # so that a crash is raised here
    words = {"seat": "S", "kind": "revoke", "form": "csv", "role": "table", "filename": "a"}
    for rule in (rule for rule in app.url_map.iter_rules() if rule.endpoint not in LEFT_ALONE):
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            for _ in range(30 if method == "POST" else 6):
                numbers = [1] * 12 + [0, 2, 10**30]
                values = {name: words.get(name, rng.choice(numbers)) for name in rule.arguments}
                values |= {"webcam": 99} if "webcam" in values else {}
                values |= {"step": "phone"} if rule.endpoint == "guide.step" else {}
                with app.test_request_context():
                    path = url_for(rule.endpoint, **values)
                query, form = (
                    {name: rng.choice(ODD) for name in names if rng.random() < share}
                    for share in (0.3, 0.6)
                )
                form |= {name: "1" for name in ("deal", "trick") if rng.random() < 0.8}
                answer = client.open(path, method=method, query_string=query, data=form)
                statuses.add(answer.status_code)
                answer.close()
    assert {200, 303, 400, 404} <= statuses and max(statuses) < 500
    assert_whole(club)


def spoilt(rng, sent):
    if isinstance(sent, dict) and sent and rng.random() < 0.9:
        key = rng.choice([*sent])
        return sent | {key: spoilt(rng, sent[key])} if rng.random() < 0.9 else {key: sent[key]}
    if isinstance(sent, list) and sent and rng.random() < 0.9:
        return [spoilt(rng, sent[0])]
    return rng.choice(ODD_JSON)


def test_no_json_from_a_station_crashes_or_spoils_the_log(app, club, client):
    client.post("/", data={"game": "twenty-nine", "table": "1"})
    rng, statuses, app.testing = Random(8), set(), True
    token = {"Authorization": f"Bearer {club.passes.grant(Role.STATION, 1).key}"}
    for number in range(600):
        seen = Observation(rng.choice([*Seen]), number, {Card.parse("JH"): 0.9}, {"E": 1})
        report = {"id": f"a-{number}", "match": 1, "age": 0, "seen": seen_json(seen)}
        news = news_json("a", False, Status(Health.WATCHING), Preview(), [report])
        news = spoilt(rng, news) if number % 3 else news | {"reports": spoilt(rng, [report])}
        statuses.add(client.post("/api/station", data=json.dumps(news), headers=token).status_code)
    assert statuses == {200, 400}
    assert client.post("/api/station", data="[" * 10**6, headers=token).status_code == 400
    assert_whole(club)
