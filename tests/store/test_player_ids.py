"""A player is an id in a match, an entry and a pass, through a migration and a restore."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from test_released import RELEASED, unpack

from referee import RefereeError, parse_record
from referee.desk.erasing import forget_player
from referee.lists.entry_lists import TypedEntry
from referee.players.members import Members
from referee.store.backup import back_up
from referee.store.log import Log
from referee.store.players import Players
from referee.store.restoring import restore
from referee.tournament import directing, steps
from referee.tournament.plan import Format, Plan
from referee_web.service.club import Club

PLAN = {"name": "Cup", "game_name": "thunee", "format": "round-robin", "options": {}}
PLAN |= {"minutes": 0, "rounds": 0, "group_size": 4, "qualifiers": 2}
# As format 4 stored them. Chitra has played a match, and the others have not.
NAMED_STEPS = [
    ("entered", {"team": "Tigers", "players": ["Gita", "12"]}),
    ("entered", {"team": "", "players": ["Chitra", "Hari"]}),
    ("entered", {"team": "Ila", "players": ["Ila"]}),
    ("renamed", {"entry": 1, "team": "Owls", "players": ["Gita", "দেব"]}),
    ("drawn", {"pairs": [[1, 2], [3, 0]], "knockout": False, "groups": [[1, 2, 3]], "on": []}),
    ("typed", {"round": 1, "board": 1, "winner": 2, "score": [3, 12]}),
]
NAMED_ENTRIES = [("Owls", ["Gita", "দেব"]), ("", ["Chitra", "Hari"]), ("Ila", ["Ila"])]


def store_format_4(folder, later_players=()):
    folder.mkdir(exist_ok=True)
    unpack(RELEASED / "format-4.sql", folder)
    with closing(sqlite3.connect(folder / "m.db")) as db, db:
        db.execute("insert into tournaments values (1, '2026-12-29', ?)", [json.dumps(PLAN)])
        for position, (kind, detail) in enumerate(NAMED_STEPS, 1):
            row = [position, kind, json.dumps(detail, ensure_ascii=False)]
            db.execute("insert into steps values (1, ?, '', '', ?, ?)", row)
        db.executemany("insert into players (name) values (?)", [[name] for name in later_players])
    return folder / "m.db"


def entries_in(log):
    entries = Club(log).organiser.tournament(1).entries.values()
    return [(entry.team, entry.players) for entry in entries]


def lose_the_steps(log):
    with log.writing() as db:
        db.table("steps").delete_where()


@pytest.fixture
def club(tmp_path):
    with Log(tmp_path / "m.db") as log:
        yield Club(log)


def test_a_stored_match_has_its_players_ids_and_a_merge_changes_them(club):
    for name in ("Asha", "ASHA R"):
        club.log.import_record(parse_record(f"game thunee\nplayer N {name}\nplayer E Dev"))
    assert [club.log.read(n).setup.player_ids for n in (1, 2)] == [
        {"N": 1, "E": 2},
        {"N": 3, "E": 2},
    ]
    club.members.merge(3, into=1)
    setup = club.log.read(2).setup
    assert (setup.player_ids["N"], setup.players["N"]) == (1, "Asha")


def test_a_setup_that_has_ids_is_started_by_them_and_not_by_its_names(club):
    asha = club.players.find_or_add("Asha")
    typed = parse_record("game thunee\nplayer N An old spelling\nplayer E Dev").setup
    setup = club.log.read(club.log.start(replace(typed, player_ids={"N": asha}))).setup
    assert (setup.players, setup.player_ids["N"]) == ({"N": "Asha", "E": "Dev"}, asha)
    assert club.players.find("An old spelling") is None


def test_only_the_unique_index_keeps_two_players_from_sharing_a_name(club):
    with club.log.writing() as db:
        db.execute("drop index idx_players_name")
        db.table("players").insert_all([{"name": "Asha"}, {"name": "Asha"}])
    organiser = club.organiser
    organiser.create(Plan("Cup", "thunee-2", Format.KNOCKOUT), 1, "")
    both = [steps.Entered("", [1]), steps.Entered("", [2])]
    organiser.do(1, lambda now: directing.enter(now, both), "")
    organiser.rename(1, 2, TypedEntry("", ["Asha"]), "")
    organiser.do(1, lambda now: directing.draw(now, 1), "")
    organiser.start_matches(1, "")
    assert club.log.read(1).setup.player_ids == {"N": 1, "S": 2}
    assert [(player.id, player.matches) for player in club.members.everyone().values()] == [
        (1, 1),
        (2, 1),
    ]


def test_a_refused_list_leaves_no_name_behind(club):
    club.organiser.create(Plan("Cup", "thunee-2", Format.SWISS), 1, "")
    with pytest.raises(RefereeError, match="128 entries"):
        club.organiser.enter(1, [TypedEntry("", [f"P{n}"]) for n in range(129)], "")
    assert club.players.find("P0") is None


def test_named_entries_are_migrated_to_ids_and_read_as_they_did(tmp_path):
    with Log(store_format_4(tmp_path)) as log:
        tournament = Club(log).organiser.tournament(1)
        assert entries_in(log) == NAMED_ENTRIES
        lines = tournament.standings[0]
        assert [(line.entry.id, line.difference) for line in lines] == [(2, 9), (3, 0), (1, -9)]
        assert tournament.entries[2].player_ids[0] == log.read(1).setup.player_ids["S"]
        assert [player.name for player in Members(log).everyone().values()] == ["Chitra", "আশা #1"]
        for name in ("Chitra", "Ila"):
            forget_player(log, Players(log).find(name))
    saved = b"".join(path.read_bytes() for path in tmp_path.glob("m.db*") if path.is_file())
    assert [name in saved for name in (b"Chitra", b"Ila", b"Hari")] == [False, False, True]


def test_a_step_that_is_damaged_does_not_keep_the_matches_from_opening(tmp_path):
    with closing(sqlite3.connect(store_format_4(tmp_path))) as db, db:
        db.execute("update steps set detail = '{\"team' where position = 1")
        db.execute('update steps set detail = \'{"tean": "", "players": []}\' where position = 2')
    with Log(tmp_path / "m.db") as log:
        assert log.read(1).setup.players["S"] == "Chitra"


def test_a_backup_from_before_the_migration_brings_back_the_right_players(tmp_path):
    store_format_4(tmp_path / "stick").rename(tmp_path / "stick/matches.db")
    database = store_format_4(tmp_path, later_players=["Joined later", "Hari"])
    with Log(database) as log:
        lose_the_steps(log)
    assert list(restore(tmp_path / "stick", database)) == [
        "6 steps of tournaments were brought back"
    ]
    with Log(database) as log:
        assert entries_in(log) == NAMED_ENTRIES


def test_a_restore_carries_entries_and_brings_back_no_deleted_name(tmp_path):
    database = store_format_4(tmp_path)
    back_up(database, tmp_path / "stick")
    list(restore(tmp_path / "stick", tmp_path / "new.db"))
    with Log(tmp_path / "new.db") as log:
        assert entries_in(log) == NAMED_ENTRIES
    with Log(database) as log:
        forget_player(log, Players(log).find("Chitra"))
        lose_the_steps(log)
    list(restore(tmp_path / "stick", database))
    with Log(database) as log:
        first, (_, (tag, partner)), third = entries_in(log)
        assert ([first, third], partner) == (NAMED_ENTRIES[::2], "Hari")
        assert (tag, Players(log).find("Chitra")) == (log.read(1).setup.players["S"], None)
