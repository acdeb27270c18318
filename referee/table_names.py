"""How a table of the club is spoken of."""

import re

from referee.messages import Message

_ONLY_A_LABEL = re.compile(r"\w?\d+\w?|\w")  # such as 3, 12B or A
_WORD_FOR_TABLE = "table "


def table_title(name: str) -> str:
    """A number or a letter has the word before it, and any other name stands alone.

    >>> table_title("3"), table_title("Table 1"), table_title("By the window")
    ('Table 3', 'Table 1', 'By the window')
    """
    label = _label_of(name)
    return Message("Table {name}", name=label) if _ONLY_A_LABEL.fullmatch(label) else name


def are_one_table(name: str, other: str) -> bool:
    return _label_of(name).casefold() == _label_of(other).casefold()


def _label_of(name: str) -> str:
    return name[len(_WORD_FOR_TABLE) :] if name.lower().startswith(_WORD_FOR_TABLE) else name
