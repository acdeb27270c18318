import json
import re
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from referee import RecordError, RefereeError, format_record, parse_record, read_record
from referee.events import Verb
from referee.record.reading import decode_record
from support.helpers import SHORT_DEAL, assert_refused, record_text
from support.players import play_deal, record_of
from support.thunee_players import play_thunee

NAMED = SHORT_DEAL + "player N Renée\n"


@pytest.mark.parametrize(
    "saved",
    [
        NAMED.encode("utf-8-sig"),
        NAMED.encode("utf-16"),
        NAMED.encode("utf-16-le"),
        NAMED.encode("cp1252"),
        NAMED.replace("Renée", "Renée\u200b").encode(),
        NAMED.replace("\n", "\r\n").encode(),
        NAMED.replace("\n", "\r").encode(),
        NAMED.replace(" ", "\t\u00a0").encode(),
        NAMED.replace("\n", "  # a comment @ 5\n").encode(),
        NAMED.lower().replace("renée", "Renée").encode(),
        NAMED.replace("H", "♥\ufe0f").encode(),
        NAMED.replace("\n", " # Word's own line break\v").encode(),
        NAMED.replace("\n", "\u2028\u200e").encode(),
        NAMED.replace("9H 8H QH", "9H, 8H,QH,").encode(),
        NAMED.replace("player N Renée", 'player\tN\t"Renée"\t').encode(),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "match.txt").write_bytes(saved)
    assert read_record(tmp_path / "match.txt") == parse_record(NAMED)


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("deal N; E plya JH", 3, "unknown word 'plya'"),
        ("deal N; X play JH", 3, "not a seat"),
        ("deal N; E play JX", 3, "not a card"),
        ("deal N; E play 6H", 3, "not in the pack"),
        ("deal N; E play JH; N play JH", 4, "already played in trick 1"),
        ("deal N; E play JH; E play 9H", 4, "E has already played to trick 1"),
        ("deal N; E play JH; reveal JH", 4, "already played"),
        ("deal N; E play", 3, "SEAT play CARD"),
        ("deal N; trick E JH 9H", 3, "4 cards"),
        ("deal N; E jodhi 20", 3, "Twenty-Nine has no jodhi"),
        ("deal N; E play JH @-3", 3, "not a time"),
        ("deal N; W bid lots", 3, "not a whole number"),
        ("E play JH", 2, "deal line must come first"),
        ("option first-lead up", 2, "left, right"),
        ("player N " + "a" * 61, 2, "60 characters"),
    ],
)
def test_a_record_that_cannot_be_a_game_names_its_line_and_cause(lines, line, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        parse_record(record_text(lines)).judge()
    assert refusal.value.line == line


@pytest.mark.parametrize("name", ["Asha #1", "Dev @5", "a\\#b", "আশা রহমান", "<b>=1+1", "??", "\\?"])
def test_any_name_survives_being_written_and_read(name):
    record = parse_record(SHORT_DEAL)
    record = replace(record, setup=replace(record.setup, players={"N": name}))
    assert parse_record(format_record(record)).setup.players == {"N": name}


def test_a_name_that_an_encoding_spoilt_is_pointed_out_and_its_record_still_opens(tmp_path, run):
    names = "player N ??? ?????\nplayer E Ren\ufffde\nplayer S Renée\n"
    (tmp_path / "a.record").write_text(f"game thunee\n{names}deal N\nsits N RenÃ©e", "utf-8")
    for command in ("check", "import"):
        done = run(command, "a.record")
        spoilt = re.findall("the name '(.*)' looks spoilt", done.stderr)
        assert (done.returncode, sorted(spoilt)) == (0, ["??? ?????", "RenÃ©e", "Ren\ufffde"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game,thunee,,", "not as CSV"),
        ("sep=;\ngame;thunee", "not as CSV"),
        ("Friday final\ngame thunee", "'Friday final'.*# before a title"),
    ],
)
def test_a_first_line_that_is_not_the_game_is_quoted_with_what_to_do(text, cause):
    with pytest.raises(RecordError, match=f"line 1: .*{cause}"):
        parse_record(text)


def test_a_mangled_record_is_judged_or_refused_and_never_crashes():
    rng, outcomes = Random(7), set()
    lines = [*SHORT_DEAL.splitlines()[2:], "N pair", "reveal S", "E play ?", "S replace 7C 9C"]
    lines += ["doubt x", "redeal", "S double", "W pass", "dismiss revoke S 1", "N claim", "S ask"]
    for _ in range(3000):
        text = "\n".join(["game twenty-nine\ndeal N", *rng.sample(lines, rng.randint(1, 7))])
        try:
            outcomes.add(parse_record(text).judge().to_json()["deals"][0]["status"])
        except RefereeError:
            outcomes.add("refused")
    assert outcomes == {"scored", "unfinished", "void", "refused"}


def test_a_record_with_its_bytes_or_words_mangled_is_judged_or_refused():
    rng, judged = Random(8), 0
    odd = ["", "?", "-1", "0", "999999", "²", "১৭", "@", "@1e9", "#", "\\", "\0", "{0}", "\n", "NS"]
    for seed in range(1500):
        play, seats = rng.choice([play_deal, play_thunee]), rng.choice(["NWSE", "NS"])
        words = re.split(r"(\s)", record_of(seats, [play(Random(seed % 40), seats, "N")]))
        for _ in range(rng.randint(1, 3)):
            words[rng.randrange(len(words))] = rng.choice(rng.choice([odd, [*Verb], words]))
        saved = bytearray("".join(words).encode())
        if seed % 4 == 0:
            saved[rng.randrange(len(saved))] = rng.randrange(256)
        try:
            record = decode_record(bytes(saved), "a.record")
        except RecordError:
            continue
        assert parse_record(format_record(record)).judge().score == record.judge().score
        judged += 1
    assert 20 < judged < 1000


def test_check_prints_the_finding_and_exits_zero(run, tmp_path):
    (tmp_path / "a.record").write_text(SHORT_DEAL)
    result = run("check", "a.record")
    assert result.returncode == 0
    assert "revoke (C2): South played 7♣ on a heart lead in trick 1" in result.stdout


def test_check_goes_on_past_a_broken_record(run, tmp_path):
    (tmp_path / "a.record").write_text(SHORT_DEAL)
    (tmp_path / "b.record").write_text("game twenty-nine\nshuffle")
    result = run("check", "a.record", "b.record", "a.record", "--json")
    assert_refused(result, "b.record: line 2: unknown word")
    assert [json.loads(line)["score"]["EW"] for line in result.stdout.splitlines()] == [1, 1]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [(b"", "empty"), (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"), (b"#" * 4_000_001, "4 MB")],
    ids=["empty", "binary", "huge"],
)
def test_check_refuses_what_is_not_a_record(run, tmp_path, saved, cause):
    (tmp_path / "a.record").write_bytes(saved)
    assert_refused(run("check", "a.record"), cause)


def test_check_never_loads_opencv():
    code = "import sys, referee.commands; sys.exit('cv2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_date_and_a_given_result_are_read_and_written():
    text = "game thunee\ndate 2026-12-25\n\nresult NS 7 EW 12\n"
    verdict = parse_record(text).judge().to_json()
    assert (verdict["date"], verdict["winner"], verdict["final"]) == ("2026-12-25", "EW", True)
    assert format_record(parse_record(text)).split() == text.split()
    assert parse_record("game thunee\nwalkover NS").judge().to_json()["walkover"]


@pytest.mark.parametrize(
    "line",
    [
        "date 01/02/2026",
        "date 2026-02-30",
        "result NS 4 EW 4",
        "result N 1 S 2",
        "deal N\ndate 2026-01-01",
    ],
)
def test_a_date_or_a_result_that_cannot_be_is_refused(line):
    with pytest.raises(RecordError, match=r"line [23]"):
        parse_record(f"game thunee\n{line}")
