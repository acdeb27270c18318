"""The command-line options that several commands share."""

from pathlib import Path

import click

model_option = click.option(
    "--model", type=Path, metavar="FILE", help="A finder from referee train: .onnx or .pt."
)
pack_option = click.option("--pack", metavar="NAME", help="A pack saved by referee teach.")
