"""The log holds seats and never names, so that a name can be merged or deleted.

A doubt about a player is therefore made with their seat where their name would go, as in "it may
have been W's call". It is stored that way, and gets the name only when the deal is judged.
"""

from dataclasses import replace

from referee.events import Event
from referee.messages import Message
from referee.rules.setup import Setup

_NAME = "name"  # the value in a doubt that stands for a player


def without_names(setup: Setup) -> Setup:
    """The same match, with each player known by the letter of their seat."""
    return replace(setup, players={seat: seat for seat in setup.game.seats})


def with_name(setup: Setup, line: Event) -> Event:
    """The line as people read it."""
    doubt = line.doubt
    if type(doubt) is not Message or _NAME not in doubt.values:
        return line
    seat = str(doubt.values[_NAME])
    values = doubt.values | {_NAME: setup.name(seat)}
    return replace(line, doubt=Message(doubt.pattern, **values))
