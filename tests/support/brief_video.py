"""The least play that takes a camera's report all the way to a finding."""

from referee import parse_record
from referee_vision.simulator.film import film
from referee_vision.simulator.habits import TIDY
from referee_vision.simulator.room import tidy_room
from referee_vision.simulator.script import Script

# South's club in trick 1 is proved a revoke by the last card.
BRIEF_DEAL = """game twenty-nine
deal N
W contract 17
trick E 9H 8H QH 7C
trick E JH 7H 10H KH
"""
BRIEF_PLAYS = [
    [("E", "9H"), ("N", "8H"), ("W", "QH"), ("S", "7C")],
    [("E", "JH"), ("N", "7H"), ("W", "10H"), ("S", "KH")],
]
BRIEF_REVOKE = [("revoke", "S", 1)]
_SEED = 3
_SIZE = (1024, 576)


def small_film(record_text):
    return film(parse_record(record_text), _SEED, room=tidy_room(_SEED, size=_SIZE))


def as_filmed(record_text):
    """The record, with the time of each play in its small film."""
    return Script(parse_record(record_text), _SEED, TIDY, tidy_room(_SEED, size=_SIZE).edges).timed
