"""Every stored tag and key. A failure here means that the format has changed: add, never rename."""

import json
from dataclasses import replace
from datetime import date
from typing import get_args

import pytest

from referee import RefereeError, parse_record
from referee import entries as kinds
from referee.cards import Card
from referee.entries import Author, Entry, Role
from referee.events import Event, FinalScore, Offence, Stop, Verb
from referee.games.registry import GAMES
from referee.match.match import Match
from referee.messages import Message
from referee.observations import Seen
from referee.players.club_night import Board, Night, NightRound
from referee.players.members import Membership
from referee.players.seasons import Fixture, Season, Team
from referee.store.documents import Documents
from referee.store.log import KeptBy, Log
from referee.store.rows import entry_of, fields_of
from referee.store.settings import Settings, VideoPolicy
from referee.tournament import steps
from referee.tournament.plan import Format, Plan
from referee.tournament.storage import Tournaments

JH, NINE = Card("J", "H"), Card("9", "H")
EVERY_PART = Event(Verb.REPLACE, "N", JH, "H", NINE, "NS", 3, Offence.REVOKE, "said", 1.5, "dark")
PARTS = {"suit": "H", "taken_back": "9H", "side": "NS", "number": 3, "offence": "revoke"}
PARTS |= {"words": "said", "doubt": "dark", "at": 1.5}
PASS = kinds.Tap(1, Event(Verb.PASS, "S"), 2, False, "why", entry="id")
STORED_PASS = {"kind": "line", "verb": "pass", "seat": "S", "deal": 1, "trick": 2}
STORED_PASS |= {"placed": False, "grounds": "why", "entry": "id"}
UNREAD = Event(Verb.PLAY, "E", doubt=Message("{card} was hard to read", card="J♥"), guesses=(JH,))
STORED_UNREAD = {"kind": "line", "verb": "play", "seat": "E", "guesses": ["JH"]}
STORED_UNREAD |= {"doubt": "{card} was hard to read", "doubt_values": {"card": "J♥"}}
SETTLEMENT = kinds.Settlement(
    (UNREAD,), (PASS,), ((kinds.Landing("a", 2.5),),), kinds.Turn("N", True)
)
CONTENTS = kinds.Contents(
    (UNREAD,), ("a", PASS, kinds.Order(1, 2, "NS")), ("b",), True, 4.0, ((1.0, 2.0),)
)

