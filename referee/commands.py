"""Commands for records and stored matches. None of them loads OpenCV."""

import json
from pathlib import Path

import click

from referee.cli import complain, explain
from referee.errors import RefereeError
from referee.record.reading import read_record
from referee.record.writing import format_record
from referee.report import report
from referee.store.log import Log, default_database
from referee.store.match import Match

_records = click.argument("records", nargs=-1, required=True, type=Path, metavar="RECORD...")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")
database_option = click.option(
    "--db",
    type=Path,
    default=default_database,
    metavar="FILE",
    help="The database.  [default: matches.db in your data folder]",
)


@click.command()
@_records
@json_option
def check(records: tuple[Path, ...], as_json: bool) -> None:
    """Referee match records."""
    failed = False
    for path in records:
        try:
            verdict = read_record(path).judge()
        except (RefereeError, OSError) as error:
            complain(explain(error))
            failed = True
            continue
        heading = f"{path}: " if len(records) > 1 else ""
        click.echo(json.dumps(verdict.to_json()) if as_json else heading + report(verdict))
    if failed:
        raise click.exceptions.Exit(2)


@click.command("import")
@_records
@database_option
def import_records(records: tuple[Path, ...], db: Path) -> None:
    """Store records as matches, and print their ids."""
    matches = [read_record(path) for path in records]  # a broken one stops all, before any is kept
    with Log(db) as log:
        for record in matches:
            click.echo(log.import_record(record))


@click.command()
@click.argument("match", type=int, metavar="ID")
@database_option
def export(match: int, db: Path) -> None:
    """Print a stored match's record."""
    with Log(db, create=False) as log:
        click.echo(format_record(Match(log, match).table.record()), nl=False)


@click.command()
@database_option
def verify(db: Path) -> None:
    """Check that no stored event was changed or removed."""
    with Log(db, create=False) as log:
        altered = log.altered()
    for match in altered:
        click.echo(f"match {match} was altered")
    if altered:
        raise click.exceptions.Exit(1)
    click.echo("The log is intact.")
