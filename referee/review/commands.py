"""`referee review`."""

import json
from pathlib import Path

import click

from referee.command_options import json_option
from referee.record.reading import read_record
from referee.review import exports
from referee.review.story import Played


@click.command()
@click.argument("record", type=Path)
@json_option
@click.option("--luck", is_flag=True, help="With --json, also tell mistakes from bad luck.")
@click.option("--csv", "sheet", type=Path, metavar="FILE", help="Also save a row for each card.")
@click.option("--html", "page", type=Path, metavar="FILE", help="Also save a page that replays it.")
def review(record: Path, as_json: bool, luck: bool, sheet: Path | None, page: Path | None) -> None:
    """Find what each card cost, with all hands open."""
    match = read_record(record)
    from referee.review.analysis import analyse  # numba takes a second to load

    deals = []
    for number, played in enumerate(Played.all_of(match), 1):
        analysis = analyse(played.deal, played.events, played.verdict, luck or not as_json)
        deals.append((played, analysis))
        if not as_json:
            click.echo("\n".join(exports.as_lines(number, played, analysis)))
    if as_json:
        click.echo(json.dumps(exports.as_json(match.judge(), deals)))
    if sheet:
        sheet.write_bytes(exports.as_csv(deals))
    if page:
        page.write_text(exports.as_html(match.setup, deals), "utf-8")
