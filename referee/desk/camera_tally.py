"""How many of a match's cards the camera read, and how much help it needed from people."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.events import Verb
from referee.table.entries import Entry, Observation, Removed, Tap
from referee.table.spoken import is_opening
from referee.table.table import Table, Written, not_undone

_ABOUT_WHAT_WAS_SEEN = ("card", "trump", "asker", "doubt")  # kinds of question
_NO_HELP = (Verb.DEAL, Verb.CONCEDE, Verb.CLAIM)  # in reading the cards


class Tally(NamedTuple):
    """Of one deal that a camera watched."""

    deal: int
    read: int  # cards that the camera named by itself
    corrected: int  # cards that a person changed, named, added or took out
    asked: int  # questions that the camera raised, whether or not they have been answered


def tallies_of(table: Table, entries: Sequence[Entry]) -> Iterator[Tally]:
    """For each filmed deal that has ended."""
    phantoms = [entry.body.deal for entry in not_undone(entries) if isinstance(entry.body, Removed)]
    for number, final in enumerate(table.deals(), 1):
        reports = (one for one in table.draft_of(number).entries if isinstance(one, Observation))
        if not (final.verdict.ended and final.deal.plays and any(seen.cards for seen in reports)):
            continue
        unaided = _unaided(table, number)
        read = _named(unaided)
        removed = phantoms.count(number)
        questions = unaided.verdict.questions if unaided else ()
        unnamed = _places(unaided, named=True) & _places(final, named=False)
        yield Tally(
            number,
            len(read) + removed,
            len(_named(final) - read) + len(unnamed) + removed,
            sum(question.kind in _ABOUT_WHAT_WAS_SEEN for question in questions),
        )


def _unaided(table: Table, number: int) -> Written | None:
    """The deal as it would read had people given only its dealer, contract and ending."""
    draft, game = table.draft_of(number), table.setup.game
    kept = [
        one
        for one in draft.entries
        if isinstance(one, Observation)
        or (isinstance(one, Tap) and (one.event.verb in _NO_HELP or is_opening(game, one.event)))
    ]
    if len(kept) == len(draft.entries):
        return table.deals()[number - 1]
    return next(iter(Table.of(table.setup, table.tuning, [draft.refilled(kept)]).deals()), None)


def _places(deal: Written | None, named: bool) -> set[tuple[int, str]]:
    plays = deal.deal.plays if deal else ()
    return {(play.trick, play.seat) for play in plays if (play.card is not None) == named}


def _named(deal: Written | None) -> set[tuple[str, str]]:
    plays = deal.deal.plays if deal else ()
    return {(play.seat, str(play.card)) for play in plays if play.card}
