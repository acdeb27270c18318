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

from referee.store.log import Log
from referee.store.passes import Passes

PASSPHRASE = "jack nine ace ten"


class Server:
    def __init__(self, folder, *command, port=0):
        command = [*(command or ("serve", "--db", "m.db")), "--host", "127.0.0.1", "--port", port]
        self.db = folder / "m.db"
        self.process = subprocess.Popen(
            [sys.executable, "-m", "referee", *map(str, command)],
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
            return f"{self.address}/join/{Passes(log).grant(role, name).key}"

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
                page = (answer := connection.getresponse()).read().decode()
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
    seconds: float  # of processor time
    megabytes: int
    threads: int
    files: int


def usage(pid):
    """Of a process, and then of its children. For Linux."""
    own = Path(f"/proc/{pid}")
    stat = (own / "stat").read_text().rpartition(")")[2].split()
    user, system, threads, pages = (int(stat[place]) for place in (11, 12, 17, 21))
    found = [Usage((user + system) / 100, pages * 4096 // 10**6, threads, len([*own.glob("fd/*")]))]
    children = " ".join(path.read_text() for path in own.glob("task/*/children")).split()
    return found + [usage(child)[0] for child in sorted(children)]


def kill(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL) if os.name == "posix" else process.kill()
    process.wait()
    process.stdout.close()