EVENTS = [
    (
        kinds.Observation(Seen.LANDED, 2.5, {JH: 0.95}, {"N": 0.99}, 7, True, 3, "ab"),
        ("camera", "landed", "N", "JH"),
        {"at": 2.5, "cards": {"JH": 0.95}, "sides": {"N": 0.99}}
        | {"mark": 7, "held": True, "marker": 3, "picture": "ab"},
    ),
    (EVERY_PART, ("record", "replace", "N", "JH"), PARTS),
    (
        kinds.Tap(4, EVERY_PART, 5, False, "play JH"),
        ("table", "replace", "N", "JH"),
        PARTS | {"deal": 4, "trick": 5, "placed": False, "grounds": "play JH"},
    ),
    (kinds.Undo("x"), "undo", {"entry": "x"}),
    (kinds.Order(1, 2, "NS"), "order", {"deal": 1, "trick": 2, "seats": "NS"}),
    (kinds.Missed(1, 2, "NS"), "missed", {"deal": 1, "trick": 2, "seats": "NS"}),
    (
        kinds.Removed(1, 2, "N", 3, 4.5),
        "removed",
        {"deal": 1, "trick": 2, "seat": "N", "mark": 3, "at": 4.5},
    ),
    (kinds.Split(1, 2, 3.5), "split", {"deal": 1, "trick": 2, "at": 3.5}),
    (kinds.Join(2), "join", {"deal": 2}),
    (kinds.Freeze(1, False, 2.5), "freeze", {"deal": 1, "frozen": False, "at": 2.5, "v": 2}),
    (kinds.Summons(1, 2, "w", True), "call", {"deal": 1, "trick": 2, "words": "w", "quiet": True}),
    (kinds.Attended("x"), "attended", {"call": "x"}),
    (
        kinds.Video("a.mp4", 1.5, 2.5, 3, "ab"),
        "video",
        {"name": "a.mp4", "start": 1.5, "end": 2.5, "size": 3, "sha256": "ab"},
    ),
    (kinds.Pruned(kinds.EVERY_STILL), "pruned", {"name": "stills"}),
    (kinds.Undo("x", removes=True), "undo", {"entry": "x", "removes": True}),
    (kinds.Answered("x", True), "answered", {"request": "x", "allowed": True}),
    (kinds.Stopped(Stop.ENDED), "stopped", {"how": "ended"}),
    (kinds.Hidden(), "hidden", {}),
    (kinds.Dated(date(2026, 12, 25)), "dated", {"day": "2026-12-25"}),
    (
        FinalScore("N", {"N": 6, "S": 2}, True),
        "final-score",
        {"winner": "N", "score": {"N": 6, "S": 2}, "walkover": True},
    ),
    (kinds.Proposed("S", {"N": 6, "S": 2}), "proposed", {"side": "S", "score": {"N": 6, "S": 2}}),
    (kinds.Disputed("x"), "disputed", {"proposal": "x"}),
    (kinds.Seating(2, {"N": 7}), "seating", {"deal": 2, "players": {"N": 7}}),
    (
        kinds.ChangeRequest(1, (replace(PASS, was=PASS), kinds.Undo("x"))),
        "request",
        {
            "deal": 1,
            "changes": [STORED_PASS | {"was": STORED_PASS}, {"kind": "undo", "entry": "x"}],
        },
    ),
    (kinds.Reopened(3), "reopened", {"deal": 3}),
    (
        kinds.Settled(3, SETTLEMENT, True),
        "settled",
        {"deal": 3, "again": True, "lines": [STORED_UNREAD], "lapsed": [STORED_PASS]}
        | {"landings": [[["a", 2.5]]], "turn": ["N", True]},
    ),
    (
        kinds.Filed(3, {2: CONTENTS}),
        "filed",
        {
            "deals": 3,
            "changed": [
                {"kind": "contents", "deal": 2, "lines": [STORED_UNREAD], "spread": ["b"]}
                | {
                    "members": [
                        "a",
                        STORED_PASS,
                        {"kind": "order", "deal": 1, "trick": 2, "seats": "NS"},
                    ]
                }
                | {"frozen": True, "frozen_since": 4.0, "pauses": [[1.0, 2.0]]}
            ],
        },
    ),
]
ENTRY = {"team": "T", "players": [7], "named_after": 8, "v": 2}
STEPS = [
    (steps.Tables([1]), "tables", {"tables": [1]}),
    (steps.Entered("T", [7], 8), "entered", ENTRY),
    (steps.Renamed(1, "T", [7], 8), "renamed", {"entry": 1} | ENTRY),
    (steps.Withdrew(2, False), "withdrew", {"entry": 2, "withdrawn": False}),
    (
        steps.Drawn([[1, 2]], True, [[3]], [[4]], [[[5, 6]]]),
        "drawn",
        {"pairs": [[1, 2]], "knockout": True, "groups": [[3]], "on": [[4]], "reserve": [[[5, 6]]]},
    ),
    (steps.Undrawn(), "undrawn", {}),
    (steps.Rounds(3), "rounds", {"count": 3}),
    (steps.Paused(1.5, False), "paused", {"at": 1.5, "paused": False}),
    (steps.ExtraTime(1, 5), "extra-time", {"match": 1, "minutes": 5}),
    (steps.LetStand([1]), "letstand", {"on": [1]}),
    (steps.Swapped(1, 2), "swapped", {"out": 1, "instead": 2}),
    (steps.Moved(1, 2, 3), "moved", {"round": 1, "board": 2, "table": 3}),
    (steps.Started(1, 2, 3), "started", {"round": 1, "board": 2, "match": 3}),
    (steps.Typed(1, 2, 3, [4]), "typed", {"round": 1, "board": 2, "winner": 3, "score": [4]}),
]
WORDS = {
    Verb: "deal bid pass contract double redouble seventh-card single-hand last-card thunee blind "
    "royals jodhi khanuck unheard clockwise moved seated twice spread play replace ask reveal "
    "pair holds concede claim offence challenge redeal award forfeit time uphold dismiss "
    "took last-trick won caught",
    Stop: "ended abandoned",
    Membership: "member guest left",
    KeptBy: "camera cards score",
    Offence: "revoke false-request improper-request failed-to-trump false-pair out-of-turn "
    "false-jodhi late-jodhi false-thunee failed-to-ask hidden-lead undercut offence",
    Seen: "landed glimpsed lifted turned-up shown reread twice called cleared dealt gap moved "
    "joined",
    Role: "director table player station referee",
    Format: "round-robin knockout groups swiss",
}


@pytest.fixture
def log(tmp_path):
    with Log(tmp_path / "m.db") as log:
        yield log


def stored(log, wanted):
    with log.reading() as db:
        return db.execute(wanted).fetchall()


