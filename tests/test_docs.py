import re
import runpy
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

import click
import cv2
import pytest
from markdown_it import MarkdownIt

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
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("models/*.md")]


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


def parts_of(page):
    """Its blocks, and all that is inside them."""
    blocks = MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))
    return [part for block in blocks for part in (block, *(block.children or ()))]


def addresses_in(page, kind, attribute):
    return [part.attrs[attribute] for part in parts_of(page) if part.type == kind]


def anchors_in(page):
    """As GitHub makes them from the headings."""
    parts = parts_of(page)
    headings = [text.content for start, text in pairwise(parts) if start.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for page in PAGES:
        for link in map(urlsplit, addresses_in(page, "link_open", "href")):
            if link.scheme:
                continue
            target = page.parent / link.path if link.path else page
            if not target.exists() or (link.fragment and link.fragment not in anchors_in(target)):
                broken.append(f"{page.name}: {link.geturl()}")
    assert broken == []


def test_the_contents_list_every_page():
    listed = set(addresses_in(ROOT / "docs/README.md", "link_open", "href"))
    assert {page.name for page in ROOT.glob("docs/*.md")} - listed == {"README.md"}


def test_the_pictures_that_are_shown_are_those_that_the_script_takes():
    shown = {
        (page.parent / address).resolve()
        for page in PAGES
        for address in addresses_in(page, "image", "src")
    }
    assert [picture for picture in shown if not picture.exists()] == []
    command = [sys.executable, "-m", "scripts.take_screenshots", "--list"]
    names = subprocess.check_output(command, cwd=ROOT, text=True).split()
    folder = (ROOT / "docs/pictures").resolve()
    taken = {folder / name for name in names}
    drawn = {picture for picture in shown if picture.suffix == ".svg"}
    assert shown - drawn == taken == set(folder.iterdir())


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
    assert len(commands) >= 8
    for words in (command.split() for command in commands if command.split() != ["test"]):
        if words[0] in ("demo", "serve"):
            server = Server(tmp_path, *words, *["--no-browser"] * (words[0] == "demo"))
            try:
                assert b"Referee" in server.client()("/")
            finally:
                server.stop()
        else:
            subprocess.run([sys.executable, "-m", "referee", *words], cwd=tmp_path, check=True)
