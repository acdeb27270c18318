"""The real server on this computer alone, and browsers that visit it."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from referee.entries import Role
from referee.store.log import Log
from referee.store.passes import Passes
from referee.store.players import Players
from referee_web.service.passphrase import is_set, set_passphrase

PASSPHRASE = "jack nine ace ten"
PATIENCE = 60_000  # milliseconds
_EVENING_HOUR = 20
_IN_A_HALL = Path(__file__).resolve().parent / "pretend_hall.py"
_MARK_A_PAGE_THAT_IS_LEFT = """
addEventListener("beforeunload", () => { document.documentElement.dataset.leaving = "" })
"""


class Screen(NamedTuple):
    """Its size in CSS pixels, and how many of a picture's pixels each one makes."""

    width: int
    height: int
    scale: float


PHONE = Screen(400, 790, 1.125)
LAPTOP = Screen(1100, 700, 1)
TELEVISION = Screen(1920, 1080, 2 / 3)


class ServedClub:
    """A club that begins with nothing, not even a passphrase."""

    def __init__(self, folder: Path, address: str, browser: Browser) -> None:
        self.folder = folder
        self.address = address
        self._browser = browser

    def log(self) -> Log:
        return Log(self.folder / "matches.db", create=False)

    def visitor(self, path: str, screen: Screen = PHONE) -> Page:
        """A browser of its own, which has not signed in."""
        page = self._browser.new_page(
            base_url=self.address,
            viewport={"width": screen.width, "height": screen.height},
            device_scale_factor=screen.scale,
            locale="en-GB",
        )
        page.set_default_timeout(PATIENCE)
        page.add_init_script(_MARK_A_PAGE_THAT_IS_LEFT)
        page.goto(path)
        return page

    def director(self, path: str, screen: Screen = LAPTOP) -> Page:
        with self.log() as log:
            if not is_set(log):
                set_passphrase(log, PASSPHRASE)
            key = Passes(log).grant(Role.DIRECTOR).key
        page = self.visitor(f"/join/{key}", screen)
        page.goto(path)
        return page

    def launched(self) -> Page:
        """The page that a double click opens."""
        link = self.folder / "matches.db.running"
        while not link.exists():
            time.sleep(0.1)
        return self.visitor(link.read_text(), LAPTOP)

    def table(self, name: str) -> Page:
        """A phone that has scanned this table's QR code."""
        with self.log() as log:
            key = Passes(log).for_table_named(name).key
        return self.visitor(f"/join/{key}")

    def player(self, name: str) -> Page:
        """A phone that has opened this player's own link."""
        with self.log() as log:
            key = Passes(log).grant(Role.PLAYER, Players(log).find_or_add(name)).key
        return self.visitor(f"/join/{key}")


@contextmanager
def served_club(folder: Path, browser: Browser, in_a_hall: bool) -> Iterator[ServedClub]:
    program = (
        [str(_IN_A_HALL), "launch", "--no-browser"] if in_a_hall else ["-m", "referee", "serve"]
    )
    options = ["--db", "matches.db", "--host", "127.0.0.1", "--port", "0"]
    hours_behind = (datetime.now(UTC).hour - _EVENING_HOUR) % 24
    settings = {
        "REFEREE_DATA": str(folder),  # so that no real taught pack is shown
        "TZ": f"UTC+{hours_behind}",  # so that the times on the pages are an evening's
    }
    with subprocess.Popen(
        [sys.executable, *program, *options],
        cwd=folder,
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            assert server.stdout
            address = re.search(r"http://\S+:\d+", server.stdout.readline())
            assert address, "the server did not start"
            yield ServedClub(folder, address[0], browser)
        finally:
            for context in browser.contexts:
                context.close()
            server.terminate()
