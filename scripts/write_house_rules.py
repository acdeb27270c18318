"""Writes docs/house-rules.md from the options' declaration."""

from pathlib import Path

from referee.rules.games import Family
from referee.rules.options import OPTIONS, PRESETS, Option

HEAD = """# House rules

<!-- Written by scripts/write_house_rules.py from referee/rules/options.py. -->

Choose these when starting a match, or write `option NAME VALUE` or `preset NAME` at the top of a
record. The first value is the default. The set-up page can keep a club's choices as its own preset,
and saving under the same name replaces it. A match keeps the rules that it began with.
"""


def values(option: Option) -> str:
    listed = [f"`{value}`" for value in option.values]
    if option.takes == "several":
        return f"{listed[0]}, or any of {', '.join(listed[1:])}"
    return f"{listed[0]}, or any number" if option.takes == "number" else ", ".join(listed)


def page() -> str:
    lines = [HEAD]
    for family in (*Family, None):
        lines += [
            f"## {family or 'Every game'}",
            "",
            "| option | values | meaning |",
            "|---|---|---|",
        ]
        lines += [
            f"| `{option.name}` | {values(option)} | {option.meaning} |"
            for option in OPTIONS.values()
            if option.family is family
        ]
        for name, chosen in (PRESETS[family] if family else {}).items():
            settings = ", ".join(f"`{option} {value}`" for option, value in chosen.items())
            lines += ["", f"Preset `{name}`: {settings}."]
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    (Path(__file__).parent.parent / "docs/house-rules.md").write_text(page(), encoding="utf-8")
