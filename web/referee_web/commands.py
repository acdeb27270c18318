"""`referee serve`, `referee demo` and `referee passphrase`."""

import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from secrets import token_urlsafe
from tempfile import TemporaryDirectory
from typing import Any

import click

from referee.commands import database_option
from referee.store.log import Log
from referee_vision.commands import model_option
from referee_web.server import TLS_PORT, service
from referee_web.service.club import Club
from referee_web.service.demo import MOST_TABLES, direct, start_match, start_tournament
from referee_web.service.network import Listening
from referee_web.service.passphrase import is_set, set_passphrase

_PORT = click.IntRange(0, 65535)
_port = click.option("--port", type=_PORT, default=8029, show_default=True)


def _host(default: str) -> Callable[..., Any]:
    about = "0.0.0.0 is the club's network, and 127.0.0.1 this computer alone."
    return click.option("--host", default=default, show_default=True, help=about)


@click.command()
@database_option
@_host("0.0.0.0")
@_port
@click.option("--tls-port", type=_PORT, help=f"For HTTPS.  [default: {TLS_PORT}, or any free port]")
@model_option
def serve(db: Path, host: str, port: int, tls_port: int | None, model: Path | None) -> None:
    """Run the scoreboard, the director's desk and the cameras."""
    with service(db, Listening(host, port, tls_port), model) as running:
        listening = running.listening
        click.echo(f"The referee is at {listening.here}  (Ctrl-C stops it)")
        for reached in listening.on_the_network()[:1] or [host]:
            plain, secure = (listening.address(reached, secure) for secure in (False, True))
            click.echo(f"It answers at {plain}, and encrypted at {secure}")
        if not is_set(running.club.log):
            click.echo("Open it on this computer to choose the director's passphrase.")
        running.run()


@click.command()
@_host("127.0.0.1")
@_port
@click.option("--browser/--no-browser", default=True, help="Open the scoreboard.  [default: yes]")
@click.option("--tables", type=click.IntRange(1, MOST_TABLES), help="Run a tournament on so many.")
def demo(host: str, port: int, browser: bool, tables: int | None) -> None:
    """Referee a simulated match or tournament, live. Nothing is kept."""
    with (
        TemporaryDirectory() as folder,
        service(Path(folder, "demo.db"), Listening(host, port)) as running,
        _directing(running.club, tables) if tables else nullcontext(),
    ):
        here, key = running.listening.here, set_passphrase(running.club.log, token_urlsafe()).key
        board = "/hall" if tables else f"/matches/{start_match(running.club)}"
        as_director = f"{here}/join/{key}?next={board}{'' if tables else '?picture=1'}"
        click.echo(f"The scoreboard is at {here}{board}  (Ctrl-C stops it)")
        click.echo(f"To be its director, open {as_director}")
        if not tables:
            click.echo("Watch Chitra in the first deal, then open the desk.")
        if browser:
            threading.Thread(target=webbrowser.open, args=(as_director,), daemon=True).start()
        running.run()


@contextmanager
def _directing(club: Club, tables: int) -> Iterator[None]:
    def to_the_end() -> None:
        if winner := direct(club, id_, stopping):
            click.echo(f"The {winner} have won.")

    id_, stopping = start_tournament(club, tables), threading.Event()
    (thread := threading.Thread(target=to_the_end)).start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


@click.command()
@database_option
def passphrase(db: Path) -> None:
    """Set the director's passphrase, or replace a forgotten one."""
    if sys.stdin.isatty():
        words = click.prompt("New passphrase", hide_input=True, confirmation_prompt=True)
    else:
        words = sys.stdin.readline()
    with Log(db) as log:
        set_passphrase(log, words)
    click.echo("The passphrase is set, and any director must sign in again.")
