"""The language of a page: the one that this browser chose, or else the one it asks for."""

from collections.abc import Callable
from datetime import date, datetime
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, cast

from babel.dates import get_month_names
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations
from flask import Flask, g, request
from flask_babel import Babel, Domain, gettext
from jinja2 import pass_context
from markupsafe import Markup, escape

from referee.messages import Message

LANGUAGES = {"en": "English", "bn": "বাংলা", "hi": "हिन्दी"}
CATALOGUES = Path(__file__).parent.parent / "translations"
COOKIE = "language"
_NAME_VALUES = ("name", "dealer")  # the values of a message that are players' names


def language() -> str:
    if "language" not in g:  # a page asks hundreds of times
        # Werkzeug's `best_match` would prefer a second choice of "en" to a first of "bn-IN".
        tags = [tag for tag, quality in request.accept_languages if quality]
        wanted = [request.cookies.get(COOKIE), *(tag.partition("-")[0].lower() for tag in tags)]
        g.language = next((code for code in wanted if code in LANGUAGES), "en")
    return str(g.language)


def said(words: object) -> object:
    """A message in this page's language. Anything else is left as it is."""
    return words.translated(gettext) if isinstance(words, Message) else words


def said_throughout(json: object) -> Any:
    if isinstance(json, dict):
        return {key: said_throughout(value) for key, value in json.items()}
    if isinstance(json, list | tuple):
        return [said_throughout(value) for value in json]
    return said(json)


def _bdi(name: object) -> Markup:
    """Isolates a name, so that one written from the right cannot reorder the sentence around it."""
    return Markup("<bdi>{}</bdi>").format(said(name))


def _with_names_apart(words: str) -> Markup:
    """A message, with each player's name in it kept apart as `_bdi` does."""
    if type(words) is not Message:
        return _bdi(words)
    values = {
        key: _bdi(value) if key in _NAME_VALUES else said(value)
        for key, value in words.values.items()
    }
    return escape(gettext(words.pattern)).format(**values)


def local_time(time: date | str, form: str = "%d %b %Y, %H:%M") -> str:
    """Digits stay Western, as they are on the cards."""
    here = datetime.fromisoformat(str(time)).astimezone()
    month: str = get_month_names("abbreviated", locale=language())[here.month]
    return month.join(map(here.strftime, form.split("%b")))


@cache
def _translations(language: str) -> Translations:
    translations = Translations()
    for path in sorted(CATALOGUES.glob(f"{language}/*.po")):
        compiled = BytesIO()
        with path.open("rb") as file:
            write_mo(compiled, read_po(file))
        translations.merge(Translations(BytesIO(compiled.getvalue())))
    return translations


class _Uncompiled(Domain):  # type: ignore[misc]
    """Translations that are read from the .po files, so that there is no build step."""

    def get_translations(self) -> Translations:
        return _translations(language())


def _with_values_said(translate: Callable[..., str]) -> Callable[..., str]:
    @pass_context
    def saying(*args: object, **values: object) -> str:
        return translate(*args, **{name: said(value) for name, value in values.items()})

    return saying


def translate_pages(app: Flask) -> None:
    Babel(app, locale_selector=language).domain_instance = _Uncompiled()
    jinja = app.jinja_env
    jinja.finalize = said
    jinja.filters.update(
        said=said,
        said_throughout=said_throughout,
        bdi=_bdi,
        with_names_apart=_with_names_apart,
        local=local_time,
    )
    jinja.globals.update(LANGUAGES=LANGUAGES, language=language, said=said)
    for name in ("gettext", "ngettext", "pgettext"):
        jinja.globals[name] = _with_values_said(cast("Callable[..., str]", jinja.globals[name]))
