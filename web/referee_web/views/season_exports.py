"""A season to take away: a workbook, and a site of plain pages. They hold names and results."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from flask import render_template
from xlsxwriter import Workbook

from referee.messages import Message
from referee.players.ladder import Ladder
from referee_web.http.languages import said
from referee_web.views.ladder import ladder_lines, rating_graph
from referee_web.views.season import SeasonView

# A name that begins like a formula or an address stays text.
_WORKBOOK = {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}

_Rows = Iterable[Sequence[object]]


def as_workbook(view: SeasonView, ladder: Ladder) -> bytes:
    sheets = {
        Message("Standings"): _table(view),
        Message("Results"): _results(view),
        Message("Ladder"): _ladder(view, ladder),
    }
    if view.fixtures:
        sheets[Message("Fixtures")] = _fixtures(view)
    saved = BytesIO()
    with Workbook(saved, _WORKBOOK | {"default_date_format": "yyyy-mm-dd"}) as book:
        bold = book.add_format({"bold": True})
        for title, rows in sheets.items():
            sheet = book.add_worksheet(str(said(title)))
            for number, row in enumerate(rows):
                for column, cell in enumerate(map(said, row)):
                    # `write` would take "{=A1}" for a formula, whatever the workbook's options.
                    write = sheet.write_string if isinstance(cell, str) else sheet.write
                    write(number, column, cell, None if number else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return saved.getvalue()


def _table(view: SeasonView) -> _Rows:
    figures = [Message("Played"), Message("Won"), Message("Lost"), Message("Score difference")]
    yield [Message("Place"), Message("Name"), Message("Players"), *figures]
    for place, (side, *counts) in enumerate(view.table, 1):
        yield [place, side.name, side.player_names, *counts]


def _results(view: SeasonView) -> _Rows:
    """In a form that can be entered again, at another club or after a loss."""
    yield [
        Message("Date"),
        Message("Winners"),
        Message("Losers"),
        Message("Score"),
        Message("Score"),
    ]
    for row in reversed(view.results()):
        score = ["w/o"] if row.is_walkover else row.score
        yield [row.day, *(side.player_names for side in row.sides), *score]


def _fixtures(view: SeasonView) -> _Rows:
    yield [Message("Date"), Message("Name"), Message("Against"), Message("Winners")]
    for row in view.fixtures:
        winners = row.result.sides[0].name if row.result else None
        yield [row.day, *(side.name for side in row.sides), winners]


def _ladder(view: SeasonView, ladder: Ladder) -> _Rows:
    yield [Message("Place"), Message("Name"), Message("Rating"), Message("Played"), Message("Won")]
    for place, player, rating in ladder_lines(ladder, view.season.game):
        mark = Message("Provisional") if rating.is_provisional else None
        yield [place, player.name, rating.shown, rating.played, rating.won, mark]


def as_site(view: SeasonView, ladder: Ladder) -> bytes:
    saved = BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        for name, page in _pages(view, ladder):
            archive.writestr(name, page)
    return saved.getvalue()


def _pages(view: SeasonView, ladder: Ladder) -> Iterator[tuple[str, str]]:
    results = view.results()
    game = view.season.game
    lines = [line for line in ladder_lines(ladder, game) if line.player.id in view.names]
    yield "index.html", render_template("site/index.html", view=view, results=results, lines=lines)
    for id_, name in view.names.items():
        ratings = ladder.history_of(id_, game.name)
        page = render_template(
            "site/player.html",
            view=view,
            name=name,
            results=[row for row in results if row.has(id_)],
            ratings=ratings,
            graph=rating_graph(ratings) if ratings else None,
        )
        yield f"player-{id_}.html", page
