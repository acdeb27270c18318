import json
import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import sync_playwright

from referee.store.log import Log
from referee_web.app import create_app
from referee_web.club import Club

SIZES = {"phone": {"width": 360, "height": 780}, "tv": {"width": 1920, "height": 1080}}


@pytest.fixture
def client(tmp_path):
    with Log(tmp_path / "m.db") as log:
        club = Club(log)
        yield create_app(club).test_client()
        club.close()


class Server:
    def __init__(self, folder, *arguments):
        command = [sys.executable, "-m", "referee", *map(str, arguments)]
        self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        self.address = re.search(r"http://.*?:\d+", self.process.stdout.readline())[0]

    def match(self, id_=1):
        with build_opener(ProxyHandler({})).open(f"{self.address}/api/matches/{id_}") as answer:
            return json.load(answer)


@pytest.fixture
def serve(tmp_path):
    """Starts the real server, on a free port unless one is named."""
    servers = []

    def serve(*command, port=0):
        servers.append(Server(tmp_path, *(command or ("serve", "--db", "m.db")), "--port", port))
        return servers[-1]

    yield serve
    for server in servers:
        server.process.terminate()
        server.process.wait(30)
        server.process.stdout.close()


@pytest.fixture(scope="session")
def browser():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=next(filter(None, found), None))


@pytest.fixture
def visit(browser):
    """Opens a page. A script error, or a request to anywhere else, fails the test."""
    pages, faults = [], []

    def visit(address, size="phone"):
        page = browser.new_page(viewport=SIZES[size])
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda asked: "//127.0.0.1:" in asked.url or faults.append(asked.url))
        page.goto(address)
        pages.append(page)
        return page

    yield visit
    for page in pages:
        page.close()
    assert not faults
