"""Flips one bit of the events in the database's file, and then verifies and restores.

Usage: python3 run.py benchmark bit_flips [FLIPS [SEED]]
Any bit of the table's pages may be hit: a value, the lengths before it, or SQLite's own pointers.
"""

import os
import shutil
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from referee import parse_record
from referee.cli import main as cli
from referee.store.log import Log
from support.card_players import carelessly_played
from support.pages import NAMES

HARMLESS, MATCH_NAMED, FILE_NAMED = "harmless", "match named, mended", "file named, mended"
MATCHES = 3


def referee(*arguments):
    result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output


def stored(db):
    """The events' own bytes, and each match as the product reads it."""
    with closing(sqlite3.connect(db)) as connection:
        connection.text_factory = bytes
        rows = sorted(connection.execute("select * from events not indexed"), key=repr)
    return rows, [referee("export", match + 1, "--db", db) for match in range(MATCHES)]


def outcome(db, backup, as_it_was):
    status, said = referee("verify", "--db", db)
    if status == 0:
        return HARMLESS if stored(db) == as_it_was else "unnoticed"
    if "was altered" not in said and "is damaged" not in said:
        return f"not named: {said}"
    restored, restoring = referee("restore", backup, "--db", db)
    if restored or referee("verify", "--db", db)[0] or stored(db) != as_it_was:
        return f"not mended: {said} {restoring}"
    return MATCH_NAMED if status == 1 else FILE_NAMED


def measure(folder, flips, seed):
    rng, sound = Random(seed), folder / "sound" / "m.db"
    with Log(sound) as log:
        for number in range(MATCHES):
            log.import_record(
                parse_record(
                    carelessly_played(("twenty-nine", "thunee")[number % 2], [number], NAMES)
                )
            )
    referee("backup", backup := folder / "stick", "--db", sound)
    with closing(sqlite3.connect(sound)) as connection:
        query = "select pgoffset, pgsize from dbstat where name = 'events'"
        pages = connection.execute(query).fetchall()
    as_it_was, outcomes = stored(sound), Counter()
    for _ in range(flips):
        db = shutil.copytree(sound.parent, folder / "flipped") / "m.db"
        start, size = rng.choice(pages)
        content = bytearray(db.read_bytes())
        content[start + rng.randrange(size)] ^= 1 << rng.randrange(8)
        db.write_bytes(content)
        outcomes[outcome(db, backup, as_it_was)] += 1
        shutil.rmtree(db.parent)
    return outcomes


def main(flips=300, seed=0):
    with TemporaryDirectory() as folder:
        os.environ["REFEREE_DATA"] = folder
        outcomes = measure(Path(folder), flips, seed)
    for words, count in outcomes.most_common():
        print(f"{count:4} {words}")
    return not outcomes.keys() <= {HARMLESS, MATCH_NAMED, FILE_NAMED}


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
