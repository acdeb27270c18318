"""`referee verify`, `backup` and `restore`, and damage."""

import hashlib
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest
from click.testing import CliRunner

from referee import parse_record
from referee.cli import main
from referee.entries import Entry, Pruned, Summons, Video
from referee.match.match import Match
from referee.observations import Observation, Seen
from referee.store.folder import beside, video_folder
from referee.store.log import Log, new_id
from referee.store.passes import Passes
from referee.store.reserve import hold_reserve, release_reserve
from referee.store.rows import chain_hash
from referee.store.stills import Stills
from support.helpers import SHORT_DEAL

VIDEO = "m.db.video/2/0-a.mp4"


def referee(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def add(db, body, match=2):
    with Log(db) as log:
        Match(log, match).add(Entry(new_id(), body))


@pytest.fixture
def db(tmp_path):
    """Two matches. The second has a still and a video."""
    with Log(path := tmp_path / "m.db") as log:
        for _ in range(2):
            log.import_record(parse_record(SHORT_DEAL))
    video_folder(path, 2).mkdir(parents=True)
    (tmp_path / VIDEO).write_bytes(b"video")
    add(path, Observation(Seen.SHOWN, 1, still=Stills(path).keep(b"still")))
    add(path, Video("0-a.mp4", 0, 9, 5, hashlib.sha256(b"video").hexdigest()))
    assert referee("verify", "--db", path) == (0, "The log is intact.\n")
    return path


def rechain(db):
    """As someone would who had read the manual."""
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.row_factory, last = sqlite3.Row, ""
        rows = connection.execute("select * from events where match = 2 order by position")
        for row in rows.fetchall():
            last = chain_hash(last, dict(row))
            connection.execute("update events set hash = ? where hash = ?", [last, row["hash"]])
        head = "update matches set last_hash = ?, length = ? where id = 2"
        connection.execute(head, [last, row["position"]])


def still(db):
    return next(beside(db, "stills").rglob("*.jpg"))


CHANGE_A_CARD = "update events set card = 'AS' where match = 2 and card = '9H'"
CUT_THE_END = "delete from events where match = 2 and position > 9"
REMOVE_IT = "delete from events where match = 2; delete from matches where id = 2"
TAMPERING = {
    "a changed card": lambda db: sql(db, CHANGE_A_CARD),
    "a changed author": lambda db: sql(db, "update events set author = 'x' where match = 2"),
    "a removed event": lambda db: sql(db, "delete from events where match = 2 and position = 5"),
    "a cut-off end": lambda db: sql(db, CUT_THE_END),
    "a cut-off end, tidied up": lambda db: (sql(db, CUT_THE_END), rechain(db)),
    "a recomputed chain": lambda db: (sql(db, CHANGE_A_CARD), rechain(db)),
    "a match off the list": lambda db: sql(db, "delete from matches where id = 2"),
    "a removed match": lambda db: sql(db, REMOVE_IT),
    "a match made private": lambda db: sql(db, "update matches set owner = 1 where id = 2"),
    "a removed seal": lambda db: (beside(db, "seals") / "2").unlink(),
    "a changed video": lambda db: (db.parent / VIDEO).write_bytes(b"Video"),
    "a removed video": lambda db: (db.parent / VIDEO).unlink(),
    "a changed still": lambda db: still(db).write_bytes(b"Still"),
    "a removed still": lambda db: still(db).unlink(),
}


@pytest.mark.parametrize("how", TAMPERING)
def test_verify_names_the_match_and_a_backup_mends_it(db, tmp_path, how):
    assert referee("backup", tmp_path / "stick", "--db", db)[0] == 0
    TAMPERING[how](db)
    status, said = referee("verify", "--db", db)
    assert (status, said[:20], said.count("\n")) == (1, "match 2 was altered:", 1)
    add(db, Summons(1, 1, "since the backup"), match=1)
    assert "brought back" in referee("restore", tmp_path / "stick", "--db", db)[1]
    assert referee("verify", "--db", db)[0] == 0
    with Log(db) as log:
        assert Match(log, 1).entries[-1].body.words == "since the backup"


def test_playing_on_does_not_cover_up_a_cut_off_end_or_a_removed_match(db):
    TAMPERING["a cut-off end, tidied up"](db)
    for _ in range(20):
        add(db, Summons(1, 1))
    assert referee("verify", "--db", db) == (1, "match 2 was altered: its events were rewritten\n")
    sql(db, REMOVE_IT)
    with Log(db) as log:
        assert log.import_record(parse_record(SHORT_DEAL)) == 3
    assert "match 2" in referee("verify", "--db", db)[1]


def test_the_score_sheet_catches_someone_who_removed_the_seals_too(db):
    with Log(db) as log:
        printed = log.match(2).last_hash[:24]
    assert referee("verify", "--db", db, "--hash", printed.upper())[0] == 0
    TAMPERING["a recomputed chain"](db)
    shutil.rmtree(beside(db, "seals"))
    status, said = referee("verify", "--db", db)
    assert (status, "would go unnoticed" in said) == (0, True)
    assert referee("verify", "--db", db, "--hash", printed)[0] == 1
    assert referee("verify", "--db", db, "--hash", "abc")[0] == 2


def test_a_match_that_was_removed_with_its_seal_is_missed_by_its_number(db):
    sql(db, REMOVE_IT.replace("2", "1"))
    (beside(db, "seals") / "1").unlink()
    assert referee("verify", "--db", db)[1].startswith("match 1 was altered: it is missing")


def test_a_restore_leaves_a_match_that_was_played_on_after_it_was_cut(db, tmp_path):
    referee("backup", tmp_path / "stick", "--db", db)
    TAMPERING["a cut-off end, tidied up"](db)
    add(db, Summons(1, 1, "since"))
    status, said = referee("restore", tmp_path / "stick", "--db", db)
    assert (status, "is left" in said, "still not whole" in said) == (1, True, True)
    assert "copied as it is, altered" in referee("backup", tmp_path / "other", "--db", db)[1]
    with Log(db) as log:
        assert Match(log, 2).entries[-1].body.words == "since"


def test_recorded_pruning_is_accepted(db):
    add(db, Pruned("0-a.mp4"))
    (db.parent / VIDEO).unlink()
    assert referee("verify", "--db", db)[0] == 0


@pytest.mark.parametrize(
    "damage",
    [lambda saved: b"", lambda saved: saved[:9000], lambda s: s[:8192] + b"?" * (len(s) - 8192)],
    ids=["emptied", "cut short", "scribbled on"],
)
def test_a_damaged_database_is_reported_and_kept_even_by_a_restore(db, tmp_path, damage):
    referee("backup", tmp_path / "stick", "--db", db)
    db.write_bytes(damaged := damage(db.read_bytes()))
    (tmp_path / "a.record").write_text(SHORT_DEAL)
    for command in (
        ["import", tmp_path / "a.record"],
        ["verify"],
        ["backup", tmp_path / "other"],
        ["serve", "--host", "127.0.0.1", "--port", 0],
    ):
        status, said = referee(*command, "--db", db)
        assert (status, "is damaged" in said, db.read_bytes()) == (2, True, damaged)
    assert "2 matches" in referee("restore", tmp_path / "stick", "--db", db)[1]
    assert referee("verify", "--db", db)[0] == 0
    assert next(tmp_path.glob("m.db.earlier-*/m.db")).read_bytes() == damaged


def test_a_backup_overwrites_nothing_and_is_not_mixed_into_another_club(db, tmp_path):
    referee("backup", tmp_path / "stick", "--db", db)
    assert "new or an empty folder" in referee("backup", tmp_path / "stick", "--db", db)[1]
    assert "is not a backup" in referee("restore", tmp_path, "--db", db)[1]
    with Log(tmp_path / "other.db") as other:
        other.import_record(parse_record(SHORT_DEAL))
    assert "new --db" in referee("restore", tmp_path / "stick", "--db", tmp_path / "other.db")[1]
    assert "Nothing" in referee("restore", tmp_path / "stick", "--db", db)[1]


def test_a_club_that_deletes_its_database_starts_afresh_and_keeps_the_old_evidence(db, tmp_path):
    db.unlink()
    with Log(db) as log:
        assert log.import_record(parse_record(SHORT_DEAL)) == 1
    assert referee("verify", "--db", db)[0] == 0
    assert next(tmp_path.glob(f"m.db.earlier-*/{VIDEO}")).read_bytes() == b"video"


def test_a_full_disk_is_met_from_the_reserve(db, monkeypatch):
    hold_reserve(db)
    with Log(db) as log:
        with log.reading() as tables:
            tables.execute("PRAGMA max_page_count = 1")  # SQLite's own way to be full

        def release(database):
            tables.execute("PRAGMA max_page_count = 100000")
            return release_reserve(database)

        monkeypatch.setattr("referee.store.log.release_reserve", release)
        log.append(1, Entry(new_id(), Summons(1, 1, "x" * 50_000)))
    assert not beside(db, "reserve").exists()
    assert referee("verify", "--db", db)[0] == 0


def test_any_flipped_bit_in_an_events_text_is_named_and_mended(db, tmp_path, tries):
    rng = Random(20)
    referee("backup", tmp_path / "stick", "--db", db)
    for _ in range(tries(120)):
        column = rng.choice(["id", "author", "time", "kind", "detail", "hash"])
        with closing(sqlite3.connect(db)) as connection, connection:
            rows = connection.execute(f"select rowid, match, {column} from events").fetchall()
            row, match, text = rng.choice(rows)
            flipped = bytearray(text.encode())
            flipped[rng.randrange(len(flipped))] ^= 1 << rng.choice([*range(8), 7, 7, 7])
            change = f"update events set {column} = cast(? as text) where rowid = ?"
            connection.execute(change, [flipped, row])
        status, said = referee("verify", "--db", db)
        assert (status, f"match {match} was altered" in said) == (1, True), (column, flipped)
        assert referee("restore", tmp_path / "stick", "--db", db)[0] == 0, (column, flipped)
        assert referee("verify", "--db", db)[0] == 0


def test_a_backup_comes_back_after_a_server_began_a_new_database(db, tmp_path):
    referee("backup", tmp_path / "stick", "--db", db)
    db.unlink()
    with Log(db):
        pass
    status, said = referee("restore", tmp_path / "stick", "--db", db)
    assert (status, "holds the backup's 2 matches" in said) == (0, True)
    assert referee("verify", "--db", db) == (0, "The log is intact.\n")


def test_a_row_changed_behind_its_index_is_noticed_and_later_play_outlives_the_restore(
    db, tmp_path
):
    referee("backup", tmp_path / "stick", "--db", db)
    add(db, Summons(1, 1, "since the backup"))
    with Log(db) as log:
        log.import_record(
            parse_record(f"{SHORT_DEAL}S concede".replace("deal", "player N New\ndeal"))
        )
        with log.reading() as tables:
            (id_,) = tables.execute(
                "select id from events where match = 1 and position = 5"
            ).fetchone()
        code = Passes(log).for_table_named("new since")
    records = [referee("export", match, "--db", db) for match in (1, 2, 3)]
    row = b"\x05" + id_.encode() + b"record"
    db.write_bytes(db.read_bytes().replace(row, b"\x45" + row[1:]))
    assert referee("verify", "--db", db)[1].startswith("match 1 was altered: event 5")
    status, said = referee("restore", tmp_path / "stick", "--db", db)
    assert (status, said.count("since the backup was saved")) == (0, 2)
    assert [referee("export", match, "--db", db) for match in (1, 2, 3)] == records
    assert referee("verify", "--db", db)[0] == 0
    with Log(db) as log:
        assert Passes(log).with_key(code.key) == code
        assert Match(log, 2).entries[-1].body.words == "since the backup"
