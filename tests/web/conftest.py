import shutil
import subprocess
import sys
from functools import partial

import pytest
from jinja2 import FileSystemBytecodeCache
from playwright.sync_api import expect, sync_playwright

from referee import parse_record
from referee.entries import Role
from referee.store.log import Log
from referee_vision.simulator.film import save_video
from referee_web.app import create_app
from referee_web.service.club import Club
from referee_web.service.passphrase import set_passphrase
from support.brief_video import BRIEF_DEAL, small_film
from support.servers import PASSPHRASE, SCREENS, Server, kill, pass_for

expect.set_options(timeout=20_000)


@pytest.fixture
def club(tmp_path):
    with Log(tmp_path / "m.db") as log:
        club = Club(log)
        yield club
        club.close()


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Compiling them for each test's app would take longer than most tests do."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def app(club, compiled_templates):
    app = create_app(club)
    app.jinja_env.bytecode_cache = compiled_templates
    return app


@pytest.fixture
def import_record(tmp_path):
    """Stores a match through a connection of its own, as `referee import` does."""

    def import_record(text):
        with Log(tmp_path / "m.db") as log:
            return log.import_record(parse_record(text))

    return import_record


@pytest.fixture(scope="session")
def brief_video(tmp_path_factory):
    path = tmp_path_factory.mktemp("video") / "brief.mp4"
    save_video(small_film(BRIEF_DEAL), path)
    return path


@pytest.fixture
def holding(app, club):
    """A client that has opened the link of a role."""

    def holding(role, name=""):
        client = app.test_client()
        client.get(f"/join/{pass_for(club.log, role, name).key}")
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

    def serve(*command, first_start=False, **options):
        if not (command or first_start or servers):
            with Log(tmp_path / "m.db") as log:
                set_passphrase(log, PASSPHRASE)
        servers.append(Server(tmp_path, *command, **options))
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
        page = browser.new_page(viewport=SCREENS[size], ignore_https_errors=True)
        if role:
            page.request.get(servers[-1].link(role, name), max_redirects=0)
        page.set_default_timeout(15_000)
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
