"""Backups on disks that are locked or full, the dated ones, and the ones in a ZIP file."""

import hashlib
import io
import shutil
import sqlite3
import subprocess
import zipfile
from contextlib import closing, suppress
from datetime import timedelta
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from referee import parse_record
from referee.cli import main
from referee.entries import Entry, Pruned, Summons, Video
from referee.errors import RefereeError
from referee.match.match import Match
from referee.store.checking import faults
from referee.store.database import DiskFullError
from referee.store.dated_backups import (
    DAYS_KEPT,
    NoRoomForPicturesError,
    add_backup,
    backups_in,
    on_the_laptop,
)
from referee.store.folder import beside, video_folder
from referee.store.log import Log, new_id
from referee.store.reserve import hold_reserve
from referee.store.restoring import restore
from referee.store.zipped_backups import unzip, zipped
from referee_web.server import open_server
from referee_web.service.network import Listening
from support.helpers import SHORT_DEAL

RELEASED = Path(__file__).parent / "released"


def referee(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output


def add(db, body):
    with Log(db) as log:
        Match(log, 1).add(Entry(new_id(), body))


def film(db, name, content=b"video"):
    video_folder(db, 1).mkdir(parents=True, exist_ok=True)
    (video_folder(db, 1) / name).write_bytes(content)
    add(db, Video(name, 0, 9, len(content), hashlib.sha256(content).hexdigest()))


def club_in(folder):
    with Log(db := folder / "m.db") as log:
        log.import_record(parse_record(SHORT_DEAL))
    film(db, "0-a.mp4")
    return db


def faults_of(db):
    with Log(db, create=False) as log:
        return faults(log)


def of_format(number, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASED / f"format-{number}.sql").read_text("utf-8"))
        connection.execute("PRAGMA journal_mode = WAL")
    return path


def format_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def made_earlier(backup, days):
    label = msgspec.structs.replace(backup.label, made=backup.label.made - timedelta(days=days))
    (backup.folder / "backup.json").write_bytes(msgspec.json.encode(label))


def fill(folder):
    with suppress(OSError), (folder / "filler").open("ab", buffering=0) as file:
        while file.write(bytes(4096)):
            pass


@pytest.fixture
def db(tmp_path):
    return club_in(tmp_path)


@pytest.fixture
def disk(tmp_path):
    """A real file system of 40 MB."""
    (disk := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=40m", "none", disk]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs leave to mount a small disk")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


@pytest.mark.parametrize("older", [None, 1, 2])
def test_a_backup_on_a_locked_stick_is_read_and_restored(db, disk, tmp_path, older):
    if older:
        of_format(older, disk / "matches.db")
    else:
        assert referee("backup", disk / "b", "--db", db)[0] == 0
    backup = next(disk.rglob("matches.db"))
    subprocess.run(["mount", "-o", "remount,ro", disk], check=True)
    assert referee("verify", "--db", backup)[0] == 0
    status, record = referee("export", 1, "--db", backup)
    assert (status, record[:5]) == (0, "game ")
    assert referee("ratings", "--game", "thunee", "--db", backup)[0] == 0
    assert referee("restore", backup.parent, "--db", new := tmp_path / "new.db")[0] == 0
    assert referee("export", 1, "--db", new) == (0, record)


def test_what_is_restored_from_read_only_files_can_be_written_to(db, tmp_path):
    referee("backup", stick := tmp_path / "stick", "--db", db)
    for path in filter(Path.is_file, stick.rglob("*")):
        path.chmod(0o444)
    before = {path: path.read_bytes() for path in stick.rglob("*") if path.is_file()}
    referee("restore", stick, "--db", tmp_path / "new" / "m.db")
    assert all(path.stat().st_mode & 0o200 for path in (tmp_path / "new").rglob("*"))
    assert {path: path.read_bytes() for path in stick.rglob("*") if path.is_file()} == before


@pytest.mark.parametrize("what", ["start a match", "start the server", "back up"])
def test_a_full_disk_gives_up_its_reserve(disk, tmp_path, what):
    hold_reserve(db := club_in(disk))
    assert beside(db, "reserve").exists()
    if what == "start a match":
        with Log(db) as log:
            fill(disk)
            assert log.import_record(parse_record(SHORT_DEAL)) == 2
    elif what == "start the server":
        fill(disk)
        with open_server(db, Listening(port=0)) as server:
            assert server.club.log.import_record(parse_record(SHORT_DEAL)) == 2
    else:
        fill(disk)
        assert referee("backup", tmp_path / "stick", "--db", db)[0] == 0
    assert not beside(db, "reserve").exists()
    assert faults_of(db) == {}


def test_with_no_reserve_left_the_cause_is_named_and_a_backup_can_still_be_made(disk, tmp_path):
    db = club_in(disk)
    fill(disk)
    (tmp_path / "a.record").write_text(SHORT_DEAL)
    for command in (["import", tmp_path / "a.record"], ["serve", "--host=127.0.0.1", "--port=0"]):
        status, said = referee(*command, "--db", db)
        assert (status, "is full" in said) == (2, True), said
    assert referee("backup", tmp_path / "stick", "--db", db)[0] == 0
    assert faults_of(tmp_path / "stick" / "matches.db") == {}


