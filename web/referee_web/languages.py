"""The language of a page: the one that this browser chose, or else the one it asks for."""

from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations
from flask import Flask, request
from flask_babel import Babel, Domain, gettext

from referee.words import Words

LANGUAGES = {"en": "English", "bn": "বাংলা", "hi": "हिन्दी"}
CATALOGUES = Path(__file__).with_name("translations")
COOKIE = "language"


def language() -> str:
    chosen = request.cookies.get(COOKIE, "")
    return chosen if chosen in LANGUAGES else request.accept_languages.best_match(LANGUAGES, "en")


def said(words: object) -> object:
    return words.said(gettext) if isinstance(words, Words) else words


@cache
def _translations(language: str) -> Translations:
    translations = Translations()
    for path in sorted(CATALOGUES.glob(f"{language}/*.po")):
        with path.open("rb") as file:
            write_mo(compiled := BytesIO(), read_po(file))
        translations.merge(Translations(BytesIO(compiled.getvalue())))
    return translations


class _Uncompiled(Domain):  # type: ignore[misc]
    """Read from the .po files, so that there is no build step."""

    def get_translations(self) -> Translations:
        return _translations(language())


def translate_pages(app: Flask) -> None:
    Babel(app, locale_selector=language).domain_instance = _Uncompiled()
    app.jinja_env.finalize = said
    app.jinja_env.globals.update(LANGUAGES=LANGUAGES, language=language)
