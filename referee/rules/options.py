"""House rules. Each is declared here once, for the notation and the set-up page."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.errors import RefereeError


@dataclass(frozen=True)
class Option:
    name: str
    values: tuple[str, ...]  # the default first
    meaning: str

    def chosen_in(self, options: Mapping[str, str]) -> str:
        return options.get(self.name, self.values[0])


FIRST_LEAD = Option(
    "first-lead", ("left", "right"), "Which of the dealer's neighbours leads to trick 1"
)
OPTIONS = {option.name: option for option in (FIRST_LEAD,)}


def check_option(name: str, value: str) -> None:
    if name not in OPTIONS:
        raise RefereeError(f"unknown option {name!r}; the options are {', '.join(OPTIONS)}")
    if value not in (values := OPTIONS[name].values):
        raise RefereeError(f"{name} cannot be {value!r}; its values are {', '.join(values)}")
