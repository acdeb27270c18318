"""Brings the .po files up to date with the English. A new message is left for translating."""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import IO, Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from referee_web.http.languages import CATALOGUES, LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
_HEADER = "# Model-made. No native speaker has checked these translations."
_IN_PAGES: dict[str, Any] = {"_": None, "gettext": None, "ngettext": (1, 2)}
_IN_PAGES["pgettext"] = ((1, "c"), 2)
_IN_PYTHON: dict[str, Any] = {"Message": None, "phrase": None}


def _patterns(
    file: IO[bytes], keywords: Any, *_: object, **__: object
) -> Iterator[tuple[Any, ...]]:
    """Babel's own reader misses a call that is deep inside another."""
    for node in ast.walk(ast.parse(file.read())):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(pattern)]) if name in keywords:
                yield node.lineno, name, pattern, []


_DOMAINS: dict[str, tuple[Any, list[str], dict[str, Any]]] = {
    "pages": ("jinja2", ["web/**/*.html", "referee/**/*.html"], _IN_PAGES),
    "sentences": (_patterns, ["referee/**/*.py", "vision/**/*.py", "web/**/*.py"], _IN_PYTHON),
}


def catalogues() -> Iterator[tuple[Path, Catalog]]:
    for domain, (method, globs, keywords) in _DOMAINS.items():
        english = Catalog()
        for source in sorted(path for glob in globs for path in ROOT.glob(glob)):
            options = {"silent": "false"}
            for _, message, _, context in extract_from_file(method, source, keywords, (), options):
                english.add(message, context=context)
        for language in list(LANGUAGES)[1:]:
            path = CATALOGUES / language / f"{domain}.po"
            catalogue = read_po(BytesIO(path.read_bytes() if path.exists() else b""), language)
            catalogue.update(english, no_fuzzy_matching=True)
            yield path, catalogue


if __name__ == "__main__":
    for path, catalogue in catalogues():
        write_po(
            written := BytesIO(),
            catalogue,
            width=0,
            sort_output=True,
            omit_header=True,
            ignore_obsolete=True,
        )
        head = f'{_HEADER}\nmsgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(head.encode() + written.getvalue().rstrip() + b"\n")
