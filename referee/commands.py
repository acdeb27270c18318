"""Commands for records and stored matches. None of them loads OpenCV."""

import json
import re
from pathlib import Path

import click

from referee.cli import BAD_INPUT, complain, explain
from referee.command_options import database_option, json_option
from referee.errors import RefereeError
from referee.games.registry import game_named
from referee.lists.entry_lists import read_entries
from referee.lists.sheets import LARGEST_LIST
from referee.match.match import Match
from referee.players.results import Results
from referee.record.reading import read_record, spoilt_names
from referee.record.record import Record
from referee.record.writing import format_record
from referee.report import report
from referee.store.backup import back_up, count_of_matches
from referee.store.checking import broken_chains, faults, match_with_hash
from referee.store.log import Log
from referee.store.players import Players
from referee.store.restoring import restore

_ALTERED = 1  # the exit status when something stored has been changed
_records = click.argument("records", nargs=-1, required=True, type=Path, metavar="RECORD...")
_game_option = click.option("--game", required=True, metavar="GAME", help="As a record spells it.")


def _read_with_cautions(path: Path) -> Record:
    record = read_record(path)
    for name in spoilt_names(record):
        complain(f"{path}: the name {name!r} looks spoilt; type it again, and save as UTF-8")
    return record


@click.command()
@_records
@json_option
def check(records: tuple[Path, ...], as_json: bool) -> None:
    """Referee match records."""
    failed = False
    for path in records:
        try:
            verdict = _read_with_cautions(path).judge()
        except (RefereeError, OSError) as error:
            complain(explain(error))
            failed = True
            continue
        heading = f"{path}: " if len(records) > 1 else ""
        click.echo(json.dumps(verdict.to_json()) if as_json else heading + report(verdict))
    if failed:
        raise click.exceptions.Exit(BAD_INPUT)


@click.command("import")
@_records
@database_option
def import_records(records: tuple[Path, ...], db: Path) -> None:
    """Store records as matches, and print their ids."""
    parsed = list(map(_read_with_cautions, records))  # a broken one stops all, before any is kept
    with Log(db) as log:
        for record in parsed:
            click.echo(log.import_record(record))


@click.command()
@click.argument("match", type=int, metavar="ID")
@database_option
def export(match: int, db: Path) -> None:
    """Print a stored match's record."""
    with Log(db, create=False) as log:
        click.echo(format_record(Match(log, match).state.record()), nl=False)


@click.command()
@database_option
@click.option("--hash", "printed", metavar="HASH", help="Also look for a score sheet's hash.")
def verify(db: Path, printed: str | None) -> None:
    """Check that no stored event or evidence was changed or removed."""
    prefix = "".join((printed or "").lower().split())
    if printed is not None and not re.fullmatch("[0-9a-f]{16,64}", prefix):
        raise RefereeError("give at least the first 16 characters of the hash on the score sheet")
    with Log(db, create=False) as log:
        log.allow_damaged_text()
        lines = [f"match {match} was altered: {fault}" for match, fault in faults(log).items()]
        if not log.seals.folder.exists():
            complain(f"without {log.seals.folder}, a missing match or end would go unnoticed")
        match_of_sheet = match_with_hash(log, prefix) if prefix else None
        if match_of_sheet:
            click.echo(f"That hash is in match {match_of_sheet}.")
        elif prefix:
            lines.append(
                "no match has that hash, so the score sheet's match was altered or removed"
            )
    click.echo("\n".join(lines) or "The log is intact.")
    if lines:
        raise click.exceptions.Exit(_ALTERED)


@click.command()
@click.argument("folder", type=Path)
@database_option
def backup(folder: Path, db: Path) -> None:
    """Copy the matches and their evidence to a new folder."""
    count, altered = back_up(db, folder)
    for match, fault in altered.items():
        complain(f"match {match} was copied as it is, altered: {fault}")
    click.echo(f"{folder} holds {count_of_matches(count)}.")


@click.command("restore")
@click.argument("folder", type=Path)
@database_option
def restore_backup(folder: Path, db: Path) -> None:
    """Bring back from a backup whatever is missing or damaged."""
    done = list(restore(folder, db))
    click.echo("\n".join(done) or "Nothing in that backup is missing or damaged here.")
    with Log(db, create=False) as log:
        log.allow_damaged_text()
        still_broken = broken_chains(log)
    for match, fault in still_broken.items():
        complain(f"match {match} is still not whole: {fault}")
    if still_broken:
        raise click.exceptions.Exit(_ALTERED)


@click.command()
@_game_option
@database_option
@json_option
def ratings(game: str, db: Path, as_json: bool) -> None:
    """Print the club's ladder for one game, the strongest first."""
    from referee.players.ladder import Ladder  # openskill takes a while to load

    name = game_named(game).name
    with Log(db, create=False) as log:
        results = Results(log, lambda row: Match(log, row.id).state.spectators_verdict())
        ladder = Ladder(log, results)
        found = results.work_out(results.behind())
        ladder.update(also=list(found.values()))
        latest = ladder.ratings(name)
        names = Players(log).names(latest)
    players = [
        {"name": names[id_], "rating": rating.shown, "played": rating.played, "won": rating.won}
        | {"provisional": rating.is_provisional}
        for id_, rating in latest.items()
    ]
    if as_json:
        click.echo(json.dumps({"players": players}))
        return
    for place, one in enumerate(players, 1):
        mark = "?" if one["provisional"] else " "
        click.echo(
            f"{place:3} {one['rating']:5}{mark} {one['name']} ({one['won']} of {one['played']})"
        )
    if not players:
        click.echo("No match of that game has been finished yet.")


@click.command()
@click.argument("path", type=Path, metavar="LIST")
@_game_option
@json_option
def entries(path: Path, game: str, as_json: bool) -> None:
    """Show how a list of entries would be read, with nobody to ask."""
    team_size = len(game_named(game).sides[0])
    with path.open("rb") as file:
        listed = read_entries(file.read(LARGEST_LIST + 1), str(path), team_size)
    for row in listed.rows:
        if row.doubt:
            complain(f"{path}, row {row.number} is left out: {row.doubt}")
        elif row.caution:
            complain(f"{path}, row {row.number} needs checking: {row.caution}")
    if listed.question:
        complain(f"{path}: {listed.question}")
    found = listed.entries
    if not found:
        raise RefereeError(f"{path} has no entry that can be read")
    if as_json:
        teams = [{"team": entry.team} if entry.team else {} for entry in found]
        shown = [team | {"players": one.players} for team, one in zip(teams, found, strict=True)]
        click.echo(json.dumps({"entries": shown}))
        return
    for entry in found:
        click.echo(": ".join(filter(None, [entry.team, " & ".join(entry.players)])))
