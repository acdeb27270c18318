"""Backups that make themselves, who may restore, the log, and keeping the laptop awake."""

import io
import re
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from referee import parse_record
from referee.entries import Role
from referee.store.dated_backups import add_backup, backups_in, on_the_laptop
from referee.store.folder import beside
from referee.store.log import Log
from referee_web.service import awake, backup_places, care, care_jobs
from referee_web.service.backup_places import Place
from referee_web.service.laptop import Restore
from support.helpers import SHORT_DEAL, eventually
from support.phone import words_of

FROM_A_PHONE = {"environ_base": {"REMOTE_ADDR": "192.0.2.9"}}


@pytest.fixture
def stick(tmp_path, monkeypatch):
    (root := tmp_path / "stick").mkdir()
    disks = [
        SimpleNamespace(mountpoint=str(path), opts="rw", fstype="vfat") for path in ("/", root)
    ]
    monkeypatch.setattr("psutil.disk_partitions", lambda: disks)
    monkeypatch.setattr(backup_places, "_WHERE_STICKS_APPEAR", str(tmp_path))
    return Place(root)


@pytest.fixture
def jobs_done_here(club, monkeypatch):
    """As a process of their own would not see the test's stick."""

    def do(jobs):
        for job in jobs:
            club.care._take_outcome(job, job.work(*job.arguments))

    monkeypatch.setattr(club.care._background, "put_first", do)


@pytest.mark.usefixtures("jobs_done_here")
def test_an_evening_is_backed_up_once_it_is_quiet_and_a_stick_only_once_it_was_chosen(
    club, client, import_record, stick, monkeypatch
):
    def held():
        places = (on_the_laptop(club.log.path), stick.folder)
        return [[backup.label.matches for backup in backups_in(place)][:1] for place in places]

    club.care.back_up_if_due()
    assert held() == [[], []]
    import_record(SHORT_DEAL)
    club.care.back_up_if_due()
    assert held() == [[], []]
    monkeypatch.setattr(care, "QUIET_FOR", 0)
    club.care.back_up_if_due()
    assert held() == [[1], []]
    assert "in case the laptop breaks" in client.get("/backups").text

    assert f"Back up to {stick.root}" in client.get("/backups").text
    client.post("/backups", data={"place": str(stick.root)})
    assert care_jobs.places_behind(club.log) == []
    import_record(SHORT_DEAL)
    club.care.back_up_if_due()
    assert held() == [[2], [2]]
    stick.root.rename(stick.root.with_name("pulled out"))
    assert f"The last good backup to {stick.root}" in client.get("/backups").text
    assert "no longer there" in client.post("/backups", data={"place": str(stick.root)}).text


@pytest.mark.usefixtures("jobs_done_here")
def test_damage_is_named_by_a_check_and_a_backup_of_it_is_not_a_good_one(
    club, client, import_record
):
    for _ in range(2):
        import_record(SHORT_DEAL)
    with club.log.writing() as db:
        db.execute("update events set card = 'AS' where card = '9H' and match = 2")
    for action, words in (("check", "changed or lost: 2."), ("", "already damaged: 2.")):
        client.post("/backups", data={"do": action})
        assert all(words in client.get(page).text for page in ("/backups", "/", "/desk"))
    assert "There is no backup on this laptop yet" in client.get("/backups").text


def test_a_phone_cannot_download_restore_stop_or_choose_a_passphrase(app, club, client, tmp_path):
    key = app.extensions["laptop"].key
    assert client.get(f"/laptop/open/{key}x").status_code == 404
    client.get(f"/laptop/open/{key}")
    assert client.get("/laptop/passphrase").status_code == 200
    for away in (FROM_A_PHONE, {"headers": {"Host": "evil.example"}}):
        for path in ("/backups/download", "/backups/restore", "/laptop", f"/laptop/open/{key}"):
            assert client.get(path, **away).status_code == 403, path
        for path in ("/laptop/stop", "/laptop/passphrase", "/backups/restore/file"):
            assert client.post(path, **away).status_code == 403, path
    answer = client.post("/backups", data={"folder": str(tmp_path)}, **FROM_A_PHONE)
    assert (answer.status_code, club.care.doing) == (400, "")


