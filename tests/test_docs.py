import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import click
import cv2
import pytest

from referee import RecordError, format_record, parse_record
from referee.cli import main
from referee.events import Offence, Verb
from referee.games.registry import GAMES
from referee.rules.game import PARTNERSHIPS
from referee_vision.video.sources import frames_of
from support.helpers import deal_of, findings
from support.random_play import check_legal_deal
from support.scenes import Scene
from support.servers import Server

ROOT = Path(__file__).parent.parent


def doc(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_every_command_and_flag_is_documented():
    context = click.Context(main)
    names = main.list_commands(context)
    assert len(names) >= 10
    for name in names:
        (row,) = re.findall(rf"^\| `referee {name} .*?`", doc("commands.md"), re.MULTILINE)
        for option in main.get_command(context, name).params:
            if isinstance(option, click.Option):
                assert (option.secondary_opts or option.opts)[0] in row


def test_every_verb_and_finding_is_documented():
    assert all(re.search(rf"`(SEAT )?{verb}\b", doc("records.md")) for verb in Verb)
    assert all(f"| `{kind}` |" in doc("rules.md") for kind in Offence)


def test_every_rule_that_a_finding_cites_has_its_words():
    source = "".join(
        path.read_text("utf-8")
        for path in (*ROOT.glob("referee/rules/*.py"), *ROOT.glob("referee/games/**/*.py"))
    )
    source = re.sub(r"cited\(.*?\"[CTHP]\d+\"", "", source, flags=re.S)  # which are no findings
    cited = [*re.findall(r'"([CTHP]\d+)"(?!:)', source), "must-ask", "hidden-lead", "undercut"]
    assert set(cited) == {rule for game in GAMES.values() for rule in game.rule_book}


def test_the_house_rules_page_is_the_declaration():
    page = runpy.run_path(str(ROOT / "scripts/write_house_rules.py"))["page"]()
    assert doc("house-rules.md") == page, "run scripts/write_house_rules.py"


def test_the_examples_run():
    (deal,) = parse_record(doc("records.md").split("```")[1]).judge().to_json()["deals"]
    assert findings(deal) == [("revoke", "S", 1)]
    for example in doc("commands.md").split("```python")[1:]:
        exec(example.split("```")[0])


def test_the_game_in_the_map_can_be_played(monkeypatch):
    exec(doc("architecture.md").split("```python")[1].split("```")[0], defined := {})
    monkeypatch.setitem(GAMES, "aces", defined["Aces"]("aces", PARTNERSHIPS))
    deals = [check_legal_deal(GAMES["aces"], seed) for seed in range(40)]
    assert {sum(deal["award"].values()) for deal in deals} == {1, 2}
    assert deal_of("E contract 3; E concede", "aces")["award"] == {"NS": 1, "EW": 0}
    with pytest.raises(RecordError, match="bids run from 2 to 4"):
        deal_of("E contract 9", "aces")
    tapped = Scene("aces").tap("deal N").tap("E play AS", 1).tap("reveal H", 1).tap("S contract 2")
    written = format_record(tapped.state.record())
    assert written.endswith("deal N\nS contract 2\nreveal H\nE play AS\n")


def test_the_files_in_the_map_exist():
    folders = ("referee", "vision", "models", "web", "tests", "scripts")
    paths = [path for folder in folders for path in (ROOT / folder, *(ROOT / folder).rglob("*"))]
    named = re.findall(r"`([\w/]+(?:\.py|\.js|\.html|/))`", doc("architecture.md"))
    assert len(named) > 40
    assert [name for name in named if not any(path.match(name) for path in paths)] == []


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("models/*.md")]:
        for link in re.findall(r"\]\(([^)#:]+)\)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


@pytest.mark.long
def test_the_commands_in_the_manual_run(tmp_path, short_video):
    shutil.copy(short_video, tmp_path / "match.mp4")
    shutil.copytree(ROOT / "web", tmp_path / "web", ignore=shutil.ignore_patterns("*.py*"))
    for name in ("photo.jpg", "spread.jpg"):
        cv2.imwrite(str(tmp_path / name), next(frames_of(str(short_video), 12)).picture)
    pages = "".join(
        page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    )
    blocks = "".join(re.findall(r"```sh\n(.*?)```", pages, re.S))
    commands = [re.sub("^(python3 run.py|referee) |#.*", "", line) for line in blocks.splitlines()]
    assert len(commands) >= 10
    for words in (command.split() for command in commands if command.split() != ["test"]):
        if words[0] in ("demo", "serve"):
            server = Server(tmp_path, *words, *["--no-browser"] * (words[0] == "demo"))
            try:
                assert b"Referee" in server.client()("/")
            finally:
                server.stop()
        else:
            subprocess.run([sys.executable, "-m", "referee", *words], cwd=tmp_path, check=True)
