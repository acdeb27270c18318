"""The real service, on this machine only."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.cookiejar import CookieJar
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from referee.entries import Role
from referee.store.log import Log
from referee.store.passes import Passes
from referee.store.players import Players

PASSPHRASE = "jack nine ace ten"
SCREENS = {"phone": {"width": 360, "height": 780}, "tv": {"width": 1920, "height": 1080}}


def pass_for(log, role, name=""):
    """The director's, or that of the table or the player with this name."""
    if role is Role.TABLE:
        return Passes(log).for_table_named(name)
    if role is Role.PLAYER:
        return Passes(log).grant(role, Players(log).find_or_add(name))
    return Passes(log).grant(role)


class Server:
    """`referee serve` or another command that serves, in a process of its own."""

    def __init__(self, folder, *command, port=0, program=("-m", "referee")):
        command = [*(command or ("serve", "--db", "m.db")), "--host", "127.0.0.1", "--port", port]
        self.db = folder / "m.db"
        self.process = subprocess.Popen(
            [sys.executable, *program, *map(str, command)],
            cwd=folder,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,  # so that it can be killed with its cameras
        )
        self.address = re.search(r"http://.*?:\d+", self.process.stdout.readline())[0]
        # Where it is encrypted; or from the demo, its director's link.
        self.other_address = self.process.stdout.readline().split()[-1]

    def link(self, role, name=""):
        if "/join/" in self.other_address:
            return self.other_address
        with Log(self.db, create=False) as log:
            return f"{self.address}/join/{pass_for(log, role, name).key}"

    def client(self, role=None, name=""):
        """Gets a path, or posts a form to it, and gives the answer's body."""
        opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

        def ask(path, **form):
            address = path if "://" in path else self.address + path
            sent = urlencode(form, doseq=True).encode() or None
            with opener.open(address, sent, timeout=60) as answer:
                return answer.read()

        if role:
            ask(self.link(role, name))
        return ask

    def match(self, id_=1):
        return json.loads(self.client()(f"/api/matches/{id_}"))

    def connection(self):
        return HTTPConnection(self.address.removeprefix("http://"), timeout=60)

    def watch(self, path, until, every=0.1, waits=None):
        """Asks as an open page does, and yields each new state of it."""
        version = ""
        with closing(self.connection()) as connection:
            while (asked := time.time()) < until:
                connection.request("GET", f"{path}?since={version}")
                answer = connection.getresponse()
                page = answer.read().decode()
                assert answer.status in (200, 204), (path, answer.status)
                if waits is not None:
                    waits.append(time.time() - asked)
                if page:
                    version = "".join(re.findall(r'data-version="(\w+)"', page))
                    yield page
                time.sleep(every)

    def stop(self):
        self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()


def cards_on(scoreboard):
    return re.findall(r'id="card-\w"(?:(?!id="card-).)*?data-card="(\w+)"', scoreboard, re.S)


class Usage(NamedTuple):
    """What one process has used so far."""

    seconds: float  # of processor time
    megabytes: int
    threads: int
    files: int


def usage(pid):
    """Of a process, and then of its children. For Linux."""
    folder = Path(f"/proc/{pid}")
    stat = (folder / "stat").read_text().rpartition(")")[2].split()
    user_ticks, system_ticks, threads, pages = (int(stat[place]) for place in (11, 12, 17, 21))
    own = Usage(
        seconds=(user_ticks + system_ticks) / os.sysconf("SC_CLK_TCK"),
        megabytes=pages * os.sysconf("SC_PAGE_SIZE") // 10**6,
        threads=threads,
        files=len(list(folder.glob("fd/*"))),
    )
    children = " ".join(path.read_text() for path in folder.glob("task/*/children")).split()
    return [own, *(usage(child)[0] for child in sorted(children))]


def kill(process):
    with suppress(ProcessLookupError):
        if os.name == "posix":
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()
    process.wait()
    process.stdout.close()
