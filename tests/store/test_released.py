"""What each release stored must open whole. Never edit a file in released/: add another.

Each database has a typed match and a filmed one, with what lay beside it in a folder of its name.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from referee import read_record
from referee.entries import Entry, Role, Summons
from referee.match.agreeing import open_proposal
from referee.match.change_requests import open_requests
from referee.match.match import Match
from referee.store.checking import faults
from referee.store.coaching import Puzzle, Puzzles, ToldTrumps
from referee.store.log import Log
from referee.store.schema import FORMAT
from referee.store.settings import Settings, VideoPolicy
from referee_models.networks import Networks
from referee_vision.packs import taught_packs
from referee_vision.tracking.placing import Placing
from referee_web.service.club import Club
from referee_web.service.passphrase import is_right
from support.helpers import assert_holds
from support.servers import PASSPHRASE

RELEASED = Path(__file__).with_name("released")


def unpack(dump, folder):
    if dump.with_suffix("").is_dir():
        shutil.copytree(dump.with_suffix(""), folder, dirs_exist_ok=True)
    with closing(sqlite3.connect(folder / "m.db")) as db:
        db.executescript(dump.read_text("utf-8"))


@pytest.mark.parametrize("dump", sorted(RELEASED.glob("*.sql")), ids=lambda dump: dump.stem)
def test_a_released_database_opens_whole(tmp_path, dump):
    unpack(dump, tmp_path)
    with Log(tmp_path / "m.db") as log:
        verdicts = [Match(log, id_).state.verdict().to_json() for id_ in (1, 2)]
        assert_holds(json.loads(dump.with_suffix(".json").read_text()), verdicts)
        assert (faults(log), list(Settings(log).presets("Twenty-Nine"))) == ({}, ["Ours"])
        assert [log.seals.of(id_).hash for id_ in (1, 2)] == [
            log.match(id_).last_hash for id_ in (1, 2)
        ]
        Match(log, 2).add(Entry("later", Summons(1, 1)))
        assert (faults(log), log.match(2) in log.unsettled(9)) == ({}, True)


def test_the_present_format_has_its_file():
    assert (RELEASED / f"format-{FORMAT}.sql").exists()


def test_a_clubs_settings_video_tournament_and_pack_are_still_its_own(data_folder):
    unpack(RELEASED / "format-3.sql", data_folder)
    with Log(data_folder / "m.db") as log:
        club = Club(log)
        assert is_right(log, PASSPHRASE)
        assert club.settings.video_policy() == VideoPolicy(30, 50, 2, sound=True)
        assert club.passes.of(Role.PLAYER)[log.match(1).owner].name == "Dev"
        assert Placing.read(club.tables.all()[1].placing).radius == 0.2
        assert len(club.archive.clips.of(2, 0, 30).clip.frames) == 10
        cup = club.organiser.tournament(1)
        assert (cup.winner.name, cup.winner.players) == ("Tigers", ["Asha", "Dev"])
        assert [entry.name for entry in cup.entries.values()] == ["Tigers", "B", "C", "D"]
        results = [(pairing.entries, pairing.winner, pairing.score) for pairing in cup.pairings]
        assert results == [([1, 4], 1, [6, 0]), ([2, 3], 2, []), ([1, 2], 1, [6, 2])]
        taught_packs.use(networks := Networks(), log.match(2).pack)
    assert networks.lesson.any()


def test_a_tournament_of_player_ids_is_still_its_own(tmp_path):
    unpack(RELEASED / "format-5.sql", tmp_path)
    with Log(tmp_path / "m.db") as log:
        club = Club(log)
        cup = club.organiser.tournament(1)
        assert [held.name for held in club.passes.of(Role.PLAYER).values()] == ["Gita"]
    assert [(entry.team, entry.players) for entry in cup.entries.values()] == [
        ("Owls", ["Asha", "Jamal"]),
        ("", ["Chitra", "Gita"]),  # who was entered under another name, since merged
        ("Hari", ["Hari", "Ila"]),
    ]
    standings = [(line.entry.id, line.won, line.difference) for line in cup.standings[0]]
    assert standings == [(3, 1, 1), (2, 1, 1), (1, 1, -2)]


def test_matches_kept_by_score_stopped_and_hidden_are_still_their_own(tmp_path):
    unpack(RELEASED / "format-6.sql", tmp_path)
    with Log(tmp_path / "m.db") as log:
        (row,) = log.hidden(5)
        match = Match(log, row.id)
        verdict = match.state.verdict()
        assert (verdict.stop, verdict.score, row.kept_by) == ("ended", {"NS": 0, "EW": 2}, "score")
        assert [match.setup.in_deal(deal).name("E") for deal in (1, 2)] == ["Dev", "Esha"]
        assert len(open_requests(match)) == 1


def test_a_season_a_club_night_and_typed_results_are_still_their_own(tmp_path):
    unpack(RELEASED / "format-7.sql", tmp_path)
    with Log(tmp_path / "m.db") as log:
        club = Club(log)
        names = club.players.names(club.members.everyone())
        table = [(names[line.team.players[0]], line.won) for line in club.seasons.so_far(1).table()]
        assert table == [("Bina", 1), ("Anil", 0), ("Anil (2)", 0)]
        assert [names[id_] for id_ in club.ladder.current().ratings("thunee-2")] == [
            "Bina",
            "Anil (2)",
        ]
        (board,) = club.nights.latest().value.boards
        assert open_proposal(Match(log, board.match)).is_disputed
        plate = club.organiser.tournament(club.organiser.tournaments.newest().id)
        assert (plate.winner.name, bool(plate.clock.paused_at)) == ("Charu", True)
        assert Match(log, log.latest(1)[0].id).state.verdict().to_json()["walkover"]


def test_puzzles_and_told_trumps_are_still_their_own(tmp_path):
    unpack(RELEASED / "format-8.sql", tmp_path)
    with Log(tmp_path / "m.db") as log:
        tried = Puzzles(log).tried_by(1)
        assert {puzzle: one.is_solved for puzzle, one in tried.items()} == {
            Puzzle(1, 1, 4): True,
            Puzzle(1, 2, 9): False,
        }
        assert ToldTrumps(log).of(2) == {1: "H"}


@pytest.mark.parametrize("record", sorted(RELEASED.glob("*.record")), ids=lambda path: path.stem)
def test_a_released_record_is_judged_as_it_was(record):
    then = json.loads(record.with_suffix(".json").read_text())
    assert_holds(then, read_record(record).judge().to_json())
