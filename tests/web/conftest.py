import shutil
import subprocess
import sys
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from referee.entries import Role
from referee.store.log import Log
from referee_web.app import create_app
from referee_web.service.club import Club
from referee_web.service.passphrase import set_passphrase
from support.servers import PASSPHRASE, Server, kill

SIZES = {"phone": {"width": 360, "height": 780}, "tv": {"width": 1920, "height": 1080}}
expect.set_options(timeout=20_000)


@pytest.fixture
def club(tmp_path):
    with Log(tmp_path / "m.db") as log:
        club = Club(log)
        yield club
        club.close()


@pytest.fixture
def app(club):
    return create_app(club)


@pytest.fixture
def holding(app, club):
    """A client that has opened the link of a role."""

    def holding(role, name=""):
        client = app.test_client()
        client.get(f"/join/{club.passes.grant(role, name).key}")
        return client

    return holding


@pytest.fixture
def client(holding):
    return holding(Role.DIRECTOR)


@pytest.fixture
def servers():
    started = []
    yield started
    for server in started:
        server.stop()


@pytest.fixture
def serve(tmp_path, servers):
    """Starts the real server, on a free port unless one is named."""

    def serve(*command, port=0, first_start=False):
        if not (command or first_start or servers):
            with Log(tmp_path / "m.db") as log:
                set_passphrase(log, PASSPHRASE)
        servers.append(Server(tmp_path, *command, port=port))
        return servers[-1]

    return serve


@pytest.fixture(scope="session")
def launch():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    with sync_playwright() as playwright:
        yield partial(playwright.chromium.launch, executable_path=next(filter(None, found), None))


@pytest.fixture(scope="session")
def browser(launch):
    return launch()


def is_ours(url):
    return "//127.0.0.1:" in url or url.startswith("data:")  # as the video controls' icons are


@pytest.fixture
def visit(browser, servers):
    """Opens a page. A script error, or a request to anywhere else, fails the test."""
    pages, faults = [], []

    def visit(address, size="phone", role=Role.DIRECTOR, name=""):
        page = browser.new_page(viewport=SIZES[size], ignore_https_errors=True)
        if role:
            page.request.get(servers[-1].link(role, name), max_redirects=0)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda asked: is_ours(asked.url) or faults.append(asked.url))
        page.goto(address)
        pages.append(page)
        return page

    yield visit
    for page in pages:
        page.close()
    assert not faults


@pytest.fixture
def station(tmp_path):
    running = []

    def station(link, source):
        command = [sys.executable, "-m", "referee", "station", "--table", link, str(source)]
        running.append(
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True)
        )
        return running[-1]

    yield station
    for process in running:
        kill(process)
