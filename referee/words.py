"""English that remembers how it was put together, so that a page can say it in another language.

>>> told = Words("{name} leads {suit}", name="Asha", suit=Words("hearts"))
>>> told
'Asha leads hearts'
>>> told.said({"{name} leads {suit}": "{suit}: {name}", "hearts": "হরতন", "Asha": "?"}.get)
'হরতন: Asha'
"""

from collections.abc import Callable
from typing import Any, Self

Translate = Callable[[str], str]


class Words(str):
    """The pattern must be a literal, which is how it gets into the catalogues."""

    pattern: str
    values: dict[str, object]

    def __new__(cls, pattern: str, /, **values: object) -> Self:
        words = super().__new__(cls, pattern.format(**values))
        words.pattern, words.values = pattern, values
        return words

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:  # for pickle and copy
        return (self.pattern,), self.values

    def said(self, translate: Translate) -> str:
        """Only values that are Words are translated, so a name stays as it is."""
        values = {
            name: value.said(translate) if isinstance(value, Words) else value
            for name, value in self.values.items()
        }
        return translate(self.pattern).format(**values)
