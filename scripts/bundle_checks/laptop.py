"""A club's laptop with the download on it, and its browser."""

import json
import os
import signal
import ssl
import subprocess
from abc import ABC, abstractmethod
from http.cookiejar import CookieJar
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, build_opener

from bundle_checks.isolation import processes
from bundle_checks.steps import PATIENCE, CheckError, expect, expect_same, wait_for

USER = "রহিম উদ্দিন Khan"
_RUNNABLE = 0o755


class Browser:
    """It keeps cookies, and accepts the club's own certificate."""

    def __init__(self, address: str) -> None:
        self.address = address
        trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
        cookies = HTTPCookieProcessor(CookieJar())
        self._opener = build_opener(ProxyHandler({}), cookies, HTTPSHandler(context=trusting))

    def ask(self, path: str, **form: object) -> bytes:
        """Gets a path, or posts a form to it."""
        sent = urlencode(form).encode() or None
        try:
            with self._opener.open(urljoin(self.address, path), sent, PATIENCE) as answer:
                return bytes(answer.read())
        except HTTPError as error:
            raise CheckError(f"{path} gave {error.code}: {error.read().decode()}") from error

    def page(self, path: str) -> str:
        return self.ask(path).decode()

    def json(self, path: str) -> Any:
        return json.loads(self.ask(path))


class Laptop(ABC):
    """What differs between systems is left to a subclass."""

    home: Path
    data: Path
    environment: dict[str, str]

    def __init__(self, scratch: Path) -> None:
        self._opened = scratch / "opened"
        self._opened.touch()
        self.browser_program = scratch / "browser"
        self.browser_program.write_text(f'#!/bin/sh\necho "$1" >> "{self._opened}"\n')
        self.browser_program.chmod(_RUNNABLE)

    @abstractmethod
    def command(self) -> list[str]:
        """What is typed for `referee`."""

    @abstractmethod
    def python(self) -> list[str]:
        """The download's own."""

    @abstractmethod
    def icon(self) -> list[str]:
        """What a double click runs."""

    @abstractmethod
    def spelt(self, path: Path) -> str:
        """As the laptop's own programs name it."""

    def run(self, *command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            cwd=self.home,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE,
        )

    def status(self, *command: str) -> int:
        return self.run(*command).returncode

    def must(self, *command: str) -> str:
        """Gives what it printed."""
        done = self.run(*command)
        expect(done.returncode == 0, f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def referee(self, *arguments: str | Path) -> str:
        words = [self.spelt(word) if isinstance(word, Path) else word for word in arguments]
        return self.must(*self.command(), *words)

    def double_click(self) -> str:
        """Gives the address that the browser is sent to."""
        before = len(self._opened.read_text().split())
        subprocess.Popen(
            self.icon(),
            cwd=self.home,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        return wait_for("the browser", lambda: self._opened.read_text().split()[before:])[0]

    def servers(self) -> list[int]:
        return processes("-m\0referee\0launch")

    def workers(self) -> list[int]:
        """The cameras' processes and the solver's."""
        return processes("multiprocessing")

    def kill_the_server(self) -> None:
        expect_same(len(self.servers()), 1)
        os.kill(self.servers()[0], signal.Signals["SIGKILL"])

    def wait_until_nothing_runs(self) -> None:
        wait_for("its processes to end", lambda: not (self.servers() or self.workers()))

    def journal(self) -> str:
        return "".join(path.read_text("utf-8") for path in self.data.glob("matches.db.log*"))
