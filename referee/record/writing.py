"""Writes a match record."""

from collections.abc import Iterator

from referee.events import Event
from referee.record.lines import write_event, write_words
from referee.record.record import Record
from referee.rules.setup import Setup


def format_record(record: Record) -> str:
    setup = record.setup
    lines = [f"game {setup.game.name}"]
    lines += [f"option {name} {value}" for name, value in setup.options.items()]
    first_players = setup.in_deal(1).players
    lines += [f"player {seat} {write_words(name)}" for seat, name in first_players.items()]
    lines += [f"scorekeeper {seat}" for seat in setup.scorekeepers]
    for number, events in enumerate(record.deals, 1):
        lines += ["", *map(_line, events), *_changes_of_seat(setup, number)]
    if record.stop:
        lines += ["", record.stop]
    return "\n".join(lines) + "\n"


def _changes_of_seat(setup: Setup, after_deal: int) -> Iterator[str]:
    before, after = setup.in_deal(after_deal).players, setup.in_deal(after_deal + 1).players
    for seat in setup.game.seats:
        if before.get(seat) != after.get(seat):
            yield f"sits {seat} {write_words(after.get(seat, ''))}".rstrip()


def _line(event: Event) -> str:
    line = write_event(event)
    if event.at is not None:
        line += f" @{event.at:.3f}".rstrip("0").rstrip(".")
    if event.guesses:
        line += f"  # perhaps {' or '.join(map(str, event.guesses))}"
    if event.doubt:
        line += f"\ndoubt {write_words(event.doubt)}"
    return line
