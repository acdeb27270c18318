"""English that remembers how it was put together, so that a page can say it in another language.

>>> told = Message("{name} leads {suit}", name="Asha", suit=Message("hearts"))
>>> told
'Asha leads hearts'
>>> told.translated({"{name} leads {suit}": "{suit}: {name}", "hearts": "হরতন", "Asha": "?"}.get)
'হরতন: Asha'
"""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import methodcaller
from typing import Any, Self

Translate = Callable[[str], str]


class Message(str):
    """A string that can be translated. Only a literal pattern gets into the catalogues."""

    pattern: str
    values: dict[str, object]

    def __new__(cls, pattern: str, /, **values: object) -> Self:
        message = super().__new__(cls, pattern.format(**values))
        message.pattern = pattern
        message.values = values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:  # for pickle and copy
        return (self.pattern,), self.values

    def translated(self, translate: Translate) -> str:
        """Only values that are messages are translated, so a name stays as it is."""
        values = {
            name: _translate_if_message(value, translate) for name, value in self.values.items()
        }
        return translate(self.pattern).format(**values)


class _Reworked(Message):
    """Made from other messages by a function, so it has no pattern of its own."""

    _rework: Callable[..., str]
    _parts: tuple[str, ...]

    def __new__(cls, english: str, rework: Callable[..., str], *parts: str) -> Self:
        message = str.__new__(cls, english)
        message._rework = rework
        message._parts = parts
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return _Reworked, (str(self), self._rework, *self._parts)

    def translated(self, translate: Translate) -> str:
        parts = tuple(_translate_if_message(part, translate) for part in self._parts)
        return str(self) if parts == self._parts else self._rework(*parts)


class _Notation(_Reworked):
    """A record's spelling of something, which a page never shows."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _Notation, (str(self), self._rework, *self._parts)

    def translated(self, translate: Translate) -> str:
        return str(_translate_if_message(self._parts[0], translate))


def _translate_if_message(value: object, translate: Translate) -> object:
    return value.translated(translate) if isinstance(value, Message) else value


def phrase(pattern: str) -> str:
    """Puts into the catalogues a pattern that is given its values later."""
    return pattern


def recalled(text: str) -> str:
    """A fixed sentence of the referee's own that has been through JSON or the database."""
    if not text or isinstance(text, Message) or "{" in text or "}" in text:
        return text
    return Message(text)


def joined(separator: str, parts: Iterable[str]) -> str:
    """Each part is translated by itself.

    >>> joined(" & ", ["Asha", Message("South")]).translated({"South": "দক্ষিণ"}.get)
    'Asha & দক্ষিণ'
    """
    listed = tuple(parts)
    return _Reworked(separator.join(listed), _join, separator, *listed)


def _join(separator: str, *parts: str) -> str:
    return separator.join(parts)


def either(parts: Iterable[str]) -> str:
    return reduce(lambda one, other: Message("{one} or {other}", one=one, other=other), parts)


def notated(words: str, notation: str) -> str:
    """Commands and records give the notation. Pages give the words, even in English.

    >>> seat = notated(Message("South"), "S")
    >>> seat, seat.translated(str)
    ('S', 'South')
    """
    return _Notation(notation, str, words)


def cited(words: str, rule: str) -> str:
    """A command adds the rule's number, which would tell a player nothing.

    >>> cited(Message("Asha conceded."), "C6")
    'Asha conceded (C6).'
    """
    bare = words.removesuffix(".")
    return notated(words, f"{bare} ({rule}){words[len(bare) :]}")


def capitalised(words: str) -> str:
    return _Reworked(_with_a_capital(words), _with_a_capital, words)


def _with_a_capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def unstopped(words: str) -> str:
    """Without the full stop, in any language."""
    return _Reworked(words.rstrip("."), methodcaller("rstrip", ".।"), words)
