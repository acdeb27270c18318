"""`referee train`."""

from pathlib import Path

import click

from referee.cli import complain
from referee_models.extra import needing_train_extra

_COUNT = click.IntRange(min=1)


@click.command()
@click.option("--out", type=Path, default=Path("runs/cards"), show_default=True, metavar="FOLDER")
@click.option("--seed", type=click.IntRange(0, 2**32), default=29, show_default=True)
@click.option("--steps", type=_COUNT, default=12_000, show_default=True, help="For each network.")
@click.option("--only", type=click.Choice(["finder", "reader", "pips"]), help="Train one network.")
@click.option("--from", "start", type=Path, metavar="FOLDER", help="Go on from these weights.")
@click.option("--large", is_flag=True, help="Large batches, drawn on every core: for a GPU.")
@click.option("--threads", type=_COUNT, help="Processor threads.  [default: all]")
@click.option(
    "--art",
    type=Path,
    default=Path("/usr/share"),
    show_default=True,
    metavar="FOLDER",
    help="Where the fonts and art named in the model card are.",
)
def train(
    out: Path,
    seed: int,
    steps: int,
    only: str | None,
    start: Path | None,
    large: bool,
    threads: int | None,
    art: Path,
) -> None:
    """Rebuild the card reader's weights. Run it again to resume."""
    with needing_train_extra("training"):
        from referee_models.training.loop import Run
        from referee_models.training.train_all import train_networks

    out.mkdir(parents=True, exist_ok=True)
    train_networks(Run(out, seed, steps, large, start), only, threads, art, warn=complain)
    click.echo(f"The weights are in {out}")
