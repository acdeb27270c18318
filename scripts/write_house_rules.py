"""Writes docs/house-rules.md from the options' declaration."""

from collections.abc import Iterable
from pathlib import Path

from referee.games.registry import families
from referee.rules.options import IN_EVERY_GAME, Option, Takes

HEAD = """# House rules

Choose these when starting a match. The first choice is the usual one. The set-up page can keep a
club's choices as its own preset, and saving under the same name replaces it. A match keeps the
rules that it began with, and its **Rules** page lists them.

The words in brackets are for a record, which takes `option NAME VALUE` or `preset NAME` at its top.
"""


def choices(option: Option) -> str:
    listed = [
        f"`{value}`" if words == value else f"{words} (`{value}`)"
        for value, words in option.choices.items()
    ]
    if option.takes is Takes.SEVERAL:
        return f"{listed[0]}, or any of these: {'; '.join(listed[1:])}"
    return f"{listed[0]}, or any number" if option.takes is Takes.NUMBER else "; ".join(listed)


def section(title: str, options: Iterable[Option]) -> list[str]:
    rows = [
        f"| {option.title} (`{option.name}`) | {choices(option)} | {option.meaning} |"
        for option in options
    ]
    return [f"## {title}", "", "| house rule | choices | note |", "|---|---|---|", *rows, ""]


def page() -> str:
    lines = [HEAD]
    for game in families():
        lines += section(game.family, game.own_options)
        for name, chosen in game.presets.items():
            settings = ", ".join(f"`{option} {value}`" for option, value in chosen.items())
            lines += [f"Preset `{name}`: {settings}.", ""]
    return "\n".join([*lines, *section("Every game", IN_EVERY_GAME)])


if __name__ == "__main__":
    (Path(__file__).parent.parent / "docs/house-rules.md").write_text(page(), encoding="utf-8")