def test_every_kind_is_pinned_here():
    assert {type(body) for body, _, _ in EVENTS} == set(get_args(kinds.Body))
    assert {type(step) for step, _, _ in STEPS} == set(get_args(steps.Step))


@pytest.mark.parametrize(("body", "columns", "detail"), EVENTS)
def test_an_event_has_its_tag_and_keys(body, columns, detail):
    entry = Entry("id", body, Author(Role.TABLE, "1", "why", (1.0, 2.0)))
    row = fields_of(entry).columns()
    if isinstance(columns, str):
        columns = ("table", columns, None, None)
    assert (row["author"], row["kind"], row["seat"], row["card"]) == columns
    assert json.loads(row["detail"]) == detail | {
        "by": {"name": "1", "why": "why", "keeps": [1, 2]}
    }
    assert entry_of(row | {"id": "id", "time": ""}) == entry


def test_a_start_has_its_keys(log):
    record = "game thunee\noption ends time\nplayer N Asha\nscorekeeper N"
    log.start(parse_record(record).setup, owner=1)
    ((kind, detail),) = stored(log, "select kind, detail from events")
    agreed = {"game": "thunee", "options": {"ends": "time"}, "players": {"N": 1}}
    more = {"scorekeepers": ["N"], "owner": 1, "edition": 3, "v": 2}
    assert (kind, json.loads(detail)) == ("start", agreed | more)


def test_a_tournament_and_the_settings_have_their_tags_and_keys(log):
    plan, tournaments = (
        Plan("Cup", "thunee", Format.SWISS, {"a": "b"}, 1, 2, 3, 4),
        Tournaments(log),
    )
    tournaments.append(tournaments.add(plan), [step for step, _, _ in STEPS], "")
    rows = stored(log, "select kind, detail from steps order by position")
    assert [(kind, json.loads(detail)) for kind, detail in rows] == [step[1:] for step in STEPS]
    assert (tournaments.steps(1), tournaments.plan(1)) == ([step for step, _, _ in STEPS], plan)
    named = {"name": "Cup", "game_name": "thunee", "format": "swiss", "options": {"a": "b"}}
    numbers = {"minutes": 1, "rounds": 2, "group_size": 3, "qualifiers": 4, "new_rules": True}
    assert json.loads(stored(log, "select plan from tournaments")[0][0]) == named | numbers
    Settings(log).set_video_policy(VideoPolicy(1, 2, 3, True))
    keeping = {"days": 1, "gigabytes": 2, "free_gigabytes": 3, "sound": True}
    assert json.loads(Settings(log).get("keeping")) == keeping


def test_a_season_and_a_club_night_have_their_keys(log):
    day, teams = date(2026, 12, 25), [Team("T", [1, 2])]
    season = Season("S", "thunee", day, day, {"a": "b"}, teams, 1, 2, [Fixture(day, (1, 2))], True)
    night = Night("thunee", {}, [1], 2, [NightRound([Board(1, 2, [[3], [4]])], [5])], True)
    for table, value in (("seasons", season), ("nights", night)):
        documents = Documents(log, table, type(value))
        assert documents.get(documents.add(value)).value == value
    assert json.loads(stored(log, "select detail from seasons")[0][0]) == {
        **{"name": "S", "game_name": "thunee", "options": {"a": "b"}, "deleted": True},
        **{"first_day": "2026-12-25", "last_day": "2026-12-25", "meetings": 1, "weeks_apart": 2},
        "teams": [{"name": "T", "players": [1, 2]}],
        "fixtures": [{"day": "2026-12-25", "teams": [1, 2]}],
    }
    assert json.loads(stored(log, "select detail from nights")[0][0]) == {
        **{"game_name": "thunee", "options": {}, "present": [1], "most_tables": 2, "ended": True},
        "rounds": [{"boards": [{"table": 1, "match": 2, "sides": [[3], [4]]}], "sitting_out": [5]}],
    }


def test_no_stored_word_is_lost():
    for kind, words in WORDS.items():
        assert {member.value for member in kind} >= set(words.split())
    assert GAMES.keys() >= {"twenty-nine", "twenty-nine-2", "thunee", "thunee-2"}


def test_a_row_of_a_later_version_is_refused_and_not_misread(log):
    log.start(parse_record("game thunee").setup, [Entry("a", kinds.Freeze(1))])
    with log.writing() as db:
        db.execute("update events set detail = json_set(detail, '$.v', 3) where kind = 'freeze'")
    with pytest.raises(RefereeError, match="newer release"):
        Match(log, 1)
