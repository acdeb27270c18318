"""A review to take home: as JSON, a spreadsheet, a page that needs no server, or plain text."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from referee import text
from referee.messages import Message
from referee.report import contract_of
from referee.review.story import Played, story_of, title_of, verdict_on
from referee.review.summary import summary
from referee.rules.setup import Setup
from referee.rules.verdict import Json, Verdict

ASSETS = Path(__file__).with_name("assets")
Reviewed = Sequence[tuple[Played, Json]]
_COLUMNS = "deal trick seat player card seconds cost best ask_cost mistake"
_TO_TRANSLATE = re.compile(r'{{ _\("(.*?)"\) }}')  # the server's marks; a saved page is in English


def as_json(verdict: Verdict, deals: Reviewed) -> Json:
    """The verdict's own JSON, with the analysis added to its deals and plays."""
    found = verdict.to_json()
    for deal, (_, analysis) in zip(found["deals"], deals, strict=True):
        plays = (play for trick in deal["tricks"] for play in trick["plays"])
        for play, costed in zip(plays, analysis["plays"], strict=True):
            play.update(costed)
        deal["review"] = {key: part for key, part in analysis.items() if key != "plays"}
    return found


def as_csv(deals: Reviewed) -> bytes:
    rows: list[Sequence[object]] = [_COLUMNS.split()]
    for number, (played, analysis) in enumerate(deals, 1):
        for play, found in zip(played.deal.plays, analysis["plays"], strict=True):
            name, luck = played.deal.setup.name(play.seat), found.get("luck", {})
            card = str(play.card) if play.card else ""
            costs = found["cost"], found["best"], found["ask_cost"], luck.get("mistake")
            rows.append([number, play.trick, play.seat, name, card, play.event.at, *costs])
    return text.as_csv(rows)


def heading_of(setup: Setup, titles: Sequence[str]) -> Json:
    game = setup.game
    first, second = map(setup.side_name, game.sides)
    return {
        "title": Message("{first} v {second}", first=first, second=second),
        "sides": {side: setup.side_name(side) for side in game.sides},
        "titles": titles,
    }


def as_html(setup: Setup, deals: Reviewed) -> str:
    match = heading_of(setup, [title_of(played) for played, _ in deals])
    match["deals"] = [story_of(played, analysis) for played, analysis in deals]
    style, markup, *scripts = (
        (ASSETS / name).read_text("utf-8")
        for name in ("replay.css", "replay.html", "replay-board.js", "replay.js")
    )
    markup = _TO_TRANSLATE.sub(r"\1", markup)
    data = json.dumps(match).replace("<", "\\u003c")  # or a name could end the script
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>{html.escape(match["title"])}</title><style>{style}</style></head>
<body class="alone">{markup}
<script type="application/json" id="match">{data}</script>
<script>{"".join(scripts)}</script></body></html>
"""  # noqa: E501


def as_lines(number: int, played: Played, analysis: Json) -> Iterator[str]:
    deal, setup = played.deal, played.deal.setup
    yield f"Deal {number}: {contract_of(setup, played.verdict)}"
    for trick in deal.tricks:
        cards = (f"{play.seat} {play.sign if play.card else '?':3}" for play in trick)
        yield f"  {trick[0].trick:2}  {'  '.join(cards)}".rstrip()
        for play in trick:
            if words := verdict_on(played, analysis, deal.plays.index(play)):
                yield f"        {setup.name(play.seat)}: {words}"
    found = (finding.sentence for finding in played.verdict.findings)
    decided = summary(deal, played.events, played.verdict, analysis)
    lines = dict.fromkeys([*found, played.verdict.reason, *decided])  # each once
    yield from (f"  {line}" for line in lines if line)
    yield ""
