"""What a double click does: it starts the referee, or finds the running one, and opens it."""

import os
import sys
import threading
import time
import webbrowser
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from html import escape
from pathlib import Path
from tempfile import NamedTemporaryFile

import click

from referee.cli import explain
from referee.errors import RefereeError
from referee.store.dated_backups import back_up_before_upgrade
from referee_web.http.listeners import CannotListenError
from referee_web.server import AlreadyServedError, Server, listen
from referee_web.service.journal import keep_journal
from referee_web.service.network import USUAL_PORT, Listening
from referee_web.service.running import Running

_PORTS = range(USUAL_PORT, USUAL_PORT + 10)  # in one order, so that printed codes mostly still work
_LONGEST_WAIT = 900  # seconds for another referee to start or to stop, backup and all
_LOOK_EVERY = 0.3  # seconds


def launch_referee(db: Path, host: str, port: int | None, browser: bool) -> None:
    _supply_a_console()
    try:
        _start_or_find(db, host, _PORTS if port is None else [port], browser)
    except (RefereeError, OSError) as error:
        if browser:  # as there may be no other window to say it in
            _show_failure(explain(error))
        raise


def stop_referee(db: Path, before_upgrade: bool) -> None:
    if not db.parent.exists():
        click.echo("The referee is not running.")
        return
    running = Running(db)
    was_running = not running.take()
    if was_running:
        _ask_until_stopped(running)
    try:
        click.echo("The referee has stopped." if was_running else "The referee is not running.")
        if before_upgrade and db.exists():
            click.echo(f"The club is backed up in {back_up_before_upgrade(db).folder}")
    finally:
        running.release()


def _ask_until_stopped(running: Running) -> None:
    """Returns with the lock taken."""
    for _ in _until_the_longest_wait():
        running.ask_to_stop()  # again each time, as one that is starting clears it
        if running.take(_LOOK_EVERY):
            return


def _start_or_find(db: Path, host: str, ports: Sequence[int], browser: bool) -> None:
    for _ in _until_the_longest_wait():
        with suppress(AlreadyServedError), _on_a_free_port(db, host, ports) as server:
            _serve(server, db, browser)
            return
        if link := Running(db).link():
            click.echo(f"The referee is already running. Its page is {link}")
            if browser:
                webbrowser.open(link)
            return


@contextmanager
def _on_a_free_port(db: Path, host: str, ports: Sequence[int]) -> Iterator[Server]:
    with ExitStack() as stack:
        for port in ports:
            try:
                server = stack.enter_context(listen(db, Listening(host, port)))
                break
            except CannotListenError:
                if port == ports[-1]:
                    raise
        yield server


def _serve(server: Server, db: Path, browser: bool) -> None:
    keep_journal(db)
    server.try_to_open_club()
    click.echo(f"The referee is at {server.listening.here}")
    click.echo(f"Stop it with Ctrl-C, or with the button at {server.own_link}")
    if browser:  # in a thread, as some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=(server.own_link,), daemon=True).start()
    server.run()


def _until_the_longest_wait() -> Iterator[None]:
    end = time.monotonic() + _LONGEST_WAIT
    while time.monotonic() < end:
        yield
        time.sleep(_LOOK_EVERY)
    raise RefereeError("another referee is running, and does not answer; restart the computer")


def _supply_a_console() -> None:
    """Started from the Start menu it has none, and libraries write to it all the same."""
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def _show_failure(cause: str) -> None:
    page = "<!doctype html><meta charset=utf-8><title>Referee</title>"
    page += f"<h1>The referee could not start</h1><p>{escape(cause)}"
    with suppress(OSError):
        with NamedTemporaryFile("w", encoding="utf-8", suffix=".html", delete=False) as file:
            file.write(page)
        webbrowser.open(Path(file.name).as_uri())
