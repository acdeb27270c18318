"""The manual's Markdown, as pages of the product."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries a copy. In a clone it is the one that is being written.
MANUAL = _PACKAGE / "manual" if (_PACKAGE / "manual").is_dir() else _PACKAGE.parent.parent / "docs"
CONTENTS = "README"
_WITHIN_THE_MANUAL = re.compile(r"(?:(?P<page>[\w-]+)\.md)?(?P<anchor>#.*)?")


class ManualPage(NamedTuple):
    """One page, ready to show."""

    title: str
    html: Markup


@cache
def page_names() -> frozenset[str]:
    return frozenset(path.stem for path in MANUAL.glob("*.md"))


@cache
def manual_page(name: str) -> ManualPage:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse((MANUAL / f"{name}.md").read_text("utf-8"))
    headings = []
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            headings.append(following.content)
            token.attrSet("id", _anchor_for(following.content))
        token.attrs.pop("style", None)  # a column's alignment, which the pages' policy forbids
        _relink(following.children or [])
    html = markdown.renderer.render(tokens, markdown.options, {})
    for wide in ("table", "pre"):  # which scroll, so a keyboard must be able to reach them
        html = html.replace(f"<{wide}>", f'<{wide} tabindex="0">')
    return ManualPage(headings[0], Markup(html))


def _anchor_for(heading: str) -> str:
    """As GitHub makes them, so that one link works in both places."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _relink(tokens: list[Token]) -> None:
    """A link that leaves the manual would need the internet or the source, so it becomes text."""
    is_text = False
    for token in tokens:
        if token.type == "link_open":
            within = _WITHIN_THE_MANUAL.fullmatch(str(token.attrs.pop("href")))
            is_text = within is None
            if within:
                token.attrSet("href", (within["page"] or "") + (within["anchor"] or ""))
        if is_text and token.type in ("link_open", "link_close"):
            token.tag = "span"
