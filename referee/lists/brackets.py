"""What is in brackets after a name, which may be a team, a town, or which namesake is meant."""

import re
from collections import Counter
from collections.abc import Sequence

from referee.lists.headings import vocabulary
from referee.lists.listed_rows import IsKnown, ListedRow
from referee.messages import Message
from referee.rules.setup import folded

_BRACKETS = re.compile(r"(?P<name>.*\S)\s*\((?P<note>[^()]+)\)")
_TELLS_APART = vocabulary(
    "senior junior sr jr snr jnr elder younger big small old young father son বড় ছোট बड़ा छोटा"
)
_TAKEN_FOR_TEAMS = Message(
    "What follows each pair is taken for its team's name. Check that it is not a town or a club."
)


def settle_brackets(entries: Sequence[ListedRow], size: int, is_known: IsKnown) -> str:
    """Returns what a person should check, if anything."""
    counts = Counter(_bare(name) for entry in entries for name in set(entry.players))

    def note_on(name: str) -> str:
        found = _BRACKETS.fullmatch(name)
        if not found or is_known(name) or counts[_bare(name)] > 1:
            return ""
        note = found["note"].strip()
        return "" if note.isdecimal() or folded(note).rstrip(".") in _TELLS_APART else note

    notes = [[note_on(name) for name in entry.players] for entry in entries]
    after_pairs = [
        own[-1]
        for entry, own in zip(entries, notes, strict=True)
        if len(own) == size > 1 and own[-1] and not (entry.team or any(own[:-1]))
    ]
    are_names = len(set(after_pairs)) == len(after_pairs) and not any(map(str.islower, after_pairs))
    are_teams = are_names and 2 * len(after_pairs) > len(entries)
    for entry, own in zip(entries, notes, strict=True):
        for place, note in enumerate(own):
            if not note:
                continue
            entry.players[place] = entry.players[place].rpartition("(")[0].strip()
            if are_teams and note in after_pairs:
                entry.team = note
            else:
                entry.caution = Message("“{note}” is left out of the name", note=note)
    return _TAKEN_FOR_TEAMS if are_teams else ""


def _bare(name: str) -> str:
    return folded(name.partition("(")[0])
