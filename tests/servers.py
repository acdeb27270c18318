"""The real service, on this machine only."""

import json
import re
import subprocess
import sys
from http.cookiejar import CookieJar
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
            with opener.open(address, urlencode(form).encode() or None, timeout=60) as answer:
                return answer.read()

        if role:
            ask(self.link(role, name))
        return ask

    def match(self, id_=1):
        return json.loads(self.client()(f"/api/matches/{id_}"))

    def stop(self):
        self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()