def test_another_clubs_backup_replaces_this_one_only_after_a_question(
    app, client, import_record, tmp_path
):
    import_record(SHORT_DEAL)
    with Log(other := tmp_path / "other.db") as log:
        log.import_record(parse_record(SHORT_DEAL))
    backup = add_backup(other, tmp_path / "Referee backups")
    laptop = app.extensions["laptop"]
    for form, words in (
        ({"folder": "nowhere\0"}, "no such folder"),
        ({"folder": str(beside(other, "seals"))}, "is not a backup"),
        ({"folder": str(tmp_path)}, "is of another club"),
    ):
        assert words in client.post("/backups/restore", data=form).text
    photo = {"file": (io.BytesIO(b"a photo"), "a.zip")}
    assert "not a ZIP file" in client.post("/backups/restore/file", data=photo).text
    assert (laptop.next_order(0), list(tmp_path.glob("*unzipped*"))) == (None, [])
    for _ in range(2):
        client.post("/backups/restore", data={"folder": str(tmp_path), "replace": "on"})
    assert (laptop.next_order(0), laptop.next_order(0)) == (Restore(backup.folder, True), None)


def test_the_log_tells_what_happened_and_holds_no_secret(app, club, client, holding):
    holding(Role.PLAYER, "Asha")
    table = club.passes.for_table_named("1")
    club.tables.change(table.holder, camera="rtsp://admin:hunter#2@192.0.2.4/live?pwd=hunter3")
    secrets = [table.key, "an-old-key", "hunter", app.extensions["laptop"].key]
    secrets += [club.settings.cookie_secret, club.passes.grant(Role.DIRECTOR).key]
    lines = [f"Exception on /join/{secrets[1]} [GET]", "lost http://a:hunter4@192.0.2.5/"]
    lines += [f"KeyError: {secret!r}" for secret in (secrets[0], *secrets[3:])]
    beside(club.log.path, "log").write_text("\n".join(lines))
    text = client.get("/backups/log").text
    assert [secret for secret in secrets if secret in text] == []
    assert all(words in text for words in ("Exception on /join/", "Table 1: ", "192.0.2.4", "av "))


@pytest.mark.parametrize("is_allowed", [True, False])
def test_the_laptop_is_kept_awake_only_while_a_match_is_on(club, client, monkeypatch, is_allowed):
    asked = []

    @contextmanager
    def presenting(on_fail):
        asked.append("awake")
        yield SimpleNamespace(active=is_allowed)
        asked.append("may sleep")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    monkeypatch.setattr(awake, "LOOK_EVERY", 0.01)
    club.settings.set("passphrase", "is set")
    club.awake.start()
    time.sleep(0.05)
    assert asked == []
    client.post("/", data={"game": "thunee", "table": "1"})
    assert eventually(lambda: asked) == ["awake"]
    client.post("/matches/1/manage", data={"do": "abandoned", "why": "Time"})
    eventually(lambda: asked == ["awake", "may sleep"])
    assert ("Set it never to sleep" in words_of(client.get("/laptop").text)) is not is_allowed


def test_a_club_that_was_begun_by_mistake_is_led_to_the_fuller_backup(
    club, client, import_record, tmp_path
):
    with Log(lost := tmp_path / "lost.db") as log:
        for _ in range(2):
            log.import_record(parse_record(SHORT_DEAL))
    add_backup(lost, on_the_laptop(club.log.path))
    import_record(SHORT_DEAL)
    add_backup(club.log.path, on_the_laptop(club.log.path))
    assert all("holds more than is here" in client.get(p).text for p in ("/laptop", "/backups"))
    offers = words_of(client.get("/backups/restore").text)
    assert re.findall(r"\d match|set up again", offers) == ["2 match", "set up again", "1 match"]
    import_record(SHORT_DEAL)
    assert "holds more than is here" not in client.get("/laptop").text


def test_columns_pasted_as_members_are_refused(club, client):
    answer = client.post("/players", data={"names": "Asha\t\nEsha Rao\t0821234567"})
    assert ("only the column of names" in answer.text, club.members.everyone()) == (True, {})
