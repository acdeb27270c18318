"""Filmed matches from before format 4 keep the verdicts that their release gave.

released/format-3.filmed.json.xz is what tests/noisy_matches.py wrote under the last release of
format 3. It guards the logic of the inference's first edition, as well as its numbers.
"""

import hashlib
import json
import lzma
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from referee import format_record
from referee.entries import FIRST_EDITION, LATEST_EDITION, Entry, Settled, Summons
from referee.inference.editions import EDITIONS
from referee.match.match import Match
from referee.store.checking import broken_chains, match_with_hash
from referee.store.schema import FORMAT
from support.helpers import assert_holds
from support.noisy_matches import quick_log, retuned

RELEASED = Path(__file__).with_name("released")
FILMED = json.loads(lzma.decompress((RELEASED / "format-3.filmed.json.xz").read_bytes()))
FIRST_ID, TIME = 3, "2026-12-25T21:00:00.000+00:00"  # after the two matches of format-3.sql


def store_as_format_3(path, matches):
    """Returns each match's last hash."""
    hashes = {}
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript((RELEASED / "format-3.sql").read_text("utf-8"))
        for id_, match in enumerate(matches, FIRST_ID):
            last = ""
            for position, (name, author, *rest) in enumerate(match["rows"], 1):
                row = [id_, position, name, author, TIME, *rest]
                last = hashlib.sha256(json.dumps([last, *row]).encode()).hexdigest()
                db.execute("insert into events values (?,?,?,?,?,?,?,?,?,?)", [*row, last])
            head = "insert into matches (id, started, length, last_hash) values (?,?,?,?)"
            db.execute(head, [id_, TIME, len(match["rows"]), last])
            hashes[id_] = last
    return hashes


def assert_reads_as_it_did(match):
    then = FILMED[match.id - FIRST_ID]
    assert format_record(match.state.record()) == then["record"], match.id
    assert_holds(then["verdict"], match.state.verdict().to_json(), f"match {match.id}")


@pytest.fixture
def other_costs(monkeypatch):
    monkeypatch.setitem(EDITIONS, LATEST_EDITION, retuned())


def test_the_kept_matches_are_varied():
    deals = [deal for match in FILMED for deal in match["verdict"]["deals"]]
    kinds = {row[2] for match in FILMED for row in match["rows"]}
    assert kinds >= {"undo", "split", "join", "missed", "removed", "order", "freeze", "called"}
    assert sum(bool(deal["findings"]) for deal in deals) > 15
    assert len({question["kind"] for deal in deals for question in deal["questions"]}) > 5


def test_they_read_as_they_did_whatever_new_matches_use(tmp_path, other_costs):
    hashes = store_as_format_3(tmp_path / "m.db", FILMED)
    with quick_log(tmp_path / "m.db") as log:
        for id_, hash_ in hashes.items():
            assert_reads_as_it_did(Match(log, id_))
            assert log.match(id_).last_hash == hash_
        assert broken_chains(log) == {}
        with log.reading() as db:
            assert db.execute("pragma user_version").fetchone() == (FORMAT,)


def test_their_deals_are_settled_as_they_stood_when_anything_is_added(tmp_path, monkeypatch):
    hashes = store_as_format_3(tmp_path / "m.db", FILMED[:24])
    with quick_log(tmp_path / "m.db") as log:
        ended = {}
        for id_ in hashes:
            (match := Match(log, id_)).add(Entry("later", Summons(1, 1)))
            ended[id_] = [deal.events for deal in match.state.deals() if deal.verdict.ended]
            assert_reads_as_it_did(Match(log, id_))
        monkeypatch.setitem(EDITIONS, FIRST_EDITION, retuned())
        for id_, hash_ in hashes.items():
            match = Match(log, id_)
            settled = [entry for entry in match.entries if isinstance(entry.body, Settled)]
            assert len(settled) == len(ended[id_])
            assert list(match.state.record().deals[: len(settled)]) == ended[id_]
            assert match_with_hash(log, hash_[:24]) == id_
        assert broken_chains(log) == {}


def test_the_first_edition_has_the_numbers_that_were_released():
    """A new field of `Tuning` fails this, until the first edition has been given its own value."""
    released = json.loads((RELEASED / "edition-1.json").read_text())
    renamed = {"stories_kept": "hypotheses_kept", "bidders_side_chance": "bidders_seat_chance"}
    now = {renamed.get(name, name): value for name, value in released.items()}
    assert asdict(EDITIONS[FIRST_EDITION]) == now
