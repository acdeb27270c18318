"""`referee serve` and `referee demo`."""

import threading
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from referee.commands import database_option
from referee_vision.commands import model_option
from referee_web.demo import start_demo
from referee_web.guards import is_this_machine
from referee_web.server import service

_host = click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets phones on the network in."
)
_port = click.option("--port", type=click.IntRange(0, 65535), default=8029, show_default=True)


@click.command()
@database_option
@_host
@_port
@model_option
def serve(db: Path, host: str, port: int, model: Path | None) -> None:
    """Run the scoreboard and the cameras."""
    with service(db, host, port, model) as running:
        click.echo(f"The referee is at {running.address}  (Ctrl-C stops it)")
        if not is_this_machine(host):
            click.echo("Anyone on this network can see the cameras and change the scores.")
        running.run()


@click.command()
@_host
@_port
@click.option("--browser/--no-browser", default=True, help="Open the scoreboard.  [default: yes]")
def demo(host: str, port: int, browser: bool) -> None:
    """Referee a simulated match, live. Nothing is kept."""
    with TemporaryDirectory() as folder, service(Path(folder, "demo.db"), host, port) as running:
        scoreboard = f"{running.address}/matches/{start_demo(running.club)}"
        click.echo(f"The scoreboard is at {scoreboard}  (Ctrl-C stops it)")
        click.echo("Watch Chitra in the first deal.")
        if browser:
            threading.Thread(target=webbrowser.open, args=(scoreboard,), daemon=True).start()
        running.run()
