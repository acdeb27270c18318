"""The commands that start and stop the server, and `referee passphrase`."""

import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from secrets import token_urlsafe
from tempfile import TemporaryDirectory
from typing import Any

import click

from referee.command_options import database_option
from referee.store.log import Log
from referee_vision.options import model_option
from referee_web.launcher import launch_referee, stop_referee
from referee_web.server import TLS_PORT, open_server
from referee_web.service.club import Club
from referee_web.service.demo import MOST_TABLES, direct, start_match, start_tournament
from referee_web.service.hall_network import HallNetwork
from referee_web.service.journal import keep_journal
from referee_web.service.network import USUAL_PORT, Listening
from referee_web.service.passphrase import is_set, set_passphrase

_PORT = click.IntRange(0, 65535)
_port_option = click.option("--port", type=_PORT, default=USUAL_PORT, show_default=True)


def _host_option(default: str) -> Callable[..., Any]:
    about = "0.0.0.0 is the club's network, and 127.0.0.1 this computer alone."
    return click.option("--host", default=default, show_default=True, help=about)


@click.command()
@database_option
@_host_option("0.0.0.0")
@_port_option
@click.option("--tls-port", type=_PORT, help=f"For HTTPS.  [default: {TLS_PORT}, or any free port]")
@model_option
def serve(db: Path, host: str, port: int, tls_port: int | None, model: Path | None) -> None:
    """Run the scoreboard, the director's desk and the cameras."""
    with open_server(db, Listening(host, port, tls_port), model) as server:
        keep_journal(db)
        listening = server.listening
        likeliest_host = HallNetwork(server.club.settings, listening).host or host
        plain = listening.address(likeliest_host)
        encrypted = listening.address(likeliest_host, secure=True)
        click.echo(f"The referee is at {listening.here}  (Ctrl-C stops it)")
        click.echo(f"It answers at {plain}, and encrypted at {encrypted}")
        if not is_set(server.club.log):
            click.echo("Open it on this computer to choose the director's passphrase.")
        server.run()


@click.command()
@database_option
@_host_option("0.0.0.0")
@click.option("--port", type=_PORT, help=f"[default: {USUAL_PORT}, or the next that is free]")
@click.option("--browser/--no-browser", default=True, help="Open its page.  [default: yes]")
def launch(db: Path, host: str, port: int | None, browser: bool) -> None:
    """Start the referee, unless it is running, and open it in the browser."""
    launch_referee(db, host, port, browser)


@click.command()
@database_option
@click.option("--before-upgrade", is_flag=True, help="Then make a backup that is always kept.")
def stop(db: Path, before_upgrade: bool) -> None:
    """Have the running referee back up and stop, and wait until it has."""
    stop_referee(db, before_upgrade)


@click.command()
@_host_option("127.0.0.1")
@_port_option
@click.option("--browser/--no-browser", default=True, help="Open the scoreboard.  [default: yes]")
@click.option("--tables", type=click.IntRange(1, MOST_TABLES), help="Run a tournament on so many.")
def demo(host: str, port: int, browser: bool, tables: int | None) -> None:
    """Referee a simulated match or tournament, live. Nothing is kept."""
    with ExitStack() as stack:
        database = Path(stack.enter_context(TemporaryDirectory()), "demo.db")
        server = stack.enter_context(open_server(database, Listening(host, port)))
        key = set_passphrase(server.club.log, token_urlsafe()).key
        if tables:
            stack.enter_context(_directing(server.club, tables))
            scoreboard = directors_page = "/hall"
        else:
            scoreboard = f"/matches/{start_match(server.club)}"
            directors_page = f"{scoreboard}?picture=1"
        directors_link = f"{server.listening.here}/join/{key}?next={directors_page}"
        click.echo(f"The scoreboard is at {server.listening.here}{scoreboard}  (Ctrl-C stops it)")
        click.echo(f"To be its director, open {directors_link}")
        if not tables:
            click.echo("Watch Chitra in the first deal, then open the desk.")
        if browser:
            threading.Thread(target=webbrowser.open, args=(directors_link,), daemon=True).start()
        server.run()


@contextmanager
def _directing(club: Club, table_count: int) -> Iterator[None]:
    """Runs the demo's tournament meanwhile."""
    tournament = start_tournament(club, table_count)
    stopping = threading.Event()

    def to_the_end() -> None:
        if winner := direct(club, tournament, stopping):
            click.echo(f"The {winner} have won.")

    thread = threading.Thread(target=to_the_end)
    thread.start()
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
        typed = click.prompt("New passphrase", hide_input=True, confirmation_prompt=True)
    else:
        typed = sys.stdin.readline()
    with Log(db) as log:
        set_passphrase(log, typed)
    click.echo("The passphrase is set, and any director must sign in again.")
