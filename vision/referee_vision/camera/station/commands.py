"""`referee station`."""

import hashlib
import signal
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import click
from filelock import FileLock, Timeout

from referee.errors import RefereeError
from referee.store.folder import data_folder
from referee_models.networks import Networks
from referee_vision.camera.station.link import Link
from referee_vision.camera.station.outbox import Outbox
from referee_vision.camera.station.station import Station
from referee_vision.options import model_option
from referee_vision.video.sources import PHONE, STATION, check_source, describe, is_live
from referee_vision.video.webcams import pinned

_FOLDER_NAME_LENGTH = 16  # hexadecimal digits


@click.command()
@click.option(
    "--table",
    "tables",
    nargs=2,
    multiple=True,
    required=True,
    metavar="LINK CAMERA",
    help="A table's station link, and its webcam's number, address or video. Repeat it for each.",
)
@click.option("--folder", type=Path, help="For what is not yet sent.  [default: your data folder]")
@model_option
def station(tables: tuple[tuple[str, str], ...], folder: Path | None, model: Path | None) -> None:
    """Watch tables from this machine, for the referee on another."""
    links = [(Link(link), pinned(source)) for link, source in tables]
    if len({link.token for link, _ in links}) < len(links):
        raise RefereeError("one link is given twice; each table has its own")
    for _, source in links:
        if source in (PHONE, STATION):
            raise RefereeError("a station takes a webcam, an address or a video")
        if not is_live(source):
            check_source(source)
    if model:
        Networks(model)  # so that a bad one is refused now
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        for link, source in links:
            name = hashlib.sha256(link.token.encode()).hexdigest()[:_FOLDER_NAME_LENGTH]
            table_folder = (folder or data_folder() / "station") / name
            outbox = Outbox(table_folder)
            try:
                stack.enter_context(FileLock(table_folder / "lock", timeout=0))
            except Timeout as error:
                raise RefereeError("another station here is already watching that table") from error

            def say(words: str, source: str = source) -> None:
                click.echo(f"{time.strftime('%H:%M:%S')} {describe(source)}: {words}")

            stack.callback(Station(link, source, outbox, model, say).stop)
        while True:
            time.sleep(1)
