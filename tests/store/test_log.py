import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from referee import RefereeError, parse_record
from referee.cards import Card
from referee.entries import Entry, Tap, Undo
from referee.match.match import Match
from referee.observations import Observation, Seen
from referee.record.lines import read_event
from referee.store.log import Log, new_id
from referee.store.schema import FORMAT
from support.helpers import SHORT_DEAL, assert_refused

EVERY_LINE = f"""{SHORT_DEAL}
player N Robert'); DROP TABLE events;--
E play ? @0
doubt it was dark
N play 9C @12.25
N replace 9C AC
N pair
S offence looked at a hand
dismiss revoke S 1 not proven
deal W
S bid 16
E pass
W double
reveal H
S concede
deal S
redeal a card fell
"""


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def tap(line, trick=0, deal=1):
    return Entry(new_id(), Tap(deal, read_event(line.split()), trick))


@pytest.fixture
def db(run, tmp_path):
    (tmp_path / "a.record").write_text(EVERY_LINE)
    assert run("import", "a.record", "a.record", "--db", "m.db").stdout == "1\n2\n"
    return tmp_path / "m.db"


@pytest.fixture
def log(tmp_path):
    with Log(tmp_path / "live.db") as log:
        log.start(parse_record("game twenty-nine").setup)
        yield log


def test_export_gives_back_what_was_imported(run, db):
    assert parse_record(run("export", 2, "--db", db).stdout) == parse_record(EVERY_LINE)


def test_the_log_can_be_read_without_our_code(db):
    first_play = (
        "select seat, card from events where kind = 'play' order by match, position limit 1"
    )
    assert sql(db, first_play) == [("E", "9H")]
    assert sql(db, "pragma user_version") == [(FORMAT,)]
    assert sql(db, "pragma journal_mode") == [("wal",)]
    assert sql(db, "select count(*) from events where detail like '%Robert%'") == [(0,)]


def test_a_broken_record_stores_nothing(run, db, tmp_path):
    (tmp_path / "b.record").write_text(SHORT_DEAL + "E play 9H")
    assert_refused(run("import", "a.record", "b.record", "--db", db), "b.record: line 13")
    assert sql(db, "select count(*) from matches") == [(2,)]


def test_a_match_that_fails_half_way_is_not_stored(log):
    entry = tap("deal N")
    with pytest.raises(RefereeError):
        log.start(parse_record("game twenty-nine").setup, [entry, entry])
    assert [stored.id for stored in log.latest(5)] == [1]


def test_a_missing_match_or_database_is_named(run, db, tmp_path):
    assert_refused(run("export", 9, "--db", db), "no match 9")
    assert_refused(run("export", 1, "--db", "typo.db"), "no database at typo.db")
    assert not (tmp_path / "typo.db").exists()


def test_a_file_that_is_not_ours_to_read_is_left_as_it_was(run, db, tmp_path):
    sql(tmp_path / "other.db", "create table events (x)")
    sql(db, f"pragma user_version = {FORMAT + 1}")
    for name, cause in (
        ("other.db", "another program"),
        ("m.db", "upgrade"),
        ("a.record", "not a"),
    ):
        before = (tmp_path / name).read_bytes()
        assert_refused(run("import", "a.record", "--db", name), cause)
        assert (tmp_path / name).read_bytes() == before


def test_a_match_opens_again_mid_deal(log):
    match = Match(log, 1)
    landed = Observation(Seen.LANDED, 4.5, {Card.parse("9H"): 0.99}, {"E": 0.99, "N": 0.01})
    for entry in (tap("W contract 17"), Entry("seen", landed), tap("N play 8H", 1)):
        match.add(entry)
    with Log(log.path) as reopened:
        resumed = Match(reopened, 1)
    assert resumed.entries == match.entries
    assert resumed.state.deals()[0].deal.turn == "W"


def test_an_undo_is_one_more_row_and_a_resend_is_none(log):
    match, wrong = Match(log, 1), tap("W contract 17")
    for entry in (tap("N contract 16"), wrong, wrong, Entry("undo", Undo(wrong.id))):
        match.add(entry)
    assert match.state.verdict().deals[0].bidder == "N"
    assert sql(log.path, "select kind from events") == [("start",), *[("contract",)] * 2, ("undo",)]


@pytest.mark.parametrize(
    "entry",
    [
        tap("N play 9H", 1),
        tap("N play 8H", 5),
        tap("N double"),
        tap("deal N", deal=9),
        Entry("u", Undo("x")),
    ],
)
def test_an_impossible_entry_changes_nothing(log, entry):
    match = Match(log, 1)
    match.add(tap("E play 9H", 1))
    before = match.state.record()
    with pytest.raises(RefereeError):
        match.add(entry)
    assert match.state.record() == Match(log, 1).state.record() == before


def test_several_programs_can_import_into_one_new_database_at_once(run, tmp_path):
    (tmp_path / "a.record").write_text(SHORT_DEAL)
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: run("import", "a.record", "--db", "new.db"), range(6)))
    assert sorted(result.stdout + result.stderr for result in results) == [
        f"{n}\n" for n in range(1, 7)
    ]
    assert run("verify", "--db", "new.db").returncode == 0
