"""How a value is stored: its tag, its version and its keys, whatever its class is called.

A released shape never loses or renames a key. A key that older rows lack has a default.
"""

import dataclasses
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from referee.errors import RefereeError

Detail = dict[str, Any]
_Value = TypeVar("_Value")
_TAG = "kind"
_VERSION = "v"


def to_json(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=_plain).decode()


class Shape(msgspec.Struct, tag_field=_TAG):
    """The JSON of one stored kind. The names of its fields are the stored keys."""

    version: ClassVar[int] = 1  # raised when a row means something that an older one did not

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def read(cls, detail: Detail) -> Self:
        version = detail.get(_VERSION, 1)
        if version > cls.version:
            raise RefereeError(f"a {cls.tag()} of version {version} needs a newer release")
        return msgspec.convert(detail, cls, strict=False)

    def detail(self) -> Detail:
        """Without the tag, which has a column of its own. Version 1 is not written."""
        detail: Detail = msgspec.to_builtins(self, enc_hook=_plain)
        del detail[_TAG]
        if self.version > 1:
            detail[_VERSION] = self.version
        return detail

    def json(self) -> str:
        return to_json(self.detail())


class Shapes(Generic[_Value]):
    """Dataclasses, each with a shape that has the same fields in the same order."""

    def __init__(self, shapes: Mapping[type[_Value], type[Shape]]) -> None:
        self._shapes = shapes
        self._by_tag = {shape.tag(): (kind, shape) for kind, shape in shapes.items()}

    def __contains__(self, tag: str) -> bool:
        return tag in self._by_tag

    def shape_of(self, value: Any) -> Shape:
        parts = (getattr(value, field.name) for field in dataclasses.fields(value))
        return self._shapes[type(value)](*parts)

    def read(self, tag: str, detail: Detail) -> _Value:
        kind, shape = self._by_tag[tag]
        return kind(*msgspec.structs.astuple(shape.read(detail)))

    def from_json(self, tag: str, text: str) -> _Value:
        return self.read(tag, msgspec.json.decode(text, type=Detail))


def _plain(value: object) -> object:
    """msgspec takes no subclass of a built-in type, such as `Message` or numpy's float."""
    for kind in (str, float):
        if isinstance(value, kind):
            return kind(value)
    raise TypeError(f"{value!r} cannot be stored")
