"""What in a match is waiting for the director."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from referee.desk.cases import Case, cases_of
from referee.entries import Attended, Entry, Summons
from referee.match.state import MatchState
from referee.messages import Message
from referee.rules.verdict import Topic

# While a deal is in play, these only say that it has not ended.
_NOT_YET = (Topic.UNFINISHED, Topic.CONTRACT)


class Need(IntEnum):
    """Why the director is wanted, the most urgent first."""

    SUMMONS = 1
    FROZEN = 2
    CAMERA = 3
    FINDING = 4
    QUESTION = 5


class Item(NamedTuple):
    """One line of the director's queue."""

    need: Need
    sentence: str
    deal: int = 0
    case: Case | None = None
    summons: Entry | None = None  # the summons
    trick: int = 0  # with `seat`, the play whose card is asked for
    seat: str = ""


def open_summonses(entries: Sequence[Entry]) -> list[tuple[Entry, Summons]]:
    """Each summons that the director has not attended to, with its entry."""
    attended = {entry.body.summons for entry in entries if isinstance(entry.body, Attended)}
    return [
        (entry, entry.body)
        for entry in entries
        if isinstance(entry.body, Summons) and entry.id not in attended
    ]


def waiting(state: MatchState, entries: Sequence[Entry]) -> Iterator[Item]:
    latest = len(state.deals())
    for entry, summons in open_summonses(entries):
        words = summons.words or Message("The table has called the director.")
        yield Item(Need.SUMMONS, words, min(summons.deal, latest), summons=entry)
    if state.frozen:
        yield Item(Need.FROZEN, Message("The deal is frozen, so play is not followed."), latest)
    for number, judged in enumerate(state.deals(), 1):
        if judged.verdict.open:
            yield from _cases_to_rule_on(state, number)
            yield from _other_questions(state, number)


def _cases_to_rule_on(state: MatchState, number: int) -> Iterator[Item]:
    for case in cases_of(state, number):
        if not case.finding.ruling:
            need = Need.QUESTION if case.doubt else Need.FINDING
            yield Item(need, case.doubt or case.finding.sentence, number, case)


def _other_questions(state: MatchState, number: int) -> Iterator[Item]:
    verdict = state.judged(number).verdict
    for question in verdict.questions:
        if question.kind is Topic.DOUBT or (question.kind in _NOT_YET and not verdict.ended):
            continue
        item = Item(Need.QUESTION, question.sentence, number)
        if question.kind is Topic.CARD:
            item = item._replace(trick=question.trick or 0, seat=question.seat or "")
        yield item