def test_a_stick_that_fills_keeps_the_matches_and_says_that_it_is_unfinished(db, disk):
    film(db, "9-b.mp4", bytes(41_000_000))
    with pytest.raises(NoRoomForPicturesError):
        add_backup(db, disk / "backups", with_pictures=True)
    (backup,) = backups_in(disk / "backups")
    assert (backup.label.matches, backup.label.is_good) == (1, False)
    fill(disk)
    with pytest.raises(DiskFullError):
        add_backup(db, disk / "backups")
    assert backups_in(disk / "backups") == [backup]


def test_the_latest_of_each_of_the_last_days_is_kept(db):
    place = on_the_laptop(db)
    for days_ago in range(DAYS_KEPT + 2, 0, -1):
        add(db, Summons(1, 1))
        made_earlier(add_backup(db, place), days_ago)
    add_backup(db, place)
    newest = add_backup(db, place)
    kept = backups_in(place)
    assert kept[0] == newest
    assert [(newest.label.made - one.label.made).days for one in kept] == [*range(DAYS_KEPT)]


def test_no_backup_is_pushed_out_by_a_damaged_a_smaller_or_another_clubs(db, tmp_path):
    place = on_the_laptop(db)
    early = add_backup(db, tmp_path / "early")
    add(db, Summons(1, 1))
    good = add_backup(db, place)
    with Log(db) as log, log.writing() as tables:
        tables.execute("update events set card = 'AS' where card = '9H'")
    assert add_backup(db, place).label.broken == (1,)
    list(restore(early.folder, db, replace=True))
    add_backup(db, place)
    db.unlink()
    add_backup(club_in(tmp_path), place)
    assert good in backups_in(place)


def test_a_stick_holds_the_video_once_follows_pruning_and_restores_from_any_day(db, tmp_path):
    made_earlier(first := add_backup(db, stick := tmp_path / "stick", with_pictures=True), 1)
    film(db, "9-b.mp4", b"more")
    second = add_backup(db, stick, with_pictures=True)
    assert sorted(path.name for path in stick.rglob("*.mp4")) == ["0-a.mp4", "9-b.mp4"]
    assert faults_of(second.folder / "matches.db") == {}
    others_may_read = db.stat().st_mode & 0o004  # as the next laptop's user must
    assert {path.stat().st_mode & 0o004 for path in stick.rglob("*")} == {others_may_read}
    list(restore(first.folder, elsewhere := tmp_path / "another laptop" / "m.db"))
    assert faults_of(elsewhere) == {}
    add(db, Pruned("0-a.mp4"))
    add_backup(db, stick, with_pictures=True)
    assert [path.name for path in stick.rglob("*.mp4")] == ["9-b.mp4"]


@pytest.mark.parametrize("loss", ["deleted", "deleted, and begun again", "damaged"])
def test_a_backup_without_video_finds_the_video_that_was_left_on_the_laptop(db, loss):
    backup = add_backup(db, on_the_laptop(db))
    assert not list(backup.folder.rglob("*.mp4"))
    if loss == "damaged":
        db.write_bytes(b"?" * 9000)
    else:
        db.unlink()
    if loss.endswith("again"):
        with Log(db):
            pass
    list(restore(backup.folder, db))
    assert faults_of(db) == {}
    assert len(list(db.parent.rglob("*.mp4"))) == 1


def test_an_older_database_is_backed_up_as_it_was_before_a_server_migrates_it(tmp_path):
    db = of_format(3, tmp_path / "m.db")
    for _ in range(2):
        with open_server(db, Listening(port=0)):
            pass
    add_backup(db, on_the_laptop(db))
    _, kept = backups_in(on_the_laptop(db))
    list(restore(kept.folder, tmp_path / "new.db"))
    assert (kept.label.before_upgrade, format_of(kept.folder / "matches.db")) == (True, 3)
    assert referee("export", 1, "--db", db) == referee("export", 1, "--db", tmp_path / "new.db")


@pytest.mark.parametrize("with_pictures", [False, True])
def test_a_zip_file_restores_even_when_it_was_unpacked_and_zipped_again(
    db, tmp_path, with_pictures
):
    for name in ("made", "sent"):
        (tmp_path / name).mkdir()
    sent = io.BytesIO(b"".join(zipped(db, tmp_path / "made", with_pictures)))
    zipfile.ZipFile(sent).extractall(tmp_path / "mine" / "সংঘ")
    with Path(shutil.make_archive(tmp_path / "again", "zip", tmp_path / "mine")).open("rb") as file:
        list(restore(unzip(file, tmp_path / "sent"), new := tmp_path / "new" / "m.db"))
    assert referee("export", 1, "--db", new) == referee("export", 1, "--db", db)
    assert (faults_of(new) == {}) is with_pictures


def test_a_zip_file_that_is_no_backup_is_refused_and_writes_nowhere_else(db, disk):
    def holding(**files):
        with zipfile.ZipFile(written := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return written.getvalue()

    (scratch := disk / "scratch").mkdir()
    for content, cause in (
        (holding(photo=b"x"), "is not a backup"),
        (holding(**{"matches.db": bytes(50_000_000)}), "is full"),
        (holding(**{"matches.db": db.read_bytes()})[:-40], "was not downloaded whole"),
    ):
        with pytest.raises(RefereeError, match=cause):
            unzip(io.BytesIO(content), scratch)
    assert unzip(io.BytesIO(holding(**{"../matches.db": b"x"})), scratch) == scratch
