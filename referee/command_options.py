"""The options that the commands of several packages share."""

from pathlib import Path

import click

from referee.store.log import default_database

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")
database_option = click.option(
    "--db",
    type=Path,
    default=default_database,
    metavar="FILE",
    help="The database.  [default: matches.db in your data folder]",
)
