"""A secretary with no terminal: the launcher, the guide, backups and restoring, in a browser."""

import re
import shutil
import socket
import zipfile
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from referee import parse_record
from referee.store.dated_backups import add_backup, backups_in, on_the_laptop
from referee.store.log import Log
from referee_web.service.passphrase import set_passphrase
from support.helpers import SHORT_DEAL
from support.launcher import Launcher
from support.pages import NAMES, button, pick, press, score, tap
from support.servers import PASSPHRASE

CLUB = "নবীন সংঘ <b>"


@pytest.fixture
def launcher(tmp_path):
    launcher = Launcher(tmp_path)
    yield launcher
    launcher.close()


def click(page, name):
    """A button or a link."""
    named = {"name": name, "exact": True}
    tap(page.get_by_role("button", **named).or_(page.get_by_role("link", **named)).first)


def sees(page, words):
    expect(page.locator("main")).to_contain_text(words, timeout=60_000)


def score_a_deal(phone, bidder):
    pick(phone, "bidder", bidder)
    pick(phone, "contract", "17")
    for digit in "18":
        tap(phone.locator(f"[data-digit='{digit}']"))
    press(phone, "Save")


def follow_the_guide(page):
    page.fill("[name=passphrase]", PASSPHRASE)
    page.fill("[name=again]", PASSPHRASE)
    click(page, "Set it")
    page.get_by_label("The club's name").fill(CLUB)
    click(page, "Save the name")
    page.get_by_label("Add members").fill("\n".join(NAMES.values()))
    expect(page.get_by_text("Skip this for now")).to_be_hidden()  # which would lose them
    click(page, "Add them")
    sees(page, "The club has 4 members")
    click(page, "Next")
    page.get_by_label("The number of tables").fill("2")
    click(page, "Add the tables")
    sees(page, "Table 1, Table 2")
    click(page, "Next")
    sees(page, "started for this laptop alone")  # as tests are; test_hall_network.py has a phone
    click(page, "Skip this for now")
    click(page, "Start the practice")
    with page.expect_popup() as opened:
        click(page, "Tap it in on this laptop")
    table = opened.value
    score_a_deal(table, "East")
    table.close()
    sees(page, "The deal is scored")
    click(page, "Finish setting up")
    click(page, "Go to the matches")


def test_from_first_start_to_a_deal_a_backup_a_lost_database_and_a_restore(
    launcher, visit, tmp_path, data_folder
):
    page = visit(link := launcher.double_click(), "tv", role=None)
    sees(page, "Closing the browser does not stop the referee")
    follow_the_guide(page)
    expect(page.locator(".brand")).to_have_text(CLUB)
    expect(page.locator("main a[href^='/matches/']")).to_have_count(0)  # the practice is gone

    for seat, name in NAMES.items():
        page.fill(f"input[name={seat}]", name)
    page.select_option("[name=dealer]", "N")
    click(page, "Start the match")
    click(page, "Table")
    score_a_deal(page, NAMES["E"])
    expect(score(page, "EW")).to_have_text("+1")

    assert launcher.double_click() == link
    assert launcher.processes[1].wait(30) == 0
    page.goto(link)
    sees(page, "No backup has gone to a USB stick yet")
    click(page, "Backups")
    (stick := tmp_path / "my stick").mkdir()
    tap(page.get_by_text("Back up to a folder"))
    page.get_by_label("The folder's whole address").fill(f'"{stick}"')
    click(page, "Back up there")
    sees(page, f"The last good backup to {stick}")
    click(page, "Check that nothing was changed or lost")
    sees(page, "is as it was stored")
    with page.expect_download() as download:
        click(page, "Download a backup")
    download.value.save_as(zipped := tmp_path / "backup.zip")
    assert "matches.db" in zipfile.ZipFile(zipped).namelist()

    page.goto(link)
    click(page, "Stop the referee")
    button(page, "Stop all the same").dispatch_event("click", {"detail": 2})  # a double click
    assert page.request.get(link).text().count("The referee is running") == 1
    click(page, "Stop all the same")
    sees(page, "The referee has stopped")
    sees(page, "backed up to this laptop")
    assert launcher.processes[0].wait(30) == 0

    (data_folder / "matches.db").unlink()
    page.goto(launcher.double_click())
    click(page, "Restore a backup")
    sees(page, f"{CLUB} · 1 match · On this laptop")
    click(page, "Restore this one")
    sees(page, "The backup is restored")
    page.goto(page.url.replace("/laptop", "/matches/2"))
    expect(score(page, "EW")).to_have_text("+1")

    launcher.close()
    shutil.rmtree(data_folder)  # as on another laptop
    page.goto(launcher.double_click())
    click(page, "Or bring a club back from its backup")
    page.get_by_label("A backup that you downloaded").set_input_files(zipped)
    click(page, "Restore this file")
    sees(page, "restored, with the passphrase that the club had then")
    assert not list(data_folder.glob("*unzipped*"))
    click(page, "Backups")
    click(page, "Check that nothing was changed or lost")
    sees(page, "is as it was stored")
    page.goto(page.url.replace("/backups", "/matches/2"))
    expect(score(page, "EW")).to_have_text("+1")


def test_a_damaged_database_and_a_forgotten_passphrase_are_mended_at_the_laptop(
    launcher, visit, data_folder, run
):
    with Log(db := data_folder / "matches.db") as log:
        log.import_record(parse_record(SHORT_DEAL))
        set_passphrase(log, "nobody remembers this")
    add_backup(db, on_the_laptop(db))
    db.write_bytes(damaged := b"?" * 9000)
    page = visit(link := launcher.double_click(), role=None)
    sees(page, "matches.db is damaged")
    home = link.partition("/laptop")[0]
    stranger = visit(f"{home}/laptop", role=None)
    expect(stranger.get_by_role("button")).to_have_count(0)
    stranger.request.post(f"{home}/laptop", form={"do": "afresh"})
    assert stranger.request.get(f"{home}/healthz").status == 503
    assert "is damaged" in page.request.get(f"{home}/laptop/log").text()
    assert db.read_bytes() == damaged

    click(page, "Set it aside, and choose a backup")
    click(page, "Restore this one")
    sees(page, "The backup is restored")
    assert damaged in [path.read_bytes() for path in data_folder.glob("*.earlier-*/matches.db")]

    stranger.goto(f"{home}/laptop/passphrase")
    sees(stranger, "Double-click Referee")
    click(page, "Forgotten the passphrase?")
    page.fill("[name=passphrase]", PASSPHRASE)
    page.fill("[name=again]", PASSPHRASE)
    click(page, "Change it")
    expect(button(page, "Stop the referee")).to_be_visible()
    sees(page, "Go to the matches")

    stopped = run("stop", "--before-upgrade")
    assert (stopped.returncode, launcher.processes[0].wait(30)) == (0, 0)
    newest = backups_in(on_the_laptop(db))[0].label
    assert (newest.before_upgrade, newest.matches) == (True, 1)


def test_a_launcher_that_cannot_start_says_why_in_the_browser(launcher):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        opened = launcher.double_click("--port", str(taken.getsockname()[1]))
        assert launcher.processes[0].wait(30) == 2
    page = Path(url2pathname(urlsplit(opened).path))
    assert re.search("could not start.*cannot listen", page.read_text())
    page.unlink()
