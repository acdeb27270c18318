"""Writes a match record."""

from collections.abc import Iterator

from referee.events import Event
from referee.record.lines import write_event, write_words
from referee.record.record import Record
from referee.record.whole_match import write_final_score
from referee.rules.setup import Setup, clean_name


def format_record(record: Record) -> str:
    setup = record.setup
    lines = [f"game {setup.game.name}"]
    if setup.day:
        lines.append(f"date {setup.day}")
    lines += [f"option {name} {value}" for name, value in setup.options.items()]
    first_players = _names_in(setup, 1)
    lines += [f"player {seat} {write_words(name)}" for seat, name in first_players.items()]
    lines += [f"scorekeeper {seat}" for seat in setup.scorekeepers]
    for number, events in enumerate(record.deals, 1):
        lines += ["", *map(_line, events), *_changes_of_seat(setup, number)]
    if record.stop:
        lines += ["", record.stop]
    if record.final_score:
        lines += ["", write_final_score(record.final_score)]
    return "\n".join(lines) + "\n"


def _names_in(setup: Setup, deal: int) -> dict[str, str]:
    """An earlier release could store a name that has nothing to be seen."""
    names = {seat: clean_name(name) for seat, name in setup.in_deal(deal).players.items()}
    return {seat: name for seat, name in names.items() if name}


def _changes_of_seat(setup: Setup, after_deal: int) -> Iterator[str]:
    before, after = _names_in(setup, after_deal), _names_in(setup, after_deal + 1)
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
