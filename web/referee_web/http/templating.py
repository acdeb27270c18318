"""How templates are loaded, for a full hall that draws many pages a second."""

from collections.abc import MutableMapping
from typing import Any

from flask.templating import Environment


class Templates(Environment):
    """Jinja's environment, for templates whose globals are all set before the first is drawn."""

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain copy. Jinja's own `ChainMap` is slow to list, which it does at every import."""
        return {**self.globals, **(d or {})}

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """Templates are indented for their readers. Phones need not be sent all those spaces."""
        unindented = "\n".join(line.lstrip() for line in source.split("\n"))
        return super().preprocess(unindented, name, filename)
