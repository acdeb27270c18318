"""Writes a match record."""

from referee.events import Event
from referee.record.lines import write_event, write_words
from referee.record.record import Record


def format_record(record: Record) -> str:
    setup = record.setup
    lines = [f"game {setup.game.name}"]
    lines += [f"option {name} {value}" for name, value in setup.options.items()]
    lines += [f"player {seat} {write_words(name)}" for seat, name in setup.players.items()]
    lines += [f"scorekeeper {seat}" for seat in setup.scorekeepers]
    for events in record.deals:
        lines += ["", *map(_line, events)]
    return "\n".join(lines) + "\n"


def _line(event: Event) -> str:
    line = write_event(event)
    if event.at is not None:
        line += f" @{event.at:.3f}".rstrip("0").rstrip(".")
    if event.guesses:
        line += f"  # perhaps {' or '.join(map(str, event.guesses))}"
    if event.doubt:
        line += f"\ndoubt {write_words(event.doubt)}"
    return line
