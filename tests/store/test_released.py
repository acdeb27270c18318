"""Each file in released/ was written by a release: a typed match, and the same one filmed."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from helpers import assert_holds
from referee.rules.games import Family
from referee.store.checking import faults
from referee.store.log import Log
from referee.store.match import Match
from referee.store.settings import Settings
from referee.table.entries import Call, Entry


@pytest.mark.parametrize("dump", sorted(Path(__file__).with_name("released").glob("*.sql")))
def test_a_released_database_opens_whole(tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / "m.db")) as db:
        db.executescript(dump.read_text("utf-8"))
    with Log(tmp_path / "m.db") as log:
        verdicts = [Match(log, id_).table.verdict().to_json() for id_ in (1, 2)]
        assert_holds(json.loads(dump.with_suffix(".json").read_text()), verdicts)
        assert (faults(log), list(Settings(log).presets(Family.TWENTY_NINE))) == ({}, ["Ours"])
        assert [log.seals.of(id_).hash for id_ in (1, 2)] == [
            log.match(id_).last_hash for id_ in (1, 2)
        ]
        Match(log, 2).add(Entry("later", Call(1, 1)))
        assert (faults(log), [match.id for match in log.unsettled(5)]) == ({}, [2, 1])
